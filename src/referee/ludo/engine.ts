import type { Reading } from "../protocol.js";
import { Game, Position } from "../../games/ludo/game.js";
import { judge, judgePass, type Verdict } from "../../games/ludo/judge.js";
import { Move } from "../../games/ludo/move.js";
import { Refusal } from "../../games/ludo/refusal.js";
import { lapLength } from "../../games/ludo/ring.js";
import { SIX, type Rules, type Seat } from "../../games/ludo/rules.js";
import type { Square } from "../../games/ludo/square.js";
import type { Progress, Token } from "../../games/ludo/token.js";
import { setUp } from "../../games/ludo/set-up.js";
import { attempt } from "../../moldable/reflect.js";
import type { Standing } from "./answer.js";
import type { ReadingName } from "./rule-texts.js";

/** Our game, under some readings. It plays a roll in any position, and remembers none. */
export class Engine {
  readonly rules: Rules;
  /** How a game begins. */
  readonly opening: Position;
  private readonly game: Game;

  constructor(
    preset: Rules,
    readonly readings: readonly Reading[],
  ) {
    this.rules = {
      ...preset,
      capturedTo: this.follows("toStartSquare") ? "start" : preset.capturedTo,
      movesInGoal: preset.movesInGoal || this.follows("movesInGoal"),
      safeStarts: preset.safeStarts && !this.follows("noSafeSquares"),
      playsForEveryPlace: preset.playsForEveryPlace && !this.follows("firstWinEnds"),
    };
    this.game = new Game(this.rules);
    this.opening = this.game.position();
  }

  /** The tokens, for their names, players and routes. Where they stand is for a position to say. */
  get tokens(): readonly Token[] {
    return this.game.tokens;
  }

  tokenNamed(name: string): Token {
    return this.game.tokenNamed(name);
  }

  /** The token that two words of a line stand for, such as `B` and `1`. */
  tokenOf(seat?: string, number?: string): Token | undefined {
    return this.tokens.filter(({ player }) => player.seat === seat)[Number(number) - 1];
  }

  /** How far a position has a token. */
  progressOf(token: Token, { progress }: Position): Progress {
    return progress[this.tokens.indexOf(token)] ?? null;
  }

  /** The square on which a position has a token. */
  squareOf(token: Token, position: Position): Square | undefined {
    return token.player.route.squareAt(this.progressOf(token, position) ?? -1);
  }

  /** Whether some progress lies beyond the ring. */
  isInGoal(progress: Progress = null): boolean {
    return progress !== null && progress >= lapLength(this.rules);
  }

  /** Whether the player to move has a token in the corner, and one on the start square. */
  isStartBlocked({ progress, toMove }: Position): boolean {
    const own = progress.filter((_, index) => this.tokens[index]?.player.seat === toMove);
    return own.includes(null) && own.includes(0);
  }

  /** The verdict on each choice with a roll: on a pass, and then on token 1, 2 and so on. */
  verdicts(before: Position, roll: number): Verdict[] {
    const numbers = Array.from({ length: this.rules.tokensEach }, (_, index) => index + 1);
    const ours = numbers.map((number) => judge(before, roll, number));
    const verdicts = ours.map((verdict) =>
      verdict instanceof Move ? this.reconsider(verdict, ours) : verdict,
    );
    // A reading can forbid every move that we allow, and then the player may pass.
    const mustPass = !before.isOver && verdicts.every((verdict) => verdict instanceof Refusal);
    return [mustPass ? new Move(before, roll) : judgePass(before, roll), ...verdicts];
  }

  /** Whether a refusal costs the player the turn. */
  forfeits(verdict: Verdict): boolean {
    if (verdict instanceof Move) return false;
    if (verdict.rule === "ownToken") return this.follows("ownTokenEndsTurn");
    return verdict.rule === "exactRoll" && this.follows("overshootEndsTurn");
  }

  /** Whether the readings leave open if the turn passes, after a line that moves nothing. */
  leavesTurnOpen(verdict: Verdict, choice: number): boolean {
    const { before, roll } = verdict;
    if (this.losesBlockedSix && this.isBlockedSix(verdict)) {
      return choice > 0 && (this.follows("sixIsLost") || this.forfeits(verdict));
    }
    // Where choosing a token would lose the turn, a game need not offer a pass as well.
    if (verdict instanceof Move) {
      return choice === 0 && this.verdicts(before, roll).some((each) => this.forfeits(each));
    }
    if (!this.forfeits(verdict)) return false;
    const from = before.mover ? before.progressOf(before.mover, choice) : null;
    return roll === SIX || (verdict.rule === "ownToken" && this.isInGoal((from ?? 0) + roll));
  }

  /** The position that a program claims, unless no game can stand like that. */
  positionOf({ toMove, progress }: Standing): Position | undefined {
    const { seats, tokensEach } = this.rules;
    const placing = Object.fromEntries(
      seats.map((seat, at) => [seat, progress.slice(at * tokensEach, (at + 1) * tokensEach)]),
    );
    const seat = seats.find((each) => each === toMove);
    const position = attempt(() => setUp(this.rules, placing, seat).position(), undefined);
    return position?.toMove === toMove ? position : undefined;
  }

