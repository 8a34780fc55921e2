import type { Remote } from "../../../rpc/connection.js";
import { Watchdog } from "../../../rpc/watchdog.js";
import { startWorker } from "../../../ui/worker.js";
import { SourceError, withInput, type Program } from "../../program.js";
import type { JavaScriptSession } from "../../javascript/session.js";
import type { Answer, Question, RemoteSession, Values } from "./remote-session.js";
import type { Hang, Known, SessionWorker } from "./worker.js";

/** Loading has no heartbeat. A recording that is blamed wrongly is tried again, but an answer is not. */
const SECONDS_OF_SILENCE = { loading: 60, recording: 2, answering: 6 };

const TOO_LONG =
  "This took too long, and was stopped. Is there an endless loop in a view, a watch or a condition?";
const OVER = "This run has been closed.";

/** A JavaScript session in a worker. If that hangs, a watchdog ends it and a new one takes over. */
export class WorkerSession implements RemoteSession {
  private worker: Remote<SessionWorker> | undefined;
  private readonly watchdog = new Watchdog(() => this.worker?.$close(new Error(TOO_LONG)));
  private hang: Hang = {};
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly program: Program,
    private readonly known: Known = new Map(),
  ) {}

  /** A session on the same run, which goes on with a line of input or, given none, with its end. */
  withInput(line: string | undefined): WorkerSession {
    return new WorkerSession(withInput(this.program, line), this.known);
  }

  /** Asks the session. Rejects with a `SourceError` if the program cannot be run. */
  ask<Name extends Question<JavaScriptSession>>(
    method: Name,
    ...values: Values<JavaScriptSession[Name]>
  ): Promise<Answer<JavaScriptSession[Name]>> {
    const answer = this.queue.then(async () => {
      const worker = this.worker?.$closed === false ? this.worker : await this.record();
      this.watchdog.allow(SECONDS_OF_SILENCE.answering);
      return worker.ask(method, values);
    });
    const stopWatching = (): void => this.watchdog.stop();
    this.queue = answer.then(stopWatching, stopWatching);
    return answer as Promise<Answer<JavaScriptSession[Name]>>;
  }

  /** Ends the worker. Questions that are open are rejected. */
  close(): void {
    this.isClosed = true;
    this.worker?.$close(new Error(OVER));
  }

  /** Starts a worker, and waits until it has recorded the program. */
  private async record(): Promise<Remote<SessionWorker>> {
    if (this.isClosed) throw new Error(OVER);
    let phase: "recording" | "answering" = "recording";
    let lastStep: number | undefined;
    const heartbeat = (step: number): void => {
      lastStep = step;
      this.watchdog.allow(SECONDS_OF_SILENCE[phase]);
    };
    const loading = (): void => this.watchdog.allow(SECONDS_OF_SILENCE.loading);
    this.worker = startWorker<SessionWorker>(import.meta.resolve("./worker.js"), {
      heartbeat,
      loading,
      answered: (...entry: Parameters<Known["set"]>) => void this.known.set(...entry),
    });
    loading();
    try {
      const { outsideAt } = this.program;
      // A worker has an address of its own, from which a relative one would lead elsewhere.
      const address = outsideAt && new URL(outsideAt, location.href).href;
      await this.worker.record({ ...this.program, outsideAt: address }, this.hang, this.known);
      phase = "answering";
      return this.worker;
    } catch (error) {
      this.worker.$close();
      // An error loses its class on the way from a worker.
      const { file, line, reason, message } = error as SourceError;
      if (reason) throw new SourceError(file, line, reason);
      if (message !== TOO_LONG || lastStep === undefined || "hangsAt" in this.hang) throw error;
      return this.retry(lastStep);
    }
  }

  /**
   * A line that hangs takes no steps, so it is found in two rounds: the second reports every step
   * after the last report of the first. The third recording ends just before it.
   */
  private retry(lastStep: number): Promise<Remote<SessionWorker>> {
    this.hang = "hangsAfter" in this.hang ? { hangsAt: lastStep } : { hangsAfter: lastStep };
    return this.record();
  }
}
