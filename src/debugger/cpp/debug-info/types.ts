// The table's types as objects that lead to each other.
import { functionName, libraryTemplateOf, shortName } from "./names.js";
import {
  VOID,
  type ClassInfo,
  type DebugInfo,
  type FunctionInfo,
  type TypeId,
  type TypeInfo,
} from "./table.js";

export const POINTER_SIZE = 4;

/** A member of a class, or of an anonymous union in it. */
export interface Member {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  readonly bitField?: readonly [first: number, width: number];
}

export interface Base {
  readonly type: Type;
  /** For a virtual base, how far before the vtable's address its offset is kept. */
  readonly offset: number;
  readonly isVirtual: boolean;
}

/** All types of a program. */
export class Types {
  private readonly made: Type[] = [];

  constructor(readonly table: DebugInfo) {}

  at(id: TypeId): Type {
    const info = this.table.types[id] ?? { kind: "void" };
    return (this.made[id] ??=
      info.kind === "const" ? this.at(info.target).asConst : new Type(info, this));
  }

  /** The classes and enums, which have names of their own. */
  named(): Type[] {
    return this.table.types.flatMap(({ kind }, id) =>
      kind === "class" || kind === "enum" ? this.at(id) : [],
    );
  }
}

/** A type of the program, or one that an expression makes of them. */
export class Type {
  /** The same without `const`. Of a class or an enum there is only one such object. */
  readonly plain: Type;
  private readonly cache: { name?: string; members?: Member[]; asConst?: Type } = {};
  /** Of a template of the library: its name, such as `vector`. */
  readonly template: string | undefined;

  constructor(
    readonly info: Exclude<TypeInfo, { kind: "const" }>,
    private readonly types?: Types,
    private readonly given: { target?: Type; plain?: Type } = {},
  ) {
    this.plain = given.plain ?? this;
    this.template = info.kind === "class" ? libraryTemplateOf(info.name) : undefined;
  }

  get kind(): Type["info"]["kind"] {
    return this.info.kind;
  }

  get isConst(): boolean {
    return this.plain !== this;
  }

  get asConst(): Type {
    if (this.isConst) return this;
    const { info, types, given } = this;
    return (this.cache.asConst ??= new Type(info, types, { ...given, plain: this }));
  }

  /** What a pointer or a reference leads to, what an array holds, or what an enum is made of. */
  get target(): Type {
    const target = this.given.target ?? this.other("target" in this.info ? this.info.target : VOID);
    return this.isConst && this.kind === "array" ? target.asConst : target;
  }

  /** What a reference refers to. Any other type stays as it is. */
  get withoutReference(): Type {
    return this.kind === "reference" ? this.target : this;
  }

  get class(): ClassInfo | undefined {
    return this.info.kind === "class" ? this.info : undefined;
  }

  get isLambda(): boolean {
    const isItsBody = (each: FunctionInfo): boolean =>
      this.other(each.owner ?? VOID) === this.plain && functionName(each) === "lambda";
    return this.types?.table.functions.some(isItsBody) ?? false;
  }

  /** Of an array, if it is known. */
  get length(): number | undefined {
    return this.info.kind === "array" ? this.info.length : undefined;
  }

  /** In bytes. It is 0 where it is not known. */
  get size(): number {
    const { info } = this;
    if ("size" in info) return info.size;
    if (info.kind === "array") return (info.length ?? 0) * this.target.size;
    if (info.kind === "enum") return this.target.size;
    return "target" in info ? POINTER_SIZE : 0;
  }

  /** Such as `vector<Token>`, `const char*` or `int[3][4]`. */
  get name(): string {
    return (this.cache.name ??= this.isConst ? constName(this) : nameOf(this));
  }

  get bases(): Base[] {
    return (this.class?.bases ?? []).map(({ type, offset, isVirtual = false }) => ({
      type: this.other(type),
      offset,
      isVirtual,
    }));
  }

