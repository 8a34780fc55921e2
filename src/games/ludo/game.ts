import { invariant, requires } from "../../moldable/contracts.js";
import { actions, searches, type Action, type Search } from "../../moldable/tools.js";
import { views, type View } from "../../moldable/view.js";
import type { Playable } from "../playable.js";
import { Board } from "./board.js";
import { Die, isFace } from "./die.js";
import { gameActions, gameSearches, gameViews, statusOf } from "./game-views.js";
import type { Verdict } from "./judge.js";
import { Move, type Advance } from "./move.js";
import { Player } from "./player.js";
import { Position } from "./position.js";
import { Refusal } from "./refusal.js";
import { RollOff } from "./roll-off.js";
import { course, SIX, type Rules, type Seat } from "./rules.js";
import type { Progress, Token } from "./token.js";
import { Turn } from "./turn.js";

const progressOf = (token: Token): Progress => token.progress;

/** A game of Ludo. Brings board, players and die together, and keeps the order of play. */
export class Game implements Playable<Move> {
  /** The squares. */
  readonly board: Board;
  /** The players, in the order of play. */
  readonly players: readonly Player[];
  /** All tokens, player by player. */
  readonly tokens: readonly Token[];
  /** The die that everyone shares. */
  readonly die = new Die(this);
  /** How the first player was found, if the rules leave that to the die. */
  readonly rollOff: RollOff | undefined;

  private current: Player | undefined;
  private pending: Turn | undefined;
  private latest: Move | undefined;
  private finished: readonly Seat[] = [];
  /** The tokens' progress, which positions share until a token moves. */
  private progress: readonly Progress[] | undefined;

  constructor(
    readonly rules: Rules = course(),
    readonly seed = 1,
  ) {
    this.board = new Board(this);
    this.players = rules.seats.map((seat) => new Player(this, seat));
    const tokens: Token[] = [];
    for (const player of this.players) tokens.push(...player.tokens);
    this.tokens = tokens;
    this.rollOff = rules.rollsOff ? new RollOff(rules.seats, seed) : undefined;
    this.current = this.playerAt(this.rollOff?.winner ?? "A");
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
    return this.pending;
  }

  /** The latest move, if there is one. */
  get lastMove(): Move | undefined {
    return this.latest;
  }

  get moveCount(): number {
    return this.latest?.number ?? 0;
  }

  get moves(): Move[] {
    const moves: Move[] = [];
    for (let move = this.latest; move; move = move.before.lastMove) moves.push(move);
    return moves.reverse();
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
  roll(face: number = this.die.roll()): Turn {
    requires(this.current, "the game is not over", this);
    requires(!this.pending, "the last roll has been played", this);
    requires(isFace(face), "a die shows 1 to 6", this);
    return (this.pending = new Turn(this.current, face));
  }

  beginTurn(): readonly Move[] {
    return (this.pending ?? this.roll()).choices;
  }

  /** A token has moved, so the choices of a roll that was not played are void. */
  cancelTurn(): void {
    this.pending = undefined;
    this.progress = undefined;
  }

  play(move: Move): void {
    const turn = this.pending;
    requires(turn && turn.choices.includes(move), "the move is a choice of this turn", this);
    this.carryOut(move, turn.player);
  }

  /** Plays a roll with a token, or passes with it, if the rules allow. A refusal changes nothing. */
  attempt(roll: number, tokenNumber?: number): Verdict {
    requires(isFace(roll), "a die shows 1 to 6", this);
    if (!this.current) return new Refusal(this.position(), roll, "gameOver");
    const verdict = new Turn(this.current, roll).verdictOn(tokenNumber);
    if (verdict instanceof Move) this.carryOut(verdict, this.current);
    return verdict;
  }

  /** This moment, frozen; or the same board with another player to move. */
  position(toMove: Player | undefined = this.current): Position {
    const progress = (this.progress ??= this.tokens.map(progressOf));
    const seat = toMove?.seat ?? null;
    return new Position(this.rules, this.seed, progress, seat, this.finished, this.latest);
  }

  /** Makes this game stand as a position says. */
  restore({ progress, toMove, ranking, lastMove }: Position): void {
    for (const token of this.tokens) token.returnToCorner();
    this.tokens.forEach((token, index) => {
      const place = progress[index] ?? null;
      if (place !== null) token.placeAt(place);
    });
    this.current = toMove ? this.playerAt(toMove) : undefined;
    this.finished = ranking;
    this.latest = lastMove;
  }

  at(moveCount: number): Game {
    return (this.moves[moveCount]?.before ?? this.position()).toGame();
  }

  /** A copy of this game, which later moves leave alone. */
  snapshot(): Game {
    return this.position().toGame();
  }

  private carryOut(move: Move, player: Player): void {
    if (move.advance) this.advance(player, move.advance);
    this.pending = undefined;
    this.latest = move;
    if (player.hasFinished) this.finish(player);
    else if (!this.earnsAnotherRoll(move)) this.current = this.playerAfter(player);
  }

  private advance({ tokens }: Player, { number, to, captures }: Advance): void {
    const victim = captures ? this.tokenNamed(captures) : undefined;
    victim?.returnToCorner();
    tokens[number - 1]?.placeAt(to);
    const restarts = victim && this.rules.capturedTo === "start";
    if (restarts && victim.player.route.start.occupants.length === 0) victim.placeAt(0);
  }

  private earnsAnotherRoll({ roll, advance }: Move): boolean {
    return roll === SIX && (advance !== undefined || this.rules.rollsAgainAfterPass);
  }

  private finish(player: Player): void {
    this.finished = [...this.finished, player.seat];
    const next = this.rules.playsForEveryPlace ? this.playerAfter(player) : undefined;
    const isLast = next && this.finished.length === this.players.length - 1;
    if (isLast) this.finished = [...this.finished, next.seat];
    this.current = isLast ? undefined : next;
  }

  private playerAfter(player: Player): Player {
    invariant(this.finished.length < this.players.length, "someone is still playing", this);
    const next = (this.players[player.place + 1] ?? this.players[0]) as Player;
    return this.finished.length > 0 && this.finished.includes(next.seat)
      ? this.playerAfter(next)
      : next;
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
