import { SourceError, type Program } from "../program.js";
import type { Source } from "../../moldable/presenting/presentation.js";
import { WorkerSession } from "./sessions/worker-session.js";
import { ReplaySource } from "./sessions/replay-source.js";

/** How a reader's program did. */
export type RunOutcome =
  | ({ readonly kind: "invalid" } & Pick<SourceError, "message" | "file" | "line">)
  | {
      readonly kind: "finished" | "threw" | "stopped";
      /** The label of the result or of the error, or why the run was stopped. */
      readonly message: string;
      /** The entry's default export, as far as JSON can hold it, if the run finished. */
      readonly data: unknown;
      /** The lines that it printed. */
      readonly output: readonly string[];
      /** For an inspector on the default export, or on what was thrown. */
      readonly source: Source;
      /** Ends the worker. The source is of no use afterwards. */
      close(): void;
    };

/** Runs a program in a worker of its own, and stops it if it runs away. */
export async function run(program: Program): Promise<RunOutcome> {
  const session = new WorkerSession(program);
  try {
    const { ending, output } = await session.ask("overview");
    return {
      kind: ending.kind,
      message: ending.message,
      data: ending.kind === "finished" ? await session.ask("data") : undefined,
      output: output.map(({ text }) => text),
      source: new ReplaySource((requests) => session.ask("presentResult", requests)),
      close: () => session.close(),
    };
  } catch (error) {
    session.close();
    if (!(error instanceof SourceError)) throw error;
    return { kind: "invalid", message: error.message, file: error.file, line: error.line };
  }
}