  /** Those that it declares itself. */
  get members(): readonly Member[] {
    return (this.cache.members ??= (this.class?.members ?? []).flatMap((member): Member[] => {
      const type = this.other(member.type);
      if (member.name) return [{ ...member, type }];
      return type.members.map((inner) => ({ ...inner, offset: member.offset + inner.offset }));
    }));
  }

  /** A data member that it declares or inherits. */
  member(name: string): Member | undefined {
    const own = this.members.find((member) => member.name === name);
    return own ?? this.bases.map(({ type }) => type.member(name)).find(Boolean);
  }

  get typeArguments(): Type[] {
    return (this.class?.typeArguments ?? []).map((id) => this.other(id));
  }

  /** Another type of the same program. */
  other(id: TypeId): Type {
    return this.types?.at(id) ?? VOID_TYPE;
  }

  pointer(): Type {
    return new Type({ kind: "pointer", target: VOID }, this.types, { target: this });
  }

  array(length: number): Type {
    return new Type({ kind: "array", target: VOID, length }, this.types, { target: this });
  }

  /** Whether two types are the same, but for a `const` of the whole. */
  isLike(other: Type): boolean {
    if (this.plain === other.plain) return true;
    if (this.kind !== other.kind || this.kind === "class" || this.kind === "enum") return false;
    if (!("target" in this.info)) return this.plain.name === other.plain.name;
    const [own, its] = [this.plain.target, other.plain.target];
    return this.length === other.length && own.isConst === its.isConst && own.isLike(its);
  }

  /** Whether it is another class, or derives from it. */
  isKindOf(other: Type): boolean {
    return this.plain === other.plain || this.bases.some(({ type }) => type.isKindOf(other));
  }

  /** The items and members that a byte lies in, outermost first, such as `.ports` and `.ports[3]`. */
  partsAt(offset: number): { access: string; type: Type; offset: number }[] {
    const parts = this.kind === "array" ? [itemAt(this, offset)] : membersOf(this);
    const part = parts.find((it) => it.offset <= offset && offset < it.offset + it.type.size);
    if (!part) return [];
    const inner = part.type.partsAt(offset - part.offset);
    return [
      part,
      ...inner.map(({ access, type, offset }) => ({
        access: part.access + access,
        type,
        offset: part.offset + offset,
      })),
    ];
  }
}

export const VOID_TYPE = new Type({ kind: "void" });

type Part = ReturnType<Type["partsAt"]>[number];

function itemAt({ target }: Type, offset: number): Part {
  const index = Math.floor(offset / target.size);
  return { access: `[${index}]`, type: target, offset: index * target.size };
}

/** With those of its bases. The library's members have names that no student knows. */
function membersOf(type: Type): Part[] {
  const inherited = type.bases
    .filter(({ isVirtual }) => !isVirtual)
    .flatMap((base) =>
      membersOf(base.type).map((it) => ({ ...it, offset: base.offset + it.offset })),
    );
  const own = type.members.flatMap(({ name, type: held, offset }) => {
    if (name === "__elems_") return { access: "", type: held, offset };
    return name.startsWith("__") ? [] : { access: `.${name}`, type: held, offset };
  });
  return [...inherited, ...own];
}

function constName({ plain }: Type): string {
  return plain.kind === "pointer" ? `${plain.name} const` : `const ${plain.name}`;
}

function nameOf(type: Type): string {
  const { info } = type;
  switch (info.kind) {
    case "pointer":
      return `${type.target.name}*`;
    case "reference":
      return type.target.name + (info.isRvalue ? "&&" : "&");
    case "array":
      return type.target.name.replace(/(\[\d*\])*$/, `[${info.length ?? ""}]$&`);
    case "class":
      return shortName(info.name) || (type.isLambda ? "lambda" : "struct");
    case "enum":
      return shortName(info.name) || "enum";
    default:
      return "name" in info ? info.name : info.kind;
  }
}
