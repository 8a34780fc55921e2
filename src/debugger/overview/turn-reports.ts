// What each turn printed, and what it changed.
import { counted } from "../../moldable/label.js";
import { countBefore } from "../count-before.js";
import { heapFrom, type Heap } from "../diagrams/heap.js";
import { textOf } from "../printed.js";
import type { Session } from "../session.js";
import type { FrameValues, ValueReader } from "../values.js";
import { differences } from "./differences.js";
import type { Stretch } from "./loops.js";

const FRAMES_COMPARED = 8;
const MAX_CHANGES = 20;

/** What happened in one turn. */
export interface TurnReport {
  readonly output: string;
  /** Each as a sentence, such as `RED's progress changed from 3 to 9`. */
  readonly changes: readonly string[];
}

/** A report on each of some turns, which must be in order. */
export function reportsOn(session: Session, turns: readonly Stretch[]): TurnReport[] {
  const { trace, output } = session.recording;
  const lastOf = ({ end }: Stretch): number => Math.min(end, trace.length - 1);
  const starts = new Set(turns.map(({ step }) => step));
  const endingAt = new Map(turns.map((turn) => [lastOf(turn), turn]));
  const steps = [...new Set([...starts, ...endingAt.keys()])].sort((a, b) => a - b);

  const changes = new Map<Stretch, string[]>();
  let before: Heap = new Map();
  session.visit(steps, FRAMES_COMPARED, (step, frames, reader) => {
    const now = stateOf(frames, reader, trace.beginsFrame(step) ? step : undefined);
    const turn = endingAt.get(step);
    if (turn && turn.step < step) changes.set(turn, shortened(differences(before, now, reader)));
    if (starts.has(step)) before = now;
  });

  return turns.map((turn) => ({
    output: textOf(output.slice(countBefore(output, turn.step), countBefore(output, turn.end))),
    changes: changes.get(turn) ?? [],
  }));
}

/** Where each turn is a call of its own, its variables are new ones, and are compared with none. */
function stateOf(frames: readonly FrameValues[], reader: ValueReader, call?: number): Heap {
  const locals = frames.map((frame, index) => ({
    id: `frame ${call ?? ""} ${index} ${frame.site.owner}`,
    title: frame.site.owner,
    variables: frame.locals(),
    contains: frame.contains,
  }));
  return heapFrom(
    [...locals, { id: "outer", title: "", variables: frames[0]?.outer() ?? {} }],
    reader,
  );
}

function shortened(changes: string[]): string[] {
  if (changes.length <= MAX_CHANGES) return changes;
  const more = counted(changes.length - MAX_CHANGES, "more change");
  return [...changes.slice(0, MAX_CHANGES), `… and ${more}`];
}
