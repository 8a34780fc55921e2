// The modules that the debugger provides itself, in place of files.
import { Buffer } from "../outside/buffer.js";
import * as jsonc from "jsonc-parser";
import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from "node-inspect-extracted";
import * as valibot from "valibot";
import { LIBRARY } from "../../program.js";
import { PRIMORDIALS, standInFor } from "../node-library/node-library.js";
import { fsOn } from "../outside/fs.js";
import { promptSyncOn } from "../outside/prompt-sync.js";
import { readlineOn, readlinePromisesOn } from "../outside/readline.js";
import { offering } from "../run/globals.js";
import type { Run } from "../run/run.js";
import { NodeTest } from "../testing/node-test.js";

/** The importer under which a program's resolutions list the packages that provided modules need. */
export const STAND_INS = `${LIBRARY}stand-ins`;

/** A module that is made anew for each run. */
export interface Provided {
  make(run: Run): unknown;
  /** The packages that it stands on, which the commands read from Boardglass's own dependencies. */
  readonly needs?: readonly string[];
  /** Whether it is there for Boardglass's own sources. */
  readonly isInternal?: boolean;
}

const NODE_MODULES =
  `assert async_hooks buffer child_process cluster console constants crypto dgram dns
  events fs http http2 https module net os path perf_hooks process querystring readline stream
  string_decoder timers tls tty url util v8 vm worker_threads zlib`.split(/\s+/);

const internal = (exported: object): Provided => ({ make: () => exported, isInternal: true });

const standIn = (name: string): Provided => ({
  make: ({ loader }) => loader.standIn(name),
  needs: [name],
});

const PROVIDED = new Map<string, Provided>(
  Object.entries({
    "jsonc-parser": internal(jsonc),
    valibot: internal(valibot),
    vitest: standIn("vitest"),
    // Vitest imports this to load modules, which a run does by itself.
    "vite/module-runner": { make: () => ({ EvaluatedModules: class {} }) },
    "node:test": {
      make: (run) => (run.testRunner = new NodeTest(run, run.nodeLibrary)).exported,
      needs: [standInFor("test"), "events/", "path-browserify"],
    },
    "node:assert": { make: assertOn, needs: [standInFor(PRIMORDIALS)] },
    "node:assert/strict": { make: (run) => assertOn(run).strict, needs: [standInFor(PRIMORDIALS)] },
    "node:events": standIn("events/"),
    "node:path": standIn("path-browserify"),
    "prompt-sync": { make: promptSyncOn },
    "node:readline": { make: readlineOn },
    "node:readline/promises": { make: readlinePromisesOn },
    "node:fs": { make: fsOn },
    "node:fs/promises": {
      make: ({ loader }) => (loader.require("node:fs") as { promises: object }).promises,
    },
    "node:buffer": { make: () => ({ Buffer }) },
    "node:os": { make: ({ probe }) => offering("os", { EOL: "\n" }, probe) },
    "node:console": { make: () => console },
    "node:crypto": { make: () => crypto },
    "node:perf_hooks": { make: () => ({ performance }) },
    "node:process": { make: () => Reflect.get(globalThis, "process") },
    "node:timers": { make: ({ loop }) => ({ ...loop.timers.functions }) },
    "node:timers/promises": { make: timerPromisesOn },
    "node:url": { make: () => ({ URL, URLSearchParams, fileURLToPath, pathToFileURL }) },
    "node:util": { make: utilOn },
  } satisfies Record<string, Provided>),
);

/** The module that the debugger provides under a name, if any. */
export function providedAs(name: string): Provided | undefined {
  return PROVIDED.get(name);
}

/** For one of Node's built-in modules, its name with `node:`. */
export function nodeNameOf(specifier: string): string | undefined {
  if (specifier.startsWith("node:")) return specifier;
  const isBuiltIn = NODE_MODULES.includes(specifier.replace(/\/(strict|promises|posix|web)$/, ""));
  return isBuiltIn ? `node:${specifier}` : undefined;
}

function assertOn(run: Run): { strict: object } {
  return run.nodeLibrary.require("assert") as { strict: object };
}

function fileURLToPath(url: string | URL): string {
  return decodeURIComponent(new URL(url).pathname);
}

/** The address of a file, from its absolute path. */
export function pathToFileURL(path: string): URL {
  return new URL(path.replace(/[%?#]/g, encodeURIComponent), "file:///");
}

function timerPromisesOn({ coroutines: { Promise }, loop: { timers } }: Run): object {
  return {
    setTimeout: (delay?: number, value?: unknown) =>
      new Promise((resolve) => timers.functions.setTimeout(resolve, delay, value)),
    setImmediate: (value?: unknown) =>
      new Promise((resolve) => timers.functions.setImmediate(resolve, value)),
  };
}

function utilOn(run: Run): object {
  type Work = (...values: unknown[]) => unknown;
  const promisify = (work: Work): unknown => {
    const custom: unknown = Reflect.get(work, Symbol.for("nodejs.util.promisify.custom"));
    if (custom) return custom;
    if (work === run.loop.timers.functions.setTimeout)
      return Reflect.get(timerPromisesOn(run), "setTimeout");
    return function (this: unknown, ...values: unknown[]) {
      return new run.coroutines.Promise((resolve, reject) =>
        work.call(this, ...values, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        ),
      );
    };
  };
  return {
    ...{
      format,
      formatWithOptions,
      inspect,
      stripVTControlCharacters,
      promisify,
      TextDecoder,
      TextEncoder,
    },
    isDeepStrictEqual(a: unknown, b: unknown) {
      if (!run.loader.hasStandIn(standInFor(PRIMORDIALS)))
        run.probe.refuse(
          "isDeepStrictEqual is there only for files on your disk; use `boardglass debug FILE`.",
        );
      return (
        run.nodeLibrary.require("internal/util/comparisons") as { isDeepStrictEqual: Work }
      ).isDeepStrictEqual(a, b);
    },
    inherits: (type: Work, base: Work) =>
      void Object.setPrototypeOf(type.prototype, base.prototype),
    deprecate: (work: Work) => work,
  };
}
