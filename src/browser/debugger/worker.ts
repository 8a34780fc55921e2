// Runs a reader's program, away from the page, and answers questions about that run.
import { SourceError } from "../../debugger/program.js";
import { Session } from "../../debugger/session.js";
import type { Call, Report } from "./messages.js";

const STEPS_BETWEEN_REPORTS = 4096;
const MILLISECONDS_BETWEEN_REPORTS = 100;

const report: (report: Report) => void = postMessage.bind(self);
let session: Session | undefined;

function record({ program, closelyFrom = Infinity, hangsAt }: NonNullable<Call["start"]>): Session {
  let latest = { step: 0, time: -Infinity };
  const pulse = (step: number): void => {
    const time = performance.now();
    const isDue = session
      ? time - latest.time > MILLISECONDS_BETWEEN_REPORTS
      : time - latest.time > MILLISECONDS_BETWEEN_REPORTS ||
        step - latest.step >= STEPS_BETWEEN_REPORTS ||
        step >= closelyFrom;
    if (!isDue) return;
    latest = { step, time };
    report({ kind: "pulse", recorded: session ? undefined : step });
  };
  return new Session(program, { pulse, closelyFrom, hangsAt });
}

addEventListener("message", ({ data: { method, values, start } }: MessageEvent<Call>) => {
  try {
    session ??= record(start as NonNullable<Call["start"]>);
    report({ kind: "pulse" });
    report({ kind: "answer", value: Reflect.apply(session[method], session, values) });
  } catch (error) {
    if (!(error instanceof SourceError))
      report({ kind: "failure", message: (error as Error).message });
    else report({ kind: "unfit", file: error.file, line: error.line, reason: error.reason });
  }
});
