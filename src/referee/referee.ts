import { randomAt } from "../games/random.js";
import { AFRESH, isolate, REPEATABLE, type Difference } from "./difference.js";
import { Failures, type Failure } from "./failures.js";
import { ProgramFailure, type Program } from "./program.js";
import type { OtherBoard, Protocol, Step } from "./protocol.js";
import { faultIn, fits, readingsFor, type Interpretation } from "./readings.js";
import { atRandom, fromList, type Avoids } from "./scripts.js";
import { Tally } from "./tally.js";
import { Trial, type Script, type Terms, type Transcript } from "./trial.js";

/** How much is played after the situations, and what is left out. */
export interface RefereeOptions {
  readonly games: number;
  readonly seed: number;
  /** The names of the rules that are not to be checked. */
  readonly skip?: readonly string[];
}

/** What the referee found. The program agrees unless there is a difference or a failure. */
export interface Ruling {
  readonly situations: number;
  /** How many seeded games were begun. */
  readonly games: number;
  /** The other readings that the program follows. */
  readonly readings: Interpretation;
  /** By rule: how many lines put it to the test, and found it kept. */
  readonly exercised: ReadonlyMap<string, number>;
  /** The rules that may be broken too, behind a rule that is broken or skipped. */
  readonly doubted: ReadonlySet<string>;
  /** One for each broken rule. */
  readonly differences: readonly Difference[];
  readonly otherBoard?: OtherBoard;
  readonly failure?: Failure;
}

/** Plays a program against our engine: each rule's situation, and then seeded games. */
export class Referee {
  private transcripts: Transcript[] = [];
  private tally = new Tally();
  private readonly failures = new Failures();
  private differences: Difference[] = [];
  /** The rules whose difference a later one has explained. If one comes again, it stays. */
  private readonly withdrawn = new Set<string>();
  private readings: Interpretation = [];
  private otherBoard: OtherBoard | undefined;
  private latest: Trial;
  private situations = 0;
  private games = 0;
  private isShrinking = false;

  constructor(
    private readonly protocol: Protocol,
    private readonly program: Program,
    private readonly options: RefereeOptions,
  ) {
    this.latest = new Trial(this.terms);
  }

  /** Plays for as long as answers can be had. The program is stopped whatever happens. */
  async check(): Promise<Ruling> {
    try {
      while (!(await this.attempt()));
      return this.ruling;
    } finally {
      this.program.stop();
    }
  }

  /** What it is doing, in a line. */
  get status(): string {
    const { games, situations, options, latest } = this;
    const line = `line ${latest.answers.length + 1}`;
    if (this.isShrinking) return `Found a difference. Looking for a shorter game, ${line}…`;
    if (games > 0) return `Playing game ${games} of ${options.games}, ${line}…`;
    return `Trying situation ${situations}, ${line}…`;
  }

  private get ruling(): Ruling {
    const { situations, games, readings, tally, differences, otherBoard, failures } = this;
    const [{ exercised }, failure] = [tally, failures.first];
    const doubted = new Set([
      ...tally.doubted,
      ...this.withdrawn,
      ...this.skipped,
      ...failures.suspects,
      // If nothing stood in the way, the lines that would test these better do not exist.
      ...(this.terms.waived.size > 0 || failure ? tally.weaklyTested : []),
    ]);
    return { situations, games, readings, exercised, doubted, differences, otherBoard, failure };
  }

  private get terms(): Terms {
    const waived = new Set([...this.skipped, ...this.differences.map(({ rule }) => rule)]);
    return { protocol: this.protocol, readings: this.readings, waived };
  }

  /** Once another board has broken one rule, the rest that depend on the board are left out. */
  private get skipped(): readonly string[] {
    const skip = [...(this.options.skip ?? []), ...this.failures.leftOut];
    const { rules = [] } = this.otherBoard ?? {};
    return this.differences.some(({ rule }) => rules.includes(rule)) ? [...skip, ...rules] : skip;
  }

  /** Tells whether it is done. After a line with no answer, it may begin again without such lines. */
  private async attempt(): Promise<boolean> {
    try {
      return await this.playAll();
    } catch (error) {
      if (!(error instanceof ProgramFailure)) throw error;
      this.program.stop();
      this.isShrinking = false;
      this.failures.add(error, this.latest);
      return this.failures.endsCheck;
    }
  }

