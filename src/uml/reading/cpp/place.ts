import type { Node } from "web-tree-sitter";
import type { Visibility } from "../../model.js";
import type { Declaration, Source } from "../declaration.js";
import { Scope } from "../scope.js";
import { childOf, partsOf, slot } from "../tree-sitter.js";
import { declaredBy } from "./members.js";
import { defineParameters, pathOf, shapeOf } from "./types.js";

/** Where in a file the reader is. */
export interface Place {
  readonly source: Source;
  readonly namespace: readonly string[];
  /** The scope in which names are looked up. */
  readonly scope: Scope;
  /** The scope that takes in what is declared here. */
  readonly home: Scope;
  /** The class whose body this is, and the access label that was last passed in it. */
  readonly body?: { readonly of: Declaration; visibility: Visibility };
  /** The `template<…>` that stands before the node at hand. */
  readonly template?: Node;
}

/** The place inside `namespace a::b { … }`. An inline or nameless namespace is no place of its own. */
export function insideNamespace(node: Node, outer: Place): Place {
  const path = childOf(node, "inline") ? [] : pathOf(slot(node, "name"));
  return path.reduce((place, name) => {
    const [scope, home] = [new Scope(place.scope), place.home.namespace([name])];
    scope.open(() => home);
    return { ...place, scope, home, namespace: [...place.namespace, name] };
  }, outer);
}

/** Reads `using` in all its forms, `typedef`, and the alias of a namespace. */
export function readAlias(node: Node, { scope, home, source, template }: Place): void {
  const file = source.path;
  const target = pathOf(partsOf(node).at(-1));
  const name = slot(node, "name")?.text ?? target.at(-1) ?? "";
  if (node.type === "alias_declaration") {
    const generic = new Scope(scope);
    const parameters = defineParameters(template, generic);
    home.define(name, { alias: { parameters, shape: shapeOf(slot(node, "type"), generic) }, file });
  } else if (node.type === "type_definition") {
    for (const declarator of node.childrenForFieldName("declarator")) {
      const { name, shape } = declaredBy(node, declarator, scope);
      if (name) home.define(name.text, { alias: { parameters: [], shape }, file });
    }
  } else if (childOf(node, "using") && childOf(node, "namespace")) {
    scope.open(() => scope.lookUp(target)?.inside);
  } else {
    home.import(name, () => scope.lookUp(target) ?? { foreign: target });
  }
}
