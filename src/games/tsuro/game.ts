// A game and its positions share a file, because each makes the other.
import { requires } from "../../moldable/contracts.js";
import { actions, searches, type Action, type Search } from "../../moldable/tools.js";
import { forward, views, type View } from "../../moldable/view.js";
import { History } from "../history.js";
import type { Playable } from "../playable.js";
import { randomAt } from "../random.js";
import type { CardSource } from "./card-source.js";
import type { Card } from "./card.js";
import { randomStarts, sourceFor } from "./chance.js";
import { gameActions, gameSearches, gameViews, statusOf } from "./game-views.js";
import { Grid } from "./grid.js";
import { choicesIn, isChoice, judge, judgeStart, type Verdict } from "./judge.js";
import { Entry, Placement, type Move } from "./move.js";
import { Player } from "./player.js";
import { course, type Rules } from "./rules.js";
import type { Spot } from "./spot.js";
import type { Token } from "./token.js";

/** How a game begins. Whatever is left out follows from the rules and the seed. */
export interface SetUp {
  /** Where the tokens stand before the first move, player by player. */
  readonly starts?: readonly Spot[];
  /** Where the cards come from. */
  readonly source?: CardSource;
  /** What the players hold, player by player. If it is given, nothing is dealt. */
  readonly hands?: readonly (readonly Card[])[];
  /** The move after which the game goes on. Through it, the whole history is known. */
  readonly lastMove?: Move;
}

/** A game of Tsuro. Brings grid, players and cards together, and keeps the order of play. */
export class Game implements Playable<Move> {
  /** The cells. */
  readonly grid: Grid;
  /** The players, in the order of play. */
  readonly players: readonly Player[];
  /** Their tokens, in the same order. */
  readonly tokens: readonly Token[];
  /** Where the cards come from. */
  readonly source: CardSource;

  private readonly starts: Spot[] = [];
  private readonly history = new History<Move>();
  private current: Player | undefined;

  constructor(
    readonly rules: Rules = course(),
    readonly seed = 1,
    { starts, source, hands, lastMove }: SetUp = {},
  ) {
    this.grid = new Grid(rules);
    this.grid.game = this;
    this.players = rules.names.map((name, seatIndex) => new Player(this.grid, name, seatIndex));
    this.tokens = this.players.map((player) => player.token);
    this.source = source ?? sourceFor(rules, seed);

    // A start is noted only once it is taken, as a broken contract copies the game so far.
    for (const spot of starts ?? randomStarts(this.grid, seed)) {
      this.tokens[this.starts.length]?.startAt(spot);
      this.starts.push(spot);
    }
    for (const move of new History(lastMove).moves) this.apply(move);
    if (hands) this.players.forEach(({ hand }, at) => hands[at]?.forEach((card) => hand.add(card)));
    else this.source.deal(this.players, randomAt(seed, 0));
    this.current = this.nextPlayer();
  }

  /** The player whose turn it is, until the game is over. */
  get currentPlayer(): Player | undefined {
    return this.current;
  }

  get toMove(): string | null {
    return this.current?.name ?? null;
  }

  get isOver(): boolean {
    return this.current === undefined;
  }

  get names(): readonly string[] {
    return this.rules.names;
  }

  /** Those who are left at the end or, if nobody is, those who went out last. */
  get winners(): readonly string[] {
    if (!this.isOver) return [];
    const left = this.players.filter((player) => !player.isOut).map((player) => player.name);
    return left.length > 0 ? left : this.names.filter((name) => this.lastMove?.journeyOf(name));
  }

  get moves(): readonly Move[] {
    return this.history.moves;
  }

  /** The moves that laid a card. The others chose a start. */
  get placements(): Placement[] {
    return this.moves.filter((move) => move instanceof Placement);
  }

  /** The latest move, if there is one. */
  get lastMove(): Move | undefined {
    return this.history.last;
  }

  get moveCount(): number {
    return this.history.length;
  }

  get status(): string {
    return statusOf(this);
  }

  /** The player of a name. Requires that there is one. */
  playerNamed(name: string): Player {
    const player = this.players.find((each) => each.name === name);
    requires(player, "a player has that name", this);
    return player;
  }

  /** The token of a name, which is also its player's. Requires that there is one. */
  tokenNamed(name: string): Token {
    return this.playerNamed(name).token;
  }

