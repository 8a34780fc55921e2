import type { Node } from "web-tree-sitter";
import type { Classifier, Visibility } from "../../model.js";
import { holding, type DeclaredMember } from "../declaration.js";
import type { Scope } from "../scope.js";
import {
  accessedBy,
  childOf,
  constantOf,
  lineAndDocOf,
  partsOf,
  slot,
  textOf,
} from "../tree-sitter.js";
import { shapeOf } from "./types.js";

const VISIBILITIES: readonly Visibility[] = ["public", "protected", "private"];

/** A declaration's modifiers and annotations, such as `static` and `@Nullable`. */
export function modifiersOf(node: Node): string[] {
  return childOf(node, "modifiers")?.children.map(({ text }) => text) ?? [];
}

function isNullable(node: Node): boolean {
  return modifiersOf(node).some((modifier) => /^@(.*\.)?(Nullable|CheckForNull)$/.test(modifier));
}

/** The members that one declaration in the body of a class makes. */
export function membersIn(node: Node, scope: Scope, within: Classifier["kind"]): DeclaredMember[] {
  const isInInterface = within === "interface";
  const modifiers = modifiersOf(node);
  const has = (modifier: string): boolean => modifiers.includes(modifier);
  const visibility = VISIBILITIES.find(has) ?? (isInInterface ? "public" : "package");
  switch (node.type) {
    case "enum_constant":
      return [constantOf(node)];
    case "field_declaration":
    case "constant_declaration":
    case "local_variable_declaration":
      return node.childrenForFieldName("declarator").map((declarator) => ({
        ...variable(slot(node, "type"), declarator, scope),
        kind: "field",
        visibility,
        static: has("static") || isInInterface,
        readonly: has("final") || isInInterface,
        optional: isNullable(node),
        ...lineAndDocOf(declarator, node),
      }));
    case "constructor_declaration":
    case "method_declaration":
    case "annotation_type_element_declaration":
      return [
        {
          ...variable(slot(node, "type"), node, scope),
          kind: slot(node, "type") ? "method" : "constructor",
          visibility: within === "enum" && !slot(node, "type") ? "private" : visibility,
          static: has("static"),
          abstract: has("abstract"),
          typeParameters: textOf(slot(node, "type_parameters")),
          parameters: parametersOf(node, scope).map(({ name, type }) => `${name}: ${type}`),
          accesses: accessedBy(slot(node, "body")),
          ...lineAndDocOf(slot(node, "name") ?? node, node),
        },
      ];
    default:
      return [];
  }
}

/** The components of a record, which anyone may read. */
export function componentsOf(record: Node, scope: Scope): DeclaredMember[] {
  const line = record.startPosition.row + 1;
  const basics = { kind: "field", visibility: "public", readonly: true, line } as const;
  return parametersOf(record, scope).map((component) => ({ ...component, ...basics }));
}

type Variable = Pick<DeclaredMember, "name" | "type" | "shape" | "optional">;

function parametersOf(node: Node, scope: Scope): Variable[] {
  return partsOf(slot(node, "parameters")).flatMap((parameter) => {
    if (parameter.type === "formal_parameter")
      return {
        ...variable(slot(parameter, "type"), parameter, scope),
        optional: isNullable(parameter),
      };
    if (parameter.type !== "spread_parameter") return [];
    const parts = partsOf(parameter).filter(({ type }) => type !== "modifiers");
    const [type, declarator = parameter] = parts;
    return variable(type, declarator, scope, "...");
  });
}

/** Brackets may follow the name, as in `int faces[]`, but they belong to the type. */
function variable(
  type: Node | undefined,
  named: Node,
  scope: Scope,
  suffix = textOf(slot(named, "dimensions")),
): Variable {
  const shape = holding(suffix ? "*" : "1", [shapeOf(type, scope)]);
  return { name: textOf(slot(named, "name")), type: textOf(type) + suffix, shape };
}