  /** Tells whether it is done. If the program turns out to follow other readings, it is not. */
  private async playAll(): Promise<boolean> {
    const { readings } = this;
    this.tally = new Tally();
    for (const script of this.schedule()) {
      let trial = await this.play(script());
      for (; trial.differs; trial = await this.play(script())) {
        const rule = await this.account(trial);
        if (rule === AFRESH || rule === REPEATABLE) {
          if (this.skipped.includes(rule)) break;
          // Such a program's further answers would say nothing about the rules of play.
          return true;
        }
        if (this.readings !== readings) return false;
      }
      if (trial.differs) continue;
      this.transcripts.push({ lines: trial.lines, answers: trial.answers });
      this.tally.add(trial);
    }
    await this.program.expectSilence();
    return true;
  }

  /** Each game as a way to begin it, since it is played again after a fault. */
  private *schedule(): Iterable<() => Script> {
    const { protocol, readings, options } = this;
    this.situations = this.games = 0;
    for (const lines of protocol.situations(readings)) {
      this.situations++;
      yield () => fromList(lines, this.avoidedInSituations());
    }
    while (this.games < options.games) {
      const number = this.games++;
      yield () => atRandom(randomAt(options.seed, number), this.avoidedInGames());
    }
  }

  /** A forbidden line that the program is known to play would spoil the rest of a situation. */
  private avoidedInSituations(): Avoids {
    const [isSkipped, isWaived] = [this.testsAny(this.skipped), this.testsAny(this.terms.waived)];
    return (step) => (step.isForbidden ? isWaived(step) : isSkipped(step));
  }

  /** A broken rule is avoided only if the game cannot go on from the program's answer. */
  private avoidedInGames(): Avoids {
    const fatal = this.differences.filter(({ trial }) => !trial.lastStep.adopt?.(trial.lastAnswer));
    return this.testsAny([...this.skipped, ...fatal.map(({ rule }) => rule)]);
  }

  private testsAny(rules: Iterable<string>): Avoids {
    const avoided = [...rules].filter((rule) => !this.protocol.unavoidable.includes(rule));
    return (step: Step) => avoided.length > 0 && step.rules.some((rule) => avoided.includes(rule));
  }

  /** Puts a wrong answer down to other readings, or else to the rule that it returns. */
  private async account(trial: Trial): Promise<string | undefined> {
    const { terms, transcripts, program } = this;
    await program.expectSilence();
    const other = readingsFor(terms, transcripts, trial);
    if (other) {
      transcripts.push(trial);
      this.readings = other;
      return undefined;
    }
    this.isShrinking = true;
    const difference = await isolate(faultIn(terms, transcripts, trial), transcripts, {
      play: (lines, under) => this.play(fromList(lines, this.testsAny(this.skipped)), under),
      restart: () => program.stop(),
    });
    if (this.differences.length === 0) await this.measureBoard();
    this.isShrinking = false;
    if (!this.skipped.includes(difference.rule)) this.note(difference);
    return difference.rule;
  }

  private note(difference: Difference): void {
    const isExplained = ({ rule, trial }: Difference): boolean =>
      trial.suspects.includes(difference.rule) && !this.withdrawn.has(rule);
    const explained = this.differences.filter(isExplained);
    for (const { rule } of explained) this.withdrawn.add(rule);
    this.differences = [...this.differences.filter((it) => !explained.includes(it)), difference];
    this.readings = difference.readings;
    const { terms } = this;
    this.transcripts = this.transcripts.filter((each) => fits(terms, [each]));
  }

  /** Measuring sends lines that the rules may forbid, so a program that fails at one is not blamed. */
  private async measureBoard(): Promise<void> {
    try {
      this.otherBoard = await this.protocol.measure?.((line) =>
        this.program.ask(line, (words) => words.join(" ")),
      );
    } catch (error) {
      if (!(error instanceof ProgramFailure)) throw error;
    }
    this.program.stop();
  }

  private play(script: Script, terms = this.terms): Promise<Trial> {
    if (this.skipped.includes(AFRESH)) this.program.stop();
    this.latest = new Trial(terms);
    return this.latest.playOn(this.program, script);
  }
}
