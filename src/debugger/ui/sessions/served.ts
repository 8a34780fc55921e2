// Where the page gets a run that was not typed into it: from the command, or from a dropped file.
import { InputError } from "../../../input/input-error.js";
import type { Files, Program } from "../../program.js";
import { openRecording, openServedRecording } from "./recording-session.js";
import type { RemoteSession } from "./remote-session.js";
import { WorkerSession } from "./worker-session.js";

/** Some sources, and a session on their run. */
export interface Opened {
  readonly program: Program;
  readonly session: RemoteSession;
}

/** What `boardglass debug` has been given, read anew after an earlier run. Rejects in plain words. */
export async function openServed(library: Files, earlier?: Program): Promise<Opened> {
  const served: Program & { complaint?: string; isRecording?: boolean; canAsk?: boolean } =
    await fetch("../program.json")
      .then((response) => response.json())
      .catch(() => ({
        complaint: "Your files could not be read. Is `boardglass debug` still running?",
      }));
  if (served.complaint) throw new InputError(served.complaint);
  if (served.isRecording) return openServedRecording(!!served.canAsk, earlier !== undefined);
  const stepsIntoLibraries = earlier?.stepsIntoLibraries ?? served.stepsIntoLibraries;
  const program = { ...served, stepsIntoLibraries, files: { ...library, ...served.files } };
  return { program, session: new WorkerSession(program) };
}

/** The run in a file that the reader has dropped. Rejects with words for the reader. */
export async function openDropped(file: File): Promise<Opened> {
  return openRecording(file.name, file);
}
