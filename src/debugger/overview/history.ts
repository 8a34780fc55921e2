// What was written to a variable, a field or an object in the course of a run.
import { InputError } from "../../input/input-error.js";
import type { Path } from "../../moldable/presenting/presentation.js";
import { fieldAt } from "../paths.js";
import type { Moment, Session } from "../session.js";
import { itemPathOf } from "../structures/structures.js";
import type { Destination } from "../trace.js";

/** A history has at most so many writes: the latest. */
export const MAX_WRITES = 10_000;

/** One write, as a language finds it. */
export interface Write {
  /** The statement that made it. */
  readonly step: number;
  /** The first step that shows it. The calls of a statement come before its write, and may write too. */
  readonly shownFrom: number;
  /** What was written, such as `progress` or `visits[1][3]`. */
  readonly name: string;
  /** The value that it has afterwards, as a watch shows it. */
  readonly value: string;
  /** What happened, in a sentence. There is none if the write left the value as it was. */
  readonly note?: string;
  /** Whether it is only the zero or null that the language gives a new field. */
  readonly isDefault?: boolean;
}

/** Which writes a language is asked for. */
export interface WritesWanted {
  /** Those that can be seen at this step. */
  readonly until: number;
  /** Those to the fields of the object at the path, rather than to the place that holds it. */
  readonly ofObject: boolean;
}

/** The writes to something, oldest first, each with its line. */
export interface ValueHistory {
  readonly writes: readonly (Pick<Write, "step" | "shownFrom" | "name" | "value"> & {
    file: string;
    line: number;
  })[];
  /** Whether there were more than `MAX_WRITES`, so that the oldest are left out. */
  readonly isCut: boolean;
}

type When = Pick<Write, "step" | "shownFrom">;

/** The order in which writes happened. Of two that show at one step, the inner call's came first. */
export function oldestFirst(one: When, other: When): number {
  return one.shownFrom - other.shownFrom || other.step - one.step;
}

/** A value that is kept nowhere, such as a sum, has no history. */
export class NotAPlace extends InputError {
  constructor(reason = "Only a variable, a field or an item has a history and a last change.") {
    super(reason);
  }
}

/** By default over the whole run, and of the variable or field if the path ends in one. */
export function historyOf(
  session: Session,
  moment: Moment,
  path: Path,
  wanted: Partial<WritesWanted>,
): ValueHistory {
  const item = itemPathOf(path);
  if (item) return cellHistoryOf(session, moment, path, item, wanted);
  return writesOf(session, moment, path, wanted);
}

/** A cell that keeps one object throughout, such as a square, has that object's history. */
function cellHistoryOf(
  session: Session,
  moment: Moment,
  cell: Path,
  item: Path,
  wanted: Partial<WritesWanted>,
): ValueHistory {
  const ofPlace = writesOf(session, moment, item, { ...wanted, ofObject: false });
  if (ofPlace.writes.length > 1 && !wanted.ofObject) return ofPlace;
  try {
    const ofObject = writesOf(session, moment, cell, { ...wanted, ofObject: true });
    const writes = [...ofPlace.writes, ...ofObject.writes].sort(oldestFirst);
    return { writes, isCut: ofPlace.isCut || ofObject.isCut };
  } catch (error) {
    if (error instanceof NotAPlace) return ofPlace;
    throw error;
  }
}

function writesOf(
  session: Session,
  moment: Moment,
  path: Path,
  wanted: Partial<WritesWanted>,
): ValueHistory {
  const { trace } = session.recording;
  const { until = trace.length - 1, ofObject = fieldAt(path) === undefined } = wanted;
  const writes: ValueHistory["writes"][number][] = [];
  for (const write of session.writesTo(moment, path, { until, ofObject })) {
    const { step, shownFrom, name, value, isDefault } = write;
    if (isDefault) continue;
    if (writes.length === MAX_WRITES) return { writes: writes.reverse(), isCut: true };
    const { file, line } = trace.siteAt(step);
    writes.push({ step, shownFrom, file, line, name, value });
  }
  return { writes: writes.reverse(), isCut: false };
}

/** The statement that last changed what a path ends in. */
export function lastChangeOf(session: Session, moment: Moment, path: Path): Destination {
  const item = itemPathOf(path);
  const answers = (item ? [item, path] : [path]).map((each) => lastChangeAt(session, moment, each));
  const changes = answers.filter((answer) => typeof answer !== "string");
  const latest = changes.sort(oldestFirst).at(-1);
  return latest ? { step: latest.step, note: latest.note } : { note: answers[0] as string };
}

/** The write that last changed something, or why there is none. */
function lastChangeAt(session: Session, moment: Moment, path: Path): Write | string {
  const name = fieldAt(path);
  const wanted = { until: moment.step, ofObject: name === undefined && path.length > 1 };
  try {
    for (const write of session.writesTo(moment, path, wanted)) if (write.note) return write;
    return `${name ?? "It"} has not changed so far.`;
  } catch (error) {
    if (error instanceof NotAPlace) return error.message;
    throw error;
  }
}
