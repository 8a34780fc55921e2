// What a recording says beside its log. It may come from anyone's file, so it has a schema.
import * as v from "valibot";
import { CLASS_FACTS } from "../recording/class-facts.js";

/** The version of the description and the log. */
export const FORMAT = 2;

/** How the name of a call in the stack ends if it is that of a lambda. */
export const LAMBDA = " › lambda";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());

const SITE = v.object({
  file: v.string(),
  line: count,
  owner: v.string(),
  kind: v.picklist(["statement", "return", "end"]),
  className: v.string(),
  /** The variables in scope, each with its number in the frame. */
  variables: v.array(v.tuple([v.string(), count])),
  /** Those of them whose type can hold a boxed number. */
  boxes: v.optional(texts),
  /** In a lambda, their descriptors, which tell it from another lambda on its line. */
  types: v.optional(texts),
});

const CLASS = v.object({
  name: v.string(),
  /** The name in its source, where that has a `$` and so cannot be told from the other. */
  simpleName: v.optional(v.string()),
  /** The superclass, and then the interfaces. */
  parents: texts,
  staticFields: texts,
  /** The fields and methods whose type can hold a boxed number. */
  boxes: v.optional(texts),
  /** The fields that javac has worked out: name, type and value. */
  constants: v.array(v.tuple([v.string(), v.string(), v.string()])),
  /** A getter names the field that it does nothing but return. */
  methods: v.array(v.object({ name: v.string(), arity: count, getter: v.optional(v.string()) })),
  /** As javac wrote it, in base64, for the interpreter. */
  classFile: v.optional(v.string()),
});

/** What JUnit said of a test. */
const VERDICT = v.object({
  id: v.string(),
  name: v.string(),
  status: v.picklist(["passed", "failed", "skipped"]),
  failure: v.optional(
    v.object({
      message: v.string(),
      expected: v.optional(v.string()),
      actual: v.optional(v.string()),
    }),
  ),
});

export const DESCRIPTION = v.object({
  files: v.record(v.string(), v.string()),
  entry: v.string(),
  sites: v.array(SITE),
  classes: v.array(CLASS),
  facts: v.array(CLASS_FACTS),
  /** The methods and classes that ran without probes. */
  unrecorded: texts,
  /** Where the build differs from the project's own. */
  warnings: v.optional(texts),
  /** Those of a second run without probes, if recording has slowed a test past its timeout or reached a limit. */
  plainVerdicts: v.optional(v.array(VERDICT)),
  /** The JVM's exit status, or null if it was interrupted. */
  status: v.nullable(v.number()),
});

export type JavaSite = v.InferOutput<typeof SITE>;
export type JavaClass = v.InferOutput<typeof CLASS>;
export type Verdict = v.InferOutput<typeof VERDICT>;
export type Description = v.InferOutput<typeof DESCRIPTION>;

const PRIMITIVES: Record<string, string> = {
  ...{ Z: "boolean", B: "byte", C: "char", S: "short" },
  ...{ I: "int", J: "long", F: "float", D: "double" },
};

/** Whether a descriptor's type, or the result of a method, can hold a boxed number. */
export function holdsBox(descriptor: string): boolean {
  return /(^|\))Ljava\/lang\/(Integer|Long|Short|Byte|Character|Boolean|Double|Float|Number|Comparable|Object|constant\/\w+);$|Ljava\/io\/Serializable;$/.test(
    descriptor,
  );
}

/** A class as its source names it: `Move` for `ludo.Game$Move`, and `int[]` for `[I`. */
export function simpleName(className: string): string {
  const [, brackets = "", type = ""] = /^(\[+)L?(.*?);?$/.exec(className) ?? [];
  if (brackets) return (PRIMITIVES[type] ?? simpleName(type)) + "[]".repeat(brackets.length);
  if (className.includes("$$Lambda")) return "lambda";
  const name = className.replace(/.*\./, "");
  return /\$\d+$/.test(name) ? name : name.replace(/.+\$\d*(?=.)/, "");
}
