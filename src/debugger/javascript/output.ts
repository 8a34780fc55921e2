import { clip } from "../../moldable/label.js";
import { classNameOf, isObject } from "../../moldable/reflect.js";
import type { Printed } from "../recorded.js";
import { LIMITS, STOPPED_AT } from "../recording/limits.js";
import type { Trace } from "../trace.js";
import type { Probe } from "./run/probe.js";

/** How many calls are kept, and how many characters of each. */
const KEPT = { page: [1000, 10_000], terminal: [Infinity, 1_000_000] } as const;

/** Keeps what a program prints, up to a limit. */
export class Output {
  /** Each with the depth of the call that printed it. */
  private readonly printed: (Omit<Printed, "cause"> & { depth: number })[] = [];
  private prints = 0;
  private characters = 0;

  constructor(private readonly shownIn: keyof typeof KEPT = "page") {}

  /** Why the run is to be stopped, if it seems to print without end. */
  get excess(): string | undefined {
    if (this.prints > LIMITS.prints) return STOPPED_AT.prints;
    return this.characters > LIMITS.printedBytes ? STOPPED_AT.printedBytes : undefined;
  }

  /** Takes one call's text, with its line break if it has one. */
  add(text: string, values: readonly unknown[], { count, depth }: Probe): void {
    const step = Math.max(0, count - 1);
    this.prints++;
    this.characters += text.length;
    const { length } = this.printed;
    const [maxPrints, longest] = KEPT[this.shownIn];
    if (length === maxPrints)
      this.printed.push({ step, depth, text: "… and more, which is not kept." });
    if (length >= maxPrints) return;
    const objects = values.flatMap((value, index) =>
      isObject(value)
        ? { label: classNameOf(value), expression: `(printed ${length + 1}.${index + 1})` }
        : [],
    );
    this.printed.push({
      step,
      depth,
      text: clip(text.replace(/\n$/, ""), longest),
      ...(!text.endsWith("\n") && { isOpen: true }),
      ...(objects.length > 0 && { objects }),
    });
  }

  /** All that was kept, once the run's steps are known. */
  printedIn(trace: Trace): Printed[] {
    let latest = { step: -1, depth: -1, cause: 0 };
    return this.printed.map(({ depth, ...piece }) => {
      const { step } = piece;
      // One statement may print many lines after a long call, which is gone through only once.
      if (step !== latest.step || depth !== latest.depth) {
        const hasCalled = depth > 0 && trace.depthAt(step) > depth;
        latest = { step, depth, cause: hasCalled ? trace.nearest(step, -1, depth) : step };
      }
      return { ...piece, cause: Math.max(0, latest.cause) };
    });
  }
}

/** Which value of which print an expression stands for, both counted from 0, if it is such a one. */
export function printedAs(expression = ""): { print: number; index: number } | undefined {
  const [, print, index] = /^\(printed (\d+)\.(\d+)\)$/.exec(expression) ?? [];
  return print ? { print: Number(print) - 1, index: Number(index) - 1 } : undefined;
}
