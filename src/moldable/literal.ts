import { text, views, type View } from "./view.js";

/** A number or a character of another language, which writes it in its own way: `2.0`, or `'a'`. */
export class Literal {
  constructor(
    /** The nearest that JavaScript has. */
    readonly value: unknown,
    readonly text: string,
  ) {}

  toString(): string {
    return this.text;
  }

  valueOf(): unknown {
    return this.value;
  }

  /** Its text, and no more. */
  [views](): View[] {
    return [text("Raw", () => this.text)];
  }
}

/** The name of a method that gives a like object with literals in it, for the Raw view to read. */
export const withLiterals: unique symbol = Symbol("withLiterals");
