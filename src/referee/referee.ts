import { randomAt } from "../games/random.js";
import { ProgramFailure, type Program } from "./program.js";
import { randomGame, stepsOf, type Protocol, type Step } from "./protocol.js";
import { explains, faultIn, interpretationsOf } from "./readings.js";
import type { Fault, Interpretation } from "./readings.js";
import { shrink } from "./shrink.js";
import { Trial, type Transcript } from "./trial.js";

/** How much is played after the situations. */
export interface RefereeOptions {
  readonly games: number;
  readonly seed: number;
}

/** A fault, as it is shown. */
export interface Difference extends Fault {
  /** The lines of earlier games, if a fresh program shows the fault only after them. */
  readonly prelude: readonly string[];
  /** Whether a fresh program gave a wrong answer again. */
  readonly isRepeatable: boolean;
}

/** What the referee found. The program agrees unless there is a difference or a failure. */
export interface Ruling {
  readonly situations: number;
  /** How many seeded games were begun. */
  readonly games: number;
  /** The other readings that the program follows. */
  readonly readings: Interpretation;
  /** By rule: how many lines put it to the test, and got the right answer. */
  readonly exercised: ReadonlyMap<string, number>;
  readonly difference?: Difference;
  /** Why the program gave no answer, and the game up to that line. */
  readonly failure?: { readonly error: ProgramFailure; readonly steps: readonly Step[] };
}

/** Plays a program against our engine: each rule's situation, and then seeded games. */
export class Referee {
  private readonly transcripts: Transcript[] = [];
  private readonly exercised = new Map<string, number>();
  private latest = new Trial([]);
  private readings: Interpretation = [];
  private situations = 0;
  private games = 0;
  private isShrinking = false;

  constructor(
    private readonly protocol: Protocol,
    private readonly program: Program,
    private readonly options: RefereeOptions,
  ) {}

  /** Plays up to the first fault, or to the end. The program is stopped whatever happens. */
  async check(): Promise<Ruling> {
    try {
      const fault = await this.findFault();
      if (!fault) return this.tally;
      this.isShrinking = true;
      return { ...this.tally, readings: fault.readings, difference: await this.isolate(fault) };
    } catch (error) {
      if (!(error instanceof ProgramFailure)) throw error;
      return { ...this.tally, failure: { error, steps: this.latest.steps } };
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

  private get tally(): Ruling {
    const { situations, games, readings, exercised } = this;
    return { situations, games, readings, exercised };
  }

  /** Whenever another reading explains all answers so far, the checks begin again under it. */
  private async findFault(): Promise<Fault | undefined> {
    const { protocol, transcripts } = this;
    while (true) {
      const last = await this.firstDifference();
      await this.program.expectSilence();
      if (!last) return undefined;
      const other = interpretationsOf(protocol).find((readings) =>
        explains(protocol, readings, [last, ...transcripts]),
      );
      if (!other) return faultIn(protocol, this.readings, transcripts, last);
      transcripts.push(last);
      this.readings = other;
    }
  }

  private async firstDifference(): Promise<Trial | undefined> {
    this.exercised.clear();
    for (const steps of this.schedule()) {
      const trial = await this.play(steps);
      if (trial.differs) return trial;
      this.transcripts.push({ lines: trial.lines, answers: trial.answers });
      for (const rule of steps.flatMap(({ rules }) => rules)) {
        this.exercised.set(rule, (this.exercised.get(rule) ?? 0) + 1);
      }
    }
    return undefined;
  }

  private *schedule(): Iterable<readonly Step[]> {
    const { protocol, readings, options } = this;
    this.situations = this.games = 0;
    for (const lines of protocol.situations(readings)) {
      this.situations++;
      yield stepsOf(protocol, lines, readings);
    }
    while (this.games < options.games)
      yield randomGame(protocol, readings, randomAt(options.seed, this.games++));
  }

  /** Finds the fewest lines with which a program that has just started shows the fault. */
  private async isolate(fault: Fault): Promise<Difference> {
    const found = { ...fault, prelude: [], isRepeatable: true };
    if (await this.recursAfter([], fault.trial)) {
      const trial = await shrink(this.protocol, fault.trial, (lines) => this.retry(lines, fault));
      return (await this.recursAfter([], trial)) ? { ...found, trial } : found;
    }
    for (const earlier of [this.transcripts.slice(-1), this.transcripts]) {
      const prelude = earlier.flatMap(({ lines }) => lines);
      if (await this.recursAfter(earlier, fault.trial)) return { ...found, prelude };
    }
    return { ...found, isRepeatable: false };
  }

  private async recursAfter(earlier: readonly Transcript[], trial: Trial): Promise<boolean> {
    this.program.stop();
    for (const { lines } of earlier) await this.play(stepsOf(this.protocol, lines, this.readings));
    const again = await this.play(trial.steps);
    return again.steps.length === trial.steps.length && again.lastAnswer === trial.lastAnswer;
  }

  private async retry(lines: readonly string[], fault: Fault): Promise<Trial | undefined> {
    const steps = stepsOf(this.protocol, lines, fault.readings);
    if (steps.length < lines.length) return undefined;
    const trial = await this.play(steps);
    const isExcused = (readings: Interpretation): boolean =>
      explains(this.protocol, readings, [trial]);
    return trial.differs && !fault.possible.some(isExcused) ? trial : undefined;
  }

  private play(steps: readonly Step[]): Promise<Trial> {
    this.latest = new Trial(steps);
    return this.latest.playOn(this.program);
  }
}
