// How a run and its tests ended, as plain data.
import { labelOf } from "../../moldable/label.js";
import { nameAndLine } from "../program.js";
import type { Ending, TestFailure, TestResult } from "../recorded.js";
import type { Trace } from "../trace.js";
import { OUTSIDE } from "./run/refusals.js";
import type { Outcome, Run } from "./run/run.js";
import { messageOf, placed, THE_FILE } from "./testing/verdicts.js";

/** The globals of a browser that a run does not have. */
const MISSING_GLOBAL =
  /^ReferenceError: (document|window|navigator|localStorage|sessionStorage|prompt|alert|confirm|requestAnimationFrame) is not defined$/;

const NO_VERDICT = "The tests that are not listed have no verdict. Run one alone with --test NAME.";

/** How a run and its tests ended. The first failure is the ending, unless the run was cut short. */
export function resultsOf(
  run: Run,
  outcome: Outcome,
  trace: Trace,
): { ending: Ending; tests?: TestResult[]; warnings: string[] } {
  const tests = run.testRunner?.verdicts.map(({ failure, ...test }): TestResult => ({
    ...test,
    step: Math.min(test.step, trace.length - 1),
    failure: failure && placed(failure, test.step, trace),
  }));
  const strays = run.testRunner?.strayErrors.map((error) => placed(error, 0, trace)) ?? [];
  const failures = [...(tests ?? []).flatMap(({ failure }) => failure ?? []), ...strays];
  const ending = endingOf(run, outcome, trace, failures.sort((a, b) => a.step - b.step)[0]);
  const warnings = strays.map(
    ({ step, message }) =>
      `${nameAndLine(trace.siteAt(step))}: no test caught this, so the file fails: ${message}`,
  );
  // A package's build for browsers may want, as it loads, what its build for Node does not.
  const known = tests?.filter(
    ({ name, failure }) => name !== THE_FILE || !MISSING_GLOBAL.test(failure?.message ?? ""),
  );
  if (known?.length !== tests?.length || (tests && run.probe.stopped && !run.program.test))
    warnings.push(NO_VERDICT);
  return { ending, tests: known?.length ? known : undefined, warnings };
}

function endingOf(
  { probe, hasExited, exitCode }: Run,
  { value, hasThrown }: Outcome,
  trace: Trace,
  firstFailure: TestFailure | undefined,
): Ending {
  const last = trace.length - 1;
  const refusal = (step: number, reason: string): Ending => {
    const { file, line } = trace.siteAt(step);
    return { kind: "stopped", step, message: `${file}:${line}: ${reason}` };
  };
  // To exit with 0 does not make up for a failed test.
  if (probe.stopped && !(hasExited && firstFailure)) {
    const { reason, depth } = probe.stopped;
    if (hasExited) return { kind: "finished", step: last, message: reason };
    if (depth === undefined) return { kind: "stopped", step: last, message: reason };
    return refusal(depth > 0 ? Math.max(0, trace.nearest(trace.length, -1, depth)) : last, reason);
  }
  const failure = hasThrown
    ? { step: probe.originOf(value), message: messageOf(value) }
    : firstFailure;
  if (!failure && Number(exitCode.status))
    return refusal(exitCode.step, `The program exits with status ${exitCode.status}.`);
  if (!failure) return { kind: "finished", step: last, message: labelOf(value) };
  const { step, message } = failure;
  const [, missing] = MISSING_GLOBAL.exec(message) ?? [];
  return missing
    ? refusal(step, `It uses ${missing}. ${OUTSIDE}`)
    : { kind: "threw", step, message };
}
