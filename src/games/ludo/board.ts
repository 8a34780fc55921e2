import { search, searches, type Search } from "../../moldable/tools.js";
import { picture, table, views, type View } from "../../moldable/view.js";
import { drawBoard } from "./drawing/board.js";
import { circleLayout } from "./drawing/layout.js";
import type { Game } from "./game.js";
import { Route } from "./route.js";
import { SEATS, type Seat } from "./rules.js";
import { GoalSquare, Square, StartSquare } from "./square.js";

/** A ring of squares and a goal for each seat. It knows no rows or columns: only drawings do. */
export class Board {
  /** The squares that all players share, clockwise from A's start. */
  readonly ring: readonly Square[];
  /** The goal squares of all four seats, A's first. */
  readonly goals: readonly GoalSquare[];

  constructor(readonly game: Game) {
    const { size, goalSquares } = game.rules;
    const ring: Square[] = [];
    const goals: GoalSquare[] = [];
    for (const seat of SEATS) {
      ring.push(new StartSquare(this, ring.length, seat));
      for (let step = 1; step < size - 1; step++) ring.push(new Square(this, ring.length));
      for (let index = 0; index < goalSquares; index++)
        goals.push(new GoalSquare(this, index, seat));
    }
    this.ring = ring;
    this.goals = goals;
  }

  /** Every square: the ring, then the goals. */
  get squares(): readonly Square[] {
    return [...this.ring, ...this.goals];
  }

  /** The way of a seat's tokens: once round the ring from its start square, then into its goal. */
  routeOf(seat: Seat): Route {
    const start = this.ring[SEATS.indexOf(seat) * (this.game.rules.size - 1)] as Square;
    const goal = this.goals.filter((square) => square.seat === seat);
    return new Route(this.ring, start, goal);
  }

  toString(): string {
    return `Board of side ${this.game.rules.size}`;
  }

  [views](): View[] {
    return [
      picture("Cross", () => drawBoard(this.game)),
      picture("Ring", () => drawBoard(this.game, { layout: circleLayout(this.game.rules) })),
      table("Squares", () => this.squares, {
        Square: (square) => square,
        Tokens: (square) => square.occupants.map((token) => token.name).join(" "),
      }),
    ];
  }

  [searches](): Search[] {
    return [search("Squares", () => this.squares)];
  }
}
