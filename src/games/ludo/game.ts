// A game and its positions share a file, because each makes the other.
import { invariant, requires } from "../../moldable/contracts.js";
import { actions, searches, type Action, type Search } from "../../moldable/tools.js";
import { forward, views, type View } from "../../moldable/view.js";
import { History } from "../history.js";
import type { Playable } from "../playable.js";
import { Board } from "./board.js";
import { Die, isFace } from "./die.js";
import { gameActions, gameSearches, gameViews, statusOf } from "./game-views.js";
import { judge, judgePass, type Verdict } from "./judge.js";
import { Move } from "./move.js";
import { Player } from "./player.js";
import { RollOff } from "./roll-off.js";
import { course, SIX, type Rules, type Seat } from "./rules.js";
import { sidesUnder, type Side } from "./side.js";
import type { Progress, Token } from "./token.js";
import { Turn } from "./turn.js";

/** A game of Ludo. Brings board, players and die together, and keeps the order of play. */
export class Game implements Playable<Move> {
  /** The squares. */
  readonly board: Board;
  /** The players, in the order of play. */
  readonly players: readonly Player[];
  /** All tokens, player by player. */
  readonly tokens: readonly Token[];
  /** The die that everyone shares. */
  readonly die: Die;
  /** How the first player was found, if the rules leave that to the die. */
  readonly rollOff: RollOff | undefined;

  private history = new History<Move>();
  private current: Player | undefined;
  private pending: Turn | undefined;
  private finished: readonly Seat[] = [];

  constructor(
    readonly rules: Rules = course(),
    readonly seed = 1,
  ) {
    this.board = new Board(rules);
    this.players = rules.seats.map((seat) => new Player(this.board, seat));
    this.tokens = this.players.flatMap((player) => player.tokens);
    this.die = new Die(seed);
    this.rollOff = rules.rollsOff ? new RollOff(rules.seats, seed) : undefined;
    this.current = this.playerAt(this.rollOff?.winner ?? "A");
    this.board.game = this;
    this.die.game = this;
  }

  /** The player whose turn it is, until the game is over. */
  get currentPlayer(): Player | undefined {
    return this.current;
  }

  get toMove(): Seat | null {
    return this.current?.seat ?? null;
  }

  get isOver(): boolean {
    return this.current === undefined;
  }

  get names(): readonly Seat[] {
    return this.rules.seats;
  }

  get winners(): readonly Seat[] {
    return this.finished.slice(0, 1);
  }

  /** The seats that have finished, in order. */
  get ranking(): readonly Seat[] {
    return this.finished;
  }

  /** The roll that waits to be played, if the die has been rolled. */
  get turn(): Turn | undefined {
    const { pending } = this;
    if (!pending || pending.before.shows(this.tokens)) return pending;
    // A token was moved by hand since the roll, and that changes what the roll allows.
    return new Turn(pending.player, pending.roll, this.position());
  }

  /** The latest move, if there is one. */
  get lastMove(): Move | undefined {
    return this.history.last;
  }

  get moveCount(): number {
    return this.history.length;
  }

  get moves(): readonly Move[] {
    return this.history.moves;
  }

  get status(): string {
    return statusOf(this);
  }

  /** The player at a seat. Requires that the seat is taken. */
  playerAt(seat: Seat): Player {
    const player = this.players.find((each) => each.seat === seat);
    requires(player, "a player sits at that seat", this);
    return player;
  }

  /** The token of a name, such as `"a"`. Requires that there is one. */
  tokenNamed(name: string): Token {
    const token = this.tokens.find((each) => each.name === name);
    requires(token, "a token has that name", this);
    return token;
  }

  /** Rolls for the player to move. An example may say which face comes up. */
  roll(face?: number): Turn {
    requires(this.current, "the game is not over", this);
    requires(!this.pending, "the last roll has been played", this);
    requires(face === undefined || isFace(face), "a die shows 1 to 6", this);
    // The number of the move decides the roll, even if the die was rolled by hand meanwhile.
    this.die.turnTo(face, face ? this.moveCount + 1 : this.moveCount);
    this.pending = new Turn(this.current, face ?? this.die.roll(), this.position());
    return this.pending;
  }

  beginTurn(): readonly Move[] {
    return (this.turn ?? this.roll()).choices;
  }

  /** Takes back a roll that has not been played. The same face will come up again. */
  cancelTurn(): void {
    this.pending = undefined;
    this.die.turnTo(this.lastMove?.roll, this.moveCount);
  }

  play(move: Move): void {
    const isChoice = this.turn?.choices.some((choice) => choice === move || choice.equals(move));
    requires(isChoice, "the move is a choice of this turn", this);
    this.carryOut(move);
  }

  /**
   * Plays a roll with a token, or passes with it, if the rules allow. A refusal changes nothing.
   * Requires that no other roll waits to be played.
   */
  attempt(roll: number, tokenNumber?: number): Verdict {
    requires(!this.pending, "the last roll has been played", this);
    requires(isFace(roll), "a die shows 1 to 6", this);
    const before = this.position();
    const isPass = tokenNumber === undefined;
    const verdict = isPass ? judgePass(before, roll) : judge(before, roll, tokenNumber);
    if (verdict instanceof Move) this.carryOut(verdict);
    return verdict;
  }

