import type { Node, Parser } from "web-tree-sitter";
import type { Classifier } from "../../model.js";
import type { Base, Declaration, Reader, Source } from "../declaration.js";
import type { LoadAsset } from "../languages.js";
import { withClosedBraces } from "../mending.js";
import { Scope } from "../scope.js";
import {
  childOf,
  firstFault,
  outermost,
  parserFor,
  partsOf,
  placeOf,
  slot,
  textOf,
  withTree,
} from "../tree-sitter.js";
import { componentsOf, membersIn, modifiersOf } from "./members.js";
import { defineParameters, mentionsIn, pathOf, referenceTo } from "./types.js";

const KINDS: Record<string, Pick<Classifier, "kind" | "stereotype">> = {
  class_declaration: { kind: "class" },
  record_declaration: { kind: "class", stereotype: "record" },
  interface_declaration: { kind: "interface" },
  annotation_type_declaration: { kind: "interface", stereotype: "annotation" },
  enum_declaration: { kind: "enum" },
};

/** Where in a file the reader is. */
interface Place {
  readonly source: Source;
  readonly package: string;
  readonly owner?: string;
  /** The scope in which names are looked up. */
  readonly scope: Scope;
  /** The scope that takes in what is declared here. */
  readonly home: Scope;
}

/** Reads Java by syntax alone. */
export class JavaReader implements Reader {
  readonly declarations: Declaration[] = [];
  private readonly packages = new Scope();

  private constructor(private readonly parser: Parser) {}

  /** A reader with its grammar loaded. */
  static async load(load: LoadAsset): Promise<JavaReader> {
    return new JavaReader(await parserFor("tree-sitter-java/tree-sitter-java.wasm", load));
  }

  read(source: Source): number | undefined {
    const mended = withClosedBraces(source.text);
    const fault = withTree(this.parser, mended.text, (root) => {
      const path = pathOf(partsOf(childOf(root, "package_declaration")).at(-1));
      const home = this.packages.namespace(path);
      const scope = this.importsOf(root, home, source);
      this.declareWithin(root, { source, package: path.join("."), scope, home });
      return firstFault(root);
    });
    return fault ?? mended.line;
  }

  /** A class imported by name comes before the own package, and that before imports with a star. */
  private importsOf(root: Node, home: Scope, { path: file }: Source): Scope {
    const starred = new Scope(this.packages, file);
    const neighbours = new Scope(starred);
    const named = new Scope(neighbours);
    neighbours.open(() => home);
    for (const node of root.children.filter(({ type }) => type === "import_declaration")) {
      const path = pathOf(partsOf(node)[0]);
      const find = (): ReturnType<Scope["lookUp"]> => this.packages.lookUp(path, file);
      if (childOf(node, "asterisk")) starred.open(() => find()?.inside);
      else named.import(path.at(-1) ?? "", () => find() ?? { foreign: path });
    }
    return named;
  }

  /** Finds the outermost classes below a node. An anonymous class is none, and is passed over. */
  private declareWithin(node: Node, place: Place): void {
    for (const found of outermost(node, Object.keys(KINDS))) this.declare(found, place);
  }

  private declare(node: Node, place: Place): void {
    const [name, kind] = [slot(node, "name"), KINDS[node.type]];
    if (!name?.text || !kind) return;
    const generic = new Scope(place.scope);
    const inside = new Scope(generic);
    const declaration: Declaration = {
      source: place.source,
      head: {
        name: name.text,
        ...kind,
        abstract: kind.kind === "class" && modifiersOf(node).includes("abstract"),
        typeParameters: textOf(slot(node, "type_parameters")),
        package: place.package,
        owner: place.owner,
        ...placeOf(name, node),
      },
      parameters: defineParameters(node, generic),
      bases: basesOf(node, generic),
      members: kind.stereotype === "record" ? componentsOf(node, inside) : [],
      mentions: [],
    };
    for (const { reference } of declaration.bases)
      inside.open(() => generic.lookUp(reference.path)?.inside);
    place.home.define(name.text, { declaration, inside, file: place.source.path });
    this.declarations.push(declaration);
    this.readBody(node, declaration, { ...place, owner: name.text, scope: inside, home: inside });
  }

  private readBody(node: Node, { head, members, mentions }: Declaration, place: Place): void {
    const components = new Set(members.map(({ name }) => name));
    const body = partsOf(slot(node, "body")).flatMap((part) =>
      part.type === "enum_body_declarations" || part.isError ? partsOf(part) : part,
    );
    for (const part of body) {
      if (part.type in KINDS) {
        this.declare(part, place);
        continue;
      }
      const scope = new Scope(place.scope);
      defineParameters(part, scope);
      const found = membersIn(part, scope, head.kind === "interface");
      // A record may spell out the accessor of a component, which is listed already.
      members.push(
        ...found.filter(({ name, parameters }) => !components.has(name) || parameters?.length),
      );
      mentions.push(mentionsIn(part, scope));
      this.declareWithin(part, { ...place, scope, home: scope });
    }
  }
}

function basesOf(node: Node, scope: Scope): Base[] {
  const listedIn = (clause: string): Node[] => partsOf(childOf(childOf(node, clause), "type_list"));
  const base =
    (kind: Base["kind"]) =>
    (type: Node): Base => ({
      kind,
      reference: referenceTo(type, scope),
      typeArguments: textOf(childOf(type, "type_arguments")),
    });
  return [
    ...[...partsOf(slot(node, "superclass")), ...listedIn("extends_interfaces")].map(
      base("extends"),
    ),
    ...listedIn("super_interfaces").map(base("implements")),
  ];
}