  /** The position after a line with some verdict. */
  after(move: Verdict): Position {
    const { game, rules } = this;
    if (!(move instanceof Move)) {
      const { before } = move;
      return this.forfeits(move)
        ? before.withToMove(seatAfter(before.toMove as Seat, before))
        : before;
    }
    const { before, roll, seat, advance } = move;
    if (!advance) {
      const next = this.rollsAgainAfterPass(move) ? seat : seatAfter(seat, before);
      return withTurn(before, next, move);
    }
    game.restore(before);
    const victims = this.victimsOf(move);
    game.attempt(roll, advance.number);
    // Our game lets all share a start square, so those whom a reading captures there are left.
    for (const victim of victims.filter(({ name }) => name !== advance.captures)) {
      victim.returnToCorner();
      if (rules.capturedTo === "start") victim.restart();
    }
    const after = game.position();
    const endsTurn = victims.length > 0 && after.toMove === seat && this.follows("captureEndsTurn");
    return endsTurn ? withTurn(after, seatAfter(seat, after), move) : after;
  }

  /** The tokens that stand where a move ends. */
  metBy({ advance, before }: Move): Token[] {
    const target = advance && this.tokenNamed(advance.token).player.route.squareAt(advance.to);
    return target ? this.tokens.filter((token) => this.squareOf(token, before) === target) : [];
  }

  /** The tokens that a move captures. */
  victimsOf(move: Move): Token[] {
    const isSafe = (token: Token): boolean => {
      const square = this.squareOf(token, move.before);
      const isOwn = square === token.player.route.start;
      return Boolean(square?.isSafe) && (isOwn || !this.follows("ownStartIsSafe"));
    };
    return this.metBy(move).filter((token) => !isSafe(token));
  }

  private follows(name: ReadingName): boolean {
    return this.readings.some((reading) => reading.name === name);
  }

  private get losesBlockedSix(): boolean {
    return this.follows("sixIsLost") || this.follows("sixIsRolledAgain");
  }

  private isBlockedSix({ roll, before }: Verdict): boolean {
    return roll === SIX && this.isStartBlocked(before);
  }

  private landsOnTakenStart(move: Move): boolean {
    if (!this.follows("safeSquaresBlock")) return false;
    return this.metBy(move).some((token) => this.squareOf(token, move.before)?.isSafe);
  }

  private anyOvershoots({ before, seat, roll }: Move): boolean {
    return this.tokens.some((token) => {
      const from = token.player.seat === seat ? this.progressOf(token, before) : null;
      const mayMove = from !== null && (this.rules.movesInGoal || !this.isInGoal(from));
      return mayMove && !token.player.route.squareAt(from + roll);
    });
  }

  /** The readings' verdict on a move that we allow. `all` are our verdicts on the same roll. */
  private reconsider(move: Move, all: readonly Verdict[]): Verdict {
    if (this.landsOnTakenStart(move)) return new ReadingRefusal(move, "safeSquare");
    if (this.follows("overshootStopsAll") && this.anyOvershoots(move)) {
      return new ReadingRefusal(move, "exactRoll");
    }
    if (this.readings.length === 0 || !this.isBlockedSix(move)) return move;
    const clears = (verdict: Verdict): boolean =>
      verdict instanceof Move && verdict.advance?.from === 0 && !this.landsOnTakenStart(verdict);
    const failsToClear = this.follows("clearsStart") && !clears(move) && all.some(clears);
    return this.losesBlockedSix || failsToClear ? new ReadingRefusal(move, "blockedStart") : move;
  }

  private rollsAgainAfterPass(move: Move): boolean {
    if (this.losesBlockedSix && this.isBlockedSix(move)) return this.follows("sixIsRolledAgain");
    const { roll, before, seat } = move;
    const onTheWay = this.tokens.filter(
      (token) => token.player.seat === seat && !this.isInGoal(this.progressOf(token, before)),
    );
    const isSpared = this.follows("onlyLastTokenLosesSix") && onTheWay.length > 1;
    return roll === SIX && (this.rules.rollsAgainAfterPass || isSpared);
  }
}

/** A move that we allow, and that another reading forbids. */
export class ReadingRefusal extends Refusal {
  constructor(
    { before, roll, advance }: Move,
    /** The rule that is read differently. No rule of ours fits, so `rule` is not to be used. */
    readonly reread: "blockedStart" | "safeSquare" | "exactRoll",
  ) {
    super(before, roll, "mustEnter", advance?.token);
  }

  override get reason(): string {
    return "your reading does not allow it";
  }
}

/** The next player who has not finished. */
export function seatAfter(seat: Seat, { rules: { seats }, ranking }: Position): Seat {
  const playing = seats.filter((each) => each === seat || !ranking.includes(each));
  return playing[(playing.indexOf(seat) + 1) % playing.length] as Seat;
}

function withTurn({ rules, seed, progress, ranking }: Position, seat: Seat, move: Move): Position {
  return new Position(rules, seed, progress, seat, ranking, move);
}
