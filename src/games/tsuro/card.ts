import { InputError } from "../../input/input-error.js";
import { requires } from "../../moldable/contracts.js";
import { action, actions, type Action } from "../../moldable/tools.js";
import { views, type View } from "../../moldable/view.js";
import { cardViews } from "./card-views.js";
import { PORTS, turnPort, TURNS, type Port } from "./port.js";

/** Two ports that a path joins. */
export type Pair = readonly [Port, Port];

/** A path card, lying one way round. It never changes: turning it gives another Card. */
export class Card {
  /** The port that each port leads to, as the card lies. */
  private readonly exits: Port[] = [];
  // Remembered, because without either one a simulation takes several times as long.
  private turnedOnce: Card | undefined;
  private knownShape: string | undefined;

  constructor(
    /** The four paths, by the numbers that are printed on the card. */
    readonly pairs: readonly Pair[],
    /** How many clockwise quarter turns it has been given, from 0 to 3. */
    readonly turns = 0,
  ) {
    requires(pairs.length === 4 && new Set(pairs.flat()).size === 8, "each port has one path");
    for (const [one, other] of pairs) {
      this.exits[turnPort(one, turns) - 1] = turnPort(other, turns);
      this.exits[turnPort(other, turns) - 1] = turnPort(one, turns);
    }
  }

  /** The card that is written like `"18 26 35 47"`. A wrong text is refused with its cause. */
  static parse(text: string): Card {
    const refuse = (cause: string): InputError =>
      new InputError(`the card ${JSON.stringify(text)} ${cause}`);
    const digits = text.replace(/[\s,;-]/g, "");
    if (!/^\d{8}$/.test(digits)) throw refuse(`must be four pairs of ports, like "18 26 35 47"`);
    const ports = [...digits].map(Number) as Port[];
    const unknown = ports.find((port) => !PORTS.includes(port));
    if (unknown !== undefined) throw refuse(`has port ${unknown}, but ports run from 1 to 8`);
    const twice = ports.find((port, index) => ports.indexOf(port) !== index);
    const missing = PORTS.find((port) => !ports.includes(port));
    if (twice) throw refuse(`has port ${twice} twice, and lacks port ${missing}`);
    return new Card([0, 2, 4, 6].map((at) => [ports[at], ports[at + 1]] as Pair));
  }

  /** The printed pairs, such as `"18 26 35 47"`. Turning the card leaves them as they are. */
  get code(): string {
    return codeOf(this.pairs);
  }

  /** The paths as the card lies, by the ports of the cell under it. */
  get paths(): Pair[] {
    return PORTS.map((port): Pair => [port, this.exitFor(port)]).filter(([from, to]) => from < to);
  }

  /** A text that is the same for all cards which can be turned into each other. */
  get shape(): string {
    this.knownShape ??= this.orientations.map((card) => codeOf(card.paths)).sort()[0] as string;
    return this.knownShape;
  }

  /** This card, and those of its rotations that look different: 1, 2 or 4 in all. */
  get orientations(): readonly Card[] {
    const rotations = TURNS.map((turns) => this.rotated(turns));
    const repeat = rotations.findIndex((card, turns) => turns > 0 && card.looksLike(this));
    return repeat < 0 ? rotations : rotations.slice(0, repeat);
  }

  /** The port of the cell by which a token leaves, if it came in by this one. */
  exitFor(port: Port): Port {
    return this.exits[port - 1] as Port;
  }

  /** The card after some clockwise quarter turns. Negative turns go the other way. */
  rotated(turns = 1): Card {
    requires(Number.isInteger(turns), "a card is turned by whole quarters");
    if (turns % 4 === 0) return this;
    this.turnedOnce ??= new Card(this.pairs, (this.turns + 1) % 4);
    return this.turnedOnce.rotated((turns % 4) - 1);
  }

  /** Whether another card, as it lies, joins the same ports as this one. */
  looksLike(other: Card): boolean {
    return PORTS.every((port) => this.exitFor(port) === other.exitFor(port));
  }

  toString(): string {
    return `Card ${this.code}${this.turns ? ` turned ${this.turns * 90}°` : ""}`;
  }

  [views](): View[] {
    return cardViews(this);
  }

  [actions](): Action[] {
    return [
      action("Rotate left", () => this.rotated(-1)),
      action("Rotate right", () => this.rotated(1)),
    ];
  }
}

function codeOf(pairs: readonly Pair[]): string {
  return pairs.map((pair) => pair.join("")).join(" ");
}
