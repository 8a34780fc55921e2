import { requires } from "../../moldable/contracts.js";
import { actions, searches, type Action, type Search } from "../../moldable/tools.js";
import { views, type View } from "../../moldable/view.js";
import { botActions } from "../actions.js";
import type { Playable } from "../playable.js";
import { Random, randomAt } from "../random.js";
import { BOTS } from "./bots.js";
import { RandomSets, type CardSource } from "./card-source.js";
import type { Card } from "./card.js";
import { Deck } from "./deck.js";
import { DrawPile } from "./draw-pile.js";
import { gameSearches, gameViews, statusOf } from "./game-views.js";
import { Grid } from "./grid.js";
import { judge, judgeStart, legalMoves } from "./judge.js";
import { Entry, Placement, type Move } from "./move.js";
import { Player } from "./player.js";
import { Position, type SetUp } from "./position.js";
import type { Refusal } from "./refusal.js";
import { course, type Rules } from "./rules.js";
import type { Spot } from "./spot.js";
import type { Token } from "./token.js";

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

  private readonly starts: readonly Spot[];
  private readonly history: Move[] = [];
  private current: Player | undefined;

  constructor(
    readonly rules: Rules = course(),
    readonly seed = 1,
    { starts, source, hands, lastMove }: SetUp = {},
  ) {
    this.grid = new Grid(this, rules.size);
    this.players = rules.names.map((name, tone) => new Player(this, name, tone));
    this.tokens = this.players.map((player) => player.token);
    this.source = source ?? this.usualSource();
    this.starts = starts ?? this.usualStarts();
    this.starts.forEach((spot, index) => this.tokens[index]?.startAt(spot));

    for (let move = lastMove; move; move = move.before.lastMove) this.history.unshift(move);
    for (const move of this.history) move.applyTo(this);
    if (!hands) this.source.deal(this.players, this.luck(0));
    for (const { hand, tone } of this.players) hands?.[tone]?.forEach((card) => hand.add(card));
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
    return left.length > 0 ? left : (this.lastMove as Placement).journeys.map(({ token }) => token);
  }

  get moves(): readonly Move[] {
    return this.history;
  }

  /** The moves that laid a card. The others chose a start. */
  get placements(): Placement[] {
    return this.history.filter((move) => move instanceof Placement);
  }

  /** The latest move, if there is one. */
  get lastMove(): Move | undefined {
    return this.history.at(-1);
  }

  get moveCount(): number {
    return this.history.length;
  }

  get status(): string {
    return statusOf(this);
  }

  /** The player of a name. Requires that there is one. */
  playerNamed(name: string): Player {
    const player = this.players[this.rules.names.indexOf(name)];
    requires(player, "a player has that name", this);
    return player;
  }

  beginTurn(): readonly Move[] {
    return legalMoves(this);
  }

  play(move: Move): void {
    const isDue = move.before.lastMove === this.lastMove && move.player === this.toMove;
    requires(isDue, "the move is a choice of this turn", this);
    const mover = this.playerNamed(move.player);
    if (move instanceof Placement) mover.hand.remove(move.card);
    move.applyTo(this);
    this.history.push(move);
    this.source.deal(this.clockwiseFrom(mover.tone), this.luck(move.number));
    this.current = this.nextPlayer();
  }

  /** Lays a card, turned as it is, if the rules allow. A refusal changes nothing. */
  attempt(card: Card, row: number, col: number): Placement | Refusal {
    const verdict = judge(this, card, row, col);
    if (verdict instanceof Placement) this.play(verdict);
    return verdict;
  }

  /** Puts the token of the player to move on the rim, if the rules allow. */
  attemptStart(spot: Spot): Entry | Refusal {
    const verdict = judgeStart(this, spot);
    if (verdict instanceof Entry) this.play(verdict);
    return verdict;
  }

  /** This moment, frozen. */
  position(): Position {
    const { rules, seed, starts, source, lastMove } = this;
    const hands = this.players.map((player) => player.hand.cards);
    return new Position(rules, seed, starts, source.copy(), hands, lastMove);
  }

  at(moveCount: number): Game {
    return (this.history[moveCount]?.before ?? this.position()).toGame();
  }

  /** A copy of this game, which later moves leave alone. */
  snapshot(): Game {
    return this.position().toGame();
  }

  /** The players in the order of play, beginning with the one at an index. */
  clockwiseFrom(index: number): Player[] {
    return this.players.slice(index).concat(this.players.slice(0, index));
  }

  /** Nobody is next when at most one token is left, or no card can be laid. */
  private nextPlayer(): Player | undefined {
    const after = this.lastMove ? this.playerNamed(this.lastMove.player).tone + 1 : 0;
    const left = this.clockwiseFrom(after).filter((player) => !player.isOut);
    return left.length > 1 ? left.find((player) => !player.hand.isEmpty) : undefined;
  }

  private usualSource(): CardSource {
    const { cards } = Deck.standard;
    return this.rules.hasPile ? new DrawPile(this.luck(-1).shuffled(cards)) : new RandomSets(cards);
  }

  private usualStarts(): Spot[] {
    if (this.rules.choosesStart) return [];
    return this.luck(-2).shuffled(this.grid.entries).slice(0, this.players.length);
  }

  /** Each occasion has its own luck, so taking a move back buys no better cards. */
  private luck(occasion: number): Random {
    return new Random(randomAt(this.seed, occasion));
  }

  toString(): string {
    return `Tsuro after move ${this.moveCount}`;
  }

  [views](): View[] {
    return gameViews(this);
  }

  [actions](): Action[] {
    return botActions(this, BOTS);
  }

  [searches](): Search[] {
    return gameSearches(this);
  }
}
