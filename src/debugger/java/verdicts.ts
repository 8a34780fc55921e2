// The tests of a run, from what Verdicts.java logged of them.
import type { Ending, TestFailure, TestResult } from "../recorded.js";
import { damaged } from "../recording/log-reader.js";
import type { Verdict } from "./description.js";

/** In the order of Verdicts.java. */
const STATES = ["waiting", "group", "running", "passed", "failed", "skipped", "timed out"] as const;

interface Test {
  readonly id: string;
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
      test = { id, name, state: "running", since: this.latest, at: steps };
      this.begun.push(test);
      this.byId.set(id, test);
    }
    const hasFailed = state === "failed" || state === "timed out";
    // The failure stays one object, by which `overrule` tells that it no longer stands.
    if (hasFailed && failure) test.failure ??= Object.assign(failure, { expected, actual });
    if (state === "failed" || test.state === "running") test.state = state;
    this.latest = steps;
  }

  /** The tests that have come to their end. */
  given(): Verdict[] {
    return this.begun
      .filter(({ state }) => state !== "running")
      .map(({ id, name, state, failure }) => ({ id, name, status: statusOf(state), failure }));
  }

  /**
   * Takes the verdicts of a run without probes for the tests that timed out or never ended in this one.
   * Gives the names of those whose verdict is new, and the failures that no longer stand.
   */
  overrule(
    plain: readonly Verdict[],
    steps: number,
  ): { names: string[]; withdrawn: TestFailure[] } {
    const [names, withdrawn]: [string[], TestFailure[]] = [[], []];
    for (const { id, name, status, failure } of plain) {
      const test = this.byId.get(id) ?? { id, name, state: "waiting", since: steps, at: steps };
      if (!["waiting", "running", "timed out"].includes(test.state)) continue;
      if (test.state === "waiting") this.begun.push(test);
      if (test.state !== "timed out" || !failure) names.push(name);
      if (test.failure && !failure) withdrawn.push(test.failure);
      test.state = status;
      test.failure = failure && { ...failure, step: test.failure?.step ?? steps - 1 };
      // The id of a row begins with that of its test.
      for (const waiting of this.waiting.keys())
        if (`${id}/`.startsWith(`${waiting}/`)) this.waiting.delete(waiting);
    }
    return { names, withdrawn };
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
        const status = statusOf(state);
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

function statusOf(state: Test["state"]): TestResult["status"] {
  return state === "passed" || state === "skipped" ? state : "failed";
}
