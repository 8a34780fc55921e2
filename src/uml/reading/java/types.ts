import type { Node } from "web-tree-sitter";
import { holding, mentioning } from "../declaration.js";
import type { Hold, Meaning, Reference, Shape } from "../declaration.js";
import type { Scope } from "../scope.js";
import { childOf, partsOf, slot } from "../tree-sitter.js";

const MANY =
  /(List|Set|Map|Multimap|Table|Hashtable|Queue|Deque|Stack|Vector|Collection|Array|Iterable|Iterator|Stream)$/;
/** The widgets of Swing and JavaFX that show many things, and their models. */
const SHOWS_MANY =
  /((List|Table|Tree|Grid)(View|Model|Property)|(Combo|Choice)Box(Model)?|TreeItem|Multiset|Flux)$/;
const MERE_MENTION =
  /(Function|Consumer|Supplier|Predicate|Operator|Comparator|Callable|Callback|Listener|Handler|Column|Renderer|^Class)$/;
const NAMES = ["type_identifier", "scoped_type_identifier", "generic_type"];

/** The parts of a name such as `board.Square`, without any type arguments. */
export function pathOf(node: Node | undefined): string[] {
  if (!node || /annotation$|^type_arguments$/.test(node.type)) return [];
  return node.namedChildCount === 0 ? [node.text] : partsOf(node).flatMap(pathOf);
}

/** A named type, with its arguments. */
export function referenceTo(node: Node, scope: Scope): Reference {
  const path = pathOf(node);
  const given = partsOf(childOf(node, "type_arguments")).map((each) => shapeOf(each, scope));
  return { path, scope, holds: holdOf(path.at(-1) ?? ""), arguments: given };
}

/** The shape of a type. */
export function shapeOf(node: Node | undefined, scope: Scope): Shape {
  if (node && NAMES.includes(node.type)) return referenceTo(node, scope);
  const parts = partsOf(node).map((part) => shapeOf(part, scope));
  return holding(node?.type === "array_type" ? "*" : "1", parts);
}

function holdOf(name: string): Hold {
  if (name === "Optional") return "0..1";
  if (MERE_MENTION.test(name)) return "mention";
  return MANY.test(name) || SHOWS_MANY.test(name) ? "*" : "1";
}

/** Defines a declaration's type parameters in a scope, where they hide classes of the same name. */
export function defineParameters(declaration: Node, scope: Scope): Meaning[] {
  return partsOf(slot(declaration, "type_parameters")).map((parameter) =>
    scope.define(childOf(parameter, "type_identifier")?.text ?? "", {}),
  );
}

/** The types that some code names: in declarations, after `new`, and before a static member. */
export function mentionsIn(node: Node, scope: Scope): Shape {
  // The `Point` of `java.awt.Point` is no name by itself.
  const types = node
    .descendantsOfType(["type_identifier", "scoped_type_identifier"])
    .filter((type) => type.parent?.type !== "scoped_type_identifier" || !type.previousSibling);
  const owners = node
    .descendantsOfType(["method_invocation", "field_access"])
    .map((access) => slot(access, "object"))
    .filter((owner) => owner?.type === "identifier");
  return mentioning([...types, ...owners].map(pathOf), scope);
}
