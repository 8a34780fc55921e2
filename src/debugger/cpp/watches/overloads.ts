// Which of the program's functions a call means, and the call itself.
import { InputError } from "../../../input/input-error.js";
import { uniqueBy } from "../../../moldable/collections.js";
import type { MethodInfo } from "../debug-info/table.js";
import type { Type } from "../debug-info/types.js";
import { BOOL, DOUBLE, FLOAT, STRING } from "../values/basic-types.js";
import type { Caller } from "../values/caller.js";
import type { Operand } from "../values/operand.js";
import { isArithmetic, isFloat } from "./arithmetic.js";
import type { Context } from "./context.js";
import type { Defaults } from "./sources.js";
import { isCString, isNull, isPointerLike, isString, type Typed } from "./typed.js";

/** A function, and for a member the class that declares it. */
export interface Candidate {
  readonly function: MethodInfo;
  readonly owner?: Type;
  /** Of a function that is no member: the namespaces around it. */
  readonly namespace?: string;
}

/** What it takes to pass an argument. Fractions break ties, such as that for an added `const`. */
const COST = { exact: 0, tie: 0.01, promotion: 1, conversion: 2, toString: 3, unknown: 3.001 };

interface Match {
  readonly candidate: Candidate;
  /** First for the object, if there is one. */
  readonly costs: readonly number[];
  readonly self?: Typed;
  readonly values: readonly Typed[];
  /** All that were tried, with this one. */
  readonly candidates: readonly Candidate[];
}

/** The member functions of a name in the nearest class that has any. They hide those of its bases. */
export function methodsNamed(type: Type, name: string): Candidate[] {
  const own = (type.class?.methods ?? []).filter((method) => method.name === name);
  if (own.length > 0) return own.map((method) => ({ function: method, owner: type.plain }));
  const inherited = type.bases.flatMap((base) => methodsNamed(base.type, name));
  return uniqueBy(inherited, (each) => each.function.symbol);
}

export class Overloads {
  /** @param checkDefault Gives the text of a default argument its meaning where the function is declared. */
  constructor(
    private readonly context: Context,
    private readonly checkDefault: (text: string, of: Candidate) => Typed,
  ) {}

  /** The candidates that can take some arguments. One that is no member takes the object as its first. */
  matches(
    candidates: readonly Candidate[],
    self: Typed | undefined,
    rest: readonly Typed[],
  ): Match[] {
    return candidates.flatMap((candidate): Match[] => {
      const { function: callee, owner } = candidate;
      const values = self && !owner ? [self, ...rest] : rest;
      const hasSelf = owner && !callee.isStatic;
      if (values.length > callee.parameters.length && !callee.isVariadic) return [];
      const mayOmit = (): boolean =>
        this.defaultsOf(candidate).some((defaults) => defaults[values.length]);
      if (values.length < callee.parameters.length && !mayOmit()) return [];
      const costs = values.map((value, index) => {
        const id = callee.parameters[index];
        return id === undefined ? COST.unknown : this.cost(value, this.context.memory.types.at(id));
      });
      if (hasSelf) costs.unshift(self && selfCost(self.type, callee));
      else if (owner && self) costs.unshift(COST.exact);
      const limit =
        callee.name.includes("<") && !callee.name.startsWith("operator")
          ? COST.promotion
          : Infinity;
      if (!costs.every((cost) => cost !== undefined && cost < limit)) return [];
      return [
        {
          candidate,
          costs: costs as number[],
          self: hasSelf ? self : undefined,
          values,
          candidates,
        },
      ];
    });
  }

  /** The call of the one that is better than all others. `isOpen` says that there may be more than we know. */
  call(name: string, text: string, matches: readonly Match[], isOpen = false): Typed {
    const { context } = this;
    const best = matches.find((one) =>
      matches.every((other) => one === other || isBetter(one, other)),
    );
    if (!best) throw new InputError(`it is not certain which ${name} is meant; cast its arguments`);
    const { function: callee, owner } = best.candidate;
    const worst = Math.max(0, ...best.costs);
    if (worst >= COST.promotion && (isOpen || context.sources.mayHideOverloads(name)))
      throw new InputError(
        `another ${name} may fit better, which the program was not compiled with`,
      );
    if (callee.isVariadic || best.costs.includes(COST.unknown))
      throw new InputError(`a watch cannot convert the arguments of ${name}`);

    const { types } = context.memory;
    const values = [...best.values, ...this.omitted(name, best)].map((value, i) =>
      this.converted(value, types.at(callee.parameters[i] ?? 0)),
    );
    const returns = types.at(callee.returns);
    context.needsCopy = true;
    return {
      type: returns.withoutReference,
      text,
      isLvalue: returns.info.kind === "reference" && !returns.info.isRvalue,
      run: () => {
        const self = best.self && owner && context.memory.asBase(context.place(best.self), owner);
        return (context.caller as Caller).call(
          callee,
          self,
          values.map((value) => value()),
        );
      },
    };
  }

  /** The declarations with as many parameters that give defaults. */
  private defaultsOf({ function: callee, owner }: Candidate): Defaults[] {
    const bare = (name: string): string => name.replace(/(?<=^\w+)<.*/, "");
    return this.context.sources
      .defaultsOf(bare(callee.name), owner && bare(owner.name))
      .filter(({ length }) => length === callee.parameters.length);
  }

  /** The text does not say which overload a declaration is, so there must be no other that it could be. */
  private omitted(name: string, { candidate, candidates, values }: Match): Typed[] {
    const { length } = candidate.function.parameters;
    if (values.length === length) return [];
    const [defaults = [], another] = this.defaultsOf(candidate);
    const texts = defaults.slice(values.length).filter((text) => text !== undefined);
    const alike = candidates.filter((each) => each.function.parameters.length === length);
    if (another || alike.length > 1 || values.length + texts.length < length)
      throw new InputError(`give ${name} all its arguments, as its defaults are not certain`);
    return texts.map((text) => this.checkDefault(text, candidate));
  }

