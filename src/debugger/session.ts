import type { Cell, Pane, PaneRequest, Path } from "../moldable/presenting/presentation.js";
import { boardOf, type FoundBoard } from "./board/find-board.js";
import { lastingPathOf } from "./board/lasting-path.js";
import { search, type Breakpoint, type Candidate } from "./breakpoints.js";
import type { Item } from "./diagrams/messages.js";
import { objectsAt, type ObjectChoices, type ObjectDiagram } from "./diagrams/objects.js";
import { sequenceAt, type Sequence, type SequenceChoices } from "./diagrams/sequence.js";
import { follow, type Navigation } from "./navigation.js";
import { callTreeOf } from "./overview/call-tree.js";
import { historyOf, lastChangeOf } from "./overview/history.js";
import type { ValueHistory, Write, WritesWanted } from "./overview/history.js";
import type { Stretch } from "./overview/loops.js";
import { steppingOver } from "./overview/stepping-over.js";
import { reportsOn, type TurnReport } from "./overview/turn-reports.js";
import { turnsOf, type Turns, type TurnStart } from "./overview/turns.js";
import type { Recorded } from "./recorded.js";
import type { Site } from "./site.js";
import type { Direction, Destination, StepKind } from "./trace.js";
import type { Visitor } from "./values.js";

const PARTS_OF_PROFILE = 240;

/** A step, and one frame of its call stack, counted from the innermost. */
export interface Moment {
  readonly step: number;
  readonly frame: number;
}

/** What there is to say about a run as a whole. */
export interface Overview extends Omit<Recorded, "program" | "trace"> {
  readonly steps: number;
  /** The depth of the call stack over time. */
  readonly depthProfile: readonly number[];
}

/** Where one frame of a call stack stands. */
export interface StackEntry extends Omit<Site, "names" | "kind"> {
  readonly kind: Site["kind"] | "throw" | "fault";
}

/** A thread, as it is at some step. */
export interface ThreadEntry {
  readonly name: string;
  /** Where it stands: its latest step, or its first if it has not begun. */
  readonly step: number;
  readonly state: "current" | "under way" | "not begun" | "over";
}

/** What is to be shown of one moment. */
export interface SnapshotRequest {
  readonly panes?: readonly PaneRequest[];
  readonly watches?: readonly string[];
  /** For how many of the innermost calls the label of `this` is wanted. */
  readonly receivers?: number;
}

/** The value of a watch expression. */
export interface WatchResult {
  readonly value: Cell;
  /** The caller in which it was evaluated, if the chosen frame could not. */
  readonly evaluatedIn?: string;
}

/** The panes and watches that were asked for, in their order. */
export interface FrameSnapshot {
  readonly panes: readonly Pane[];
  readonly watches: readonly WatchResult[];
  readonly receivers?: readonly (string | undefined)[];
}

/**
 * All that a debugger can ask about one run, in any language. A language supplies the abstract
 * members, which need values; the rest follows from the trace. Questions and answers are plain
 * data, but for `findWhere`, `visit` and `writesTo`, so a session can serve a page from a worker or a server.
 */
export abstract class Session {
  abstract readonly recording: Recorded;

  /** Panes and watches at a moment. `paneIn` makes a pane from the frames' values. */
  abstract snapshot(moment: Moment, request: SnapshotRequest): FrameSnapshot;

  /** The writes to what a path ends in, latest first. Throws `NotAPlace` for a mere value. */
  abstract writesTo(moment: Moment, path: Path, wanted: WritesWanted): Iterable<Write>;

  /** The first or the last of some steps, given in their order, at which its condition holds. */
  abstract findWhere(candidates: Iterable<Candidate>, which: "first" | "last"): Destination;

  /** Shows a visitor so many of the innermost frames at each of some steps, given in their order. */
  abstract visit(steps: readonly number[], frameCount: number, visitor: Visitor): void;

  /** Why a breakpoint's condition will not be tested, if that can be told from its text. */
  warningAbout?(condition: string): string | undefined;

  /** The warnings about some conditions, in their order. */
  warningsAbout(conditions: readonly string[]): (string | undefined)[] {
    return conditions.map(
      (condition) => (condition && this.warningAbout?.(condition)) || undefined,
    );
  }

