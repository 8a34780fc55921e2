// Joins the tables of files that were compiled apart.
import { VOID, type DebugInfo, type MethodInfo, type TypeId, type TypeInfo } from "./table.js";

/** Where the entries of one file's table are in the whole. */
export interface Renumbering {
  /** By their old numbers. */
  readonly types: readonly TypeId[];
  /** What to add to an old number. */
  readonly firstFunction: number;
  readonly firstScope: number;
  readonly firstVariable: number;
}

/** One table for a program, in which a type that several files use stands once. */
export function mergeDebugInfo(units: readonly DebugInfo[]): {
  table: DebugInfo;
  renumberings: Renumbering[];
} {
  const table: DebugInfo = { types: [{ kind: "void" }], functions: [], scopes: [], variables: [] };
  const numbers = mergeTypes(units, table.types);
  const renumberings = units.map(({ functions, scopes, variables }, unit): Renumbering => {
    const types = numbers[unit] ?? [];
    const type = (id: TypeId): TypeId => types[id] ?? VOID;
    const firstFunction = table.functions.length;
    const firstScope = table.scopes.length;
    const firstVariable = table.variables.length;
    const scope = (id?: number): number | undefined => (id === undefined ? id : id + firstScope);
    for (const each of functions)
      table.functions.push({ ...retyped(each, type), owner: each.owner && type(each.owner), unit });
    for (const each of scopes)
      table.scopes.push({ function: each.function + firstFunction, parent: scope(each.parent) });
    for (const each of variables) {
      const global = each.global && { ...each.global, unit };
      table.variables.push({ ...each, type: type(each.type), scope: scope(each.scope), global });
    }
    return { types, firstFunction, firstScope, firstVariable };
  });
  return { table, renumberings };
}

function mergeTypes(units: readonly DebugInfo[], merged: TypeInfo[]): TypeId[][] {
  const definitions = new Map<string | undefined, string>();
  for (const [unit, { types }] of units.entries())
    for (const [id, type] of types.entries())
      if (type.kind === "class" && type.mangled && !type.isIncomplete)
        definitions.set(type.mangled, keyOf(types, id, unit, definitions));

  const ids = new Map([[JSON.stringify(merged[VOID]), VOID]]);
  const numbers = units.map(({ types }, unit) =>
    types.map((_, id) => {
      const key = keyOf(types, id, unit, definitions);
      if (!ids.has(key)) ids.set(key, ids.size);
      return ids.get(key) ?? VOID;
    }),
  );
  for (const [unit, { types }] of units.entries()) {
    const renumber = (id: TypeId): TypeId => numbers[unit]?.[id] ?? VOID;
    for (const [id, type] of types.entries()) {
      const known = merged[renumber(id)];
      if (!known || (known.kind === "class" && known.isIncomplete))
        merged[renumber(id)] = renumbered(type, renumber);
    }
  }
  return numbers;
}

/** What is equal for the same type in two files. A class that is only declared has its definition's. */
function keyOf(
  types: readonly TypeInfo[],
  id: TypeId,
  unit: number,
  definitions: ReadonlyMap<string | undefined, string>,
): string {
  const type = types[id];
  if (type?.kind !== "class") {
    const target = type && "target" in type ? keyOf(types, type.target, unit, definitions) : "";
    return JSON.stringify({ ...type, target: undefined }) + target;
  }
  if (!type.mangled) return `${unit}:${id}`;
  if (type.isIncomplete) return definitions.get(type.mangled) ?? type.mangled;
  // Two files may each have a `struct Node` of their own.
  return [type.mangled, type.size, type.place?.file, type.place?.line].join(" ");
}

function renumbered(type: TypeInfo, renumber: (id: TypeId) => TypeId): TypeInfo {
  if ("target" in type) return { ...type, target: renumber(type.target) };
  if (type.kind !== "class") return type;
  return {
    ...type,
    bases: type.bases.map((base) => ({ ...base, type: renumber(base.type) })),
    members: type.members.map((member) => ({ ...member, type: renumber(member.type) })),
    methods: type.methods.map((method) => retyped(method, renumber)),
    typeArguments: type.typeArguments.map(renumber),
  };
}

function retyped<Info extends MethodInfo>(info: Info, renumber: (id: TypeId) => TypeId): Info {
  return { ...info, returns: renumber(info.returns), parameters: info.parameters.map(renumber) };
}
