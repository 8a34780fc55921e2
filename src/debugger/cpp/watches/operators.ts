// The operators of C++: the program's own, then those of strings and pointers, then those of numbers.
import { InputError } from "../../../input/input-error.js";
import type { Type } from "../debug-info/types.js";
import { BOOL, isChar, LONG, NULLPTR, SIZE, STRING } from "../values/basic-types.js";
import { NoValue, type Operand } from "../values/operand.js";
import {
  calculated,
  canCalculate,
  commonType,
  COMPARISONS,
  converted,
  isArithmetic,
  isFloat,
} from "./arithmetic.js";
import type { Context } from "./context.js";
import { iteratedItem, onIterators } from "./library/iterators.js";
import { targetOf, type Library } from "./library/library.js";
import { methodsNamed, type Overloads } from "./overloads.js";
import {
  computed,
  isCString,
  isNull,
  isPointerLike,
  isString,
  within,
  type Typed,
} from "./typed.js";

export class Operators {
  constructor(
    private readonly context: Context,
    private readonly library: Library,
    private readonly overloads: Overloads,
  ) {}

  /** The program's own `operator`, if it has one for these operands. */
  overloaded(
    operator: string,
    self: Typed,
    others: readonly Typed[],
    text: string,
  ): Typed | undefined {
    const operands = [self, ...others];
    if (!operands.some(({ type }) => type.class || type.kind === "enum")) return undefined;
    const name = `operator${operator}`;
    const free = this.context.scope.globals.operators(name).map((each) => ({ function: each }));
    const hasBuiltIn = operands.every(({ type }) => !type.class?.place);
    // A built-in operator or the library's wins over one that needs a constructor's help.
    const matches = this.overloads
      .matches([...methodsNamed(self.type, name), ...free], self, others)
      .filter(
        ({ candidate, values }) =>
          operator === "()" || values.length === candidate.function.parameters.length,
      )
      .filter(({ costs }) => !hasBuiltIn || costs.every((cost) => cost < 3));
    return matches.length > 0 ? this.overloads.call(name, text, matches, hasBuiltIn) : undefined;
  }

  /** What `if` makes of it. */
  condition(of: Typed): () => boolean {
    const own = this.overloaded(" bool", of, [], of.text);
    const test =
      own ?? this.library.rawPointer(of) ?? this.library.method(of, "has_value", [], of.text) ?? of;
    if (!isArithmetic(test.type) && !isPointerLike(test.type))
      throw new InputError(
        `${of.text} is a ${of.type.plain.name}, which is neither true nor false`,
      );
    return () => this.context.scalar(test, BOOL) === 1n;
  }

  unary(operator: string, of: Typed, text: string): Typed {
    const { context } = this;
    const own = this.overloaded(operator, of, [], text);
    if (own) return own;
    if (operator === "*") return this.dereference(of, text);
    if (operator === "&") {
      if (!of.isLvalue || of.width) throw new InputError(`${of.text} has no address`);
      return computed(of.type.pointer(), text, () => BigInt(context.place(of).address));
    }
    if (operator === "!") {
      const isTrue = this.condition(of);
      return computed(BOOL, text, () => !isTrue());
    }
    const type = context.promoted(of);
    if (operator === "~" && isFloat(type)) throw refusal(operator, of);
    return computed(type, text, () => {
      const value = context.scalar(of, type);
      if (operator === "+") return value;
      if (typeof value === "number") return -value;
      return operator === "-" ? calculated("-", type, 0n, value) : converted(~value, type);
    });
  }

  binary(operator: string, left: Typed, right: Typed, text: string): Typed {
    const own = this.overloaded(operator, left, [right], text);
    if (own) return own;
    if (operator === "&&" || operator === "||") {
      const [first, second] = [this.condition(left), this.condition(right)];
      return computed(BOOL, text, () =>
        operator === "&&" ? first() && second() : first() || second(),
      );
    }
    const result =
      this.onStrings(operator, left, right, text) ??
      onIterators(this.context, operator, left, right, text) ??
      this.onPointers(operator, left, right, text) ??
      this.onNumbers(operator, left, right, text);
    if (result) return result;
    throw refusal(operator, left, right);
  }

