import { parse, type Program } from "acorn";
import { InputError } from "./input-error.js";
import { runTypeScript } from "./typescript.js";

/** JavaScript takes `new Set<Card>(cards)` for two comparisons. */
const LIKE_TYPE_ARGUMENTS = /<.*(?<!=)>\s*[(`/\n]/s;

/** A snippet of TypeScript as JavaScript. One that has no types is spared the compiler. */
export function stripTypes(code: string): string {
  if (isJavaScript(code)) return code;
  // As a module it may `await`, and gets no "use strict" put before it.
  return runTypeScript(code, { moduleDetection: "force" }).code;
}

/** The tree of some JavaScript that could be the body of any function or method. */
export function parseSnippet(code: string): Program {
  try {
    return parse(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowSuperOutsideMethod: true,
      checkPrivateFields: false,
    });
  } catch (error) {
    // Its place is one in the compiler's output, which the reader has not seen.
    throw new InputError((error as SyntaxError).message.replace(/ \(\d+:\d+\)$/, ""));
  }
}

function isJavaScript(code: string): boolean {
  try {
    parseSnippet(code);
    return !LIKE_TYPE_ARGUMENTS.test(code);
  } catch {
    return false;
  }
}
