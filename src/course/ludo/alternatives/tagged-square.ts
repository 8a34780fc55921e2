// A design that we did not choose: one class for all squares, with a field that tells their kind.
import type { Seat } from "../../../games/ludo/rules.js";

/** The kinds of square. */
export type Kind = "plain" | "start" | "goal";

/** A square of any kind. */
export class TaggedSquare {
  constructor(
    readonly kind: Kind,
    readonly index: number,
    /** A plain square has no use for this. */
    readonly seat?: Seat,
  ) {}

  get symbol(): string {
    switch (this.kind) {
      case "start":
        return "*";
      case "goal":
        return "$";
      default:
        return "-";
    }
  }

  /** As under the classic rules. */
  get isSafe(): boolean {
    return this.kind === "start";
  }

  toString(): string {
    switch (this.kind) {
      case "start":
        return `Square ${this.index} (start of ${this.seat})`;
      case "goal":
        return `Goal ${this.index + 1} of ${this.seat}`;
      default:
        return `Square ${this.index}`;
    }
  }
}
