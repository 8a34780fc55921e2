import type { Node, Parser } from "web-tree-sitter";
import type { Classifier } from "../../model.js";
import type { Base, Context, Declaration, Meaning, Reader, SourceFile } from "../declaration.js";
import { PARSER_FILES, type LoadAsset } from "../../assets.js";
import { nameOf, stemOf } from "../../paths.js";
import { withClosedBraces } from "../error-recovery.js";
import { firstFault, parserFor, withTree } from "../parser.js";
import { rewritten } from "../rewriting.js";
import { Scope } from "../scope.js";
import { childOf, lineAndDocOf, outermost, partsOf, slot, textOf } from "../tree-sitter.js";
import { Lombok } from "./lombok.js";
import { NEWER_SYNTAX } from "./newer-syntax.js";
import { componentsOf, membersIn, modifiersOf } from "./members.js";
import { defineParameters, mentionsIn, pathOf, referenceTo } from "./types.js";

const KINDS: Record<string, Pick<Classifier, "kind" | "stereotype">> = {
  class_declaration: { kind: "class" },
  record_declaration: { kind: "class", stereotype: "record" },
  interface_declaration: { kind: "interface" },
  annotation_type_declaration: { kind: "interface", stereotype: "annotation" },
  enum_declaration: { kind: "enum" },
};

interface JavaContext extends Context {
  /** The class whose body this is. */
  readonly owner?: string;
}

/** Reads Java by syntax alone. */
export class JavaReader implements Reader {
  readonly declarations: Declaration[] = [];
  private readonly packages = new Scope();

  private constructor(private readonly parser: Parser) {}

  /** A reader with its grammar loaded. */
  static async load(load: LoadAsset): Promise<JavaReader> {
    return new JavaReader(await parserFor(PARSER_FILES.java, load));
  }

  read(source: SourceFile): number | undefined {
    const readTree = (root: Node): number | undefined => {
      const path = pathOf(partsOf(childOf(root, "package_declaration")).at(-1));
      const home = this.packages.namespace(path);
      const scope = this.importsOf(root, home, source);
      const context = { source, namespace: path, scope, home };
      if (isCompact(root)) this.declareCompact(root, context);
      else this.declareWithin(root, context);
      return firstFault(root);
    };
    const isSound = withTree(this.parser, source.text, (root) => !root.hasError && !readTree(root));
    if (isSound) return undefined;
    const repaired = withClosedBraces(rewritten(source.text, NEWER_SYNTAX));
    return withTree(this.parser, repaired.text, readTree) ?? repaired.line;
  }

  /** A class imported by name comes before the own package, and that before imports with a star. */
  private importsOf(root: Node, home: Scope, { path: file }: SourceFile): Scope {
    const starred = new Scope(this.packages, file);
    const neighbours = new Scope(starred);
    const named = new Scope(neighbours);
    neighbours.open(() => home);
    for (const node of root.children.filter(({ type }) => type === "import_declaration")) {
      const path = pathOf(partsOf(node)[0]);
      const find = (): Meaning | undefined => this.packages.lookUp(path, file);
      if (childOf(node, "asterisk")) starred.open(() => find()?.inside);
      else named.import(path.at(-1) ?? "", () => find() ?? { foreign: path });
    }
    return named;
  }

  /** Finds the outermost classes below a node. An anonymous class is none, and is passed over. */
  private declareWithin(node: Node, context: JavaContext): void {
    for (const found of outermost(node, Object.keys(KINDS))) this.declare(found, context);
  }

  /** What a compact file declares belongs to a class that is named after the file. */
  private declareCompact(root: Node, context: JavaContext): void {
    const { source } = context;
    const head = { name: nameOf(stemOf(source.path)), kind: "class", line: 1 } as const;
    const declaration = { source, head, parameters: [], bases: [], members: [], mentions: [] };
    const inside = new Scope(context.scope);
    this.declarations.push(declaration);
    this.readBody(root, declaration, { ...context, owner: head.name, scope: inside, home: inside });
  }

  private declare(node: Node, context: JavaContext): void {
    const [name, kind] = [slot(node, "name"), KINDS[node.type]];
    if (!name?.text || !kind) return;
    const generic = new Scope(context.scope);
    const inside = new Scope(generic);
    const declaration: Declaration = {
      source: context.source,
      head: {
        name: name.text,
        ...kind,
        abstract: kind.kind === "class" && modifiersOf(node).includes("abstract"),
        typeParameters: textOf(slot(node, "type_parameters")),
        package: context.namespace.join("."),
        owner: context.owner,
        ...lineAndDocOf(name, node),
      },
      parameters: defineParameters(node, generic),
      bases: basesOf(node, generic),
      members: kind.stereotype === "record" ? componentsOf(node, inside) : [],
      mentions: [],
    };
    for (const { reference } of declaration.bases)
      inside.open(() => generic.lookUp(reference.path)?.inside);
    context.home.define(name.text, { declaration, inside, file: context.source.path });
    this.declarations.push(declaration);
    this.readBody(node, declaration, { ...context, owner: name.text, scope: inside, home: inside });
  }

  private readBody(node: Node, declaration: Declaration, context: JavaContext): void {
    const { head, members, mentions } = declaration;
    const components = new Set(members.map(({ name }) => name));
    const body = partsOf(slot(node, "body") ?? (node.parent ? undefined : node)).flatMap((part) =>
      part.type === "enum_body_declarations" || part.isError ? partsOf(part) : part,
    );
    const lombok = /\blombok\./.test(context.source.text) ? new Lombok(node) : undefined;
    for (const part of body) {
      if (part.type in KINDS) {
        this.declare(part, context);
        continue;
      }
      const scope = new Scope(context.scope);
      defineParameters(part, scope);
      const found = membersIn(part, scope, head.kind).map((member) =>
        lombok && part.type === "field_declaration" ? lombok.field(member, part) : member,
      );
      // A record may spell out the accessor of a component, which is listed already.
      members.push(
        ...found.filter(({ name, parameters }) => !components.has(name) || parameters?.length),
      );
      mentions.push(mentionsIn(part, scope));
      this.declareWithin(part, { ...context, scope, home: scope });
    }
    members.push(...(lombok?.additionsTo(members) ?? []));
  }
}

/** A brace too many also leaves methods outside any class, but with an error beside them. */
function isCompact(root: Node): boolean {
  const isMain = (node: Node): boolean =>
    node.type === "method_declaration" && slot(node, "name")?.text === "main";
  return partsOf(root).some(isMain) && !root.children.some(({ isError }) => isError);
}

function basesOf(node: Node, scope: Scope): Base[] {
  const listedIn = (clause: string): Node[] => partsOf(childOf(childOf(node, clause), "type_list"));
  const baseOf = (kind: Base["kind"], type: Node): Base => ({
    kind,
    reference: referenceTo(type, scope),
    typeArguments: textOf(childOf(type, "type_arguments")),
  });
  const extended = [...partsOf(slot(node, "superclass")), ...listedIn("extends_interfaces")];
  return [
    ...extended.map((type) => baseOf("extends", type)),
    ...listedIn("super_interfaces").map((type) => baseOf("implements", type)),
  ];
}