  index(of: Typed, index: Typed, text: string): Typed {
    const { context, library } = this;
    const known =
      this.overloaded("[]", of, [index], text) ?? library.method(of, "operator[]", [index], text);
    if (known) return known;
    const base = (of.type.name.includes("[]") && library.rawPointer(of)) || of;
    if (!isPointerLike(base.type)) throw refusal("[]", of, index);
    const { target: type, length } = base.type;
    const run = (): Operand => {
      const [start, at] = [Number(context.scalar(base)), context.index(index)];
      if (length !== undefined)
        return { type, address: start + within(of, at, length) * type.size };
      const block = context.memory.blockOf(start, 0);
      const address = start + at * type.size;
      const first = block.address + (block.allocation?.cookie ?? 0);
      if (address < first || address + type.size > block.address + block.size)
        throw new NoValue("past the end");
      return { type, address };
    };
    return { type, text, isLvalue: true, run };
  }

  /** Only one branch is run, but both decide the type. */
  choice(test: Typed, yes: Typed, no: Typed, text: string): Typed {
    const { context } = this;
    const isTrue = this.condition(test);
    const chosen = (): Typed => (isTrue() ? yes : no);
    const [one, other] = [yes.type, no.type];
    if (one.isLike(other)) {
      const widths = [yes.width, no.width].filter((width) => width !== undefined);
      if (widths.length > 0)
        throw new InputError("cast the bit-field in this ?: to the type that you mean");
      return {
        type: other.isConst ? other : one,
        text,
        isLvalue: yes.isLvalue && no.isLvalue,
        run: () => chosen().run(),
      };
    }
    if (isArithmetic(one) && isArithmetic(other)) {
      const type = commonType(context.promoted(yes), context.promoted(no));
      return computed(type, text, () => context.scalar(chosen(), type));
    }
    const type = [one, other].some(isString) ? STRING : one.target.pointer();
    if ([one, other].every((each) => isString(each) || isCString(each)))
      return { type, text, run: () => ({ type, bytes: context.bytes(chosen()) }) };
    const pointer = isNull(yes) ? no : isNull(no) ? yes : undefined;
    if (pointer?.type.kind !== "pointer") throw refusal("?:", yes, no);
    return computed(pointer.type, text, () => context.scalar(chosen()));
  }

  cast(type: Type, of: Typed, text: string, isDynamic = false): Typed {
    const { context } = this;
    const from = of.type;
    if (type.kind === "pointer" && isPointerLike(from))
      return computed(type, text, () => this.castPointer(of, type.target, isDynamic));
    if (type.isLike(BOOL) && from.kind !== "enum") return computed(BOOL, text, this.condition(of));
    const isNumber = (each: Type): boolean => each.kind === "basic" || each.kind === "enum";
    if (isDynamic || !isNumber(type) || !isNumber(from) || from.size > 8)
      throw new InputError(`a watch cannot cast ${from.plain.name} to ${type.name}`);
    return computed(type.plain, text, () => context.scalar(of, type));
  }

  private castPointer(of: Typed, target: Type, isDynamic: boolean): bigint {
    const { context } = this;
    const from = of.type.target;
    const isDown = target.class && from.class && !from.isKindOf(target);
    if (!isDown) return context.pointer(of, target);
    const address = Number(context.scalar(of));
    if (address === 0) return 0n;
    const whole = context.memory.complete(context.memory.at(from, address));
    const part = context.memory.asBase(whole, target);
    if (part || (isDynamic && from.class?.hasVtable)) return BigInt(part?.address ?? 0);
    throw new InputError(`${of.text} is not known to point at a ${target.plain.name}`);
  }

