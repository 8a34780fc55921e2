import { isInPackage, SourceError } from "../program.js";
import type { FoundBoard } from "../board/find-board.js";
import type { Breakpoint } from "../breakpoints.js";
import type {
  Moment,
  Overview,
  FrameSnapshot,
  StackEntry,
  ThreadEntry,
  WatchResult,
} from "../session.js";
import type { Direction, Destination, StepKind } from "../trace.js";
import type { Navigation } from "../navigation.js";
import type { Turns, TurnStart } from "../overview/turns.js";
import { countBefore } from "../count-before.js";
import { emptyPane } from "../../moldable/object-source.js";
import { present } from "../../moldable/presenting/present.js";
import { text } from "../../moldable/view.js";
import type { Pane, PaneRequest, Path } from "../../moldable/presenting/presentation.js";
import type { RemoteSession } from "./sessions/remote-session.js";
import { EditableReplaySource } from "./sessions/editable-replay-source.js";

/** How many of the innermost calls have their `this` named in the call stack. */
const RECEIVERS = 20;

/** On show between a run's first stop and its first answer. */
const WAITING = emptyPane("Variables", present(text("Variables", () => "Reading the variables…")));

const NO_TURNS: Turns = { list: [] };

/** A pane that can be shown at any step. */
type Board = Pick<PaneRequest, "path" | "view">;

/** How the reader wants the runs of a program shown, where that is not left to the debugger. */
export interface Choices {
  /** What takes the board's place: a pane, or what the turn printed. */
  readonly pinned?: Board | "printed";
  /** The line at which a turn begins. */
  readonly turn?: TurnStart;
  /** The classes that stepping does not enter. */
  readonly steppedOver?: readonly string[];
}

/** Knows where in a run the reader is, and moves from there. Commands take effect in their order. */
export class DebuggerController {
  /** The variables of the chosen frame, for an inspector. */
  readonly source = new EditableReplaySource(
    (requests) => (this.loading = this.loadPanes(requests)),
    () => this.session?.toolsAt?.(this.moment),
  );
  overview: Overview | undefined;
  /** Why there is no run, if the program cannot be run. */
  sourceError: SourceError | undefined;
  moment: Moment = { step: 0, frame: 0 };
  stack: readonly StackEntry[] = [];
  /** The label of `this` in the innermost calls of a stack. They arrive after it, with the panes. */
  receivers: { stack?: unknown; labels: NonNullable<FrameSnapshot["receivers"]> } = { labels: [] };
  /** The threads, as they were where the reader last moved to. Choosing one of them is no such move. */
  threads: readonly ThreadEntry[] = [];
  /** What the last command has to tell. */
  note = "";
  breakpoints: readonly Breakpoint[] = [];
  /** The watch expressions, with their values once they are known. */
  watches = new Map<string, WatchResult | undefined>();
  choices: Choices = {};
  turns = NO_TURNS;
  foundBoard: FoundBoard | undefined;
  /** What answers questions about the run, while there is one. */
  session: RemoteSession | undefined;

  private queue: Promise<void> = Promise.resolve();
  private loading: Promise<unknown> = Promise.resolve();
  private scrubbedTo: number | undefined;
  private stepOfChosenThread: number | undefined;
  private pending = 0;

  constructor(
    private readonly onChange: () => void,
    /** Hears that the reader has changed a breakpoint, a watch or a choice. */
    private readonly onMarksChange: () => void,
  ) {}

  /** Whether a command is under way. */
  get isBusy(): boolean {
    return this.pending > 0;
  }

  /** Where the chosen frame stands. */
  get location(): StackEntry | undefined {
    return this.stack[this.moment.frame];
  }

  /** The turn that has begun last, counted from 0. Before the first it is -1. */
  get turnIndex(): number {
    return countBefore(this.turns.list, this.moment.step + 1) - 1;
  }

  /** The pane that stays in sight: the pinned one, or else the best that the run has. */
  get board(): Board | undefined {
    const { pinned = this.foundBoard } = this.choices;
    return pinned === "printed" ? undefined : pinned;
  }

