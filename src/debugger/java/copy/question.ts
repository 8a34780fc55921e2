// What a playback asks the command, which has the JVM. It travels as JSON.
import * as v from "valibot";

const word = v.pipe(v.string(), v.regex(/^\S+$/));

/** An expression, and the place in the sources whose scope it has. */
const WATCH = v.object({
  expression: v.string(),
  file: v.string(),
  className: word,
  line: v.pipe(v.number(), v.integer()),
  /** Those of the place's variables that it mentions, each with its descriptor or `?`. */
  variables: v.array(v.tuple([word, word])),
  /** The full names of the program's classes that it mentions. */
  classes: v.array(word),
});

export const QUESTION = v.object({
  /** The fingerprint of the sources that were recorded. */
  sources: v.number(),
  watch: v.optional(WATCH),
  /** The calls and the objects, as Copy.java reads them. Without them the watch is only compiled. */
  records: v.optional(v.pipe(v.string(), v.regex(/^[^\r\n]*$/))),
});

export type Watch = v.InferOutput<typeof WATCH>;
export type Question = v.InferOutput<typeof QUESTION>;

/** Tells the sources of an earlier run from those of the latest. */
export function fingerprintOf(files: Readonly<Record<string, string>>): number {
  const text = JSON.stringify(files);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash;
}
