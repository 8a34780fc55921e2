import { Metadata, type MetadataNode } from "./metadata.js";
import { qualifierOf, TypeReader } from "./read-types.js";
import { flagIf, type DebugInfo, type TypeId, type VariableInfo } from "./table.js";

/** What a `!dbg` of an instruction says. */
export interface Location {
  readonly file: string;
  /** From 1, or 0 in code that belongs to no line. */
  readonly line: number;
  readonly column: number;
  /** A place in `DebugInfo.scopes`. */
  readonly scope: number;
}

/**
 * Reads the debug metadata of one file of IR into a table. Its methods take the number of a node,
 * such as 12 for `!12`, and give a place in the table, or nothing for what belongs to the library.
 * The table holds the program's globals and enums, and whatever has been asked for.
 */
export class DebugInfoReader {
  readonly table: DebugInfo;
  private readonly metadata: Metadata;
  private readonly types = new TypeReader((node) => this.ownFileOf(node));
  private readonly scopes = new Map<MetadataNode, number>();
  private readonly variables = new Map<MetadataNode, number>();

  /** @param ownFile The program's name for a path that Clang was given, unless it is the library's. */
  constructor(
    ir: string,
    private readonly ownFile: (path: string) => string | undefined,
  ) {
    this.metadata = new Metadata(ir);
    this.table = { types: this.types.types, functions: [], scopes: [], variables: [] };
    const unit = this.metadata.compileUnit();
    for (const global of unit?.nodes("globals") ?? []) this.variable(global.id);
    for (const type of unit?.nodes("enums") ?? []) if (this.ownFileOf(type)) this.types.idOf(type);
    this.addMemberConstants();
  }

  /** For `!heapallocsite`. */
  type(id: number): TypeId {
    const node = this.metadata.node(id);
    return this.types.idOf(node.kind ? node : undefined);
  }

  /** For the `!dbg` of a `define`. */
  function(id: number): number | undefined {
    const scope = this.scope(this.metadata.node(id));
    return scope === undefined ? undefined : this.table.scopes[scope]?.function;
  }

  /** For the `!dbg` of an instruction. Inlined code is placed where it was called. */
  location(id: number): Location | undefined {
    const node = this.metadata.node(id);
    const call = node.node("inlinedAt");
    if (call) return this.location(call.id);
    const block = node.node("scope");
    const [file, scope] = [block && this.ownFileOf(block), this.scope(block)];
    if (file === undefined || scope === undefined) return undefined;
    return { file, line: node.number("line"), column: node.number("column"), scope };
  }

  /** For a `#dbg_declare`, or the `!dbg` of a global. String literals are no variables. */
  variable(id: number): number | undefined {
    const given = this.metadata.node(id);
    const node = given.node("var") ?? given;
    if (!this.variables.has(node)) {
      const info = node === given ? this.local(node) : this.global(node, given.raw("expr") ?? "");
      if (info) this.variables.set(node, this.table.variables.push(info) - 1);
    }
    return this.variables.get(node);
  }

  private local(node: MetadataNode): VariableInfo | undefined {
    const scope = this.scope(node.node("scope"));
    if (scope === undefined) return undefined;
    return {
      ...this.declared(node),
      scope,
      parameter: node.number("arg") || undefined,
      isArtificial: flagIf(node.has("DIFlagArtificial")),
    };
  }

  private global(node: MetadataNode, expression: string): VariableInfo | undefined {
    const declaration = node.node("declaration") ?? node;
    const isHidden = !node.text("name") || declaration.has("DIFlagArtificial");
    if (isHidden || !this.ownFileOf(node)) return undefined;
    const constant = /DW_OP_const[us], (\d+), DW_OP_stack_value/.exec(expression)?.[1];
    return {
      ...this.declared(node),
      scope: this.scope(node.node("scope")),
      global: { qualifier: qualifierOf(declaration), unit: 0, constant },
    };
  }

  /** `static const int SIZE = 6;` in a class is a part of that class, and no global of LLVM's. */
  private addMemberConstants(): void {
    for (const member of this.metadata.matching(/DIFlagStaticMember, extraData: i\d+ /g)) {
      if (!this.ownFileOf(member)) continue;
      const value = member.raw("extraData")?.split(" ")[1];
      const constant = value === "true" ? "1" : value === "false" ? "0" : value;
      const global = { qualifier: qualifierOf(member), unit: 0, constant };
      this.table.variables.push({ ...this.declared(member), global });
    }
  }

  private declared(node: MetadataNode): VariableInfo {
    return {
      name: node.text("name"),
      type: this.types.idOf(node.node("type") ?? node.node("baseType")),
      file: this.ownFileOf(node) ?? "",
      line: node.number("line"),
    };
  }

  private scope(node: MetadataNode | undefined): number | undefined {
    if (node?.kind === "DILexicalBlockFile") return this.scope(node.node("scope"));
    if (node?.kind !== "DISubprogram" && node?.kind !== "DILexicalBlock") return undefined;
    if (this.scopes.has(node)) return this.scopes.get(node);
    const { scopes } = this.table;
    const parent = node.kind === "DILexicalBlock" ? this.scope(node.node("scope")) : undefined;
    const owner = node.kind === "DISubprogram" ? this.add(node) : scopes[parent ?? -1]?.function;
    if (owner === undefined) return undefined;
    this.scopes.set(node, scopes.push({ function: owner, parent }) - 1);
    return scopes.length - 1;
  }

  private add(subprogram: MetadataNode): number | undefined {
    const file = this.ownFileOf(subprogram);
    if (file === undefined) return undefined;
    const around = subprogram.node("scope");
    const added = this.table.functions.push({
      ...this.types.signatureOf(subprogram),
      qualifier: qualifierOf(subprogram),
      owner: around?.kind === "DICompositeType" ? this.types.idOf(around) : undefined,
      file,
      line: subprogram.number("line"),
      unit: 0,
      isArtificial: flagIf(subprogram.has("DIFlagArtificial")),
    });
    return added - 1;
  }

  private ownFileOf(node: MetadataNode): string | undefined {
    const path = node.node("file")?.text("filename");
    return path === undefined ? undefined : this.ownFile(path);
  }
}
