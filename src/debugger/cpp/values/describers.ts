// The ways in which a class describes itself: `toString()`, `operator<<`, `print()` and `view…()`.
import { InputError } from "../../../input/input-error.js";
import type { MethodInfo } from "../debug-info/table.js";
import type { Type } from "../debug-info/types.js";
import { STRING } from "./basic-types.js";
import { encoded } from "./byte-strings.js";
import type { Caller } from "./caller.js";
import type { Operand, Place } from "./operand.js";
import type { TypedMemory } from "./typed-memory.js";

/** A function that describes an object, and the class that it is written for. */
export interface Describer {
  readonly function: MethodInfo;
  readonly of: Type;
}

/** Finds and calls such functions. */
export class Describers {
  private readonly methods = new Map<Type, Map<string, Describer>>();
  private readonly texts = new Map<Type, Describer | undefined>();

  constructor(private readonly memory: TypedMemory) {}

  /** By name, the member functions that take nothing, or only a stream. */
  methodsOf({ plain }: Type): ReadonlyMap<string, Describer> {
    let found = this.methods.get(plain);
    if (!found) {
      const own = (plain.class?.methods ?? [])
        .filter(({ parameters, isStatic }) => !isStatic && this.isAtMostStream(parameters))
        .toSorted((a, b) => b.parameters.length - a.parameters.length)
        .map((method) => [method.name, { function: method, of: plain }] as const);
      found = new Map([...plain.bases.flatMap(({ type }) => [...this.methodsOf(type)]), ...own]);
      this.methods.set(plain, found);
    }
    return found;
  }

  /** What gives a class its text. */
  textOf({ plain }: Type): Describer | undefined {
    if (!this.texts.has(plain)) {
      const methods = this.methodsOf(plain);
      const named = methods.get("toString") ?? methods.get("to_string");
      this.texts.set(plain, named ?? this.inserterOf(plain) ?? methods.get("print"));
    }
    return this.texts.get(plain);
  }

  /** What it returns, or else what it prints. */
  call(caller: Caller, { function: callee, of }: Describer, object: Place): Operand {
    const { copy } = caller;
    const self = this.memory.asBase(object, of);
    if (!self) throw new InputError(`${object.type.name} has no ${callee.name}`);
    const before = copy.output.length;
    const stream = callee.parameters.slice(0, 1).map((id) => ({
      type: of.other(id).target,
      address: copy.newStream(),
    }));
    const result =
      callee.name === "operator<<"
        ? caller.call(callee, undefined, [...stream, self])
        : caller.call(callee, self, stream);
    if (stream.length === 0 && result.type.kind !== "void") return result;
    return { type: STRING, bytes: encoded(copy.output.slice(before)) };
  }

  /** The `operator<<` of a class, or of its nearest base that has one. */
  private inserterOf(type: Type): Describer | undefined {
    const { types } = this.memory;
    const found = types.table.functions.find(({ name, owner, parameters }) => {
      if (!/^operator<<(<|$| )/.test(name) || owner !== undefined || parameters.length !== 2)
        return false;
      const subject = types.at(parameters[1] ?? 0).withoutReference;
      return subject.plain === type && this.isAtMostStream(parameters.slice(0, 1));
    });
    if (found) return { function: { ...found, name: "operator<<" }, of: type };
    return type.bases.map((base) => this.inserterOf(base.type)).find(Boolean);
  }

  private isAtMostStream(parameters: readonly number[]): boolean {
    const isStream = (id: number): boolean => this.memory.types.at(id).name === "ostream&";
    return parameters.length <= 1 && parameters.every(isStream);
  }
}
