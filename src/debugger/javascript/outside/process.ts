import { NOT_OFFERED, refusals, refusing } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { environmentOn } from "./environment.js";
import { standardInputOf, standardOutputOf } from "./streams.js";

const REFUSED = `abort chdir cpuUsage emit getuid kill listenerCount listeners loadEnvFile memoryUsage
  prependListener resourceUsage umask`;

/** A run's `process`. */
export function processOf(run: Run): object {
  const { probe, loop, clock, program, disk, answers } = run;
  const nanoseconds = (): bigint => BigInt(Math.round(clock.elapsed() * 1e6));
  const hrtime = ([seconds = 0, rest = 0]: number[] = []): number[] => {
    const since = Number(nanoseconds()) - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  // No signal ever reaches a run, so a listener for Ctrl-C has nothing to do.
  const listen = (event: string): object =>
    event.startsWith("SIG")
      ? process
      : probe.refuse(`It uses process.on("${event}"). ${NOT_OFFERED}`);
  const stdin = standardInputOf(run);
  const process: object = {
    ...refusals("process", REFUSED, probe),
    ...program.machine?.process,
    argv: ["node", run.pathOf(program.entry), ...(program.args ?? [])],
    env: environmentOn(answers, probe),
    stdin,
    stdout: standardOutputOf(run, 1),
    stderr: standardOutputOf(run, 2),
    versions: {},
    on: listen,
    once: listen,
    addListener: listen,
    off: () => process,
    removeListener: () => process,
    removeAllListeners: () => process,
    openStdin: () => stdin.resume(),
    cwd: () => disk.folder,
    uptime: () => clock.elapsed() / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: (job: (...values: unknown[]) => void, ...values: unknown[]) =>
      loop.nextTick(() => job(...values)),
    emitWarning: (warning: unknown) => probe.print(`Warning: ${String(warning)}\n`),
    // The package readline-sync goes past `process.stdin`, to Node's own handle of the terminal.
    binding: (name: string) =>
      name === "tty_wrap"
        ? {
            TTY: function () {
              return Reflect.get(stdin, "_handle");
            },
          }
        : refusing(`process.binding("${name}")`, probe),
    exit: (status?: number) => run.exit(status),
    get exitCode() {
      return run.exitCode.status;
    },
    set exitCode(status) {
      run.exitCode = { status, step: Math.max(0, probe.count - 1) };
    },
  };
  return process;
}
