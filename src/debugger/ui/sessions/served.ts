// Where the page gets a run that was not typed into it: from the command.
import { InputError } from "../../../input/input-error.js";
import type { Files, Program } from "../../program.js";
import { openServedRecording } from "./recording-session.js";
import type { RemoteSession } from "./remote-session.js";
import type { RunningProgram } from "./running-program.js";
import { WorkerSession } from "./worker-session.js";

/** Some sources, and a session on their run. */
export interface Opened {
  readonly program: Program;
  readonly session: RemoteSession;
}

/** What `boardglass debug` has been given, read anew after an earlier run. Rejects in plain words. */
export async function openServed(
  library: Files,
  running: RunningProgram,
  earlier?: Program,
): Promise<Opened> {
  const served: Program & { complaint?: string; isRecording?: boolean; canAsk?: boolean } =
    await fetch("../program.json")
      .then((response) => response.json())
      .catch(() => ({
        complaint: "Your files could not be read. Is `boardglass debug` still running?",
      }));
  if (served.complaint) throw new InputError(served.complaint);
  if (served.isRecording) {
    const opening = openServedRecording(!!served.canAsk, earlier !== undefined);
    void running.follow(opening);
    return opening;
  }
  const stepsIntoLibraries = earlier?.stepsIntoLibraries ?? served.stepsIntoLibraries;
  const program = { ...served, stepsIntoLibraries, files: { ...library, ...served.files } };
  return { program, session: new WorkerSession(program) };
}
