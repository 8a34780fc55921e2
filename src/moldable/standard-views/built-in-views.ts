import { isObject, peek, prototypesOf } from "../reflect.js";
import { code, fields, stack, table, text, type View } from "../view.js";

const MAX_COLUMNS = 8;
const SAMPLED_ROWS = 50;

/** The views of the language's own kinds of value. */
export function builtInViews(value: unknown): View[] {
  return [
    ...(typeof value === "string" ? [text("Text", () => value)] : []),
    ...(typeof value === "function" ? [code("Source", () => sourceOf(value))] : []),
    ...(value instanceof Error ? [stack("Error", () => describeError(value))] : []),
    ...(isListOfRecords(value) ? [table("Table", () => value, columnsOf(value))] : []),
  ];
}

function sourceOf(fn: unknown): string {
  return Function.prototype.toString.call(fn);
}

function describeError(error: Error): View[] {
  const cause = Object.hasOwn(error, "cause") && { Cause: peek(error, "cause") };
  return [
    fields("", () => ({ Message: peek(error, "message"), ...cause })),
    text("Stack", () => String(stackOf(error) ?? "")),
  ];
}

/**
 * V8 keeps the stack behind a getter of the error, and Firefox behind one of `Error.prototype`.
 * Neither runs any of the program's code.
 */
function stackOf(error: Error): unknown {
  const owner = [error, ...prototypesOf(error)].find((each) => Object.hasOwn(each, "stack"));
  const getter = owner && Object.getOwnPropertyDescriptor(owner, "stack")?.get;
  return getter && sourceOf(getter).includes("[native code]") ? error.stack : peek(error, "stack");
}

/** An array of plain objects, such as JSON files are full of. */
function isListOfRecords(value: unknown): value is [object, ...unknown[]] {
  const first = Array.isArray(value) && peek(value, 0);
  return isObject(first) && prototypesOf(first).length <= 1 && Object.keys(first).length > 0;
}

function columnsOf(records: readonly unknown[]): Record<string, (row: unknown) => unknown> {
  const samples = Array.from({ length: SAMPLED_ROWS }, (_, index) => peek(records, index));
  const names = samples.flatMap((sample) => (isObject(sample) ? Object.keys(sample) : []));
  const keys = [...new Set(names)].slice(0, MAX_COLUMNS);
  return Object.fromEntries(keys.map((key) => [key, (row: unknown) => peek(row, key)]));
}