  private dereference(of: Typed, text: string): Typed {
    const { context } = this;
    const item = iteratedItem(context, of, text);
    if (item) return item;
    const held = targetOf(of.type);
    if (held) return this.library.dereference(of, held, text);
    const arrow = this.overloaded("->", of, [], text);
    if (arrow) return this.dereference(arrow, text);
    if (of.type.class?.place)
      throw new InputError(`${of.text} is an object and no pointer, so write . before its members`);
    if (!isPointerLike(of.type) || of.type.target.kind === "void") throw refusal("*", of);
    const type = of.type.target;
    return {
      type,
      text,
      isLvalue: true,
      run: () => context.memory.at(type, Number(context.scalar(of))),
    };
  }

  private onStrings(operator: string, left: Typed, right: Typed, text: string): Typed | undefined {
    const { context } = this;
    const compare = COMPARISONS[operator];
    const fits = ({ type }: Typed): boolean =>
      isString(type) || isCString(type) || (!compare && isChar(type));
    if (![left, right].every(fits) || ![left, right].some(({ type }) => isString(type)))
      return undefined;
    if (compare)
      return computed(BOOL, text, () => compare(context.bytes(left), context.bytes(right)));
    if (operator !== "+") return undefined;
    return {
      type: STRING,
      text,
      run: () => ({ type: STRING, bytes: context.bytes(left) + context.bytes(right) }),
    };
  }

  private onPointers(operator: string, one: Typed, other: Typed, text: string): Typed | undefined {
    const { context, library } = this;
    const compare = COMPARISONS[operator];
    const [left, right] = [one, other].map(
      (each) => (compare && library.rawPointer(each)) || each,
    ) as [Typed, Typed];
    const [a, b] = [left.type, right.type];
    if (!isPointerLike(a)) {
      if (!isPointerLike(b)) return undefined;
      if (operator === "+") return this.onPointers(operator, right, left, text);
    }
    if (compare && [left, right].some((each) => each.text.startsWith('"')))
      throw new InputError(
        `${operator} would compare the addresses of these texts, and not their letters`,
      );
    if (compare && [left, right].every((each) => isPointerLike(each.type) || isNull(each))) {
      const base = a.target.isKindOf(b.target) ? b.target : a.target;
      return computed(BOOL, text, () =>
        compare(context.pointer(left, base), context.pointer(right, base)),
      );
    }
    const size = isPointerLike(a) && a !== NULLPTR ? BigInt(a.target.size) : 0n;
    if (size === 0n || (operator !== "+" && operator !== "-")) return undefined;
    const address = (typed: Typed): bigint => BigInt(context.scalar(typed));
    if (isPointerLike(b))
      return operator === "-" && a.target.isLike(b.target)
        ? computed(LONG, text, () => (address(left) - address(right)) / size)
        : undefined;
    const step = operator === "+" ? size : -size;
    return computed(a.target.pointer(), text, () => {
      const start = address(left);
      const moved = converted(start + step * BigInt(context.index(right)), SIZE);
      const block = context.memory.blockOf(Number(start), 0);
      if (moved < block.address || moved > block.address + block.size)
        throw new NoValue("past the end");
      return moved;
    });
  }

  private onNumbers(operator: string, left: Typed, right: Typed, text: string): Typed | undefined {
    const { context } = this;
    const compare = COMPARISONS[operator];
    if (compare && left.type.kind === "enum" && left.type.isLike(right.type))
      return computed(BOOL, text, () => compare(context.scalar(left), context.scalar(right)));
    if (!isArithmetic(left.type) || !isArithmetic(right.type)) return undefined;
    const [a, b] = [context.promoted(left), context.promoted(right)];
    const common = commonType(a, b);
    if (compare)
      return computed(BOOL, text, () =>
        compare(context.scalar(left, common), context.scalar(right, common)),
      );
    if (!canCalculate(operator, common)) return undefined;
    const [type, second] = operator === "<<" || operator === ">>" ? [a, b] : [common, common];
    return computed(type, text, () =>
      calculated(operator, type, context.scalar(left, type), context.scalar(right, second)),
    );
  }
}

function refusal(operator: string, ...operands: Typed[]): InputError {
  const types = operands.map(({ type }) => type.plain.name).join(" and ");
  return new InputError(`a watch knows no ${operator} for ${types}`);
}
