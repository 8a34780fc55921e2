// Holds a recording away from the page, and answers questions about it.
import { InputError } from "../../../input/input-error.js";
import { connectToPage } from "../../../ui/worker.js";
import { RECORDED_LANGUAGES } from "../../languages.js";
import type { Program } from "../../program.js";
import { CustomCodeRunner } from "../../recording/custom-code.js";
import { openRun } from "../../recording/run-file.js";
import type { RecordingSession } from "../../recording/session.js";
import type { Question } from "./remote-session.js";

let session: RecordingSession;
let customCode: CustomCodeRunner;
let queue: Promise<unknown> = Promise.resolve();

/** The address is where `boardglass debug` passes requests to its recorder, if it does. */
async function open(name: string, bytes: Uint8Array, askAddress?: string): Promise<Program> {
  const askRecorder = askAddress ? (request: string) => post(askAddress, request) : undefined;
  session = await openRun(name, bytes, RECORDED_LANGUAGES, askRecorder);
  customCode = new CustomCodeRunner(session);
  return session.recording.program;
}

function ask(method: Question, values: readonly unknown[]): Promise<unknown> {
  return inTurn(() =>
    method === "snapshot"
      ? Reflect.apply(customCode.snapshot, customCode, values)
      : Reflect.apply(session[method], session, values),
  );
}

function useTool(...values: Parameters<CustomCodeRunner["useTool"]>): Promise<unknown> {
  return inTurn(() => customCode.useTool(...values));
}

/** While one question waits for a compiler, no other may move the playback to its own step. */
function inTurn(work: () => unknown): Promise<unknown> {
  return (queue = queue.then(work, work));
}

/** A view cannot wait for a promise, but a worker may block. */
function post(address: string, body: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("POST", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send(body);
  } catch {
    throw new InputError("this needs the command. Is `boardglass debug` still running?");
  }
  if (request.status !== 200) throw new InputError(new TextDecoder().decode(request.response));
  return new Uint8Array(request.response);
}

/** What a page can call. */
export type RecordingWorker = { open: typeof open; ask: typeof ask; useTool: typeof useTool };

connectToPage({ open, ask, useTool });