  /** Takes a new run. One that goes on after some input is shown at its end. */
  run(session: RemoteSession, { goesOn = false } = {}): Promise<void> {
    this.close();
    this.overview = this.sourceError = this.scrubbedTo = this.foundBoard = undefined;
    this.stepOfChosenThread = undefined;
    this.turns = NO_TURNS;
    this.stack = [];
    this.threads = [];
    this.watches = new Map([...this.watches.keys()].map((each) => [each, undefined]));
    this.note = "";
    this.session = session;
    if (!goesOn) this.source.forget();
    return this.command(async () => {
      const overview = await session.ask("overview");
      // A run that gives neither can still be stepped through.
      const turns = await session.ask("turns", this.choices.turn).catch(() => NO_TURNS);
      const foundBoard = await session.ask("board").catch(() => undefined);
      if (session !== this.session) return {};
      Object.assign(this, { overview, turns, foundBoard });
      return goesOn ? { step: overview.ending.step } : this.firstStop(session, overview);
    });
  }

  takeStep(kind: StepKind, direction: Direction): Promise<void> {
    return this.move((session) =>
      session.ask("stepFrom", this.moment, kind, direction, this.choices.steppedOver),
    );
  }

  /** Goes to the nearest beginning of a turn. Beyond the last one lies its end. */
  takeTurn(direction: Direction): Promise<void> {
    return this.move(async () => {
      const { list } = this.turns;
      const { step } = this.moment;
      if (direction < 0) {
        const turn = list[countBefore(list, step) - 1];
        return turn ? { step: turn.step } : { note: "There is no earlier turn." };
      }
      const end = Math.min(list.at(-1)?.end ?? 0, (this.overview?.steps ?? 0) - 1);
      const next = list[this.turnIndex + 1]?.step ?? end;
      return next > step ? { step: next } : { note: "There is no later turn." };
    });
  }

  /** Divides the run at a line of the reader's choice, unless that never runs. */
  beginTurnsAt(turn: TurnStart): Promise<void> {
    return this.move(async (session) => {
      const { list } = await session.ask("turns", turn);
      if (list.length === 0) return { note: `Line ${turn.line} never runs, so it begins no turn.` };
      this.choose({ turn });
      return {};
    });
  }

  resume(direction: Direction, breakpoints?: readonly Breakpoint[]): Promise<void> {
    return this.move((session) =>
      session.ask("resume", this.moment.step, direction, breakpoints ?? this.breakpoints),
    );
  }

  goToLastChange(path: Path): Promise<void> {
    return this.move((session) => session.ask("lastChange", this.moment, path));
  }

  /** Follows some navigations from the end of the run. */
  follow(navigations: readonly Navigation[]): Promise<void> {
    return this.move((session) => session.ask("follow", navigations));
  }

  chooseFrame(frame: number): Promise<void> {
    return this.move(async () => ({
      ...this.moment,
      frame: Math.min(frame, this.stack.length - 1),
    }));
  }

  /** Goes to where a thread stands. The list stays as it is, so that it leads back too. */
  chooseThread({ step }: ThreadEntry): Promise<void> {
    return this.move(async () => ({ step: (this.stepOfChosenThread = step) }));
  }

  /** Goes to a step. Of many that come while the worker is busy, only the last counts. */
  goTo(step: number): void {
    const isQueued = this.scrubbedTo !== undefined;
    this.scrubbedTo = step;
    if (isQueued) return;
    void this.command(async () => {
      const step = this.overview && this.scrubbedTo;
      this.scrubbedTo = undefined;
      return { step };
    });
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.showMarks(breakpoints, this.watches.keys());
    this.onMarksChange();
  }

  setWatches(expressions: Iterable<string>): void {
    this.showMarks(this.breakpoints, expressions);
    this.onMarksChange();
  }

  /** Shows breakpoints and watches that the reader has not just set, and so are not saved. */
  showMarks(breakpoints: readonly Breakpoint[], expressions: Iterable<string>): void {
    const before = this.watches;
    this.breakpoints = breakpoints;
    this.watches = new Map([...expressions].map((each) => [each, before.get(each)]));
    if ([...this.watches.keys()].some((each) => !before.has(each))) this.source.changed();
    this.onChange();
  }

