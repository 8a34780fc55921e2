import { parse, type Program } from "acorn";
import { Positions } from "./positions.js";
import { CodeError, runTypeScript, type Transpiled } from "./typescript.js";

/** JavaScript takes `new Set<Card>(cards)` for two comparisons. */
const LIKE_TYPE_ARGUMENTS = /<.*(?<!=)>\s*[(`/\n]/s;

/** A snippet of TypeScript as JavaScript. One that has no types is spared the compiler. */
export function stripTypes(snippet: string): string {
  return transpile(snippet).code;
}

/** A snippet of TypeScript as JavaScript, with the tree of that. A fault is a {@link CodeError}. */
export function parseSnippet(snippet: string): { code: string; tree: Program } {
  const { code, mappings } = transpile(snippet);
  try {
    return { code, tree: parseJavaScript(code) };
  } catch (error) {
    // The compiler lets some faults through, such as a name that is declared twice.
    const { message, pos } = error as SyntaxError & { pos: number };
    const positions = new Positions(snippet, { code, mappings });
    const { line, columns } = positions.placeOf({ start: pos, end: pos });
    throw new CodeError(message.replace(/ \(\d+:\d+\)$/, ""), line, columns[0] + 1);
  }
}

/** The tree of some JavaScript that could be the body of any function or method. */
export function parseJavaScript(code: string): Program {
  return parse(code, {
    ecmaVersion: "latest",
    ranges: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowSuperOutsideMethod: true,
    checkPrivateFields: false,
  });
}

function transpile(snippet: string): Transpiled {
  if (isJavaScript(snippet)) return { code: snippet };
  // As a module it may `await`, and gets no "use strict" put before it.
  return runTypeScript(snippet, { moduleDetection: "force" });
}

function isJavaScript(code: string): boolean {
  try {
    parseJavaScript(code);
    return !LIKE_TYPE_ARGUMENTS.test(code);
  } catch {
    return false;
  }
}
