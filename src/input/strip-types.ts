import { transform, type Transform } from "sucrase";
import { InputError } from "./input-error.js";

/** Code that does not parse. */
export class CodeError extends InputError {
  constructor(
    readonly reason: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

/** TypeScript as JavaScript, line for line. `"imports"` also turns imports into `require` calls. */
export function stripTypes(code: string, ...further: Transform[]): string {
  const transforms: Transform[] = ["typescript", ...further];
  return parsing(() => transform(code, { transforms, disableESTransforms: true }).code);
}

/** Runs sucrase or acorn, and turns their syntax errors into a {@link CodeError}. */
export function parsing<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (!loc) throw error;
    throw new CodeError(message.replace(/ \(\d+:\d+\)$/, ""), loc.line, Math.max(1, loc.column));
  }
}