  /** Puts a pane in the board's place, by a path that leads to its object at any step. */
  pin(path: Path, view: string): Promise<void> {
    return this.move(async (session) => {
      const lasting = await session.ask("lastingPath", this.moment, path);
      this.choose({ pinned: { path: lasting ?? path, view } });
      return {};
    });
  }

  choose(change: Choices): void {
    this.showChoices({ ...this.choices, ...change });
    this.onMarksChange();
  }

  /** Follows choices that the reader has not just made, and so are not saved. */
  showChoices(choices: Choices): void {
    const before = this.choices;
    const differs = (key: keyof Choices): boolean =>
      JSON.stringify(choices[key]) !== JSON.stringify(before[key]);
    this.choices = choices;
    if (differs("pinned")) this.source.changed();
    if (differs("turn")) {
      void this.move(async (session) => {
        this.turns = await session.ask("turns", this.choices.turn);
        return this.moment;
      });
    }
    this.onChange();
  }

  /** Tells the reader something, until the next command. */
  say(note: string): void {
    this.note = note;
    this.onChange();
  }

  /** Waits until all that was asked for is on show. */
  async settled(): Promise<void> {
    await this.queue;
    await this.loading.catch(() => undefined);
  }

  /** Lets go of the run. */
  close(): void {
    this.session?.close();
    this.session = undefined;
  }

  /** The first breakpoint, or else the run's failure, or else its first turn or its beginning. */
  private async firstStop(session: RemoteSession, overview: Overview): Promise<Destination> {
    const { ending, beginning, output } = overview;
    if (this.breakpoints.length > 0) return session.ask("resume", -1, 1, this.breakpoints);
    const firstTurn = this.board || output.length > 0 ? this.turns.list[0] : undefined;
    if (ending.kind === "finished") return { step: firstTurn?.step ?? beginning };
    // A library that throws, as `expect` does, is seen from the line that called it.
    const stack = await session.ask("stackAt", ending.step);
    const frame = stack.findIndex(({ file }) => !isInPackage(file));
    return { step: ending.step, frame: Math.max(0, frame) };
  }

  private move(find: (session: RemoteSession) => Promise<Destination>): Promise<void> {
    return this.command(async () => (this.overview && this.session ? find(this.session) : {}));
  }

  private command(find: () => Promise<Destination>): Promise<void> {
    const { session } = this;
    this.pending++;
    this.onChange();
    return (this.queue = this.queue.then(async () => {
      try {
        if (session && session === this.session) await this.arrive(session, await find());
      } catch (error) {
        if (session === this.session) this.showError(error as Error);
      }
      this.pending--;
      this.onChange();
    }));
  }

  private showError(error: Error): void {
    if (error instanceof SourceError) this.sourceError = error;
    else this.note = error.message;
  }

  private async arrive(
    session: RemoteSession,
    { step, frame = 0, note = "" }: Destination,
  ): Promise<void> {
    if (step !== undefined) {
      this.stack = await session.ask("stackAt", step);
      if (step !== this.stepOfChosenThread) {
        this.stepOfChosenThread = undefined;
        this.threads = await session.ask("threadsAt", step);
      }
      this.moment = { step, frame };
      this.source.changed();
    }
    this.note = note;
    this.onChange();
    // The inspector's requests are gathered first, and only then does their replay begin.
    await new Promise((resolve) => setTimeout(resolve));
    await this.loading.catch(() => undefined);
  }

  private async loadPanes(requests: readonly PaneRequest[]): Promise<readonly Pane[]> {
    const { session, moment, stack } = this;
    if (!session || stack.length === 0) return requests.map(() => WAITING);
    const watches = [...this.watches.keys()];
    let snapshot: FrameSnapshot | undefined;
    try {
      snapshot = await session.ask("snapshot", moment, {
        panes: requests,
        watches,
        receivers: RECEIVERS,
      });
      return snapshot.panes;
    } finally {
      if (stack === this.stack) this.receivers = { stack, labels: snapshot?.receivers ?? [] };
      // If there is no answer, the values of an earlier step must not stay on show.
      for (const [index, watch] of watches.entries()) {
        if (this.watches.has(watch)) this.watches.set(watch, snapshot?.watches[index]);
      }
      this.onChange();
    }
  }
}
