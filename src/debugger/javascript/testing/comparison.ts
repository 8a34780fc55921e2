import { inspect } from "node-inspect-extracted";
import { peek } from "../../../moldable/reflect.js";
import { diff, stack, views, type View } from "../../../moldable/view.js";

/** The two values of a failed assertion as texts, a line for each part, if it compared any. */
export function comparisonIn(error: unknown): { expected: string; actual: string } | undefined {
  const [expected, actual] = [peek(error, "expected"), peek(error, "actual")];
  if ((expected === undefined && actual === undefined) || peek(error, "showDiff") === false)
    return undefined;
  return { expected: textOf(expected), actual: textOf(actual) };
}

/** For an error of an assertion library: what was expected beside what came. */
export function comparisonViews(error: Error): View[] {
  const compared = !(views in error) && comparisonIn(error);
  if (!compared) return [];
  const texts = { Expected: compared.expected, Actual: compared.actual };
  return [stack("Assertion", () => [diff(error.message, () => texts)])];
}

function textOf(value: unknown): string {
  if (typeof value === "string" && value.includes("\n")) return value;
  return inspect(value, { depth: 20, compact: false, sorted: true, maxArrayLength: 1000 });
}
