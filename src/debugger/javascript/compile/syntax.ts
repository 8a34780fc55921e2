import type { AnyNode, Function as FunctionSyntax } from "acorn";

/** A function of any form. */
export type FunctionNode = AnyNode & FunctionSyntax;

/** Whether a node is a function of any form. */
export function isFunction(node: AnyNode): node is FunctionNode {
  return node.type.includes("Function");
}

const PARENT = Symbol("parent");

type WithParent = { [PARENT]?: AnyNode };

/** The node around a node that {@link walk} has met. */
export function parentOf(node: object): AnyNode | undefined {
  return (node as WithParent)[PARENT];
}

/** A node and the nodes around it, innermost first. */
export function lineageOf(node: AnyNode): AnyNode[] {
  const lineage: AnyNode[] = [];
  for (let next: AnyNode | undefined = node; next; next = parentOf(next)) lineage.push(next);
  return lineage;
}

/** Whether a statement stands among others, and not as the one body of an `if` or a loop. */
export function isInList(statement: AnyNode): boolean {
  return /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parentOf(statement)?.type ?? "");
}

/** Whether a module or the body of a function begins by saying "use strict". */
export function hasUseStrict({ body }: { readonly body: readonly AnyNode[] }): boolean {
  return body.some((node) => "directive" in node && node.directive === "use strict");
}

/** A statement with the labels before it, between which and it nothing may be put. */
export function withLabels(statement: AnyNode): AnyNode {
  const parent = parentOf(statement);
  return parent?.type === "LabeledStatement" ? withLabels(parent) : statement;
}

/** Visits a node and then its parts, unless the visitor answers `"skip"`. */
export function walk(node: AnyNode, visit: (node: AnyNode) => "skip" | undefined): void {
  if (visit(node) === "skip") return;
  for (const key in node) {
    const value: unknown = node[key as keyof AnyNode];
    if (typeof value !== "object" || key === "range") continue;
    for (const part of Array.isArray(value) ? value : [value]) {
      if (typeof part?.type !== "string") continue;
      (part as WithParent)[PARENT] = node;
      walk(part, visit);
    }
  }
}

/** The name that a key or an export has in the source. A computed one has none. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateIdentifier") return `#${node.name}`;
  return node?.type === "Literal" ? String(node.value) : undefined;
}

/** What a call stack calls the function that a node is in. */
export function ownerOf(node: AnyNode): string {
  const [owner] = lineageOf(node).filter(
    (each) => isFunction(each) || each.type === "PropertyDefinition" || each.type === "StaticBlock",
  );
  if (!owner) return "(module)";
  return owner.type === "PropertyDefinition" ? `${titleOf(owner)} (field)` : titleOf(owner);
}

function titleOf(node: AnyNode): string {
  if ("id" in node && node.id) return nameOf(node.id) ?? "(anonymous)";
  const parent = parentOf(node);
  const className = (): string => titleOf(parentOf(parent as AnyNode) as AnyNode);
  switch (node.type) {
    case "StaticBlock":
      return `${className()} (static)`;
    case "MethodDefinition":
    case "PropertyDefinition":
      if ("kind" in node && node.kind === "constructor") return `new ${className()}`;
      return `${className()}.${keyOf(node)}`;
  }
  switch (parent?.type) {
    case "MethodDefinition":
    case "PropertyDefinition":
    case "VariableDeclarator":
      return titleOf(parent);
    case "Property":
      return keyOf(parent);
    case "AssignmentExpression":
      return assignedName(parent.left) ?? "(anonymous)";
    case "CallExpression": {
      const { callee } = parent;
      const called = nameOf(callee.type === "MemberExpression" ? callee.property : callee);
      return called ? `${ownerOf(parent)} › ${called}` : "(anonymous)";
    }
    default:
      return "(anonymous)";
  }
}

/** A symbol such as `Symbol.iterator` goes by its last word, as a dot would part it from its class. */
function keyOf({ key, computed }: { key: AnyNode; computed: boolean }): string {
  const name = nameOf(key.type === "MemberExpression" ? key.property : key) ?? "…";
  return computed ? `[${name}]` : name;
}

/** `Die.prototype.roll = function () {…}` makes the method `Die.roll`. */
function assignedName(target: AnyNode): string | undefined {
  if (target.type !== "MemberExpression") return nameOf(target);
  const { object, property, computed } = target;
  const isPrototype = object.type === "MemberExpression" && nameOf(object.property) === "prototype";
  const type = isPrototype ? nameOf(object.object) : undefined;
  return computed ? undefined : [type, nameOf(property)].filter(Boolean).join(".");
}
