import { InputError } from "../../../input/input-error.js";
import { startWorker } from "../../../ui/worker.js";
import type { FrameSnapshot } from "../../session.js";
import { drawn } from "../views/drawn-views.js";
import type { RemoteSession } from "./remote-session.js";
import type { Opened } from "./served.js";
import type { RecordingWorker } from "./recording-worker.js";

/** Opens a .bgrun file in a worker. Rejects with words for the reader. */
export async function openRecording(
  name: string,
  file: Blob,
  askAddress?: string,
): Promise<Opened> {
  const worker = startWorker<RecordingWorker>(import.meta.resolve("./recording-worker.js"));
  const session = {
    async ask(method, ...values) {
      const answer = await worker.ask(method, values);
      if (method !== "snapshot") return answer;
      const snapshot = answer as FrameSnapshot;
      return { ...snapshot, panes: await Promise.all(snapshot.panes.map(drawn)) };
    },
    toolsAt: (moment) => ({
      membersAt: (path, ...values) => worker.useTool(moment, "membersAt", path, values),
      sourceOf: (path, ...values) => worker.useTool(moment, "sourceOf", path, values),
      defineView: (path, ...values) => worker.useTool(moment, "defineView", path, values),
    }),
    close: () => worker.$close(new Error("This run has been closed.")),
  } as RemoteSession;
  try {
    return {
      program: await worker.open(name, new Uint8Array(await file.arrayBuffer()), askAddress),
      session,
    };
  } catch (error) {
    session.close();
    throw error;
  }
}

/** The run that `boardglass debug` has recorded, or a new one. */
export async function openServedRecording(canAsk: boolean, isRerun: boolean): Promise<Opened> {
  const response = await fetch(`../run.bgrun${isRerun ? "?again" : ""}`).catch(() => {
    throw new InputError("The recording could not be loaded. Is `boardglass debug` still running?");
  });
  if (!response.ok) throw new InputError(await response.text());
  const askAddress = canAsk ? new URL("../ask", location.href).href : undefined;
  return openRecording("The run", await response.blob(), askAddress);
}
