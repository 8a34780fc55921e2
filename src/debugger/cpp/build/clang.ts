// Clang and its linker, as WebAssembly. Their files exist only in memory.
import type { Tree } from "@yowasp/clang";

/** By their paths, which have slashes and begin with none. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export type Result = { readonly output: Uint8Array<ArrayBuffer> } | { readonly errors: string };

/** Runs a tool that is told to write to `-o -`, or to the given file. */
export async function runTool(
  tool: "clang" | "clang++" | "wasm-ld",
  words: readonly string[],
  files: Files,
  outputFile?: string,
): Promise<Result> {
  const { commands, Exit } = await import("@yowasp/clang");
  const [printed, complaints] = [[], []] as [Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[]];
  const options = {
    stdout: (bytes: Uint8Array | null) => void (bytes && printed.push(bytes.slice())),
    stderr: (bytes: Uint8Array | null) => void (bytes && complaints.push(bytes.slice())),
    decodeASCII: false,
  };
  // Left to itself, the package would print its progress among the program's output.
  await commands[tool](undefined, {}, { fetchProgress: () => undefined });
  try {
    const tree = await commands[tool]([...words, "-o", outputFile ?? "-"], treeOf(files), options);
    const output = outputFile ? [tree?.[outputFile] as Uint8Array<ArrayBuffer>] : printed;
    return { output: new Uint8Array(await new Blob(output).arrayBuffer()) };
  } catch (error) {
    const errors = await new Blob(complaints).text();
    // A crash of the compiler is a trap, or a stack that overflows.
    return {
      errors:
        error instanceof Exit ? errors : `${errors}The compiler has crashed: ${String(error)}`,
    };
  }
}

function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    const folder = names.reduce(
      (tree, each) => (Object.hasOwn(tree, each) ? tree[each] : (tree[each] = {})) as Tree,
      root,
    );
    folder[name] = content;
  }
  return root;
}
