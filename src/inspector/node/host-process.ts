import { fork } from "node:child_process";
import { InputError } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import { endWithThisProcess } from "../../node/lifetime.js";
import { connect, type Remote } from "../../rpc/connection.js";
import { Watchdog } from "../../rpc/watchdog.js";
import type { Host, HostEvents } from "./host.js";
import type { InspectRequest } from "./request.js";

const NODE_OPTIONS = [
  "--enable-source-maps",
  // Lets a package be found as one of the user's files would find it.
  "--experimental-import-meta-resolve",
  // Node 20 shows a reviver the digits of a number only when asked to.
  ...("rawJSON" in JSON ? [] : ["--harmony-json-parse-with-source"]),
];

/** Starts the process that runs the user's module, and returns its functions. `$close` ends it. */
export function startHost(
  { host: program, file }: InspectRequest,
  events: HostEvents,
): Remote<Host> {
  // What the module prints goes to standard error, so that standard output holds only the result.
  const child = fork(program, {
    execArgv: NODE_OPTIONS,
    stdio: ["ignore", process.stderr, "inherit", "ipc"],
  });
  endWithThisProcess(child);
  const kill = (): void => void child.kill("SIGKILL");
  const host = connect<Host>(
    {
      // A message can fail only because the process has ended, which is told below.
      post: (message) => child.send(message as object, () => undefined),
      listen: (listener) => child.on("message", listener),
      close: kill,
    },
    events,
  );
  process.on("exit", kill);
  child.on("close", (status) => {
    process.off("exit", kill);
    const how = status === null ? "" : ` with status ${status}`;
    host.$close(new InputError(`${file}: the program ended${how} before it could be inspected`));
  });
  return host;
}

/** Waits for a host's first answer. A module that takes too long to load is ended. */
export function loading<Answer>(
  host: Remote<Host>,
  { file, seconds }: InspectRequest,
  answer: Promise<Answer>,
): Promise<Answer> {
  const complaint =
    `${file}: it was stopped after ${counted(seconds, "second")} without a result; look for a ` +
    "loop or an `await` that never ends, or allow more time with --timeout";
  const watchdog = new Watchdog(() => host.$close(new InputError(complaint)));
  watchdog.allow(seconds);
  return answer.finally(() => watchdog.stop());
}
