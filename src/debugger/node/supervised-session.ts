// JavaScript that runs inside the command. A line that hangs takes no steps, so only a timer can end it.
import { performance } from "node:perf_hooks";
import { runInNewContext } from "node:vm";
import { InputError } from "../../input/input-error.js";
import type { Path } from "../../moldable/presenting/presentation.js";
import type { Candidate } from "../breakpoints.js";
import { restoreRealm } from "../javascript/run/realm.js";
import { JavaScriptSession } from "../javascript/session.js";
import type { Write, WritesWanted } from "../overview/history.js";
import type { Program } from "../program.js";
import type { FrameSnapshot, Moment, SnapshotRequest } from "../session.js";
import type { Destination } from "../trace.js";
import type { Visitor } from "../values.js";
import { openOutside } from "./outside.js";

/** A run that takes steps stops itself before this. */
const LIMIT_MILLISECONDS = 15_000;
const GRACE_MILLISECONDS = 2000;

class TookTooLong extends InputError {}

/** A session whose every answer has a time limit. */
class SupervisedSession extends JavaScriptSession {
  override snapshot(moment: Moment, request: SnapshotRequest): FrameSnapshot {
    return withinLimit("a watch", () => super.snapshot(moment, request));
  }

  override findWhere(candidates: Iterable<Candidate>, which: "first" | "last"): Destination {
    return withinLimit("a condition", () => super.findWhere(candidates, which));
  }

  override writesTo(moment: Moment, path: Path, wanted: WritesWanted): Write[] {
    return withinLimit("a history", () => super.writesTo(moment, path, wanted));
  }

  override visit(steps: readonly number[], frameCount: number, visitor: Visitor): void {
    withinLimit("a toString", () => super.visit(steps, frameCount, visitor));
  }
}

/** Records a program. If a line of it hangs, a second run finds that, and a third ends before it. */
export function recordSupervised(program: Program): JavaScriptSession {
  const inCommand = { outputShownIn: "terminal", outside: openOutside } as const;
  const start = performance.now();
  let last = { step: 0, time: start };
  const record = (isSuspect: (step: number) => boolean, limit?: number): JavaScriptSession => {
    const heartbeat = (step: number): boolean => {
      last = { step, time: performance.now() };
      return isSuspect(step);
    };
    return withinLimit(
      "the run",
      () => new SupervisedSession(program, { heartbeat, ...inCommand }),
      limit,
    );
  };
  const unlessHanging = (run: () => JavaScriptSession): JavaScriptSession | undefined => {
    try {
      return run();
    } catch (error) {
      if (error instanceof TookTooLong) return undefined;
      throw error;
    }
  };
  return (
    unlessHanging(() => record(() => false)) ??
    unlessHanging(() => {
      const { step: hangsAfter, time } = last;
      return record((step) => step >= hangsAfter, Math.ceil(time - start) + GRACE_MILLISECONDS);
    }) ??
    withinLimit(
      "the run",
      () => new SupervisedSession(program, { hangsAt: last.step, ...inCommand }),
    )
  );
}

function withinLimit<T>(what: string, work: () => T, timeout = LIMIT_MILLISECONDS): T {
  try {
    return runInNewContext("work()", { work }, { timeout, displayErrors: false });
  } catch (error) {
    restoreRealm();
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new TookTooLong(`${what} took too long, and was stopped; does it run away?`);
  }
}
