// An assignment as a teacher writes it down. It is a stored format: docs/check.md describes it.
import * as v from "valibot";
import { InputError } from "../input/input-error.js";
import { parseJson } from "../input/json.js";
import {
  conform,
  isPlainObject,
  listOf,
  objectOf,
  oneOf,
  respellKeys,
  wholeNumber,
} from "../input/schema.js";

const FORMAT = 1;

const words = v.pipe(v.string("must be text in quotes"), v.nonEmpty("must not be empty"));
const names = v.pipe(listOf(words), v.minLength(1, "must list at least one name"));
const fileName = v.pipe(words, v.regex(/^[^/\\]*$/, "must be a file's name, without a folder"));
const kinds = v.pipe(
  v.record(words, names, "must be an object in { }"),
  v.minEntries(1, "must have at least one kind"),
);
const percent = wholeNumber(0, 100);

/** The checks that a requirement can name, each with the keys that it takes. */
const CHECKS = {
  classes: { kinds },
  "tested-class": { names },
  constructors: { names },
  method: { names },
  uses: { feature: oneOf(["private fields", "constants", "overloading", "inheritance"]) },
  tests: {},
  contracts: {},
  comments: { metFrom: percent, missingBelow: percent },
  problems: { file: fileName, least: wholeNumber(1, 100) },
  picture: { name: fileName },
  text: { file: fileName },
  tag: { name: words },
  person: { advice: words },
} satisfies Record<string, v.ObjectEntries>;

/** The name of a way to check a requirement. */
export type Check = keyof typeof CHECKS;

/** The keys that a check takes. */
export type Settings<Name extends Check> = {
  readonly [Key in keyof (typeof CHECKS)[Name]]: OutputOf<(typeof CHECKS)[Name][Key]>;
};

type OutputOf<Schema> = Schema extends v.GenericSchema ? v.InferOutput<Schema> : never;

/** One thing that an assignment asks for. */
export type Requirement = {
  [Name in Check]: Settings<Name> & {
    readonly check: Name;
    readonly id: string;
    readonly asks: string;
    /** For what the assignment only suggests, or what may be there in another form. */
    readonly ifAbsent?: "missing" | "unknown";
  };
}[Check];

/** What is to be handed in. */
export interface Assignment {
  /** A word that the paths of a solution are likely to have. */
  readonly name: string;
  readonly title: string;
  /** The number in the name of its folder, in a repository with many exercises. */
  readonly exercise?: number;
  /** Names of classes that are known to be none of those that it asks for. */
  readonly otherClasses?: readonly string[];
  readonly requirements: readonly Requirement[];
}

const check = oneOf(Object.keys(CHECKS) as Check[]);

const REQUIREMENT = v.lazy((data) => {
  const named = v.safeParse(check, isPlainObject(data) && respellKeys(data, ["check"]).check);
  if (!named.success) return v.looseObject({ check }, 'must be an object with the key "check"');
  const ifAbsent = v.optional(oneOf(["missing", "unknown"]));
  return objectOf({ id: words, asks: words, check, ifAbsent, ...CHECKS[named.output] });
}) as v.GenericSchema<unknown, Requirement>;

const ASSIGNMENT = objectOf({
  format: v.literal(FORMAT, `must be ${FORMAT}`),
  name: words,
  title: words,
  exercise: v.optional(wholeNumber(0, 999)),
  otherClasses: v.optional(listOf(words)),
  requirements: v.pipe(
    listOf(REQUIREMENT),
    v.minLength(1, "must list at least one requirement"),
    v.check(
      (all) => all.every((each) => each.check !== "comments" || each.missingBelow <= each.metFrom),
      'has a "missingBelow" that is greater than its "metFrom"',
    ),
    v.check((all) => new Set(all.map(({ id }) => id)).size === all.length, "has an id twice"),
  ),
});

/** The assignment in the text of a file. */
export function readAssignment(text: string): Assignment {
  const data = parseJson(text);
  if (isPlainObject(data) && Number(data.format) > FORMAT)
    throw new InputError(`its format ${data.format} is that of a later release; update Boardglass`);
  return conform(ASSIGNMENT, data);
}
