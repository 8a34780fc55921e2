// Only placing and moving, in the lines `new`, `place SEAT TOKEN PROGRESS` and `move SEAT TOKEN STEPS`.
// No turn is kept, and no line is sent that would need a rule: each ends on a free square.
import type { Blame, Comparison, Protocol, Step } from "../protocol.js";
import { range } from "../../games/definition.js";
import type { Random } from "../../games/random.js";
import { FACES } from "../../games/ludo/die.js";
import { Position } from "../../games/ludo/game.js";
import { toRecord } from "../../games/ludo/record.js";
import { lapLength, ringIndexOf } from "../../games/ludo/ring.js";
import type { Rules } from "../../games/ludo/rules.js";
import type { Token } from "../../games/ludo/token.js";
import { answerOf, contrast, readAnswer, standingOf } from "./answer.js";
import { Engine } from "./engine.js";
import { tokenLine } from "./lines.js";
import { boardOf, measureByMoves } from "./other-board.js";

const RULES = {
  newGame: "a game begins with every token in its corner",
  place: "a token that is placed stands on that square of its route",
  steps: "a token moves along its route by as many squares as it is told",
  aroundTheRing: "the ring is closed, so its last square leads on to A's start square",
  reachGoal: "after one lap a token turns into its own goal",
  othersStay: "placing or moving a token leaves all others where they are",
};

/** No game ends at this level, so it is cut off. A walk round the largest ring fits in. */
const LINES_IN_A_GAME = 150;

/** The protocol of the first exercise. */
export function movesProtocol(rules: Rules): Protocol {
  const lap = lapLength(rules);
  const engine = new Engine(rules, []);
  return {
    title: `Ludo, placing and moving, ${boardOf(rules)}`,
    rules: RULES,
    unavoidable: ["newGame", "place", "othersStay"],
    readings: [],
    beyond: ["turns, captures and all other rules of play, which need --level game"],
    begin: (line) => (line === "new" ? new MoveStep(line, engine, engine.opening) : undefined),
    randomBeginning: () => "new",
    // Each token walks its whole route, a square at a time, so that every link is tried.
    situations: () =>
      engine.tokens.map((token) => [
        "new",
        tokenLine("place", token, 0),
        ...range(1, lap).map(() => tokenLine("move", token, 1)),
      ]),
    *simpler(steps: readonly MoveStep[]) {
      const { line, change } = steps.at(-1) as MoveStep;
      if (steps.length > 3 && change?.from !== undefined) {
        yield ["new", tokenLine("place", change.token, change.from), line];
      }
    },
    measure: (ask) => measureByMoves(ask, rules),
  };
}

/** What a line does to one token. A token that is placed comes from nowhere. */
interface Change {
  readonly before: MoveStep;
  readonly token: Token;
  readonly from: number | undefined;
  readonly to: number;
}

class MoveStep implements Step {
  readonly isForbidden = false;
  readonly isOver = false;
  readonly answer: string;
  private readonly count: number;

  constructor(
    readonly line: string,
    private readonly engine: Engine,
    private readonly position: Position,
    readonly change?: Change,
  ) {
    this.answer = answerOf({ toMove: null, progress: position.progress });
    this.count = (change?.before.count ?? 0) + 1;
  }

  get story(): string {
    if (!this.change) return "a new game";
    const { token, from, to } = this.change;
    return `token ${token.name} ${from === undefined ? "is put on" : `goes from ${from} to`} ${to}`;
  }

  get rules(): (keyof typeof RULES)[] {
    const hasCompany = this.position.progress.filter((place) => place !== null).length > 1;
    return hasCompany ? [this.rule, "othersStay"] : [this.rule];
  }

  next(line: string): MoveStep | undefined {
    const { engine, position } = this;
    const [verb, seat, number, amount] = line.split(" ");
    const token = engine.tokenOf(seat, number);
    if (!token || this.count >= LINES_IN_A_GAME) return undefined;
    const from = verb === "move" ? engine.progressOf(token, position) : undefined;
    if (from === null || engine.isInGoal(from)) return undefined;
    const to = (from ?? 0) + Number(amount);
    const target = token.player.route.squareAt(to);
    const isTaken = engine.tokens.some((each) => engine.squareOf(each, position) === target);
    if (!target || isTaken) return undefined;
    const progress = position.progress.with(engine.tokens.indexOf(token), to);
    const after = new Position(position.rules, position.seed, progress, position.toMove);
    const own = token.player.tokens;
    if (own.every((each) => engine.isInGoal(engine.progressOf(each, after)))) return undefined;
    return new MoveStep(line, engine, after, { before: this, token, from, to });
  }

  randomLine(random: Random): string {
    const { tokens, rules } = this.engine;
    const lines = random
      .shuffled(tokens)
      .flatMap((token) => [
        tokenLine("move", token, random.pick(FACES)),
        tokenLine("place", token, random.below(lapLength(rules))),
      ]);
    return lines.find((line) => this.next(line)) ?? "";
  }

  /** The first word is not looked at, so that one adapter serves both levels. */
  read(words: readonly string[]): string {
    return readAnswer(words, this.position.rules).replace(/^./, "-");
  }

  blame(answer: string): Blame {
    const { progress } = this.position;
    const theirs = standingOf(answer);
    const index = this.change && this.engine.tokens.indexOf(this.change.token);
    const isTokenRight = index !== undefined && theirs.progress[index] === progress[index];
    if (isTokenRight) return { suspects: ["othersStay"], kept: [this.rule] };
    return { suspects: this.change?.from === undefined ? [this.rule] : [this.rule, "steps"] };
  }

  compare(answer: string): Comparison {
    const { rules, progress } = this.position;
    return contrast(rules, { toMove: null, progress }, standingOf(answer));
  }

  record(): object {
    return toRecord((this.change?.before ?? this).position.toGame());
  }

  private get rule(): keyof typeof RULES {
    if (!this.change) return "newGame";
    const { token, from, to } = this.change;
    const { size } = this.position.rules;
    if (from === undefined) return "place";
    if (this.engine.isInGoal(to)) return "reachGoal";
    const squareAt = (progress: number): number => ringIndexOf(token.player.seat, progress, size);
    return squareAt(to) < squareAt(from) ? "aroundTheRing" : "steps";
  }
}
