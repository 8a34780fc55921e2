// New objects of the program's own classes, as in `Card(3)` and `Point{1, 2}`. They live on the copy of memory.
import { InputError } from "../../../input/input-error.js";
import type { MethodInfo } from "../debug-info/table.js";
import type { Member, Type } from "../debug-info/types.js";
import type { Caller } from "../values/caller.js";
import type { Place } from "../values/operand.js";
import type { Context } from "./context.js";
import type { Overloads } from "./overloads.js";
import type { Typed } from "./typed.js";

export class Construction {
  constructor(
    private readonly context: Context,
    private readonly overloads: Overloads,
  ) {}

  of(type: Type, values: readonly Typed[], text: string): Typed {
    const name = type.name.replace(/<.*/, "");
    const constructors = type.class?.methods.filter((method) => method.name === name) ?? [];
    const takesList = ({ parameters }: MethodInfo): boolean =>
      parameters.some((id) => type.other(id).name.includes("initializer_list"));
    if (
      !type.class?.place ||
      type.class.isUnion ||
      hasVirtualBase(type) ||
      constructors.some(takesList)
    )
      throw new InputError(`a watch cannot make a ${type.name}`);
    // The arguments are checked first, but there is no object before the watch runs.
    let object: Place;
    const self = { type, text, isLvalue: true, run: () => object };
    const initialise =
      constructors.length > 0
        ? this.byConstructor(self, constructors, values)
        : this.byMembers(self, values);
    this.context.needsCopy = true;
    const run = (): Place => {
      object = (this.context.caller as Caller).allocate(type);
      initialise();
      return object;
    };
    return { type, text, run };
  }

  private byConstructor(
    self: Typed,
    constructors: readonly MethodInfo[],
    values: readonly Typed[],
  ): () => unknown {
    const { type, text } = self;
    const candidates = constructors.map((each) => ({
      function: this.compiled(type, each),
      owner: type,
    }));
    const matches = this.overloads.matches(candidates, self, values);
    if (matches.length === 0)
      throw new InputError(`no constructor of ${type.name} takes these arguments`);
    return this.overloads.call(type.name, text, matches).run;
  }

  /** A class declares a constructor without its name for the linker. Its definition has that. */
  private compiled(type: Type, declared: MethodInfo): MethodInfo {
    const { table } = this.context.memory.types;
    const definition = table.functions.find(
      ({ name, owner, parameters }) =>
        name === declared.name &&
        type.other(owner ?? 0) === type &&
        String(parameters) === String(declared.parameters),
    );
    return definition ?? declared;
  }

  /** What a member gets if it is left out may stand in the class, so each needs its value. */
  private byMembers(self: Typed, values: readonly Typed[]): () => void {
    const { context } = this;
    const { members, bases, name, class: info } = self.type;
    const isPlain = ({ type, bitField }: Member): boolean =>
      !bitField && type.kind !== "array" && type.kind !== "reference";
    if (
      bases.length > 0 ||
      info?.hasVtable ||
      info?.members.some((each) => !each.name) ||
      !members.every(isPlain)
    )
      throw new InputError(`a watch cannot make a ${name}`);
    if (values.length !== members.length)
      throw new InputError(
        `give a value for each member of ${name}: ${members.map((each) => each.name).join(", ")}`,
      );
    const parts = members.map((member, index) => ({
      member,
      value: this.overloads.converted(values[index] as Typed, member.type),
    }));
    return () => {
      const { address } = context.place(self);
      for (const { member, value } of parts)
        (context.caller as Caller).initialise(
          { type: member.type, address: address + member.offset },
          value(),
        );
    };
  }
}

function hasVirtualBase({ bases }: Type): boolean {
  return bases.some(({ type, isVirtual }) => isVirtual || hasVirtualBase(type));
}