  overview(): Overview {
    const { trace, beginning, ending, teardown, output, files, tests, leaks, warnings } =
      this.recording;
    const [steps, depthProfile] = [trace.length, trace.depthProfile(PARTS_OF_PROFILE)];
    const course = { steps, beginning, ending, teardown, depthProfile };
    return { ...course, output, files, tests, leaks, warnings };
  }

  /** The call stack, innermost first. */
  stackAt(step: number): StackEntry[] {
    const { trace, ending } = this.recording;
    return trace.stackAt(step).map((each): StackEntry => {
      const { file, line, columns, owner, kind } = trace.siteAt(each);
      const failure = ending.isFault && each === ending.step ? "fault" : "throw";
      return { file, line, columns, owner, kind: trace.isThrow(each) ? failure : kind };
    });
  }

  /** All threads that take steps, as they are at one of them. A run with one thread has no such list. */
  threadsAt(step: number): ThreadEntry[] {
    const { threads } = this.recording.trace;
    if (!threads.areSeveral) return [];
    return threads.names.flatMap((name, thread): ThreadEntry[] => {
      const [latest, next] = [threads.nearest(thread, step, -1), threads.nearest(thread, step, 1)];
      if (latest === undefined)
        return next === undefined ? [] : [{ name, step: next, state: "not begun" }];
      const state =
        latest === step ? "current" : threads.isOver(thread, step) ? "over" : "under way";
      return [{ name, step: latest, state }];
    });
  }

  /** Where a step leads. Over and out are meant for the chosen frame. It passes over some classes. */
  stepFrom(
    { step, frame }: Moment,
    kind: StepKind,
    direction: Direction,
    classes: readonly string[] = [],
  ): Destination {
    const { trace } = this.recording;
    const from = kind === "into" ? step : (trace.stackAt(step)[frame] ?? step);
    const target = trace.from(from, kind, direction);
    return { step: steppingOver(trace, classes, from, target, direction) };
  }

  /** The run's turns: those that begin at a chosen line, or its tests, or the main loop's rounds. */
  turns(chosen?: TurnStart): Turns {
    return turnsOf(this.recording, chosen);
  }

  /** The pane that shows the run's board best, if any does. Its path holds at every step. */
  board(): FoundBoard | undefined {
    return boardOf(this);
  }

  /** A path to the same value that holds at every step and in every frame, so that it can be pinned. */
  lastingPath(moment: Moment, path: Path): Path | undefined {
    return lastingPathOf(this, moment, path);
  }

  /** What each of some turns printed and changed. */
  reportsOn(turns: readonly Stretch[]): TurnReport[] {
    return reportsOn(this, turns);
  }

  /** The calls that a turn makes. */
  callTree(turn: Stretch): Item[] {
    return callTreeOf(this, turn);
  }

  /** The writes to the variable or field that a path ends in, or to the fields of its object. */
  history(moment: Moment, path: Path, wanted: Partial<WritesWanted> = {}): ValueHistory {
    return historyOf(this, moment, path, wanted);
  }

  /** The statement that last changed what a path ends in. */
  lastChange(moment: Moment, path: Path): Destination {
    return lastChangeOf(this, moment, path);
  }

  /** The nearest breakpoint, or else the exception that ended the run, or its end or beginning. */
  resume(step: number, direction: Direction, breakpoints: readonly Breakpoint[]): Destination {
    const { recording } = this;
    const found = search(this, breakpoints, step, direction);
    const end = direction > 0 ? recording.ending.step : recording.beginning;
    const edge = direction > 0 ? recording.trace.length - 1 : 0;
    if (found.step !== undefined)
      return { step: found.step, ...(found.note && { note: found.note }) };
    const none = breakpoints.length > 0 ? "No breakpoint was hit on the way." : undefined;
    return { step: (end - step) * direction >= 0 ? end : edge, note: found.note ?? none };
  }

  /** The sequence diagram of the chosen frame's call, of its line, or of the whole run. */
  sequence(moment: Moment, choices: SequenceChoices): Sequence {
    return sequenceAt(this, moment, choices);
  }

  /** The object diagram of the chosen frame and its callers. */
  objects(moment: Moment, choices: ObjectChoices): ObjectDiagram {
    return objectsAt(this, moment, choices);
  }

  /** Where some navigations lead, one after the other, from the end of the run. */
  follow(navigations: readonly Navigation[]): Moment {
    const end = { step: this.recording.ending.step, frame: 0 };
    return navigations.reduce((moment, next) => follow(this, moment, next), end);
  }
}
