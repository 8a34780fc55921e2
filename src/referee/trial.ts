import type { Program } from "./program.js";
import { linesOf, type Protocol, type Reading, type Step } from "./protocol.js";

/** What a program's answers are judged by. */
export interface Terms {
  readonly protocol: Protocol;
  readonly readings: readonly Reading[];
  /** The rules that are skipped or known to be broken. An answer that they explain is no new fault. */
  readonly waived: ReadonlySet<string>;
}

/** The lines of a game, and a program's answers. It is small enough to keep for every game. */
export interface Transcript {
  readonly lines: readonly string[];
  readonly answers: readonly string[];
}

/** Chooses the next step of a game as it stands, or ends the game with none. */
export type Script = (trial: Trial) => Step | undefined;

/**
 * One game as a program played it, up to its first new fault. After an answer that a waived rule
 * explains, the game goes on from the program's own position, if there is such a position.
 */
export class Trial implements Transcript {
  /** The steps whose lines were sent. */
  readonly steps: Step[] = [];
  readonly answers: string[] = [];
  /** By the index of a step: the waived rule that explains its answer. */
  readonly excused = new Map<number, string>();
  /** The rules that such an answer would have broken, had it not been explained. */
  readonly doubted = new Set<string>();
  /** The rules that may have been broken, if the last answer is a new fault. */
  suspects: readonly string[] = [];
  private readonly partlyKept = new Map<Step, readonly string[]>();
  private current: Step | undefined;

  constructor(readonly terms: Terms) {}

  /** A transcript as it is judged under some terms, cut at the first answer that is then wrong. */
  static of({ lines, answers }: Transcript, terms: Terms): Trial {
    const trial = new Trial(terms);
    for (const [index, answer] of answers.entries()) {
      const step = trial.stepFor(lines[index] as string);
      if (!step) break;
      trial.steps.push(step);
      trial.judge(answer);
    }
    return trial;
  }

  get lines(): string[] {
    return linesOf(this.steps);
  }

  /** The last step that was sent. Requires that there is one. */
  get lastStep(): Step {
    return this.steps.at(-1) as Step;
  }

  get lastAnswer(): string {
    return this.answers.at(-1) ?? "";
  }

  /** Whether the last answer is a new fault. */
  get differs(): boolean {
    return this.suspects.length > 0;
  }

  /** How the game stands, unless it has not begun or cannot go on. */
  get standing(): Step | undefined {
    return this.current;
  }

  /** A rule for each time that it was put to the test and kept. */
  get kept(): { rule: string; isWeak: boolean }[] {
    return this.steps.flatMap((step) => {
      const { weaklyTested = [] } = step;
      const rules = this.partlyKept.get(step) ?? step.rules;
      return rules.map((rule) => ({ rule, isWeak: weaklyTested.includes(rule) }));
    });
  }

  /** The step that a line would make next, unless it is never sent there. */
  stepFor(line: string): Step | undefined {
    const { protocol, readings } = this.terms;
    return this.steps.length === 0 ? protocol.begin(line, readings) : this.current?.next(line);
  }

  async playOn(program: Program, script: Script): Promise<this> {
    for (let step = script(this); step; step = this.current && script(this)) {
      this.steps.push(step);
      this.judge(await program.ask(step.line, step.read.bind(step)));
    }
    return this;
  }

  private judge(answer: string): void {
    const step = (this.current = this.lastStep);
    this.answers.push(answer);
    if (answer === step.answer) return;
    const { suspects, kept = [], doubted = [] } = step.blame(answer);
    const excuse = suspects.find((rule) => this.terms.waived.has(rule));
    this.partlyKept.set(step, kept);
    if (excuse) {
      this.excused.set(this.steps.length - 1, excuse);
      for (const rule of [suspects[0] as string, ...doubted]) this.doubted.add(rule);
    } else this.suspects = suspects;
    this.current = this.differs ? undefined : step.adopt?.(answer);
  }
}
