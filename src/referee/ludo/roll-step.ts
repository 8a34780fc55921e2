import type { Blame, Comparison, Step } from "../protocol.js";
import type { Random } from "../../games/random.js";
import { FACES } from "../../games/ludo/die.js";
import { Position } from "../../games/ludo/game.js";
import type { Verdict } from "../../games/ludo/judge.js";
import { Move } from "../../games/ludo/move.js";
import { toRecord } from "../../games/ludo/record.js";
import { Refusal } from "../../games/ludo/refusal.js";
import { answerOf, contrast, readAnswer, standingOf } from "./answer.js";
import { blame } from "./blame.js";
import type { Engine } from "./engine.js";
import { rollLine } from "./lines.js";
import { rulesTested, rulesWeaklyTested } from "./rules-tested.js";

/** One in so many random lines is a forbidden one, where there is one. */
const FORBIDDEN_ONE_IN = 5;

/** A `roll` line as our engine plays it. With no verdict, it is the line `new`. */
export class RollStep implements Step {
  readonly answer: string;

  constructor(
    readonly engine: Engine,
    readonly verdict?: Verdict,
    /** The number of the chosen token, or 0 for a pass. */
    readonly choice = 0,
    /** How the game stands afterwards. */
    readonly position = verdict ? engine.after(verdict) : engine.opening,
  ) {
    this.answer = answerOf(this.position);
  }

  /** The position in which the line is sent. */
  get before(): Position {
    return this.verdict?.before ?? this.engine.opening;
  }

  get line(): string {
    return this.verdict ? rollLine(this.verdict.roll, this.choice) : "new";
  }

  get story(): string {
    const { verdict, choice, before } = this;
    if (!verdict) return "a new game";
    if (verdict instanceof Refusal) {
      const attempt = choice ? `tries token ${verdict.token}` : "tries to pass";
      const outcome = this.isForbidden
        ? verdict.outcome
        : "which is not moved, and the turn passes";
      return before.isOver ? outcome : `${before.toMove} ${attempt}, ${outcome}`;
    }
    if (!verdict.advance) return `${verdict.seat} cannot move, and passes`;
    const { token, from, to } = verdict.advance;
    const captures = this.engine.victimsOf(verdict).map(({ name }) => ` and captures ${name}`);
    return `token ${token} ${from === null ? "enters" : `goes from ${from} to ${to}`}${captures.join("")}`;
  }

  get rules(): readonly string[] {
    return rulesTested(this);
  }

  get weaklyTested(): readonly string[] {
    return rulesWeaklyTested(this);
  }

  get isForbidden(): boolean {
    return this.verdict instanceof Refusal && !this.engine.forfeits(this.verdict);
  }

  get isOver(): boolean {
    return this.position.isOver;
  }

  next(line: string): RollStep | undefined {
    const [, roll, token] = /^roll ([1-6]) (\d)$/.exec(line) ?? [];
    const verdict = roll && this.engine.verdicts(this.position, Number(roll))[Number(token)];
    return verdict ? new RollStep(this.engine, verdict, Number(token)) : undefined;
  }

  /** The lines with a roll, parted by whether the rules allow them. A pass comes last. */
  linesWith(roll: number): { legal: string[]; forbidden: string[] } {
    const verdicts = this.engine.verdicts(this.position, roll);
    const choices = [...verdicts.keys()].slice(1).concat(0);
    const lines = (areLegal: boolean): string[] =>
      choices
        .filter((choice) => verdicts[choice] instanceof Move === areLegal)
        .map((choice) => rollLine(roll, choice));
    return { legal: lines(true), forbidden: lines(false) };
  }

  randomLine(random: Random): string {
    const { legal, forbidden } = this.linesWith(random.pick(FACES));
    const misbehaves = legal.length === 0 || random.below(FORBIDDEN_ONE_IN) === 0;
    return random.pick(misbehaves ? forbidden : legal);
  }

  read(words: readonly string[]): string {
    return readAnswer(words, this.engine.rules);
  }

  blame(answer: string): Blame {
    return blame(this, standingOf(answer));
  }

  adopt(answer: string): RollStep | undefined {
    const position = this.engine.positionOf(standingOf(answer));
    return position && new RollStep(this.engine, this.verdict, this.choice, position);
  }

  compare(answer: string): Comparison {
    return contrast(this.engine.rules, this.position, standingOf(answer));
  }

  record(): object {
    const { before, verdict, engine } = this;
    // The notebook would refuse the moves of another reading, so it gets only where they have led.
    const lastMove = engine.readings.length === 0 ? before.lastMove : undefined;
    const { rules, seed, progress, toMove, ranking } = before;
    const game = new Position(rules, seed, progress, toMove, ranking, lastMove).toGame();
    if (verdict && !game.isOver) game.roll(verdict.roll);
    return toRecord(game);
  }
}
