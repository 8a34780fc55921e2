// Runs a reader's program, away from the page, and answers questions about that run.
import { withTypeScript } from "../../../input/typescript.js";
import { connectToPage } from "../../../ui/worker.js";
import type { Program } from "../../program.js";
import type {
  Answer,
  Outside,
  Question as OutsideQuestion,
} from "../../javascript/outside/answers.js";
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

/** What earlier workers have been told about files and the environment. */
export type Known = Map<OutsideQuestion, Answer>;

const STEPS_PER_REPORT = 4096;
const MILLISECONDS_PER_REPORT = 100;

let session: JavaScriptSession | undefined;

/** During a run, the globals of these names are the program's. */
const realTime = performance;
const Request = XMLHttpRequest;

/** Asks the command what no earlier worker on this run has asked. A run cannot wait, so this blocks. */
function outsideAt(address: string, known: Known): Outside {
  return (question) => {
    const earlier = known.get(question);
    if (earlier) return earlier;
    const request = new Request();
    try {
      request.open("GET", `${address}?question=${encodeURIComponent(question)}`, false);
      request.send();
      const answer: Answer = JSON.parse(request.responseText);
      void page.answered.asEvent(question, answer);
      return answer;
    } catch {
      return { refusal: "The command does not answer. Is `boardglass debug` still running?" };
    }
  };
}

async function record(
  program: Program,
  { hangsAfter = Infinity, hangsAt }: Hang,
  known: Known,
): Promise<void> {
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
  const outside = program.outsideAt ? outsideAt(program.outsideAt, known) : undefined;
  session = new JavaScriptSession(program, { heartbeat, hangsAt, outside });
}

function ask(method: Question<JavaScriptSession>, values: readonly unknown[]): Promise<unknown> {
  const answer = (): unknown => session && Reflect.apply(session[method], session, values);
  return withTypeScript(answer, () => void page.loading.asEvent());
}

/** What a page can call. */
export type SessionWorker = { record: typeof record; ask: typeof ask };

const page = connectToPage<{
  heartbeat(step: number): void;
  loading(): void;
  answered(question: OutsideQuestion, answer: Answer): void;
}>({ record, ask });
