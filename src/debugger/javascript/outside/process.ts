import { NOT_OFFERED, refusing } from "../run/globals.js";
import type { Run } from "../run/run.js";
import { environmentOn } from "./environment.js";
import { standardInputOf, standardOutputOf } from "./streams.js";

/** A run's `process`. */
export function processOf(run: Run): object {
  const { probe, loop, clock, program, disk, answers } = run;
  const nanoseconds = (): bigint => BigInt(clock.elapsed()) * 1_000_000n;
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
  const refused = "chdir kill memoryUsage cpuUsage".split(" ");
  const process = {
    ...Object.fromEntries(refused.map((name) => [name, refusing(`process.${name}`, probe)])),
    argv: ["node", run.pathOf(program.entry), ...(program.args ?? [])],
    env: environmentOn(answers, probe),
    stdin,
    stdout: standardOutputOf(run, 1),
    stderr: standardOutputOf(run, 2),
    versions: {},
    on: listen,
    once: listen,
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
