// An async function is compiled to a plain one, so it is given its prototype when it is made.
import type { AnyNode } from "acorn";
import type { Edits } from "./edits.js";
import { isFunction, nameOf, parentOf } from "./syntax.js";

/** Has `Coroutines.markAsync` see the async functions that a node makes. Outer nodes must come first. */
export function markAsyncFunctions(node: AnyNode, edits: Edits): void {
  const hasAsyncValue = (member: AnyNode): boolean =>
    "value" in member && isAsync(member.value as AnyNode);
  if (node.type === "ObjectExpression") {
    if (node.properties.some(hasAsyncValue)) edits.wrap(node, "($bgAsync.markAsync(", "))");
  } else if (node.type === "ClassBody") {
    if (node.body.some(hasAsyncValue))
      edits.insert(
        node.start + 1,
        "static{$bgAsync.markAsync(this);$bgAsync.markAsync(this.prototype)}",
      );
  } else if (node.type === "Program" || node.type === "BlockStatement") {
    const names = node.body.flatMap(asyncDeclaredBy);
    const first = node.body.find((statement) => !("directive" in statement));
    if (first && names.length > 0) edits.insert(first.start, `;$bgAsync.markAsync({${names}});`);
  } else if (isAsync(node)) {
    const key = JSON.stringify(inferredNameOf(node));
    // As a property, it keeps the name that it would have had.
    if (key) edits.wrap(node, `($bgAsync.markAsync({[${key}]:`, `})[${key}])`);
  }
}

function isAsync(node: AnyNode | null | undefined): boolean {
  return Boolean(node && isFunction(node) && node.async);
}

function asyncDeclaredBy(statement: AnyNode): string[] {
  const node = "declaration" in statement ? statement.declaration : statement;
  return node?.type === "FunctionDeclaration" && node.async && node.id ? [node.id.name] : [];
}

/** The name that a function takes from its place. There is none if what is around it marks it. */
function inferredNameOf(node: AnyNode): string | undefined {
  const parent = parentOf(node) as AnyNode;
  if (node.type === "FunctionDeclaration" && node.id) return undefined;
  switch (parent.type) {
    case "Property":
    case "MethodDefinition":
      return undefined;
    case "PropertyDefinition":
      return parent.computed ? undefined : nameOf(parent.key);
    case "VariableDeclarator":
      return nameOf(parent.id) ?? "";
    case "AssignmentExpression":
    case "AssignmentPattern":
      return nameOf(parent.left) ?? "";
    case "ExportDefaultDeclaration":
      return "default";
    default:
      return "";
  }
}
