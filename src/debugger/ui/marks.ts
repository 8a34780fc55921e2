// Breakpoints, watches and the reader's other choices for a program, kept over a reload and the same in every tab.
import { effect, untracked } from "@preact/signals-core";
import * as v from "valibot";
import { conform, listOf, objectOf, oneOf, wholeNumber } from "../../input/schema.js";
import { notify } from "../../ui/notice.js";
import { Store } from "../../ui/storage/store.js";
import { anchored, relocated, type Anchored } from "../anchors.js";
import type { Breakpoint } from "../breakpoints.js";
import { nameAndLine, type Files } from "../program.js";
import type { Choices, DebuggerController } from "./controller.js";

/** The marks in one program. */
interface Marks extends Choices {
  readonly program: string;
  readonly breakpoints: readonly Anchored[];
  readonly watches: readonly string[];
  readonly turn?: Anchored;
}

const TEXTS = listOf(v.string());
const BREAKPOINT = objectOf({
  file: v.string(),
  line: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  condition: v.optional(v.string()),
  text: v.string(),
  above: TEXTS,
  below: TEXTS,
});
const STEP = v.union([
  objectOf({ view: v.string(), keys: TEXTS }),
  objectOf({ search: v.string() }),
  objectOf({ ask: oneOf(["getter", "action", "code"]), text: v.string() }),
]);
const PINNED = objectOf({ path: listOf(STEP), view: v.optional(v.string()) });
const MARKS = objectOf({
  program: v.string(),
  breakpoints: listOf(BREAKPOINT),
  watches: TEXTS,
  pinned: v.optional(v.union([PINNED, v.literal("printed")])),
  turn: v.optional(BREAKPOINT),
  steppedOver: v.optional(TEXTS),
});

const marksStore = new Store<readonly Marks[]>({
  name: "debugger-marks",
  version: 1,
  description: "your breakpoints and watches",
  initial: [],
  read: (data) => conform(listOf(MARKS), data),
});

/** Keeps the marks that a reader sets in one debugger, and puts them back on their code. */
export class KeptMarks {
  /** Stops following other tabs. */
  readonly release: () => void;
  /** The watches that a stop of a guided case brings, which mean nothing elsewhere. */
  passingWatches: readonly string[] = [];
  /** What this debugger last saved or showed. */
  private known = "";
  private readonly reported = new Set<string>();

  constructor(
    private readonly controller: DebuggerController,
    private readonly files: () => Files,
    /** Without a name for the program, its marks last only as long as the page. */
    private readonly program: () => string | undefined,
  ) {
    this.release = effect(() => {
      const { stored } = this;
      if (stored && JSON.stringify(stored) !== this.known) untracked(() => this.show(stored));
    });
  }

  /** The marks as the controller has them. */
  get current(): Marks {
    const { breakpoints, watches, choices } = this.controller;
    return {
      program: this.program() ?? "",
      breakpoints: breakpoints.map((each) => anchored(each, this.files())),
      watches: [...watches.keys()],
      pinned: choices.pinned,
      turn: choices.turn && anchored(choices.turn, this.files()),
      steppedOver: choices.steppedOver,
    };
  }

  /** The marks as the reader last left them, in any tab. */
  get stored(): Marks | undefined {
    return marksStore.value.find(({ program }) => program === this.program());
  }

  /** The stored breakpoints, in the files as they are now. */
  get breakpoints(): Breakpoint[] {
    return this.stored?.breakpoints.flatMap((each) => relocated(each, this.files())) ?? [];
  }

  save(): void {
    const { current, stored, passingWatches } = this;
    if (!current.program) return;
    const isOwn = (watch: string): boolean =>
      !passingWatches.includes(watch) || Boolean(stored?.watches.includes(watch));
    const marks = { ...current, watches: current.watches.filter(isOwn) };
    this.known = JSON.stringify(marks);
    marksStore.update((all) => [...all.filter(({ program }) => program !== marks.program), marks]);
  }

  /** Shows some marks in the files as they are now. Returns the breakpoints whose code is gone. */
  show(marks: Marks): Anchored[] {
    const found = marks.breakpoints.map((each) => relocated(each, this.files()));
    const byLine = new Map(found.flat().map((each) => [`${each.line} ${each.file}`, each]));
    this.known = JSON.stringify(marks);
    const { pinned, steppedOver } = marks;
    const [turn] = marks.turn ? relocated(marks.turn, this.files()) : [];
    this.controller.showChoices({ pinned, turn, steppedOver });
    this.controller.showMarks([...byLine.values()], marks.watches);
    return marks.breakpoints.filter((_, index) => found[index]?.length === 0);
  }

  /** Tells the reader, once, of breakpoints that have nothing left to stand on. */
  report(lost: readonly Anchored[]): void {
    for (const place of lost.map(nameAndLine).filter((each) => !this.reported.has(each))) {
      notify(`The code of the breakpoint at ${place} is gone, so that breakpoint is off.`);
      this.reported.add(place);
    }
  }
}
