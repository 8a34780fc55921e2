import type { Program } from "./program.js";
import { linesOf, stepsOf, type Protocol, type Reading, type Step } from "./protocol.js";

/** The lines of a game, and a program's answers. It is small enough to keep for every game. */
export interface Transcript {
  readonly lines: readonly string[];
  readonly answers: readonly string[];
}

/** One game as a program played it: up to its first wrong answer, or else to the end. */
export class Trial implements Transcript {
  readonly answers: string[] = [];
  private sent = 0;

  constructor(private readonly planned: readonly Step[]) {}

  /** The steps whose lines were sent. */
  get steps(): readonly Step[] {
    return this.planned.slice(0, this.sent);
  }

  get lines(): string[] {
    return linesOf(this.steps);
  }

  /** The last step that was sent. Requires that there is one. */
  get lastStep(): Step {
    return this.planned[this.sent - 1] as Step;
  }

  get lastAnswer(): string {
    return this.answers.at(-1) ?? "";
  }

  /** Whether the last answer is wrong. */
  get differs(): boolean {
    return this.lastAnswer !== this.lastStep.answer;
  }

  async playOn(program: Program): Promise<this> {
    for (const step of this.planned) {
      this.sent++;
      this.answers.push(await program.ask(step.line, (words) => step.read(words)));
      if (this.differs) break;
    }
    return this;
  }

  /** A transcript as it is judged under some readings, cut at the first answer that is then wrong. */
  static of(
    { lines, answers }: Transcript,
    protocol: Protocol,
    readings: readonly Reading[],
  ): Trial {
    const trial = new Trial(stepsOf(protocol, lines, readings));
    for (const answer of answers.slice(0, trial.planned.length)) {
      trial.sent = trial.answers.push(answer);
      if (trial.differs) break;
    }
    return trial;
  }
}
