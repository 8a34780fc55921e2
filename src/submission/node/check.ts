// What `boardglass check` does.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError, within } from "../../input/input-error.js";
import { listed } from "../../input/schema.js";
import { NATURAL_ORDER } from "../../moldable/natural-order.js";
import { oneLine } from "../../moldable/presenting/as-text.js";
import { explained, readText } from "../../node/files.js";
import { complain, say } from "../../node/messages.js";
import { packageFile } from "../../node/package-file.js";
import { ProgressBar } from "../../node/progress-bar.js";
import { UsageError } from "../../node/usage-error.js";
import { readAssignment, type Assignment } from "../assignment.js";
import { likenessOf } from "../exercise-folder.js";
import { csvReport, jsonReport } from "../reports/data.js";
import { detailedReport, lineReport } from "../reports/text.js";
import type { Report } from "../result.js";
import { checkFolder } from "./check-folder.js";
import { open } from "./open.js";
import { ReportFile } from "./report-file.js";

/** The assignments that come with Boardglass. The first is taken when nothing speaks for another. */
const BUILT_IN = ["ludo", "tsuro"];
/** So many folders are looked at to tell which of those they are for. */
const SAMPLE = 5;

/** The flags of the command. */
export interface CheckOptions {
  readonly assignment?: string;
  readonly run?: boolean;
  readonly timeLimit: number;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly details?: boolean;
  readonly output?: string;
  /** The address of the course, to which hints link. */
  readonly notebook: string;
}

/** Checks folders one by one, and keeps nothing of each. Tells whether no requirement is missing. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<boolean> {
  const { output, run, timeLimit } = options;
  // A pattern may also match the report of an earlier run.
  const folders = (await Promise.all(paths.map(foldersAt)))
    .flat()
    .filter((folder) => !output || resolve(folder) !== resolve(output));
  if (folders.length === 0)
    throw new UsageError(`${output} is the report; name what is to be checked`);
  const assignment = options.assignment
    ? assignmentAt(options.assignment)
    : await likeliest(folders);
  const printed = printedReport(assignment, folders, options);
  const file =
    output === undefined
      ? undefined
      : new ReportFile(output, await savedReport(output, assignment, options));
  if (run)
    say(
      "--run builds and runs the students' code, in a copy but with your rights: it can do all that you can.",
    );

  const bar = new ProgressBar(folders.length);
  let isComplete = true;
  try {
    process.stdout.write(printed.beginning());
    for (const [index, folder] of folders.entries()) {
      const result = await checkFolder(folder, assignment, run ? timeLimit : undefined);
      file?.add(result);
      bar.clear();
      process.stdout.write(printed.entry(result, index));
      if (result.error && (options.csv || options.json))
        complain(oneLine(`${folder}: ${result.error}`));
      if (index + 1 < folders.length) bar.show(index + 1);
      isComplete &&=
        !result.error && result.requirements.every(({ status }) => status !== "missing");
    }
    process.stdout.write(printed.end());
    file?.save();
  } finally {
    file?.close();
  }
  if (file) say(`Wrote ${output}.`);
  return isComplete;
}

/** The shells of Windows leave a `*` to the command. */
async function foldersAt(path: string): Promise<string[]> {
  if (existsSync(path) || !/[*?]/.test(basename(path))) return [path];
  const { default: picomatch } = await import("picomatch");
  const matches = picomatch(basename(path));
  const names = explained(`${dirname(path)}: cannot be read`, () => readdirSync(dirname(path)));
  const found = names.filter((name) => matches(name)).sort(NATURAL_ORDER.compare);
  if (found.length === 0) throw new InputError(`${path}: nothing matches it; check the pattern`);
  return found.map((name) => join(dirname(path), name));
}

function assignmentAt(name: string): Assignment {
  const isBuiltIn = BUILT_IN.includes(name.toLowerCase());
  if (!isBuiltIn && !existsSync(name) && !extname(name))
    throw new UsageError(`--assignment ${name}: use ${listed(BUILT_IN)}, or the path of a file`);
  const file = isBuiltIn ? packageFile("assignments", `${name.toLowerCase()}.json`) : name;
  const text = readText(file);
  return within(file, () => readAssignment(text));
}

async function likeliest(folders: readonly string[]): Promise<Assignment> {
  const samples: string[][] = [];
  for (const folder of folders.slice(0, SAMPLE)) {
    const files = await open(folder).catch(() => undefined);
    samples.push([basename(resolve(folder)), ...(files?.paths ?? [])]);
  }
  const pointsOf = (assignment: Assignment): number =>
    samples.reduce((sum, paths) => sum + likenessOf(paths, assignment), 0);
  return BUILT_IN.map(assignmentAt).reduce((best, next) =>
    pointsOf(next) > pointsOf(best) ? next : best,
  );
}

function printedReport(
  assignment: Assignment,
  folders: readonly string[],
  options: CheckOptions,
): Report {
  if (options.csv) return csvReport(assignment);
  if (options.json) return jsonReport(assignment, options.notebook);
  const isDetailed = options.details || (folders.length === 1 && !options.output);
  return isDetailed
    ? detailedReport(assignment, options.notebook)
    : lineReport(assignment, folders);
}

async function savedReport(
  output: string,
  assignment: Assignment,
  options: CheckOptions,
): Promise<Report> {
  if (options.assignment && resolve(output) === resolve(options.assignment))
    throw new UsageError(`${output}: it holds the assignment; choose another file for -o`);
  const ending = extname(output).toLowerCase();
  if (ending === ".csv") return csvReport(assignment);
  if (ending === ".json") return jsonReport(assignment, options.notebook);
  if (/^\.html?$/.test(ending))
    return (await import("../reports/html.js")).htmlReport(assignment, options.notebook);
  throw new UsageError(`-o ${output}: name a file that ends in .html, .csv or .json`);
}
