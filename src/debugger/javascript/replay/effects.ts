// What an expression that the reader typed might do beside giving a value.
import type { AnyNode } from "acorn";
import { parseJavaScript } from "../../../input/strip-types.js";
import { attempt } from "../../../moldable/reflect.js";
import { nameOf, walk } from "../compile/syntax.js";
import { asJavaScript } from "../compile/watch.js";

/** The built-in methods that change their object. */
const CHANGING = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;

/** Whether an expression assigns or calls anything. Only a getter could change something otherwise. */
export function mayHaveEffects(expression: string): boolean {
  const acting = /^(Call|New|TaggedTemplate)Expression$|^SpreadElement$/;
  return nodesOf(expression).some((node) => assigns(node) || acting.test(node.type));
}

/** Why a breakpoint's condition cannot be used, if it plainly changes the program's state. */
export function warningAbout(condition: string): string | undefined {
  for (const node of nodesOf(condition)) {
    if (node.type === "AssignmentExpression" && node.operator === "=") {
      return `The condition ${condition} assigns a value, so it is not tested. To compare, write ===.`;
    }
    const method =
      node.type === "CallExpression" && node.callee.type === "MemberExpression" && node.callee;
    // `[...cards].sort()` changes only a copy.
    const isOnNamed = method && /^(Identifier|(Member|This)Expression)$/.test(method.object.type);
    if (assigns(node) || (isOnNamed && CHANGING.test(nameOf(method.property) ?? ""))) {
      return `The condition ${condition} would change a value, so it is not tested.`;
    }
  }
  return undefined;
}

function assigns(node: AnyNode): boolean {
  return (
    /^(Assignment|Update)Expression$/.test(node.type) ||
    ("operator" in node && node.operator === "delete")
  );
}

function nodesOf(expression: string): AnyNode[] {
  const code = asJavaScript(expression);
  const tree = attempt(() => parseJavaScript(code), undefined);
  const nodes: AnyNode[] = [];
  if (tree) walk(tree, (node) => void nodes.push(node));
  return nodes;
}