  private cost(value: Typed, parameter: Type): number | undefined {
    if (parameter.info.kind !== "reference") return this.conversionCost(value, parameter);
    const { target } = parameter;
    const isRelated =
      value.type.isLike(target) ||
      value.type.isKindOf(target) ||
      (value.type === STRING && isString(target));
    const isLvalue = isRelated && value.isLvalue;
    if (isRelated && value.type.isConst && !target.isConst) return undefined;
    if (parameter.info.isRvalue ? isLvalue : !isLvalue && !target.isConst) return undefined;
    const cost = this.conversionCost(value, target);
    const addsConst = target.isConst && !(isLvalue && value.type.isConst);
    return cost === undefined || cost === COST.unknown ? cost : cost + (addsConst ? COST.tie : 0);
  }

  private conversionCost(value: Typed, to: Type): number | undefined {
    const from = value.type;
    const isStringWanted = to.template === "basic_string" && isString(to);
    if (from.isLike(to) || (from === STRING && isStringWanted)) return COST.exact;
    if (from.class && from.isKindOf(to)) return COST.conversion + 2 * COST.tie * distance(from, to);
    if (isStringWanted && isCString(from)) return COST.toString;
    if (to.class) return mayConvert(from, to) ? COST.unknown : undefined;
    if (from.class) return hasConversion(from) ? COST.unknown : undefined;
    if (to.kind === "pointer")
      return isNull(value) ? COST.conversion : pointerCost(from, to.target);
    if (isPointerLike(from)) return to.isLike(BOOL) ? COST.conversion + 0.5 : undefined;
    if (!isArithmetic(from) || to.kind !== "basic") return undefined;
    if (
      from.kind === "enum" &&
      from.target.isLike(to) &&
      this.context.sources.fixesTypeOf(from.plain.name)
    )
      return COST.promotion - COST.tie / 2;
    const wider = isFloat(from)
      ? from.isLike(FLOAT) && DOUBLE
      : this.context.promoted({ ...value, width: undefined });
    return wider && wider.isLike(to) ? COST.promotion : COST.conversion;
  }

  /** What makes a value into one of some type, if C++ does that without a cast or a constructor. */
  converted(value: Typed, type: Type): () => Operand {
    const cost = this.cost(value, type);
    if (cost === undefined || cost === COST.unknown)
      throw new InputError(`a watch cannot convert ${value.text} to ${type.name}`);
    return this.passed(value, type);
  }

  /** What makes an argument into what its parameter takes. */
  private passed(value: Typed, parameter: Type): () => Operand {
    const { context } = this;
    const isReference = parameter.kind === "reference";
    const type = parameter.withoutReference;
    const isOwnString =
      type.template === "basic_string" && !(isReference && value.type.isLike(type));
    if (isOwnString) return () => ({ type: STRING, bytes: context.bytes(value) });
    if (type.class?.isPassedByReference && !isReference)
      throw new InputError(`a watch cannot copy the ${type.plain.name} that is passed by value`);
    if (type.class) return () => context.memory.asBase(context.place(value), type) as Operand;
    if (isReference && value.type.isLike(type)) return () => value.run();
    if (type.kind !== "pointer") return () => ({ type, value: context.scalar(value, type) });
    const inMemory = { ...value, run: () => (context.caller as Caller).materialise(value.run()) };
    return () => ({ type, value: context.pointer(inMemory, type.target) });
  }
}

function selfCost(object: Type, method: MethodInfo): number | undefined {
  if (object.isConst) return method.isConst ? COST.exact : undefined;
  return method.isConst ? COST.tie : COST.exact;
}

function pointerCost(from: Type, target: Type): number | undefined {
  if (!isPointerLike(from) || (from.target.isConst && !target.isConst)) return undefined;
  const tie = target.isConst && !from.target.isConst ? COST.tie : 0;
  if (from.target.isLike(target)) return tie;
  if (target.kind === "void") return COST.conversion + 0.4 + tie;
  if (!from.target.class || !from.target.isKindOf(target)) return undefined;
  return COST.conversion + 2 * COST.tie * distance(from.target, target) + tie;
}

/** By a constructor or an `operator`. Those of the library's classes are not known. */
function mayConvert(from: Type, to: Type): boolean {
  const isConstructor = ({ name, parameters: [first] }: MethodInfo): boolean => {
    const taken = to.other(first ?? 0);
    const isCopy = taken.kind === "reference" && taken.target.plain === to.plain;
    return first !== undefined && !isCopy && name === to.plain.name.replace(/<.*/, "");
  };
  if (!to.class?.place) return !/stream/.test(to.name);
  return to.class.methods.some(isConstructor) || hasConversion(from);
}

/** Such as `operator int`. */
function hasConversion(type: Type): boolean {
  return !!type.class?.methods.some(({ name }) => /^operator \w/.test(name));
}

function distance(derived: Type, base: Type): number {
  const next = derived.bases.find(({ type }) => type.isKindOf(base));
  return next ? 1 + distance(next.type, base) : 0;
}

/** In no argument worse, and in one better. Of two equals, a plain function beats a template. */
function isBetter(one: Match, other: Match): boolean {
  const differences = one.costs.map((cost, index) => cost - (other.costs[index] ?? cost));
  if (differences.some((difference) => difference > 0)) return false;
  const isTemplate = ({ candidate }: Match): boolean => /^\w+<.*>$/.test(candidate.function.name);
  return (
    differences.some((difference) => difference < 0) || (isTemplate(other) && !isTemplate(one))
  );
}
