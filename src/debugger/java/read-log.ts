import { READABLE, SPLICE } from "../recording/history.js";
import { damaged } from "../recording/log-reader.js";
import { Output } from "../recording/output.js";
import { TraceBuilder } from "../recording/trace-builder.js";
import { THROW, type Site } from "../site.js";
import { JavaHistory } from "./history.js";
import { RESULT } from "./instrument/steps.js";
import { JavaLogReader } from "./log-reader.js";
import type { JavaObject, Value } from "./values.js";

/** In the order of Log.java. Any higher number is a step at a site. */
const EVENTS = [
  "end",
  "enter",
  "leave",
  "store",
  "set",
  "splice",
  "print",
  "unseen",
  "thread",
  "fail",
] as const;
const ENDINGS = ["exit", "steps", "depth", "bytes"] as const;

/** No method has more, so a higher number must not get to size an array. */
const MAX_VARIABLES = 0xffff;

/** What happened in a run, from the events that the recorder logged. */
export class Events {
  readonly steps: TraceBuilder;
  readonly output = new Output();
  /** Those that ran some of the program's code while another was recorded. */
  readonly otherThreads: string[] = [];
  /** The first exception that ended a thread or failed a test. */
  failure?: { readonly message: string; readonly step: number };
  /** Missing if the JVM was killed. */
  ending?: (typeof ENDINGS)[number];

  private readonly throws = new Map<Value | undefined, number>();

  constructor(
    log: Uint8Array,
    sites: readonly Site[],
    readonly history = new JavaHistory(),
  ) {
    this.steps = new TraceBuilder(sites);
    const reader = new JavaLogReader(log, history);
    while (!reader.isOver) {
      const number = reader.number();
      const event = EVENTS[number];
      if (event) this.read(event, reader);
      else this.step(number - EVENTS.length);
    }
  }

  private step(site: number): void {
    const { steps, history } = this;
    const thrown = site === THROW ? history.frameAt(steps.depth).cells[RESULT] : undefined;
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
        const [variable, value] = [reader.number() - 1, reader.value()];
        if (variable > MAX_VARIABLES) throw damaged();
        if (variable >= 0) history.addChange(history.frameAt(steps.depth), variable, value, cause);
        return;
      }
      case "set": {
        const [object, index] = [reader.object(), reader.number() + READABLE];
        if (index >= object.cells.length) throw damaged();
        return history.addChange(object, index, reader.value(), cause);
      }
      case "splice": {
        const [object, from, count] = [reader.object(), reader.number(), reader.number()];
        if (from + count > object.cells.length) throw damaged();
        return history.addChange(
          object,
          SPLICE,
          { from, count, items: reader.list(() => reader.value()) },
          cause,
        );
      }
      case "print": {
        const stream = reader.number();
        const bytes = Uint8Array.from(reader.list(() => reader.number()));
        return this.output.print(stream, bytes, cause);
      }
      case "unseen":
        return this.noteGap(reader.object(), reader.number());
      case "thread":
        this.otherThreads.push(reader.text());
        return;
      case "fail": {
        const [message, error] = [reader.text(), reader.value()];
        this.failure ??= { message, step: this.throws.get(error) ?? steps.length - 1 };
        return;
      }
      case "end":
        this.ending = ENDINGS[reader.number()];
    }
  }

  private noteGap(object: JavaObject, lastSure: number): void {
    (object.gaps ??= []).push([lastSure, this.steps.length]);
  }
}
