import { forward, picture, stack, table, views, type View } from "../../moldable/view.js";
import { drawRoute } from "./drawing/scenes.js";
import type { Game } from "./game.js";
import type { Route } from "./route.js";
import { SEATS, type Seat } from "./rules.js";
import { Token } from "./token.js";

const isInCorner = (token: Token): boolean => token.isInCorner;
const isInGoal = (token: Token): boolean => token.isInGoal;

/** One side of the game. Owns some tokens, and the route that they take. */
export class Player {
  /** The way from this player's start square to the goal. */
  readonly route: Route;
  /** This player's tokens, by number. */
  readonly tokens: readonly Token[];
  /** This player's place in the order of play, counted from 0. */
  readonly place: number;

  constructor(
    readonly game: Game,
    readonly seat: Seat,
  ) {
    this.place = game.rules.seats.indexOf(seat);
    this.route = game.board.routeOf(seat);
    const tokens: Token[] = [];
    while (tokens.length < game.rules.tokensEach) tokens.push(new Token(this, tokens.length + 1));
    this.tokens = tokens;
  }

  /** The number of this player's colour. */
  get tone(): number {
    return SEATS.indexOf(this.seat);
  }

  /** The tokens that are still in the corner. */
  get waiting(): Token[] {
    return this.tokens.filter(isInCorner);
  }

  /** Whether a six could bring a token onto the board now. */
  get canEnter(): boolean {
    return this.tokens.some(isInCorner) && !this.route.start.holdsTokenOf(this);
  }

  /** Whether all tokens are in the goal. */
  get hasFinished(): boolean {
    return this.tokens.every(isInGoal);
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
