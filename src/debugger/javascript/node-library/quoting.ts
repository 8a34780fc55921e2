// A failed `assert.ok(x)` quotes its call. Node would take that from the code that runs, which has probes.
import { callerOf } from "../run/errors.js";
import type { Linker } from "../run/linker.js";
import { define } from "../run/realm.js";
import type { NodeLibrary } from "./node-library.js";

type InnerOk = (ok: () => unknown, ...values: unknown[]) => void;

/** Keeps Node from looking for the call, and puts the call as it was written into the message. */
export function quoteFailedCalls(library: NodeLibrary, { modules }: Linker): void {
  hideCallers(library);
  const utils = library.require("internal/assert/utils") as { innerOk: InnerOk };
  const { innerOk } = utils;
  utils.innerOk = (ok, ...values) => {
    try {
      innerOk(ok, ...values);
    } catch (error) {
      const caller = isUnexplained(error) && callerOf(ok);
      const call = caller && modules.get(decodeURI(caller.url))?.compiled.callAt(caller.offset);
      if (call) quote(call, error);
      throw error;
    }
  };
}

function isUnexplained(error: unknown): error is Error {
  return (
    error instanceof Error &&
    Reflect.get(error, "generatedMessage") &&
    / == true$/.test(error.message)
  );
}

function quote(call: string, error: Error): void {
  const message = `The expression evaluated to a falsy value:\n\n${call.replace(/^/gm, "  ")}\n`;
  error.stack = error.stack?.replace(error.message, () => message);
  error.message = message;
}

/** Node 20 would read the call from the disk, if it knew the file. */
function hideCallers(library: NodeLibrary): void {
  const { overrideStackTrace } = library.require("internal/errors") as {
    overrideStackTrace: object;
  };
  const nowhere = {
    getFileName: () => "node:assert",
    getLineNumber: () => 1,
    getColumnNumber: () => 1,
  };
  define(overrideStackTrace, {
    set: (holder: object) => holder instanceof Error || define(holder, { stack: [nowhere] }),
  });
}
