// One move from a given position, in the lines `new`, `place SEAT TOKEN PROGRESS` and
// `play SEAT TOKEN DIE`. The rules of a move apply, but no turn is kept and nobody passes.
import type { Blame, Comparison, Protocol, Reading, Step } from "../protocol.js";
import { range } from "../../games/definition.js";
import type { Random } from "../../games/random.js";
import { FACES } from "../../games/ludo/die.js";
import type { Position } from "../../games/ludo/game.js";
import { toRecord } from "../../games/ludo/record.js";
import { ringLength } from "../../games/ludo/ring.js";
import type { Rules } from "../../games/ludo/rules.js";
import type { Progress } from "../../games/ludo/token.js";
import { answerOf, contrast, readAnswer, standingOf, type Standing } from "./answer.js";
import { Engine } from "./engine.js";
import { tokenLine } from "./lines.js";
import { boardOf, measureByPlays } from "./other-board.js";
import { RollStep } from "./roll-step.js";
import { readingsOf, ruleTexts, type ReadingName, type RuleName } from "./rule-texts.js";
import { plansFor } from "./situations.js";

/** The rules and readings of the whole game that are about the order of play. */
// prettier-ignore
const OF_TURNS: readonly string[] = [
  "mustMove", "pass", "forbidden", "turnOrder", "rollAgain", "captureWithSix", "unplayedSix",
  "finished", "end", "gameOver", "ownTokenEndsTurn", "overshootEndsTurn", "sixIsRolledAgain",
] satisfies (RuleName | ReadingName)[];

const OWN_RULES = {
  newGame: "a game begins with every token in its corner",
  place: "a token that is placed stands on that square of its route",
};

/** How many lines a random game has, and how many of them try to place a token. */
const LINES = { inAll: 60, placing: 8 };

/** The protocol of single moves under some rules. */
export function positionProtocol(rules: Rules): Protocol {
  const isOfMoves = (name: string): boolean => !OF_TURNS.includes(name);
  const texts = Object.entries(ruleTexts(rules)).filter(([name]) => isOfMoves(name));
  const opening = (readings: readonly Reading[]): PositionStep => {
    const engine = new Engine(rules, readings);
    return new PositionStep("new", engine, engine.opening);
  };
  return {
    title: `Ludo, single moves, ${rules.name} rules, ${boardOf(rules)}`,
    rules: { ...OWN_RULES, ...Object.fromEntries(texts), ...OWN_RULES },
    unavoidable: ["newGame", "place", "othersStay"],
    readings: readingsOf(rules).filter(({ rule, name }) => isOfMoves(rule) && isOfMoves(name)),
    beyond: ["whose turn it is, passing and the end of the game, which need --level game"],
    begin: (line, readings) => (line === "new" ? opening(readings) : undefined),
    randomBeginning: () => "new",
    situations(readings) {
      const engine = new Engine(rules, readings);
      return plansFor(engine).flatMap(({ progress, toMove, roll }) =>
        range(1, rules.tokensEach).map((token) => [
          ...linesPlacing(progress, engine),
          `play ${toMove} ${token} ${roll}`,
        ]),
      );
    },
    *simpler(steps: readonly PositionStep[]) {
      const { line, roll, engine } = steps.at(-1) as PositionStep;
      const lines = roll && [...linesPlacing(roll.before.progress, engine), line];
      if (lines && steps.slice(0, -1).some((step) => step.roll)) yield lines;
    },
    measure: (ask) => measureByPlays(ask, rules),
  };
}

function linesPlacing(progress: readonly (Progress | undefined)[], { tokens }: Engine): string[] {
  const lines = tokens.flatMap((token, index) => {
    const place = progress[index] ?? null;
    return place === null ? [] : tokenLine("place", token, place);
  });
  return ["new", ...lines];
}

class PositionStep implements Step {
  readonly isOver = false;
  readonly answer: string;
  private readonly count: number;

  constructor(
    readonly line: string,
    readonly engine: Engine,
    private readonly position: Position,
    private readonly previous?: PositionStep,
    /** A `play` line, as a roll of the whole game. */
    readonly roll?: RollStep,
  ) {
    this.answer = answerOf({ toMove: null, progress: position.progress });
    this.count = (previous?.count ?? 0) + 1;
  }

  get story(): string {
    const [, seat, number, progress] = this.line.split(" ");
    if (!this.previous) return "a new game";
    return (
      this.roll?.story ?? `token ${this.engine.tokenOf(seat, number)?.name} is put on ${progress}`
    );
  }

  get rules(): readonly string[] {
    if (!this.roll) return [this.previous ? "place" : "newGame"];
    return this.roll.rules.filter((rule) => !OF_TURNS.includes(rule));
  }

  get weaklyTested(): readonly string[] | undefined {
    return this.roll?.weaklyTested;
  }

  get isForbidden(): boolean {
    return this.roll?.isForbidden ?? false;
  }

  next(line: string): PositionStep | undefined {
    const { engine, position } = this;
    const [verb, seat, number, amount] = line.split(" ");
    const token = engine.tokenOf(seat, number);
    if (!token || position.ranking.length > 0 || this.count >= LINES.inAll) return undefined;
    if (verb === "place") {
      if (this.roll || engine.squareOf(token, position)) return undefined;
      const progress = position.progress.with(engine.tokens.indexOf(token), Number(amount));
      const after = this.unfinished({ toMove: null, progress });
      return after && new PositionStep(line, engine, after, this);
    }
    const verdicts = engine.verdicts(position.withToMove(token.player.seat), Number(amount));
    const roll = new RollStep(engine, verdicts[token.number], token.number);
    return new PositionStep(line, engine, roll.position, this, roll);
  }

  randomLine(random: Random): string {
    const { tokens, rules } = this.engine;
    const play = tokenLine("play", random.pick(tokens), random.pick(FACES));
    if (this.roll || this.count > LINES.placing) return play;
    const places = ringLength(rules.size) + rules.goalSquares;
    const lines = random.shuffled(tokens).map((it) => tokenLine("place", it, random.below(places)));
    return lines.slice(0, rules.seats.length).find((line) => this.next(line)) ?? play;
  }

  /** The first word is not looked at, so that one adapter serves all levels. */
  read(words: readonly string[]): string {
    return readAnswer(words, this.engine.rules).replace(/^./, "-");
  }

  blame(answer: string): Blame {
    if (!this.roll) return { suspects: this.rules };
    const theirs = { ...standingOf(answer), toMove: this.position.toMove };
    return this.roll.blame(answerOf(theirs));
  }

  adopt(answer: string): PositionStep | undefined {
    const position = this.unfinished(standingOf(answer));
    return position && new PositionStep(this.line, this.engine, position, this.previous, this.roll);
  }

  compare(answer: string): Comparison {
    return contrast(this.engine.rules, standingOf(this.answer), standingOf(answer));
  }

  record(): object {
    const { engine, roll, previous = this } = this;
    if (!roll?.verdict) return toRecord(previous.position.toGame());
    // The moves so far kept to no order of play, so the record holds only where they have led.
    const game = (engine.positionOf(roll.before) as Position).toGame();
    game.roll(roll.verdict.roll);
    return toRecord(game);
  }

  /** The position with some places, if it is possible and nobody has finished. */
  private unfinished({ progress }: Standing): Position | undefined {
    const position = this.engine.positionOf({ toMove: "A", progress });
    return position?.ranking.length === 0 ? position : undefined;
  }
}
