import { counted } from "../../moldable/label.js";
import { fields, picture, stack, views, type View } from "../../moldable/view.js";
import type { Random } from "../random.js";
import type { CardSource } from "./card-source.js";
import type { Card } from "./card.js";
import { drawCards } from "./drawing/card.js";
import type { Player } from "./player.js";

/** The published game's source: one pile, and the dragon tile to say who draws first once it is empty. */
export class DrawPile implements CardSource {
  constructor(
    private pile: readonly Card[],
    private holder?: string,
  ) {}

  /** The cards that are left, the top one first. */
  get cards(): readonly Card[] {
    return this.pile;
  }

  /** The name of the player who holds the dragon tile, if anyone does. */
  get dragon(): string | undefined {
    return this.holder;
  }

  deal(players: readonly Player[], random: Random): void {
    for (const { hand, isOut } of players) {
      if (isOut && !hand.isEmpty) this.pile = random.shuffled([...this.pile, ...hand.clear()]);
    }
    const first = players.findIndex((player) => player.name === this.holder);
    const clockwise = first > 0 ? [...players.slice(first), ...players.slice(0, first)] : players;
    this.holder = this.drawInTurn(clockwise)?.name;
  }

  /** Goes round, a card to each who lacks one. Returns the first who finds the pile empty. */
  private drawInTurn(players: readonly Player[]): Player | undefined {
    const lacking = players.filter((player) => !player.isOut && !player.hand.isFull);
    for (const player of lacking) {
      const [top] = this.pile;
      if (!top) return player;
      this.pile = this.pile.slice(1);
      player.hand.add(top);
    }
    return lacking.length > 0 ? this.drawInTurn(lacking) : undefined;
  }

  copy(): DrawPile {
    return new DrawPile(this.pile, this.holder);
  }

  toString(): string {
    return `Pile of ${counted(this.pile.length, "card")}`;
  }

  [views](): View[] {
    return [
      stack("Pile", () => [
        fields("", () => ({ Cards: this.pile.length, "Dragon tile": this.holder ?? "not taken" })),
        picture("From the top", () => drawCards(this.pile)),
      ]),
    ];
  }
}
