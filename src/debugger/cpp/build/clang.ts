// Clang and its linker, as WebAssembly. Their files exist only in memory.
import type { Tree } from "@yowasp/clang";
import { ByteWriter } from "../bytes.js";

/** By their paths, which have slashes and begin with none. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export type Result<Output = Uint8Array<ArrayBuffer>> =
  { readonly output: Output } | { readonly errors: string };

type Tool = "clang" | "clang++" | "wasm-ld";

/**
 * With `-S -emit-llvm` Clang writes word by word, which takes most of a build. But it prints the whole
 * module in one piece, after a heading, when it is asked to show what a pass has changed.
 */
const PRINTING_IR = [
  ...["-c", "-emit-llvm", "-Xclang", "-emit-llvm-only", "-include", "/runtime/inlined.h"],
  ...["-mllvm", "-print-changed=quiet", "-mllvm", "-filter-passes=always-inline"],
];

/** Runs a tool that makes one file. */
export async function runTool(tool: Tool, words: readonly string[], files: Files): Promise<Result> {
  // Clang writes an object to a file number by number, and the package copies the whole file each time.
  const isObject = words.includes("-c");
  const { tree, printed, messages } = await run(
    tool,
    [...words, "-o", isObject ? "-" : "output"],
    files,
  );
  if (!tree) return { errors: messages };
  return { output: isObject ? printed : (tree.output as Uint8Array<ArrayBuffer>) };
}

/** Compiles a source to LLVM's text IR. The files must include the runtime's. */
export async function emitIr(words: readonly string[], files: Files): Promise<Result<string>> {
  const { tree, messages } = await run("clang", [...PRINTING_IR, ...words], files);
  const start = messages.indexOf("\n; ModuleID");
  return tree && start >= 0 ? { output: messages.slice(start + 1) } : { errors: messages };
}

async function run(
  tool: Tool,
  words: string[],
  files: Files,
): Promise<{ tree?: Tree; printed: Uint8Array<ArrayBuffer>; messages: string }> {
  const { commands, Exit } = await import("@yowasp/clang");
  // Left to itself, the package would print its progress among the program's output.
  await commands[tool](undefined, {}, { fetchProgress: () => undefined });
  const decoder = new TextDecoder();
  let messages = "";
  const hear = (bytes: Uint8Array | null): void =>
    void (messages += bytes ? decoder.decode(bytes, { stream: true }) : "");
  const output = new ByteWriter();
  const stdout = (bytes: Uint8Array | null): void => void (bytes && output.bytes(bytes));
  try {
    const tree = await commands[tool](words, treeOf(files), {
      stdout,
      stderr: hear,
      decodeASCII: false,
    });
    return { tree, printed: output.written, messages };
  } catch (error) {
    // A crash of the compiler is a trap, or a stack that overflows.
    return {
      printed: output.written,
      messages:
        error instanceof Exit ? messages : `${messages}The compiler has crashed: ${String(error)}`,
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
