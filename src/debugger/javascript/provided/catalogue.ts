// The modules that the debugger provides itself, in place of files.
import { Buffer } from "../outside/buffer.js";
import * as jsonc from "jsonc-parser";
import * as valibot from "valibot";
import { LIBRARY } from "../../program.js";
import { PRIMORDIALS, standInFor } from "../node-library/node-library.js";
import { fsOn } from "../outside/fs.js";
import { promptSyncOn } from "../outside/prompt-sync.js";
import { readlineOn, readlinePromisesOn } from "../outside/readline.js";
import { offering } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { NodeTest } from "../testing/node-test.js";
import { cryptoOn } from "./crypto.js";
import { timerPromisesOn } from "./timer-promises.js";
import { utilOn } from "./util.js";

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

/** A module of Node's that has these members, and refuses its others by name. */
const partOf = (name: string, members: (run: Run) => object): Provided => ({
  make: (run) => offering(name, members(run), run.probe),
});

const PROVIDED = new Map<string, Provided>(
  Object.entries({
    "jsonc-parser": internal(jsonc),
    valibot: internal(valibot),
    vitest: standIn("vitest"),
    // Vitest imports this to load modules, which a run does by itself.
    "vite/module-runner": { make: () => ({ EvaluatedModules: Object }) },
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
    "node:buffer": partOf("buffer", () => ({ Buffer })),
    "node:os": partOf("os", ({ program }) => ({ EOL: "\n", ...program.machine?.os })),
    "node:console": { make: () => console },
    "node:crypto": partOf("crypto", cryptoOn),
    "node:perf_hooks": partOf("perf_hooks", () => ({ performance })),
    "node:process": { make: () => Reflect.get(globalThis, "process") },
    "node:timers": { make: ({ loop }) => ({ ...loop.timers.functions }) },
    "node:timers/promises": partOf("timers/promises", timerPromisesOn),
    "node:url": partOf("url", () => ({ URL, URLSearchParams, fileURLToPath, pathToFileURL })),
    "node:util": partOf("util", utilOn),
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
