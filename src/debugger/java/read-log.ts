import { NO_CELLS } from "../recording/changes/change-values.js";
import { READABLE, SPLICE, type Holder } from "../recording/changes/history.js";
import { damaged, required, type Log } from "../recording/log-reader.js";
import { Output } from "../recording/output.js";
import { TraceBuilder } from "../recording/trace-builder.js";
import { THROW, type Site } from "../site.js";
import { Classes } from "./classes.js";
import { FORMAT, type Verdict } from "./description.js";
import { JavaHistory } from "./history.js";
import { RESULT } from "./instrument/steps.js";
import { JavaLogReader } from "./log-reader.js";
import type { Cell, JavaObject } from "./values.js";
import { Verdicts } from "./verdicts.js";

/** In the order of Log.java. Only format 1 has missed threads. */
const EVENTS = [
  "end",
  "enter",
  "leave",
  "store",
  "set",
  "splice",
  "print",
  "unseen",
  "missed thread",
  "fail",
  "thread",
  "hashes",
  "test",
  "insides",
  "literals",
] as const;
const ENDINGS = ["exit", "steps", "depth", "bytes", "objects", "prints", "printedBytes"] as const;

/** For each format, the number from which on an event is a step at a site. */
const FIRST_STEP: Readonly<Record<number, number>> = { 1: 10, 2: 16 };

/** No method has more, so a higher number must not get to size an array. */
const MAX_VARIABLES = 0xffff;

/** The verdicts in the log of a run without probes. */
export function verdictsIn(log: Log): Verdict[] {
  return new Events(log, []).verdicts.given();
}

/** What happened in a run, from the events that the recorder logged. */
export class Events {
  readonly steps: TraceBuilder;
  readonly output = new Output();
  /** Format 1 recorded one thread at a time. These ran some of the program's code meanwhile. */
  readonly missedThreads: string[] = [];
  /** The exceptions that ended a thread or failed a test. */
  readonly failures: { readonly message: string; readonly step: number }[] = [];
  readonly verdicts = new Verdicts();
  /** Missing if the JVM was killed. */
  ending?: (typeof ENDINGS)[number];

  private readonly throws = new Map<Cell | undefined, number>();

  constructor(
    log: Log,
    sites: readonly Site[],
    readonly history = new JavaHistory(),
    format = FORMAT,
    classes = new Classes([]),
  ) {
    this.steps = new TraceBuilder(sites);
    const reader = new JavaLogReader(log, history, format, classes);
    const firstStep = required(FIRST_STEP[format]);
    while (!reader.isOver) {
      const number = reader.number();
      if (number >= firstStep) this.step(number - firstStep);
      else this.read(required(EVENTS[number]), reader);
    }
    // If all tests are skipped, none of the program runs. The last site is there for that.
    if (this.ending && this.steps.length === 0 && sites.length > 0) {
      this.steps.enter();
      this.step(sites.length);
    }
    history.settle();
  }

  private get frame(): Holder<Cell> {
    return this.history.frameAt(this.steps.depth, this.steps.thread);
  }

  private step(site: number): void {
    const { steps, history } = this;
    const thrown = site === THROW ? this.frame.cells[RESULT] : undefined;
    if (thrown && !this.throws.has(thrown)) this.throws.set(thrown, steps.length);
    steps.step(site);
    history.addStep();
  }

  private read(event: (typeof EVENTS)[number], reader: JavaLogReader): void {
    const { history, steps } = this;
    const { cause } = steps;
    switch (event) {
      case "enter":
        return steps.enter();
      case "leave":
        return steps.leave();
      case "store": {
        const variable = reader.number() - 1;
        const value = reader.value();
        if (variable > MAX_VARIABLES) throw damaged();
        if (variable >= 0) history.addChange(this.frame, variable, value, cause);
        return;
      }
      case "set": {
        const object = reader.object();
        const index = reader.number() + READABLE;
        if (index >= history.sizeOf(object)) throw damaged();
        return history.addChange(object, index, reader.value(), cause);
      }
      case "splice":
        return this.splice(reader.object(), reader, () => reader.value());
      case "hashes": {
        const hashing = (reader.object().hashing ??= { cells: [] });
        return this.splice(hashing, reader, () => reader.number() | 0);
      }
      case "insides":
        reader.object().insides = reader.list(() => [reader.text(), reader.value()] as const);
        return;
      case "literals": {
        history.salt = reader.number() >>> 0;
        const literals = reader.list(() => [reader.number(), reader.text()] as const);
        history.literals = new Map(literals.map(([hash, text]) => [text, hash]));
        return;
      }
      case "print": {
        const stream = reader.number();
        const bytes = new Uint8Array(reader.list(() => reader.number()));
        return this.output.print(stream, bytes, this.steps);
      }
      case "unseen":
        return this.noteGap(reader.object(), reader.number());
      case "thread":
        return steps.switchTo(reader.number(), reader.text());
      case "missed thread":
        this.missedThreads.push(reader.text());
        return;
      case "fail": {
        const [message, error] = [reader.text(), reader.value()];
        const step = this.throws.get(error) ?? Math.max(0, steps.length - 1);
        this.failures.push({ message, step });
        return;
      }
      case "test": {
        const [state, texts] = [reader.number(), reader.list(() => reader.text())];
        return this.verdicts.add(state, texts, steps.length, this.failures.at(-1));
      }
      case "end":
        this.ending = ENDINGS[reader.number()];
    }
  }

  private splice(holder: Holder<Cell>, reader: JavaLogReader, readItem: () => Cell): void {
    const from = reader.number();
    const count = reader.number();
    const size = this.history.sizeOf(holder);
    if (from + count > size) throw damaged();
    const items = reader.list(readItem);
    const change = count < size ? { from, count, items } : items.length > 0 ? items : NO_CELLS;
    this.history.addChange(holder, SPLICE, change, this.steps.cause);
  }

  private noteGap(object: JavaObject, lastSure: number): void {
    (object.gaps ??= []).push([lastSure, this.steps.length]);
  }
}
