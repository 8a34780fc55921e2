// Runs a reader's program, away from the page, and answers questions about that run.
import { withTypeScript } from "../../../input/typescript.js";
import { connectToPage } from "../../../ui/worker.js";
import type { Program } from "../../program.js";
import { Linker } from "../../javascript/run/linker.js";
import { JavaScriptSession } from "../../javascript/session.js";
import type { Question } from "./remote-session.js";

/** What earlier workers have found out about a line that hangs. */
export interface Hang {
  /** The last step that one of them reported. The steps just after it are reported one by one. */
  readonly hangsAfter?: number;
  /** The very step, at which the recording is to end. */
  readonly hangsAt?: number;
}

const STEPS_PER_REPORT = 4096;
const MILLISECONDS_PER_REPORT = 100;

let session: JavaScriptSession | undefined;

/** During a run, the global of this name is the program's. */
const realTime = performance;

async function record(program: Program, { hangsAfter = Infinity, hangsAt }: Hang): Promise<void> {
  // Compiling comes first, as it has no heartbeat.
  await withTypeScript(() => new Linker(program));
  let reported = { step: 0, time: -Infinity };
  const heartbeat = (step: number): boolean => {
    const time = realTime.now();
    const isSuspect = !session && step >= hangsAfter && step < hangsAfter + 2 * STEPS_PER_REPORT;
    const isFar = !session && step - reported.step >= STEPS_PER_REPORT;
    if (isSuspect || isFar || time - reported.time > MILLISECONDS_PER_REPORT) {
      reported = { step, time };
      void page.heartbeat.asEvent(step);
    }
    return isSuspect;
  };
  session = new JavaScriptSession(program, { heartbeat, hangsAt });
}

function ask(method: Question<JavaScriptSession>, values: readonly unknown[]): Promise<unknown> {
  const answer = (): unknown => session && Reflect.apply(session[method], session, values);
  return withTypeScript(answer, () => void page.loading.asEvent());
}

/** What a page can call. */
export type SessionWorker = { record: typeof record; ask: typeof ask };

const page = connectToPage<{ heartbeat(step: number): void; loading(): void }>({ record, ask });
