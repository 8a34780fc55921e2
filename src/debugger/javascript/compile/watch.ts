// An expression that the reader typed, as code that can be evaluated at a step.
import type { AnyNode } from "acorn";
import { analyze } from "eslint-scope";
import MagicString from "magic-string";
import { parseJavaScript, stripTypes } from "../../../input/strip-types.js";
import { CodeError } from "../../../input/typescript.js";
import { parseScoped } from "../../board/scopes.js";
import { parentOf, walk } from "./syntax.js";

const rewritten = new Map<string, string>();
const stripped = new Map<string, string>();

/**
 * An expression in which some names are properties, as imports and a namespace's exports are. They
 * must be read where they stand: in `bump(), count`, the call may change the variable.
 * @param holders Pairs of a name, and the variable whose property it is.
 */
export function withHolders(code: string, holders: readonly (readonly [string, string])[]): string {
  if (holders.length === 0) return code;
  const key = `${holders} ${code}`;
  const result = rewritten.get(key) ?? rewrite(code, new Map(holders));
  rewritten.set(key, result);
  return result;
}

function rewrite(code: string, holders: ReadonlyMap<string, string>): string {
  const tree = parseJavaScript(code);
  const options = { ecmaVersion: 2025, ignoreEval: true, fallback: "iteration" } as const;
  const free = analyze(tree as never, options).globalScope?.through ?? [];
  const uses = new Set<unknown>(free.map(({ identifier }) => identifier));
  const text = new MagicString(code);
  walk(tree, (node) => {
    if (node.type !== "Identifier" || !uses.has(node) || !holders.has(node.name)) return;
    const [parent, property] = [
      parentOf(node) as AnyNode,
      `${holders.get(node.name)}.${node.name}`,
    ];
    const isCalled = parent.type === "CallExpression" && parent.callee === node;
    const label = parent.type === "Property" && parent.shorthand ? `${node.name}:` : "";
    text.update(node.start, node.end, isCalled ? `(0,${property})` : label + property);
  });
  return text.toString();
}

/**
 * An expression without its types. Ask for it before the replay that evaluates it: the compiler may
 * have to be loaded, and must not meet the program's globals.
 */
export function asJavaScript(expression: string): string {
  const text = `(${parseScoped(expression).code}\n)`;
  const code = stripped.get(text) ?? strippedIfItParses(text);
  stripped.set(text, code);
  return code;
}

/** Code that does not parse is left to `eval`, whose error names no made-up line. */
function strippedIfItParses(text: string): string {
  try {
    return stripTypes(text);
  } catch (error) {
    if (error instanceof CodeError) return text;
    throw error;
  }
}
