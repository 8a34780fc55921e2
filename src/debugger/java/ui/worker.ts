// Holds a Java recording away from the page, and answers questions about it.
import { InputError } from "../../../input/input-error.js";
import { connectToPage } from "../../../ui/worker.js";
import type { Program } from "../../program.js";
import type { Question } from "../../ui/sessions/remote-session.js";
import { Moulding } from "../moulding.js";
import { openRun } from "../run-file.js";
import { JavaSession } from "../session.js";

let session: JavaSession;
let moulding: Moulding;
let queue: Promise<unknown> = Promise.resolve();

/** The address is where `boardglass debug` runs a method on a copy, if it does. */
async function open(name: string, bytes: Uint8Array, copyAddress?: string): Promise<Program> {
  const askCopy = copyAddress ? (request: string) => post(copyAddress, request) : undefined;
  session = await openRun(name, bytes, (run) => new JavaSession(run, askCopy));
  moulding = new Moulding(session);
  return session.recording.program;
}

function ask(method: Question, values: readonly unknown[]): Promise<unknown> {
  return inTurn(() =>
    method === "snapshot"
      ? Reflect.apply(moulding.snapshot, moulding, values)
      : Reflect.apply(session[method], session, values),
  );
}

function useTool(...values: Parameters<Moulding["useTool"]>): Promise<unknown> {
  return inTurn(() => moulding.useTool(...values));
}

/** While one question waits for a compiler, no other may move the history to its own step. */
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
    throw new InputError("this needs a JVM. Is `boardglass debug` still running?");
  }
  if (request.status !== 200) throw new InputError(new TextDecoder().decode(request.response));
  return new Uint8Array(request.response);
}

/** What a page can call. */
export type RecordingWorker = { open: typeof open; ask: typeof ask; useTool: typeof useTool };

connectToPage({ open, ask, useTool });
