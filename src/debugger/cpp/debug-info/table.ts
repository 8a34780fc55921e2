// What the compiler knows of a program. It is kept in recordings, which may come from anyone, so it has a schema.
import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Flags are left out where they are false, which halves the table. */
const flag = v.optional(v.literal(true));
/** The bits of a constant, as a whole number in decimal. */
const bits = v.pipe(v.string(), v.regex(/^-?\d+$/));

/** A place in `DebugInfo.types`. Aliases and `volatile` are looked through. */
export type TypeId = number;
/** The first type of every table. */
export const VOID: TypeId = 0;

const MEMBER = v.object({
  /** Empty for an anonymous union or struct. */
  name: v.string(),
  type: count,
  /** In bytes. */
  offset: count,
  /** Of a bit-field: its first bit, counted from `offset`, and its width. */
  bitField: v.optional(v.tuple([count, count])),
});

const BASE = v.object({
  type: count,
  /** In bytes. For a virtual base, how far before the vtable's address its offset is kept. */
  offset: count,
  isVirtual: flag,
});

const SIGNATURE = {
  name: v.string(),
  /** Its name for the linker. */
  symbol: v.string(),
  returns: count,
  /** Without `this`. */
  parameters: v.array(count),
  isVariadic: flag,
  /** Of a member function. */
  isConst: flag,
  isStatic: flag,
  /** Of a virtual function: its place in the vtable. */
  slot: v.optional(count),
};

const METHOD = v.object(SIGNATURE);

const CLASS = v.object({
  kind: v.literal("class"),
  /** In full, such as `std::__2::vector<int, std::__2::allocator<int> >`. Empty for a lambda. */
  name: v.string(),
  /** The name that `typeid` gives it. Classes that no other file can name have none. */
  mangled: v.optional(v.string()),
  size: count,
  /** Where the program defines it. The library's classes have no place, and no methods here. */
  place: v.optional(v.object({ file: v.string(), line: count })),
  isUnion: flag,
  /** Whether it was only declared, so that its members are not known. */
  isIncomplete: flag,
  /** Whether it begins with the address of a vtable. */
  hasVtable: flag,
  /** Whether a copy takes more than copying its bytes. */
  isPassedByReference: flag,
  bases: v.array(BASE),
  members: v.array(MEMBER),
  methods: v.array(METHOD),
  /** Those of its template arguments that are types. */
  typeArguments: v.array(count),
});

const TYPE = v.variant("kind", [
  v.object({ kind: v.literal("void") }),
  v.object({
    kind: v.literal("basic"),
    name: v.string(),
    size: count,
    encoding: v.picklist(["bool", "signed", "unsigned", "float"]),
  }),
  v.object({ kind: v.literal("const"), target: count }),
  v.object({ kind: v.literal("pointer"), target: count }),
  v.object({ kind: v.literal("reference"), target: count, isRvalue: flag }),
  v.object({
    kind: v.literal("array"),
    target: count,
    length: v.optional(count),
    /** The hidden variable that holds a length which is only known when the program runs. */
    lengthVariable: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal("enum"),
    name: v.string(),
    /** Its underlying type. */
    target: count,
    isScoped: flag,
    constants: v.array(v.tuple([v.string(), bits])),
  }),
  v.object({ kind: v.literal("function") }),
  /** Something that we do not look into, such as a pointer to a member. */
  v.object({ kind: v.literal("opaque"), name: v.string(), size: count }),
  CLASS,
]);

/** A function that the program defines. */
const FUNCTION = v.object({
  ...SIGNATURE,
  /** The namespaces and classes around it, such as `game::Token`. */
  qualifier: v.string(),
  /** The class of a member function, or of a lambda. */
  owner: v.optional(count),
  file: v.string(),
  line: count,
  /** The number of the file that was compiled. */
  unit: count,
  /** Whether the compiler wrote it, as it does a copy constructor. */
  isArtificial: flag,
});

/** A function's body, or a block in it. */
const SCOPE = v.object({ function: count, parent: v.optional(count) });

const VARIABLE = v.object({
  /** Empty for a parameter without a name. */
  name: v.string(),
  type: count,
  file: v.string(),
  line: count,
  /** Of a variable of a function. */
  scope: v.optional(count),
  /** Of a parameter: its place, from 1. */
  parameter: v.optional(count),
  /** Whether the compiler made it, as it does `this` and `__range1`. */
  isArtificial: flag,
  /** Of a global, a static member or a static variable of a function. */
  global: v.optional(
    v.object({
      qualifier: v.string(),
      unit: count,
      /** The value of a constant, which may have no address. */
      constant: v.optional(bits),
    }),
  ),
});

export const DEBUG_INFO = v.object({
  types: v.array(TYPE),
  functions: v.array(FUNCTION),
  scopes: v.array(SCOPE),
  variables: v.array(VARIABLE),
});

export type DebugInfo = v.InferOutput<typeof DEBUG_INFO>;
export type TypeInfo = v.InferOutput<typeof TYPE>;
export type ClassInfo = v.InferOutput<typeof CLASS>;
export type MemberInfo = v.InferOutput<typeof MEMBER>;
export type MethodInfo = v.InferOutput<typeof METHOD>;
export type FunctionInfo = v.InferOutput<typeof FUNCTION>;
export type VariableInfo = v.InferOutput<typeof VARIABLE>;

/** A flag of the table. */
export function flagIf(condition: boolean): true | undefined {
  return condition || undefined;
}
