// Asks a project's own Vitest how it would run a file.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../../input/input-error.js";
import { attempt } from "../../moldable/reflect.js";
import { readText } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";
import { nearestFolder, packageAround } from "../../node/project-folder.js";
import { isTestFile } from "../javascript/modules.js";
import { NOT_OFFERED } from "../javascript/run/refusals.js";
import { isOwn, SourceError, type Files, type VitestSetup } from "../program.js";
import type { Alias, Project } from "./project.js";

const OLDEST_VERSION = 3;
const LIMIT_MILLISECONDS = 60_000;

const CONFIG_FILE = /^vite(st)?\.config\.[mc]?[jt]s$/;

/** Vite's and Vitest's own plugins, and the common ones that leave a model's code as it is. */
const HARMLESS_PLUGIN = /^(vite|vitest|builtin|native|alias|@tailwindcss)\b/;

/** A configuration is a program, so it runs in a process of its own. The answer has its own pipe. */
const QUESTION = `
  import { writeFileSync } from "node:fs";
  const [vitestNode, file] = process.argv.slice(1);
  const { createVitest } = await import(vitestNode);
  const vitest = await createVitest("test", { watch: false, api: false });
  const project = vitest.projects.find((each) => each.matchesTestGlob(file)) ?? vitest.getRootProject();
  const { resolve, plugins } = project.vite.config;
  const answer = {
    config: { ...project.serializedConfig },
    variables: { ...process.env },
    environment: project.config.environment,
    provided: project.getProvidedContext(),
    globalSetup: [vitest.config.globalSetup, project.config.globalSetup].flat(),
    aliases: resolve.alias.map(({ find, replacement }) =>
      find.source ? { pattern: find.source, flags: find.flags, replacement } : { prefix: find, replacement }),
    plugins: plugins.filter((each) => each.transform || each.load).map((each) => each.name),
    readsTsconfigPaths: resolve.tsconfigPaths || plugins.some(({ name }) => /tsconfig-?paths/i.test(name)),
    snapshotFile: vitest.snapshot.resolvePath(file, { config: project.serializedConfig }),
  };
  answer.config.testNamePattern = answer.config.testNamePattern?.source;
  // JSON has no Infinity, and 0 means no timeout too.
  writeFileSync(3, JSON.stringify(answer, (key, value) =>
    value !== Infinity ? value : key.endsWith("Timeout") ? 0 : Number.MAX_SAFE_INTEGER));
  process.exit();`;

interface Answer {
  readonly config: {
    readonly [name: string]: unknown;
    readonly env: Record<string, unknown>;
    readonly setupFiles: string[];
    readonly snapshotSerializers: string[];
    readonly browser?: { readonly enabled?: boolean };
  };
  /** The environment as the configuration has left it. */
  readonly variables: Record<string, string>;
  readonly environment: string;
  readonly provided: object;
  readonly globalSetup: readonly string[];
  readonly aliases: readonly Alias[];
  readonly plugins: readonly string[];
  readonly readsTsconfigPaths?: boolean;
  readonly snapshotFile: string;
}

/** How Vitest runs a file. Paths are those on the disk. */
export interface VitestProject {
  readonly setup: VitestSetup;
  /** The files of Vitest's modules, by their names. */
  readonly modules: Readonly<Record<string, string | undefined>>;
}

/** The folder of the Vitest that is installed for a file, or else for Boardglass. */
function findVitest(file: string, project: Project): string | undefined {
  const [found] = [dirname(file), packageFile()].flatMap(
    (folder) => project.findPackage("vitest/package.json", folder) ?? [],
  );
  return found && dirname(found);
}

/**
 * How Vitest runs a file, if it is one for Vitest. The project then follows Vitest's aliases.
 * Throws an {@link InputError} if the debugger could not give the verdicts that Vitest gives.
 */
