import { requires } from "../../moldable/contracts.js";
import type { Mark } from "../../moldable/drawing.js";
import { picture, stack, table, views, type View } from "../../moldable/view.js";
import type { Board } from "./board.js";
import { drawSquareAlone, goalMarks, plainMarks, startMarks } from "./drawing/square.js";
import type { Player } from "./player.js";
import type { Seat } from "./rules.js";
import { staysOn } from "./stay.js";
import type { Token } from "./token.js";

/** A square of the ring, by its index, and a number of steps inwards from there. */
export type RingLocation = { readonly ringIndex: number; readonly depth: number };

/** A place on the board. Knows which tokens stand on it, and whether it has room for another. */
export class Square {
  /** What stands for it in a text while it is empty. */
  readonly symbol: string = "-";
  /** A board fills this in, so that views can show where the square lies. No rule reads it. */
  board: Board | undefined;
  private tokens: readonly Token[] = [];

  constructor(
    /** Its place along the ring, or within its goal, counted from 0. */
    readonly index: number,
  ) {}

  /** The tokens that stand here. */
  get occupants(): readonly Token[] {
    return this.tokens;
  }

  /** Whether tokens of different players share this square, rather than capture each other. */
  get isSafe(): boolean {
    return false;
  }

  /** Where it lies. Every layout of the board is worked out from this. */
  get location(): RingLocation {
    return { ringIndex: this.index, depth: 0 };
  }

  /** Whether a token stands here. */
  holds(token: Token): boolean {
    return this.tokens.includes(token);
  }

  /** Whether one of a player's tokens stands here. */
  holdsTokenOf(player: Player): boolean {
    return this.tokens.some((token) => token.player === player);
  }

  /** Whether a token could stand here without pushing another away. */
  hasRoomFor(token: Token): boolean {
    if (this.tokens.length === 0 || this.holds(token)) return true;
    return this.isSafe && !this.holdsTokenOf(token.player);
  }

  /** Puts a token here. Requires that it is not here yet, and that there is room for it. */
  enter(token: Token): void {
    requires(!this.holds(token), "the token is not on this square yet", this.board);
    requires(this.hasRoomFor(token), "the square has room for the token", this.board);
    this.tokens = [...this.tokens, token];
  }

  /** Takes a token away. Requires that it is here. */
  leave(token: Token): void {
    requires(this.holds(token), "the token is on this square", this.board);
    this.tokens = this.tokens.filter((other) => other !== token);
  }

  /** What stands for it in a picture. */
  draw(): Mark[] {
    return plainMarks();
  }

  toString(): string {
    return `Square ${this.index}`;
  }

  [views](): View[] {
    return [
      stack("Occupants", () => [
        table("Now", () => this.tokens, { Token: (t) => t, Player: (t) => t.player }),
        table("Over the game", () => staysOn(this), {
          Token: (stay) => stay.token,
          Came: (stay) => stay.arrival ?? "at the start",
          Left: (stay) => stay.departure ?? "still here",
        }),
      ]),
      picture("Place", () => this.board?.drawAround(this) ?? drawSquareAlone(this)),
    ];
  }
}

/** The ring square on which one seat's tokens enter the board. */
export class StartSquare extends Square {
  override readonly symbol = "*";

  constructor(
    index: number,
    /** Whose tokens enter here. */
    readonly seat: Seat,
    private readonly shelters: boolean,
  ) {
    super(index);
  }

  override get isSafe(): boolean {
    return this.shelters;
  }

  override draw(): Mark[] {
    return startMarks(this);
  }

  override toString(): string {
    return `Square ${this.index} (start of ${this.seat})`;
  }
}

/** A square off the ring, which only one seat's tokens can reach. */
export class GoalSquare extends Square {
  override readonly symbol = "$";

  constructor(
    index: number,
    /** Whose goal this is. */
    readonly seat: Seat,
    /** The index of the ring square at which its goal branches off. */
    private readonly branch: number,
  ) {
    super(index);
  }

  override get location(): RingLocation {
    return { ringIndex: this.branch, depth: this.index + 1 };
  }

  override draw(): Mark[] {
    return goalMarks(this);
  }

  override toString(): string {
    return `Goal ${this.index + 1} of ${this.seat}`;
  }
}
