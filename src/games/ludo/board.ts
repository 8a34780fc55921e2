import type { Drawing } from "../../moldable/drawing.js";
import { search, searches, type Search } from "../../moldable/tools.js";
import { picture, table, views, type View } from "../../moldable/view.js";
import { drawBoard } from "./drawing/board.js";
import { circleLayout } from "./drawing/layout.js";
import { drawSquareOnBoard } from "./drawing/scenes.js";
import type { Game } from "./game.js";
import { lapLength, ringIndexOf } from "./ring.js";
import { Route } from "./route.js";
import { course, SEATS, type Rules, type Seat } from "./rules.js";
import { GoalSquare, Square, StartSquare } from "./square.js";

/** A ring of squares and a goal for each seat. It knows no rows or columns: only drawings do. */
export class Board {
  /** The squares that all players share, clockwise from A's start. */
  readonly ring: readonly Square[];
  /** The goal squares of all four seats, A's first. */
  readonly goals: readonly GoalSquare[];
  /** A game fills this in, so that views can show the whole game. No rule reads it. */
  game: Game | undefined;

  constructor(readonly rules: Rules = course()) {
    this.ring = this.makeRing();
    this.goals = this.makeGoals();
    for (const square of this.ring) square.board = this;
    for (const square of this.goals) square.board = this;
  }

  /** Every square: the ring, then the goals. */
  get squares(): readonly Square[] {
    return [...this.ring, ...this.goals];
  }

  /** The way of a seat's tokens: once round the ring from its start square, then into its goal. */
  routeOf(seat: Seat): Route {
    const start = this.ring[ringIndexOf(seat, 0, this.rules.size)] as Square;
    const goal = this.goals.filter((square) => square.seat === seat);
    return new Route(this.ring, start, goal, lapLength(this.rules));
  }

  /** A picture of the board with a halo round one of its squares. */
  drawAround(square: Square): Drawing {
    return drawSquareOnBoard(square);
  }

  /** How its game stands, for the view of a broken contract. */
  snapshot(): Game | undefined {
    return this.game?.snapshot();
  }

  /** Each quarter of the ring begins with a seat's start square. */
  private makeRing(): Square[] {
    const ring: Square[] = [];
    for (const seat of SEATS) {
      ring.push(new StartSquare(ring.length, seat, this.rules.safeStarts));
      for (let step = 1; step < this.rules.size - 1; step++) {
        ring.push(new Square(ring.length));
      }
    }
    return ring;
  }

  /** A goal branches off at the last square of its seat's lap. */
  private makeGoals(): GoalSquare[] {
    const { size, goalSquares } = this.rules;
    const goals: GoalSquare[] = [];
    for (const seat of SEATS) {
      const branch = ringIndexOf(seat, lapLength(this.rules) - 1, size);
      for (let index = 0; index < goalSquares; index++) {
        goals.push(new GoalSquare(index, seat, branch));
      }
    }
    return goals;
  }

  toString(): string {
    const { size } = this.rules;
    // No cross has an even side, so such a board is known by its ring.
    return size % 2 === 1 ? `Board of side ${size}` : `Board with a ring of ${this.ring.length}`;
  }

  [views](): View[] {
    return [
      picture("Cross", () => drawBoard({ board: this })),
      picture("Ring", () => drawBoard({ board: this }, { layout: circleLayout(this.rules) })),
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
