// TypeScript's compiler, for programs, watches, typed views and bots alike. It is a download of a
// megabyte, so it is loaded only when some code needs it.
import type TypeScript from "typescript";
import { InputError } from "./input-error.js";

/** JavaScript, and the mappings of a source map back to what was written. */
export interface Transpiled {
  readonly code: string;
  readonly mappings?: string;
}

/** Code that does not parse. */
export class CodeError extends InputError {
  constructor(
    readonly reason: string,
    readonly line: number,
    column: number,
  ) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

class TypeScriptNotLoaded extends Error {}

let compiler: (() => typeof TypeScript) | undefined;

/** Says how to get the compiler without waiting. Node's `require` is also quicker than `import`. */
export function provideTypeScript(load: () => typeof TypeScript): void {
  compiler = load;
}

/** The compiler, which is loaded unless that has been done. */
export async function loadTypeScript(): Promise<typeof TypeScript> {
  if (compiler) return compiler();
  const { default: loaded } = await import("typescript");
  compiler = () => loaded;
  return loaded;
}

/** Does some work. If that turns out to need the compiler, loads it and does the work again. */
export async function withTypeScript<T>(work: () => T, onLoading?: () => void): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TypeScriptNotLoaded)) throw error;
    onLoading?.();
    await loadTypeScript();
    return work();
  }
}

/** Compiles one module, with options as in tsconfig.json. Throws a {@link CodeError} at a fault. */
export function runTypeScript(text: string, options: object = {}, hasJsx = false): Transpiled {
  if (!compiler) throw new TypeScriptNotLoaded("This code needs TypeScript, which is not loaded.");
  const ts = compiler();
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: hasJsx ? "module.tsx" : "module.ts",
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      newLine: ts.NewLineKind.LineFeed,
      sourceMap: true,
      ...options,
    },
  });
  const fault = diagnostics?.find((each) => each.file);
  if (fault?.file) {
    const { line, character } = fault.file.getLineAndCharacterOfPosition(fault.start ?? 0);
    const reason = ts.flattenDiagnosticMessageText(fault.messageText, " ");
    throw new CodeError(reason, line + 1, character + 1);
  }
  const code = outputText.replace(/^#!.*/, "").replace(/\/\/# sourceMappingURL=.*$/, "");
  return { code, mappings: JSON.parse(sourceMapText as string).mappings };
}