export function vitestProjectOf(
  file: string,
  text: string,
  project: Project,
): VitestProject | undefined {
  const importsVitest = /\b(from|import|require)\s*\(?["']vitest["']/.test(text);
  const usesGlobals =
    isTestFile(file) && !text.includes("node:test") && /\b(test|it|describe|suite)\b/.test(text);
  if (!importsVitest && !usesGlobals) return undefined;
  const refuse = (reason: string): never => {
    throw new InputError(`${basename(file)}: ${reason}`);
  };
  refuseModuleMocks({ [basename(file)]: text });
  const install = "run npm install --save-dev vitest";
  const folder = findVitest(file, project) ?? refuse(`its tests need Vitest; ${install}`);
  const version = parseInt(JSON.parse(readText(join(folder, "package.json"))).version);
  if (version < OLDEST_VERSION)
    refuse(`the debugger needs Vitest ${OLDEST_VERSION} or later, not ${version}; ${install}@4`);
  const moduleOf = (name: string): string | undefined => project.findPackage(name, folder);
  const configured = nearestFolder(dirname(file), hasConfiguration);
  const root = configured ?? packageAround(dirname(file)) ?? dirname(file);
  const answer = ask(moduleOf("vitest/node") ?? "", root, file);
  const obstacle = obstacleIn(answer, text);
  if (obstacle) refuse(`the debugger cannot run tests ${obstacle}`);
  const { provided, aliases, readsTsconfigPaths = false, snapshotFile } = answer;
  project.resolveAsVite(aliases, readsTsconfigPaths);
  const config = { ...answer.config, env: withoutInherited(answer.config.env) };
  const names = ["vitest", "vitest/internal/browser", "vitest/runners"];
  const setup = {
    // Without a configuration, a file that imports nothing from Vitest is meant for `--globals`.
    config: configured || importsVitest ? config : { ...config, globals: true },
    env: { ...withoutInherited(answer.variables), ...ofEveryRun() },
    provided,
    snapshots: existsSync(snapshotFile) ? readText(snapshotFile) : undefined,
  };
  return {
    setup,
    modules: Object.fromEntries(names.map((name) => [name, moduleOf(name)])),
  };
}

/** Vitest moves these calls to the top of their file, so they cannot be refused where they stand. */
export function refuseModuleMocks(files: Files): void {
  for (const [file, text] of Object.entries(files).filter(([file]) => isOwn(file))) {
    for (const [index, line] of text.split("\n").entries()) {
      const [, call] =
        /^(?!\s*(?:\/\/|\/?\*)).*\b(vi(?:test)?\.(?:mock|unmock|hoisted))\s*[(<]/.exec(line) ?? [];
      if (call) throw new SourceError(file, index + 1, `It uses ${call}. ${NOT_OFFERED}`);
    }
  }
}

function ask(vitestNode: string, root: string, file: string): Answer {
  const { output, stderr, error } = spawnSync(
    process.execPath,
    [
      "--input-type=module",
      "--eval",
      QUESTION,
      pathToFileURL(vitestNode).href,
      file.replaceAll("\\", "/"),
    ],
    {
      cwd: root,
      env: { ...process.env, ...ofEveryRun() },
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      encoding: "utf8",
      timeout: LIMIT_MILLISECONDS,
    },
  );
  if (output?.[3]) return JSON.parse(output[3]);
  const reason =
    error?.message ??
    /^\w*Error\b.*(\n.+)?/m.exec(stripVTControlCharacters(stderr))?.[0].replace(/\n +at .*/, "") ??
    stderr;
  throw new InputError(`Vitest cannot start in ${root}: ${reason}`);
}

function ofEveryRun(): Record<string, string> {
  const { NODE_ENV = "test" } = process.env;
  return {
    TEST: "true",
    VITEST: "true",
    VITEST_POOL_ID: "1",
    VITEST_WORKER_ID: "0",
    NODE_ENV,
    SSR: "1",
  };
}

/** A configuration may copy the whole environment, of which a page gets only what the program reads. */
function withoutInherited<Value>(env: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => process.env[name] !== value),
  );
}

function obstacleIn(answer: Answer, text: string): string | undefined {
  const { config, globalSetup, plugins } = answer;
  const environment =
    /@(?:vitest|jest)-environment\s+([\w-]+)/.exec(text)?.[1] ?? answer.environment;
  const plugin = plugins.find((name) => !HARMLESS_PLUGIN.test(name));
  if (config.browser?.enabled) return "in Vitest's browser mode";
  if (environment !== "node") {
    return `in the environment ${environment}; if these need no page, begin the file with // @vitest-environment node`;
  }
  if (plugin) return `whose code the plugin ${plugin} may change`;
  const settings = {
    globalSetup: globalSetup[0],
    runner: config.runner,
    snapshotEnvironment: config.snapshotEnvironment,
    snapshotSerializers: config.snapshotSerializers[0],
  };
  const [setting] = Object.entries(settings).find(([, value]) => value) ?? [];
  return setting && `with Vitest's setting ${setting}`;
}

/** Whether a folder holds a configuration of Vitest or Vite. */
function hasConfiguration(folder: string): boolean {
  return attempt(() => readdirSync(folder), []).some((name) => CONFIG_FILE.test(name));
}
