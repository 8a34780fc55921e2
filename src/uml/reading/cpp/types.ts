import type { Node } from "web-tree-sitter";
import { holding, mentioning } from "../declaration.js";
import type { Hold, Meaning, Reference, Shape } from "../declaration.js";
import type { Scope } from "../scope.js";
import { childOf, partsOf, slot } from "../tree-sitter.js";

/** The last word of a container's name: `flat_map`, `multiset` and `QHash`, but not `Asset`. */
const MANY =
  /(^|_)(multi|val|s|md)?(vector|array|list|set|map|deque|queue|stack|span|buffer|hive|matrix)$|(Vector|Array|List|Set|Map|Hash|Deque|Queue|Stack|Span|Cache|Matrix|Collection)$/;
const OWNS_ONE =
  /^(unique_ptr|auto_ptr|scoped_ptr|QScopedPointer|TUniquePtr|optional|pair|tuple|variant)$/;
const NAMES = ["type_identifier", "qualified_identifier", "template_type", "identifier"];

/** The kinds of syntax that declare a class or an enum. */
export const SPECIFIERS = [
  "class_specifier",
  "struct_specifier",
  "union_specifier",
  "enum_specifier",
];

/** The parts of a name such as `ludo::Square`, without any template arguments. */
export function pathOf(node: Node | undefined): string[] {
  if (!node) return [];
  if (node.type === "nested_namespace_specifier") return partsOf(node).flatMap(pathOf);
  const name = slot(node, "name");
  const scope = node.firstChild?.type === "::" ? [""] : pathOf(slot(node, "scope"));
  return name ? [...scope, ...pathOf(name)] : [node.text];
}

/** The template arguments at the end of a name. */
export function argumentsOf(node: Node | undefined): Node | undefined {
  return node && (slot(node, "arguments") ?? argumentsOf(slot(node, "name")));
}

/** A named type, with its arguments. */
export function referenceTo(node: Node, scope: Scope): Reference {
  const path = pathOf(node);
  const given = partsOf(argumentsOf(node)).map((argument) => shapeOf(argument, scope));
  const name = path.at(-1) ?? "";
  const holds = holdOf(name);
  const ownsArguments =
    holds === "*" ? !/(span|initializer_list)$/i.test(name) : OWNS_ONE.test(name);
  return { path, scope, holds, ownsArguments, arguments: given };
}

/** The shape of a type. */
export function shapeOf(node: Node | undefined, scope: Scope): Shape {
  if (!node) return holding("1", []);
  const name = SPECIFIERS.includes(node.type) ? slot(node, "name") : undefined;
  if (name || NAMES.includes(node.type)) return referenceTo(name ?? node, scope);
  const parts = partsOf(node).map((part) => shapeOf(part, scope));
  const isExpression = /expression$|^decltype$/.test(node.type);
  return isExpression ? holding("mention", parts) : through(slot(node, "declarator"), parts);
}

/** What a declarator makes of its type: `*cells[4]` and `**cells` are many, `(*call)()` holds none. */
export function through(declarator: Node | undefined, parts: Shape[], until?: Node): Shape {
  const layers: string[] = [];
  for (let node = declarator; node && node.id !== until?.id; node = innerOf(node))
    layers.push(node.type);
  const count = (kind: string): number => layers.filter((layer) => layer.includes(kind)).length;
  if (count("function_declarator") > 0) return holding("mention", parts);
  const holds = count("array") > 0 || count("pointer") > 1 ? "*" : "1";
  const isIndirect = count("pointer") + count("reference") > 0;
  return isIndirect ? { holds, parts, isIndirect } : holding(holds, parts);
}

/** The declarator inside a declarator. */
export function innerOf(node: Node): Node | undefined {
  if (!node.type.endsWith("declarator")) return undefined;
  const isWrapper = /reference|parenthesized|attributed|variadic/.test(node.type);
  const wrapped = (): Node | undefined =>
    partsOf(node).find(({ type }) => !/^(attribute_|ms_)/.test(type));
  return slot(node, "declarator") ?? (isWrapper ? wrapped() : undefined);
}

function holdOf(name: string): Hold {
  if (name === "optional") return "0..1";
  if (/^(function|less|greater|hash|default_delete)$/.test(name)) return "mention";
  return MANY.test(name) ? "*" : "1";
}

/** Defines the parameters of a template in a scope, where they hide classes of the same name. */
export function defineParameters(template: Node | undefined, scope: Scope): Meaning[] {
  return partsOf(slot(template, "parameters")).map((parameter) => {
    const name = parameter.type.includes("type_parameter") && childOf(parameter, "type_identifier");
    return scope.define((name || slot(parameter, "declarator"))?.text ?? "", {});
  });
}

/** The `Point` of `sf::Point` or of `sf::Point<int>` is no name by itself. */
function isQualified({ parent }: Node): boolean {
  if (parent?.type === "template_type") return isQualified(parent);
  return parent?.type === "qualified_identifier";
}

/** The types that some code names: in declarations, as constructors, and before `::`. */
export function mentionsIn(node: Node, scope: Scope): Shape {
  const named = node
    .descendantsOfType(["type_identifier", "qualified_identifier"])
    .filter((name) => !isQualified(name));
  const called = node.descendantsOfType("call_expression").map((call) => slot(call, "function"));
  const paths = [...named, ...called.filter((name) => name?.type === "identifier")].map(pathOf);
  const withOwners = paths.flatMap((path) => path.map((_, end) => path.slice(0, end + 1)));
  return mentioning(withOwners, scope);
}
