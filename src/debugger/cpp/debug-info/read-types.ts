import type { MetadataNode } from "./metadata.js";
import {
  flagIf,
  VOID,
  type ClassInfo,
  type MemberInfo,
  type MethodInfo,
  type TypeId,
  type TypeInfo,
} from "./table.js";

/** The program's file that a node lies in, if it does not belong to the library. */
export type OwnFileOf = (node: MetadataNode) => string | undefined;

const ENCODINGS: Record<string, "bool" | "signed" | "unsigned" | "float"> = {
  DW_ATE_boolean: "bool",
  DW_ATE_float: "float",
  DW_ATE_signed: "signed",
  DW_ATE_signed_char: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_unsigned_char: "unsigned",
  DW_ATE_UTF: "unsigned",
};

const LOOKED_THROUGH = /^DW_TAG_(typedef|volatile_type|restrict_type|atomic_type|template_alias)$/;

/** Numbers the types of one file as they are asked for, with all that they need. */
export class TypeReader {
  readonly types: TypeInfo[] = [{ kind: "void" }];
  private readonly ids = new Map<MetadataNode, TypeId>();

  constructor(private readonly ownFileOf: OwnFileOf) {}

  idOf(node: MetadataNode | undefined): TypeId {
    if (!node) return VOID;
    const known = this.ids.get(node);
    if (known !== undefined) return known;
    if (LOOKED_THROUGH.test(node.raw("tag") ?? "")) return this.aliased(node);
    // It has its number before its parts are read, as they may lead back to it.
    const id = this.types.push({ kind: "void" }) - 1;
    this.ids.set(node, id);
    this.types[id] = this.read(node);
    return id;
  }

  /** What a function takes and gives. */
  signatureOf(subprogram: MetadataNode): MethodInfo {
    const declaration = subprogram.node("declaration") ?? subprogram;
    const [result, ...all] = subprogram.node("type")?.list("types") ?? [];
    const self = all[0]?.has("DIFlagObjectPointer") ? all.shift() : undefined;
    const name = subprogram.text("name");
    return {
      name,
      symbol: subprogram.text("linkageName") || name,
      // In WebAssembly a destructor returns `this`, which C++ does not know of.
      returns: name.startsWith("~") ? VOID : this.idOf(result),
      parameters: all.filter(Boolean).map((each) => this.idOf(each)),
      isVariadic: flagIf(all.includes(undefined)),
      isConst: flagIf(self?.node("baseType")?.raw("tag") === "DW_TAG_const_type"),
      isStatic: flagIf(declaration.has("DIFlagStaticMember")),
      slot: declaration.raw("virtualIndex") ? declaration.number("virtualIndex") : undefined,
    };
  }

  /** `typedef struct { … } Card` gives the struct its only name. */
  private aliased(alias: MetadataNode): TypeId {
    const id = this.idOf(alias.node("baseType"));
    const type = this.types[id];
    if (type && "name" in type && !type.name && alias.text("name")) type.name = fullNameOf(alias);
    return id;
  }

  private read(node: MetadataNode): TypeInfo {
    const [name, size] = [node.text("name"), node.number("size") / 8];
    const encoding = ENCODINGS[node.raw("encoding") ?? ""];
    const target = (): TypeId => this.idOf(node.node("baseType"));
    if (encoding) return { kind: "basic", name, size, encoding };
    if (node.kind === "DISubroutineType") return { kind: "function" };
    switch (node.raw("tag")) {
      case "DW_TAG_const_type":
        return { kind: "const", target: target() };
      case "DW_TAG_pointer_type":
        return { kind: "pointer", target: target() };
      case "DW_TAG_reference_type":
        return { kind: "reference", target: target() };
      case "DW_TAG_rvalue_reference_type":
        return { kind: "reference", target: target(), isRvalue: true };
      case "DW_TAG_array_type":
        return this.array(target(), node.nodes("elements"));
      case "DW_TAG_enumeration_type":
        return {
          kind: "enum",
          name: name && fullNameOf(node),
          target: target(),
          isScoped: flagIf(node.has("DIFlagEnumClass")),
          constants: node.nodes("elements").map((it) => [it.text("name"), it.raw("value") ?? "0"]),
        };
      case "DW_TAG_class_type":
      case "DW_TAG_structure_type":
      case "DW_TAG_union_type":
        return this.class(node);
      case "DW_TAG_unspecified_type":
        return { kind: "pointer", target: VOID };
      default:
        return { kind: "opaque", name: name || "pointer to member", size };
    }
  }

