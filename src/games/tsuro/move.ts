import { actions, type Action } from "../../moldable/tools.js";
import { fields, picture, stack, views, type View } from "../../moldable/view.js";
import { moveActions } from "../actions.js";
import { cardIcon } from "./card-views.js";
import type { Card } from "./card.js";
import { drawBoard } from "./drawing/board.js";
import { drawPreview } from "./drawing/scenes.js";
import type { Game, Position } from "./game.js";
import type { Journey } from "./journey.js";
import type { Spot } from "./spot.js";

/** What one player does in one turn. It never changes, and it remembers the board of its time. */
export abstract class Move {
  /** Its place in the game, counted from 1. */
  readonly number: number;
  /** Where it takes the tokens. */
  abstract readonly journeys: readonly Journey[];

  constructor(
    readonly before: Position,
    /** The name of the player who makes it. */
    readonly player: string,
  ) {
    this.number = before.moveCount + 1;
  }

  /** What happens, in a few words. */
  abstract get outcome(): string;

  /** The card that it takes from the player's hand, if any. */
  get playedCard(): Card | undefined {
    return undefined;
  }

  /** Where it takes the token of a name, if anywhere. */
  journeyOf(name: string): Journey | undefined {
    return this.journeys.find((journey) => journey.token === name);
  }

  /** Whether another move does the same in the same position. */
  equals(other: Move): boolean {
    return (
      this.player === other.player &&
      this.before.equals(other.before) &&
      this.journeys.length === other.journeys.length &&
      other.journeys.every((journey, index) => this.journeys[index]?.equals(journey))
    );
  }

  /** Changes the grid and the tokens. Hands and turns are the game's business. */
  abstract applyTo(game: Game): void;

  /** A new game that stands just after this move. */
  gameAfter(): Game {
    const game = this.before.toGame();
    game.play(this);
    return game;
  }

  toString(): string {
    return `Move ${this.number}: ${this.player} ${this.outcome}`;
  }

  [actions](): Action[] {
    return moveActions(this);
  }
}

/** A player chooses where to start. */
export class Entry extends Move {
  readonly journeys: readonly Journey[] = [];

  constructor(
    before: Position,
    player: string,
    readonly spot: Spot,
  ) {
    super(before, player);
  }

  get outcome(): string {
    return `starts at ${this.spot}`;
  }

  override equals(other: Move): boolean {
    return other instanceof Entry && this.spot.equals(other.spot) && super.equals(other);
  }

  applyTo(game: Game): void {
    game.playerNamed(this.player).token.startAt(this.spot);
  }

  [views](): View[] {
    return [picture("After", () => drawBoard(this.gameAfter()))];
  }
}

/** A player lays a card, and every token in front of it follows its path. */
export class Placement extends Move {
  constructor(
    before: Position,
    player: string,
    /** The card, turned as it is laid. */
    readonly card: Card,
    readonly row: number,
    readonly col: number,
    /** Where the tokens in front of the card go. */
    readonly journeys: readonly Journey[],
  ) {
    super(before, player);
  }

  get outcome(): string {
    const turned = this.card.turns ? ` turned ${this.card.turns * 90}°` : "";
    const laying = `lays ${this.card.code}${turned} on ${this.row},${this.col}`;
    return [laying, ...this.journeys].join("; ");
  }

  override get playedCard(): Card {
    return this.card;
  }

  override equals(other: Move): boolean {
    if (!(other instanceof Placement) || !this.card.looksLike(other.card)) return false;
    return this.row === other.row && this.col === other.col && super.equals(other);
  }

  /** Whether it puts the token of a name out of the game. */
  putsOut(name: string): boolean {
    return this.journeyOf(name)?.isFatal ?? false;
  }

  applyTo(game: Game): void {
    game.grid.cellAt(this.row, this.col)?.lay(this.card);
    for (const journey of this.journeys) game.playerNamed(journey.token).token.travel(journey);
  }

  [views](): View[] {
    return [
      stack("Before and after", () => [
        picture("Before", () => drawPreview(this.before.toGame(), this)),
        picture("After", () => drawBoard(this.gameAfter())),
      ]),
      fields("Details", () => ({
        Card: cardIcon(this.card),
        ...Object.fromEntries(this.journeys.map((journey) => [`Token ${journey.token}`, journey])),
        "Previous move": this.before.lastMove,
        "Game before": this.before.toGame(),
        "Game after": this.gameAfter(),
      })),
    ];
  }
}
