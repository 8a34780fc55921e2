// The tests of a run, from what Verdicts.java logged of them.
import type { Ending, TestFailure, TestResult } from "../recorded.js";
import { damaged } from "../recording/log-reader.js";

/** In the order of Verdicts.java. */
const STATES = ["waiting", "group", "running", "passed", "failed", "skipped"] as const;

interface Test {
  readonly name: string;
  state: (typeof STATES)[number];
  /** The step count when JUnit last told of another test, and when it told of this one. */
  readonly since: number;
  readonly at: number;
  failure?: TestFailure;
}

/** Gathers JUnit's reports, in the order in which the tests run. */
export class Verdicts {
  private readonly waiting = new Map<string, string>();
  private readonly begun: Test[] = [];
  private readonly byId = new Map<string, Test>();
  private latest = 0;

  /** Whether a test has begun and got no verdict. */
  get isCutShort(): boolean {
    return this.begun.some(({ state }) => state === "running");
  }

  /** Takes in a report that was made after some number of steps, and after some failure. */
  add(number: number, texts: readonly string[], steps: number, failure?: TestFailure): void {
    const [state, [id, name, expected, actual]] = [STATES[number], texts];
    if (!state || id === undefined || name === undefined) throw damaged();
    if (state === "waiting") return void this.waiting.set(id, name);
    this.waiting.delete(id);
    if (state === "group") return;
    let test = this.byId.get(id);
    // JUnit 4 gives rows with one name one id.
    if (!test || state === "running") {
      test = { name, state: "running", since: this.latest, at: steps };
      this.begun.push(test);
      this.byId.set(id, test);
    }
    if (state === "failed")
      test.failure ??= failure && { ...failure, step: Math.max(0, failure.step), expected, actual };
    if (state === "failed" || test.state === "running") test.state = state;
    this.latest = steps;
  }

  /**
   * Every test with its verdict. One that the run ended in has failed, and those after it are skipped.
   * @param makesInstance Whether a step is the first of a constructor that JUnit has called.
   */
  results(
    ending: Ending,
    steps: number,
    makesInstance: (step: number) => boolean,
  ): TestResult[] | undefined {
    if (this.begun.length + this.waiting.size === 0) return undefined;
    const last = Math.max(0, steps - 1);
    const message = ending.kind === "stopped" ? ending.message : "The run ends during this test.";
    const firstStepOf = ({ since, at, failure }: Test): number => {
      // JUnit makes an instance for a test before it says that the test begins.
      for (let step = since; step < at; step++) if (makesInstance(step)) return step;
      return Math.min(at, failure?.step ?? last);
    };
    return [
      ...this.begun.map((test): TestResult => {
        const { name, state, failure = { step: last, message } } = test;
        const status = state === "passed" || state === "skipped" ? state : "failed";
        return { name, status, step: firstStepOf(test), ...(status === "failed" && { failure }) };
      }),
      ...[...this.waiting.values()].map((name) => ({
        name,
        status: "skipped" as const,
        step: last,
      })),
    ];
  }
}
