import { requires } from "../../moldable/contracts.js";
import { picture, stack, table, views, type View } from "../../moldable/view.js";
import type { Board } from "./board.js";
import { drawSquareOnBoard } from "./drawing/scenes.js";
import type { Player } from "./player.js";
import type { Seat } from "./rules.js";
import { staysOn } from "./stay.js";
import type { Token } from "./token.js";

const NOBODY: readonly Token[] = [];

/** A place on the board. Knows which tokens stand on it, and whether it has room for another. */
export class Square {
  private tokens: readonly Token[] = NOBODY;

  constructor(
    readonly board: Board,
    /** The square's place along the ring, or within its goal, counted from 0. */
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

  /** Whether a token stands here. */
  holds(token: Token): boolean {
    for (const occupant of this.tokens) if (occupant === token) return true;
    return false;
  }

  /** Whether one of a player's tokens stands here. */
  holdsTokenOf(player: Player): boolean {
    for (const token of this.tokens) if (token.player === player) return true;
    return false;
  }

  /** Whether a token could be put here without pushing another away. */
  hasRoomFor(token: Token): boolean {
    if (this.tokens.length === 0 || token.square === this) return true;
    return this.isSafe && !this.holdsTokenOf(token.player);
  }

  /** Puts a token here. Requires that it is not here yet. */
  enter(token: Token): void {
    requires(!this.holds(token), "the token is not on this square yet", this.board.game);
    this.tokens = this.tokens.length === 0 ? [token] : [...this.tokens, token];
  }

  /** Takes a token away. Requires that it is here. */
  leave(token: Token): void {
    requires(this.holds(token), "the token is on this square", this.board.game);
    this.tokens = this.tokens.length === 1 ? NOBODY : without(token, this.tokens);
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
      picture("Place", () => drawSquareOnBoard(this)),
    ];
  }
}

/** The ring square on which one seat's tokens enter the board. */
export class StartSquare extends Square {
  constructor(
    board: Board,
    index: number,
    /** Whose tokens enter here. */
    readonly seat: Seat,
  ) {
    super(board, index);
  }

  override get isSafe(): boolean {
    return this.board.game.rules.safeStarts;
  }

  override toString(): string {
    return `Square ${this.index} (start of ${this.seat})`;
  }
}

/** A square off the ring, which only one seat's tokens can reach. */
export class GoalSquare extends Square {
  constructor(
    board: Board,
    index: number,
    /** Whose goal this is. */
    readonly seat: Seat,
  ) {
    super(board, index);
  }

  override toString(): string {
    return `Goal ${this.index + 1} of ${this.seat}`;
  }
}

function without(token: Token, tokens: readonly Token[]): Token[] {
  return tokens.filter((other) => other !== token);
}