  beginTurn(): readonly Move[] {
    return choicesIn(this);
  }

  play(move: Move): void {
    requires(isChoice(this, move), "the move is a choice of this turn", this);
    this.carryOut(move);
  }

  /** Lays a card, turned as it is, if the rules allow. A refusal changes nothing. */
  attempt(card: Card, row: number, col: number): Verdict<Placement> {
    const verdict = judge(this, card, row, col);
    if (verdict instanceof Placement) this.carryOut(verdict);
    return verdict;
  }

  /** Puts the token of the player to move on the rim, if the rules allow. */
  attemptStart(spot: Spot): Verdict<Entry> {
    const verdict = judgeStart(this, spot);
    if (verdict instanceof Entry) this.carryOut(verdict);
    return verdict;
  }

  /** This moment, frozen. */
  position(): Position {
    const { rules, seed, starts, source, lastMove } = this;
    const hands = this.players.map((player) => player.hand.cards);
    return new Position(rules, seed, starts, source.copy(), hands, lastMove);
  }

  at(moveCount: number): Game {
    return (this.moves[moveCount]?.before ?? this.position()).toGame();
  }

  /** A copy of this game, which later moves leave alone. */
  snapshot(): Game {
    return this.position().toGame();
  }

  /** The players in the order of play, beginning with the one of a name. */
  clockwiseFrom(name: string): Player[] {
    const first = this.players.indexOf(this.playerNamed(name));
    return [...this.players.slice(first), ...this.players.slice(0, first)];
  }

  /** The players in the order in which they come after the one of a name, who is last. */
  clockwiseAfter(name: string): Player[] {
    const [first, ...others] = this.clockwiseFrom(name);
    return [...others, first as Player];
  }

  private carryOut(move: Move): void {
    if (move.playedCard) this.playerNamed(move.player).hand.remove(move.playedCard);
    this.apply(move);
    this.source.deal(this.clockwiseFrom(move.player), randomAt(this.seed, move.number));
    this.current = this.nextPlayer();
  }

  /** Nobody is next when at most one token is left, or no card can be laid. */
  private nextPlayer(): Player | undefined {
    const inOrder = this.lastMove ? this.clockwiseAfter(this.lastMove.player) : this.players;
    const left = inOrder.filter((player) => !player.isOut);
    return left.length > 1 ? left.find((player) => !player.hand.isEmpty) : undefined;
  }

  private apply(move: Move): void {
    move.applyTo(this);
    this.history.add(move);
  }

  toString(): string {
    return `Tsuro after move ${this.moveCount}`;
  }

  [views](): View[] {
    return gameViews(this);
  }

  [actions](): Action[] {
    return gameActions(this);
  }

  [searches](): Search[] {
    return gameSearches(this);
  }
}

/** One moment of a game, frozen. A game of that moment is made by applying its moves again. */
export class Position implements SetUp {
  constructor(
    readonly rules: Rules,
    readonly seed: number,
    readonly starts: readonly Spot[],
    readonly source: CardSource,
    readonly hands: readonly (readonly Card[])[],
    readonly lastMove: Move | undefined,
  ) {}

  /** How many moves were made before this moment. */
  get moveCount(): number {
    return this.lastMove?.number ?? 0;
  }

  /** Whether another position is the same moment of the same game, with the same hands. */
  equals({ rules, seed, starts, hands, lastMove }: Position): boolean {
    const isSameGame = rules === this.rules && seed === this.seed && lastMove === this.lastMove;
    const areSameHands = this.hands.every((cards, at) => haveSameItems(cards, hands[at] ?? []));
    return isSameGame && areSameHands && haveSameItems(starts, this.starts);
  }

  /** A new game that stands at this moment, with other cards or another seed if they are given. */
  toGame(cards: Pick<SetUp, "source" | "hands"> = {}, seed = this.seed): Game {
    const { starts, lastMove } = this;
    const { source = this.source.copy(), hands = this.hands } = cards;
    return new Game(this.rules, seed, { starts, source, hands, lastMove });
  }

  toString(): string {
    return `Position after move ${this.moveCount}`;
  }

  [views](): View[] {
    return [forward("Board", () => this.toGame())];
  }
}

function haveSameItems<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
