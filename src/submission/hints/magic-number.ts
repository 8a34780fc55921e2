import { groupBy } from "../../moldable/collections.js";
import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { someOf } from "../some-of.js";
import { placeIn, type HintKind } from "./hint.js";

/** Numbers that explain themselves: halves, percent, time, angles, bytes. */
const PLAIN = new Set([0, 1, 2, 10, 60, 90, 100, 180, 255, 256, 270, 360, 1000, 1024]);
/** A small number means many things, such as the sides of a square, so it must stand more often. */
const SMALL = { below: 10, uses: 6, methods: 3 };
/** So many like comparisons of one thing with different numbers are the rows of a table. */
const CASES = 3;
const DECIDING = /^([<>]=?|[=!]==?|%=?)$/;

interface Use {
  readonly method: Method;
  readonly number: Syntax;
  /** Whether something is compared with it, or wraps around at it. */
  readonly decides: boolean;
}

/** A number that a rule depends on, and that has no name. */
export const magicNumber: HintKind = {
  kind: "magic-number",
  lesson: { title: "Name the numbers", path: "notebook/design/review#name-the-numbers" },
  find({ methods }) {
    const uses = methods.filter(({ name }) => !/^hash/.test(name)).flatMap(usesIn);
    return [...groupBy(uses, ({ number }) => valueOf(number))].flatMap(([value, all]) => {
      const isSmall = value < SMALL.below;
      const deciding = all.filter(({ decides }) => decides);
      // In a sum in some other file, the same number most likely means something else.
      const files = new Set(deciding.map(({ method }) => method.file));
      const counting = isSmall ? deciding : all.filter(({ method }) => files.has(method.file));
      const users = [...new Set(counting.map(({ method }) => String(method)))];
      const [first] = deciding;
      if (!first || PLAIN.has(value) || !Number.isInteger(value)) return [];
      if (isSmall && (counting.length < SMALL.uses || users.length < SMALL.methods)) return [];
      // Loops in one method that count to a number mostly draw something.
      if (users.length === 1 && deciding.every(({ number }) => isLoopBound(number))) return [];
      const text =
        counting.length > 1
          ? `The number ${value} stands ${counting.length} times without a name, in ${someOf(users)}. A constant would say what it means, and a change to it would be one edit.`
          : `${first.method} depends on the number ${value}, which has no name. A constant would say what it means.`;
      const weight = Math.min(5, 1 + Math.log2(deciding.length) + Math.log2(users.length) / 2);
      return {
        ...placeIn(first.method, first.number.line),
        text,
        weight: isSmall ? weight / 2 : weight,
      };
    });
  },
};

function usesIn(method: Method): Use[] {
  const numbers = method.nodes.filter(({ kind }) => kind === "number");
  const bySubject = groupBy(numbers, subjectOf);
  return numbers.flatMap((number) => {
    const { parent } = number;
    const subject = subjectOf(number);
    const isCase =
      subject !== undefined &&
      new Set(bySubject.get(subject)?.map(valueOf)).size >= CASES &&
      !isLoopBound(number);
    if (!parent || isCase || isExplainedByAnError(number)) return [];
    const isSize = /^(dimensions_expr|array_declarator)$/.test(parent.type);
    if (parent.kind !== "binary" && parent.kind !== "assignment" && !isSize) return [];
    return { method, number, decides: DECIDING.test(parent.operator ?? "") };
  });
}

function isLoopBound({ parent }: Syntax): boolean {
  return /^for/i.test(parent?.parent?.type ?? "");
}

/** What a number is compared with, and how. */
function subjectOf({ parent }: Syntax): string | undefined {
  const sign = parent?.operator ?? "";
  return /^(===?|[<>]=?)$/.test(sign) ? `${parent?.part("left")?.compact} ${sign}` : undefined;
}

/** In `if (size > 12) throw new Error("at most 12 cells")`, the message says what the number is. */
function isExplainedByAnError(number: Syntax): boolean {
  const [first] =
    number
      .enclosing("if")
      ?.part("consequence")
      ?.text.match(/^\{?\s*throw\b[^]*/) ?? [];
  return !!first?.includes(number.text);
}

/** Whoever writes a number in hexadecimal means its bits, and that gives NaN here. */
function valueOf({ text }: Syntax): number {
  return /^0[xb]/i.test(text) ? NaN : Math.abs(parseFloat(text.replace(/[_']/g, "")));
}