  /** This moment, frozen. */
  position(): Position {
    const progress = this.tokens.map((token) => token.progress);
    return new Position(this.rules, this.seed, progress, this.toMove, this.finished, this.lastMove);
  }

  /** Makes this game stand as a position says. Requires that it has as many tokens. */
  restore({ progress, toMove, ranking, lastMove }: Position): void {
    requires(progress.length === this.tokens.length, "the position has this game's tokens", this);
    for (const token of this.tokens) token.returnToCorner();
    progress.forEach((place, index) => {
      if (place !== null) this.tokens[index]?.placeAt(place);
    });
    this.current = toMove ? this.playerAt(toMove) : undefined;
    this.finished = ranking;
    this.history = new History(lastMove);
    this.cancelTurn();
  }

  at(moveCount: number): Game {
    return (this.moves[moveCount]?.before ?? this.position()).toGame();
  }

  /** A copy of this game, which later moves leave alone. */
  snapshot(): Game {
    return this.position().toGame();
  }

  private carryOut(move: Move): void {
    const player = this.playerAt(move.seat);
    move.applyTo(this);
    this.history.add(move);
    this.die.turnTo(move.roll, this.moveCount);
    this.pending = undefined;
    if (player.hasFinished) this.finish(player);
    else if (!this.earnsAnotherRoll(move)) this.current = this.playerAfter(player);
  }

  private earnsAnotherRoll({ roll, advance }: Move): boolean {
    return roll === SIX && (advance !== undefined || this.rules.rollsAgainAfterPass);
  }

  /** Gives a player the next place. If only the last place is left, nobody plays for it. */
  private finish(player: Player): void {
    this.finished = [...this.finished, player.seat];
    this.current = this.rules.playsForEveryPlace ? this.playerAfter(player) : undefined;
    if (this.current && this.finished.length === this.players.length - 1) {
      this.finished = [...this.finished, this.current.seat];
      this.current = undefined;
    }
  }

  private playerAfter(player: Player): Player {
    invariant(this.finished.length < this.players.length, "someone is still playing", this);
    const index = this.players.indexOf(player);
    const next = this.players[(index + 1) % this.players.length] as Player;
    return this.finished.includes(next.seat) ? this.playerAfter(next) : next;
  }

  toString(): string {
    return `Ludo after move ${this.moveCount}`;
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

/** One moment of a game, frozen. It is enough to make a game of that moment, with no replay. */
export class Position {
  /** The routes and the names of the tokens, player by player. */
  readonly sides: readonly Side[];
  /** The side whose turn it was, unless the game had ended. */
  readonly mover: Side | undefined;

  constructor(
    readonly rules: Rules,
    readonly seed: number,
    /** The progress of every token, in the order of `Game.tokens`. */
    readonly progress: readonly Progress[],
    readonly toMove: Seat | null,
    /** The seats that have finished, in order. */
    readonly ranking: readonly Seat[] = [],
    /** The move that led here. Through it, the whole history is known. */
    readonly lastMove?: Move,
  ) {
    // Taking them over from the position before is quicker than looking them up.
    this.sides = lastMove?.before.rules === rules ? lastMove.before.sides : sidesUnder(rules);
    this.mover = this.sides.find(({ seat }) => seat === toMove);
  }

  /** How many moves were made before this moment. */
  get moveCount(): number {
    return this.lastMove?.number ?? 0;
  }

  /** Whether the game had ended. */
  get isOver(): boolean {
    return this.toMove === null;
  }

  /** How far a side's token with some number has come. */
  progressOf(side: Side, number: number): Progress {
    return this.progress[side.first + number - 1] ?? null;
  }

  /** The name of a side's token that has come exactly this far, if it has one. */
  tokenAt({ tokens, first }: Side, progress: number): string | undefined {
    for (let index = 0; index < tokens.length; index++) {
      const own = this.progress[first + index];
      if (own !== null && own === progress) return tokens[index];
    }
    return undefined;
  }

  /** Whether a side has a token in its corner, and none on its start square. */
  canEnter(side: Side): boolean {
    const isWaiting = side.tokens.some((_, index) => this.progress[side.first + index] === null);
    return isWaiting && !this.tokenAt(side, 0);
  }

  /** The same board with another player to move. */
  withToMove(seat: Seat): Position {
    return new Position(this.rules, this.seed, this.progress, seat, this.ranking, this.lastMove);
  }

  /** Whether another position is the same moment of the same game. */
  equals({ rules, seed, progress, toMove, ranking, lastMove }: Position): boolean {
    const isSameGame = rules === this.rules && seed === this.seed && lastMove === this.lastMove;
    const isSameTurn = toMove === this.toMove && String(ranking) === String(this.ranking);
    return isSameGame && isSameTurn && String(progress) === String(this.progress);
  }

  /** Whether a game's tokens stand where this position has them. */
  shows(tokens: readonly Token[]): boolean {
    return tokens.every((token, index) => token.progress === this.progress[index]);
  }

  /** A new game that stands at this moment. */
  toGame(): Game {
    const game = new Game(this.rules, this.seed);
    game.restore(this);
    return game;
  }

  toString(): string {
    return `Position after move ${this.moveCount}`;
  }

  [views](): View[] {
    return [forward("Board", () => this.toGame())];
  }
}
