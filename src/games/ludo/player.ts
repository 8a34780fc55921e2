import { forward, picture, stack, table, views, type View } from "../../moldable/view.js";
import type { Board } from "./board.js";
import { drawRoute } from "./drawing/scenes.js";
import type { Game } from "./game.js";
import type { Route } from "./route.js";
import { SEATS, type Seat } from "./rules.js";
import { Token } from "./token.js";

/** One side of the game. Owns some tokens, and the route that they take. */
export class Player {
  /** The way from this player's start square to the goal. */
  readonly route: Route;
  /** This player's tokens, by number. */
  readonly tokens: readonly Token[];

  constructor(
    readonly board: Board,
    readonly seat: Seat,
  ) {
    this.route = board.routeOf(seat);
    const tokens: Token[] = [];
    while (tokens.length < board.rules.tokensEach) tokens.push(new Token(this, tokens.length + 1));
    this.tokens = tokens;
  }

  /** The game that this player takes part in, if any. Views and bots ask for it. */
  get game(): Game | undefined {
    return this.board.game;
  }

  /** The number of this player's seat: 0 for A, up to 3 for D. */
  get seatIndex(): number {
    return SEATS.indexOf(this.seat);
  }

  /** The tokens that are still in the corner. */
  get waiting(): Token[] {
    return this.tokens.filter((token) => token.isInCorner);
  }

  /** Whether all tokens are in the goal. */
  get hasFinished(): boolean {
    return this.tokens.every((token) => token.isInGoal);
  }

  toString(): string {
    return `Player ${this.seat}`;
  }

  [views](): View[] {
    return [
      table("Tokens", () => this.tokens, {
        Token: (token) => token,
        Progress: (token) => token.progress ?? undefined,
        "Stands on": (token) => token.square ?? "the corner",
      }),
      stack("Route", () => [picture("", () => drawRoute(this)), forward("", () => this.route)]),
    ];
  }
}
