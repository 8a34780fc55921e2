import { requires } from "../../moldable/contracts.js";
import { counted } from "../../moldable/label.js";
import { picture, table, views, type View } from "../../moldable/view.js";
import { cardIcon } from "./card-views.js";
import type { Card } from "./card.js";
import { Deck } from "./deck.js";
import { drawCards } from "./drawing/card.js";
import { journeysThrough } from "./journey.js";
import type { Player } from "./player.js";

/** How many cards a full hand has. */
export const HAND_SIZE = 3;

/** The cards that a player holds. Knows nothing of where they come from. */
export class Hand {
  private held: readonly Card[] = [];

  constructor(readonly player: Player) {}

  /** The cards, in the order in which they came. Later changes leave this list alone. */
  get cards(): readonly Card[] {
    return this.held;
  }

  /** Whether it has no card. */
  get isEmpty(): boolean {
    return this.held.length === 0;
  }

  /** Whether it has no room for another card. */
  get isFull(): boolean {
    return this.held.length >= HAND_SIZE;
  }

  /** Every different way to lay one of its cards. */
  get orientations(): Card[] {
    return new Deck(this.held).cards.flatMap((card) => card.orientations);
  }

  /** Whether it has a card, whichever way that is turned. */
  holds(card: Card): boolean {
    return this.indexOf(card) >= 0;
  }

  /** Takes a card. Requires room for it. */
  add(card: Card): void {
    requires(!this.isFull, "the hand has room for a card", this.player.grid);
    this.held = [...this.held, card];
  }

  /** Gives up a card, whichever way it is turned. Requires that the hand has it. */
  remove(card: Card): void {
    const at = this.indexOf(card);
    requires(at >= 0, "the hand holds the card", this.player.grid);
    this.held = this.held.filter((_, index) => index !== at);
  }

  /** Gives up all its cards, and returns them. */
  clear(): readonly Card[] {
    const cards = this.held;
    this.held = [];
    return cards;
  }

  private indexOf(card: Card): number {
    return this.held.findIndex((each) => each.shape === card.shape);
  }

  toString(): string {
    return `Hand of ${this.player.name}, ${counted(this.held.length, "card")}`;
  }

  [views](): View[] {
    const { cell } = this.player.token;
    const fates = (cell?.waiting ?? []).map(({ name }, index) => [
      `Token ${name}`,
      (card: Card) => cell && journeysThrough(cell, card)[index]?.outcome,
    ]);
    return [
      table("Fates", () => this.orientations, {
        Card: cardIcon,
        Turns: (card) => card.turns,
        ...Object.fromEntries(fates),
      }),
      picture("Cards", () => drawCards(this.held)),
    ];
  }
}
