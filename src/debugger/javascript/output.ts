import { clip } from "../../moldable/label.js";
import { classNameOf, isObject } from "../../moldable/reflect.js";
import type { Printed } from "../recorded.js";
import { LIMITS, STOPPED_AT } from "../recording/limits.js";

/** How many calls are kept, and how many characters of each. */
const KEPT = { page: [1000, 10_000], terminal: [Infinity, 1_000_000] } as const;

/** Keeps what a program prints, up to a limit. */
export class Output {
  readonly printed: Printed[] = [];
  private prints = 0;
  private characters = 0;

  constructor(private readonly shownIn: keyof typeof KEPT = "page") {}

  /** Why the run is to be stopped, if it seems to print without end. */
  get excess(): string | undefined {
    if (this.prints > LIMITS.prints) return STOPPED_AT.prints;
    return this.characters > LIMITS.printedBytes ? STOPPED_AT.printedBytes : undefined;
  }

  /** Takes one call's text, with its line break if it has one. */
  add(text: string, values: readonly unknown[], step: number): void {
    this.prints++;
    this.characters += text.length;
    const { length } = this.printed;
    const [maxPrints, longest] = KEPT[this.shownIn];
    if (length === maxPrints) this.printed.push({ step, text: "… and more, which is not kept." });
    if (length >= maxPrints) return;
    const objects = values.flatMap((value, index) =>
      isObject(value)
        ? { label: classNameOf(value), expression: `(printed ${length + 1}.${index + 1})` }
        : [],
    );
    this.printed.push({
      step,
      text: clip(text.replace(/\n$/, ""), longest),
      ...(!text.endsWith("\n") && { isOpen: true }),
      ...(objects.length > 0 && { objects }),
    });
  }
}

/** Which value of which print an expression stands for, both counted from 0, if it is such a one. */
export function printedAs(expression = ""): { print: number; index: number } | undefined {
  const [, print, index] = /^\(printed (\d+)\.(\d+)\)$/.exec(expression) ?? [];
  return print ? { print: Number(print) - 1, index: Number(index) - 1 } : undefined;
}
