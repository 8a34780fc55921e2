// Errors as Node makes them, since programs and tests go by their codes and messages.
import { inspect } from "node-inspect-extracted";

const CAUSES: Record<string, readonly [errno: number, text: string]> = {
  EPERM: [-1, "operation not permitted"],
  ENOENT: [-2, "no such file or directory"],
  EACCES: [-13, "permission denied"],
  EEXIST: [-17, "file already exists"],
  ENOTDIR: [-20, "not a directory"],
  EISDIR: [-21, "illegal operation on a directory"],
};

/** For a call to the system that failed. */
export function systemError(code: string, syscall: string, path: string): Error {
  const [errno, cause] = CAUSES[code] ?? [-1, "the system refused"];
  const error = new Error(`${code}: ${cause}, ${syscall} '${path}'`);
  return Object.assign(error, { errno, code, syscall, path });
}

/** For an argument that is not what it must be. */
export function wrongType(name: string, wanted: string, given: unknown): TypeError {
  const error = new TypeError(
    `The "${name}" argument must be ${wanted}. Received ${kindOf(given)}`,
  );
  return Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
}

/** What Node rejects a promise with when its signal has fired. */
export function abortError({ reason }: AbortSignal): Error {
  const error = new Error("The operation was aborted", { cause: reason });
  return Object.assign(error, { code: "ABORT_ERR", name: "AbortError" });
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (typeof value === "object") return `an instance of ${value.constructor?.name}`;
  return `type ${typeof value} (${inspect(value)})`;
}
