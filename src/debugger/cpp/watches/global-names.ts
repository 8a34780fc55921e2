// What a name means outside of any function: globals, static members, constants of enums, functions and types.
import { InputError } from "../../../input/input-error.js";
import { uniqueBy } from "../../../moldable/collections.js";
import { attempt } from "../../../moldable/reflect.js";
import { split } from "../debug-info/names.js";
import type { FunctionInfo, VariableInfo } from "../debug-info/table.js";
import type { Type } from "../debug-info/types.js";
import { fromBits } from "../values/basic-types.js";
import type { Place, Scalar } from "../values/operand.js";
import type { TypedMemory } from "../values/typed-memory.js";

/** A variable or a constant. The place of a reference is still that of the reference itself. */
export interface Global {
  readonly fullName: string;
  readonly operand: Place | Scalar;
  /** The number of the compiled file that defines it. A constant of an enum has none. */
  readonly unit?: number;
}

/** Where a name is written. */
export interface Surroundings {
  /** The classes and namespaces that are searched, nearest first. The last is "". */
  readonly qualifiers: readonly string[];
  readonly unit: number;
}

export class GlobalNames {
  /** Those that belong to no function. */
  private readonly variables: Global[] = [];
  /** The static variables of functions. */
  readonly statics: { readonly info: VariableInfo; readonly operand: Place | Scalar }[] = [];
  private readonly seen = new Map<FunctionInfo, ReadonlyMap<string, Global>>();
  private readonly values = new Map<string, Global[]>();
  private readonly functions = new Map<string, FunctionInfo[]>();
  private readonly types = new Map<string, Type[]>();

  constructor(private readonly memory: TypedMemory) {
    const { table } = memory.types;
    for (const [index, info] of table.variables.entries()) this.addVariable(info, index);
    for (const type of memory.types.named()) this.addType(type);
    for (const each of table.functions) {
      const name = each.name.startsWith("operator") ? each.name : each.name.replace(/<.*/, "");
      if (each.owner === undefined) add(this.functions, joined(each.qualifier, name), each);
    }
  }

  surroundingsOf({ qualifier, owner, unit }: FunctionInfo): Surroundings {
    const type = owner === undefined ? undefined : this.memory.types.at(owner);
    return this.surroundingsIn(qualifier, type, unit);
  }

  surroundingsIn(qualifier: string, owner: Type | undefined, unit: number): Surroundings {
    const parts = split(qualifier, "::").filter(Boolean);
    const around = parts.map((_, index) => parts.slice(0, parts.length - index).join("::"));
    const classes = owner ? lineageOf(owner) : [];
    return { qualifiers: [...new Set([...classes, ...around].filter(Boolean)), ""], unit };
  }

  /** Two files may each have a static variable of one name. */
  value(name: string, where: Surroundings): Global | undefined {
    const all = this.find(this.values, name, where);
    const own = all.filter(({ unit }) => unit === where.unit);
    const [first, ...others] = own.length > 0 ? own : all;
    const keyOf = ({ operand }: Global): unknown =>
      "address" in operand ? operand.address : operand.value;
    if (first && others.some((other) => keyOf(other) !== keyOf(first)))
      throw new InputError(`${name} is ambiguous: several files or namespaces have one`);
    return first;
  }

  /** The variables, each by its last name if that means it in some function, and else by its full one. */
  seenFrom(place: FunctionInfo): ReadonlyMap<string, Global> {
    let seen = this.seen.get(place);
    if (!seen) {
      const where = this.surroundingsOf(place);
      const named = this.variables.flatMap((global) => {
        const names = [
          global.fullName.replace(/.*::/, ""),
          global.fullName,
          `::${global.fullName}`,
        ];
        const name = names.find(
          (each) => attempt(() => this.value(each, where), undefined) === global,
        );
        return name ? [[name, global] as const] : [];
      });
      this.seen.set(place, (seen = new Map(named)));
    }
    return seen;
  }

  /** A static member or a constant of a class, or of one of its bases. */
  memberOf(type: Type, name: string): Global | undefined {
    return lineageOf(type).flatMap((each) => this.values.get(joined(each, name)) ?? [])[0];
  }

  /** The overloads of a function that is no member, each once. */
  overloads(name: string, where: Surroundings): FunctionInfo[] {
    const all = this.find(this.functions, name, where);
    const own = all.filter(({ unit }) => unit === where.unit);
    return uniqueBy([...own, ...all], ({ symbol }) => symbol);
  }

  /** All of some operator, as its operands find it in whichever namespace it is. */
  operators(name: string): FunctionInfo[] {
    const all = [...this.functions.values()].flat().filter((each) => each.name === name);
    return uniqueBy(all, ({ symbol }) => symbol);
  }

  type(name: string, where: Surroundings): Type | undefined {
    const [first, another] = this.find(this.types, name, where);
    return another ? undefined : first;
  }

  /** In the nearest qualifier that has it. Failing that, a `using` must have brought it from a namespace. */
  private find<Entry>(
    index: Map<string, Entry[]>,
    name: string,
    { qualifiers }: Surroundings,
  ): Entry[] {
    for (const qualifier of name.startsWith("::") ? [""] : qualifiers) {
      const found = index.get(joined(qualifier, name.replace(/^::/, "")));
      if (found) return found;
    }
    const isInNamespace = (key: string): boolean =>
      key.endsWith(`::${name}`) && !this.types.has(key.slice(0, -name.length - 2));
    return [...index].flatMap(([key, entries]) => (isInNamespace(key) ? entries : []));
  }

  private addVariable(info: VariableInfo, index: number): void {
    if (!info.global) return;
    const { qualifier, unit, constant } = info.global;
    const type = this.memory.types.at(info.type);
    const address = this.memory.state.addressOfGlobal(index);
    const value = constant === undefined ? undefined : fromBits(type, BigInt(constant));
    const operand =
      value !== undefined ? { type, value } : address !== undefined && { type, address };
    if (!operand) return;
    if (info.scope !== undefined) return void this.statics.push({ info, operand });
    const global = { fullName: joined(qualifier, info.name), operand, unit };
    this.variables.push(global);
    add(this.values, global.fullName, global);
  }

  private addType(type: Type): void {
    const { info } = type;
    if (!("name" in info) || info.name.startsWith("std::")) return;
    if (info.name) add(this.types, info.name, type);
    if (info.kind !== "enum") return;
    const around = split(info.name, "::").slice(0, -1).join("::");
    for (const [name, bits] of info.constants) {
      const operand = { type, value: fromBits(type, BigInt(bits)) };
      for (const qualifier of new Set(info.isScoped ? [info.name] : [info.name, around]))
        add(this.values, joined(qualifier, name), { fullName: joined(qualifier, name), operand });
    }
  }
}

/** The full names of a class and its bases. */
function lineageOf(type: Type): string[] {
  return [type.class?.name ?? "", ...type.bases.flatMap((base) => lineageOf(base.type))].filter(
    Boolean,
  );
}

function joined(qualifier: string, name: string): string {
  return qualifier ? `${qualifier}::${name}` : name;
}

function add<Entry>(index: Map<string, Entry[]>, key: string, entry: Entry): void {
  index.set(key, [...(index.get(key) ?? []), entry]);
}