  /** LLVM has one node for `int[3][4]`. Here it is an array of arrays. */
  private array(element: TypeId, [range, ...inner]: MetadataNode[]): TypeInfo {
    const count = Number(range?.raw("count"));
    return {
      kind: "array",
      target: inner.length > 0 ? this.types.push(this.array(element, inner)) - 1 : element,
      length: count >= 0 ? count : undefined,
      lengthVariable: range?.node("count")?.text("name"),
    };
  }

  private class(node: MetadataNode): ClassInfo {
    const file = this.ownFileOf(node);
    const elements = node.nodes("elements");
    const tagged = (tag: string): MetadataNode[] =>
      elements.filter((each) => each.raw("tag") === tag && !each.has("DIFlagStaticMember"));
    const methods = elements.filter((each) => file && each.kind === "DISubprogram");
    return {
      kind: "class",
      name: node.text("name") && fullNameOf(node),
      mangled:
        node.text("identifier").replace(/^_ZTS/, "") || (file ? mangledNameOf(node) : undefined),
      size: node.number("size") / 8,
      place: file === undefined ? undefined : { file, line: node.number("line") },
      isUnion: flagIf(node.raw("tag") === "DW_TAG_union_type"),
      isIncomplete: flagIf(node.has("DIFlagFwdDecl")),
      hasVtable: flagIf(node.node("vtableHolder") !== undefined),
      isPassedByReference: flagIf(node.has("DIFlagTypePassByReference")),
      bases: tagged("DW_TAG_inheritance").map((base) => ({
        type: this.idOf(base.node("baseType")),
        offset: base.number("offset") / (base.has("DIFlagVirtual") ? 1 : 8),
        isVirtual: flagIf(base.has("DIFlagVirtual")),
      })),
      members: tagged("DW_TAG_member")
        .filter((member) => !member.text("name").startsWith("_vptr$"))
        .map((member) => this.member(member)),
      methods: methods.map((method) => this.signatureOf(method)),
      typeArguments: node
        .nodes("templateParams")
        .filter((each) => each.kind === "DITemplateTypeParameter")
        .map((each) => this.idOf(each.node("type"))),
    };
  }

  private member(node: MetadataNode): MemberInfo {
    const bit = node.number("offset");
    return {
      name: node.text("name"),
      type: this.idOf(node.node("baseType")),
      offset: Math.floor(bit / 8),
      bitField: node.has("DIFlagBitField") ? [bit % 8, node.number("size")] : undefined,
    };
  }
}

/** The named namespaces and classes around a node, such as `game::Token`. */
export function qualifierOf(node: MetadataNode): string {
  const scope = node.node("scope");
  const isNamed = scope?.kind === "DINamespace" || scope?.kind === "DICompositeType";
  return isNamed ? fullNameOf(scope) : "";
}

/**
 * Clang gives no identifier to a class that defines a virtual function outside its body. Without one
 * it would be another class in each file. What only one file can name needs none.
 */
function mangledNameOf(node: MetadataNode): string | undefined {
  const parts: string[] = [];
  for (let part = node as MetadataNode | undefined; part; part = part.node("scope")) {
    if (part.kind === "DIFile" || part.kind === "DICompileUnit") break;
    const name = part.text("name");
    if (!/^DI(Namespace|CompositeType)$/.test(part.kind) || !name || name.includes("<"))
      return undefined;
    parts.unshift(new TextEncoder().encode(name).length + name);
  }
  return parts.length > 1 ? `N${parts.join("")}E` : parts[0];
}

function fullNameOf(node: MetadataNode): string {
  return [qualifierOf(node), node.text("name")].filter(Boolean).join("::");
}
