// A reader's work on the exercises, as the browser keeps it and as it is exported.
import * as v from "valibot";
import { InputError } from "../../input/input-error.js";
import { conform, isPlainObject, listOf, objectOf } from "../../input/schema.js";
import { respellKeys, wholeNumber } from "../../input/schema.js";

/** The number of the format that is written. All lower ones must stay readable. */
export const WORK_FORMAT = 1;

/** What a reader has done in one exercise. */
export interface Attempt {
  /** The exercise. One that this site does not have is kept all the same. */
  readonly id: string;
  /** What the editor holds, unless that is the starter. */
  readonly code?: string;
  /** Whether this code has passed all examples. */
  readonly solved: boolean;
  /** How many hints have been asked for. */
  readonly hints: number;
  /** Code that had to make way for other code, oldest first. */
  readonly earlier: readonly string[];
}

/** All that a reader has done. */
export type Work = readonly Attempt[];

/** What an exported file holds. */
export interface Export {
  /** The student's name, if they gave one. */
  readonly name?: string;
  readonly work: Work;
}

const TEXT = v.string((issue) => `must be text in quotes, not ${issue.received}`);
const TRUTH = v.boolean((issue) => `must be true or false, not ${issue.received}`);

const WORK = objectOf({
  format: v.literal(WORK_FORMAT, (issue) => `must be ${WORK_FORMAT}, not ${issue.received}`),
  name: v.nullish(TEXT, ""),
  exercises: listOf(
    objectOf({
      id: TEXT,
      code: v.optional(v.pipe(TEXT, v.transform(withPlainLineEnds))),
      solved: v.optional(TRUTH, false),
      hints: v.optional(wholeNumber(0, 1000), 0),
      earlier: v.optional(listOf(TEXT), []),
    }),
  ),
});

/** Work as JSON holds it. */
export function writeWork(work: Work, name = ""): object {
  return { format: WORK_FORMAT, ...(name.trim() && { name: name.trim() }), exercises: work };
}

/** The work in some parsed JSON. Anything else is refused with its cause. */
export function readWork(data: unknown): Work {
  return readExport(data).work;
}

/** The same, with the student's name. */
export function readExport(data: unknown): Export {
  const { format, exercises } = respellKeys(isPlainObject(data) ? data : {}, [
    "format",
    "exercises",
  ]);
  if (typeof format === "number" && format > WORK_FORMAT) {
    throw new InputError(`it has format ${format}, which needs a newer Boardglass than this one`);
  }
  if (exercises === undefined) {
    throw new InputError('it holds no "exercises"; choose a file that "Export my work" saved');
  }
  const { name, exercises: attempts } = conform(WORK, data);
  return { name: name.trim() || undefined, work: merged([], attempts) };
}

/** What has been done in an exercise, which may be nothing yet. */
export function attemptAt(work: Work, id: string): Attempt {
  return work.find((each) => each.id === id) ?? { id, solved: false, hints: 0, earlier: [] };
}

/** The work with one attempt added or brought up to date. */
export function withAttempt(work: Work, attempt: Attempt): Work {
  const index = work.findIndex(({ id }) => id === attempt.id);
  return index < 0 ? [...work, attempt] : work.map((each, at) => (at === index ? attempt : each));
}

/** The attempt with other code, or with the starter again. What it held is kept as earlier code. */
export function replacingCode(attempt: Attempt, code: string | undefined): Attempt {
  const kept = new Set([...attempt.earlier, attempt.code ?? ""]);
  const earlier = [...kept].filter((each) => each.trim() && each !== code);
  return { ...withCode(attempt, code), earlier };
}

/** The attempt with edited code, which is not solved until it is checked. */
export function withCode(attempt: Attempt, code: string | undefined): Attempt {
  return { ...attempt, code, solved: attempt.solved && code === attempt.code };
}

/** Two lots of work as one. Incoming code takes the editor, and no code of either is lost. */
export function merged(present: Work, incoming: Work): Work {
  return incoming.reduce((work, theirs) => {
    const ours = attemptAt(work, theirs.id);
    const both = {
      ...ours,
      hints: Math.max(ours.hints, theirs.hints),
      earlier: [...theirs.earlier, ...ours.earlier],
    };
    const joined = replacingCode(both, theirs.code ?? ours.code);
    const solved = joined.solved || (theirs.solved && theirs.code === joined.code);
    return withAttempt(work, { ...joined, solved });
  }, present);
}

/** The ids of the exercises in which a merge would move present code out of the editor. */
export function displaced(present: Work, incoming: Work): string[] {
  return present
    .filter(({ id, code }) => code?.trim() && code !== (attemptAt(incoming, id).code ?? code))
    .map(({ id }) => id);
}

function withPlainLineEnds(code: string): string {
  return code.replace(/\r\n?/g, "\n");
}
