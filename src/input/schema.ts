// Checking the shape of data that people may have typed, with messages that they can act on.
import * as v from "valibot";
import { InputError } from "./input-error.js";

type Schema<Output> = v.GenericSchema<unknown, Output>;
type ObjectOf<Entries extends v.ObjectEntries> = Schema<
  v.InferOutput<v.StrictObjectSchema<Entries, undefined>>
>;

/** An object with only these keys, written in any letter case. */
export function objectOf<Entries extends v.ObjectEntries>(entries: Entries): ObjectOf<Entries> {
  const known = Object.keys(entries);
  const complain = ({ expected }: v.StrictObjectIssue): string =>
    expected === "never" ? `is not a known key; use ${listed(known)}` : "is missing";
  const schema: Schema<unknown> = v.pipe(
    v.custom<object>(isPlainObject, (issue) => `must be an object in { }, not ${issue.received}`),
    v.check(
      (object) => Object.keys(respellKeys(object, known)).length === Object.keys(object).length,
      "has a key twice, in different letter case",
    ),
    v.transform((object) => respellKeys(object, known)),
    v.strictObject<v.ObjectEntries, typeof complain>(entries, complain),
  );
  return schema as ObjectOf<Entries>;
}

/** One of these names, written in any letter case. */
export function oneOf<const Name extends string>(names: readonly Name[]): Schema<Name> {
  const complain = (issue: v.BaseIssue<unknown>): string =>
    `must be ${listed(names)}, not ${issue.received}`;
  return v.pipe(
    v.string(complain),
    v.transform((name) => respell(name, names)),
    v.picklist(names, complain),
  );
}

/** A whole number in a range. */
export function wholeNumber(least: number, most: number): Schema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    (issue) => `must be a whole number from ${least} to ${most}, not ${issue.received}`,
  );
}

/** A list of things of one shape. */
export function listOf<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, (issue) => `must be a list in [ ], not ${issue.received}`);
}

/** The data, if it has the shape. Otherwise an error that names the first fault and its place. */
export function conform<Output>(schema: Schema<Output>, data: unknown): Output {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  // A misspelt key also leaves one missing, and the misspelling is the better clue.
  const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  throw new InputError(`${placeOf(issue) || "it"} ${issue.message}`);
}

/** Names in quotes, for a message: `"a", "b" or "c"`. */
export function listed(names: readonly string[]): string {
  const quoted = names.map((name) => `"${name}"`);
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(quoted);
}

/** The known name that differs from this one only in letter case, or else this one. */
export function respell(name: string, known: readonly string[]): string {
  return known.find((each) => each.toLowerCase() === name.trim().toLowerCase()) ?? name;
}

/** Whether a value is what JSON writes in braces. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The object with its known keys in their proper letter case. */
export function respellKeys(object: object, known: readonly string[]): Record<string, unknown> {
  const entries = Object.entries(object).map(([key, value]) => [respell(key, known), value]);
  return Object.fromEntries(entries);
}

function placeOf({ path }: v.BaseIssue<unknown>): string {
  return (path ?? [])
    .map(({ key }) => (typeof key === "number" ? `item ${key + 1}` : JSON.stringify(key)))
    .join(", ")
    .replace(/^"moves", item (\d+)(,?)/, (_, number, more) => `move ${number}${more && ":"}`);
}
