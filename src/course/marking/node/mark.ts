// What `boardglass mark` does.
import { extname, resolve } from "node:path";
import { writeWhole } from "../../../node/files.js";
import { complain } from "../../../node/messages.js";
import { ProgressBar } from "../../../node/progress-bar.js";
import { UsageError } from "../../../node/usage-error.js";
import { marksAsCsv, marksAsJson, marksAsTable } from "../report.js";
import type { MarkedFile } from "../verdict.js";
import { handedInAt, readHandedIn } from "./handed-in.js";
import { markOnThreads } from "./threads.js";

/** The flags of the command. */
export interface MarkOptions {
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly details?: boolean;
  readonly output?: string;
}

/** Marks files and folders, and gives the marks. Tells whether every file could be marked. */
export async function mark(paths: readonly string[], options: MarkOptions): Promise<boolean> {
  const { output } = options;
  const isOutput = (file: string): boolean => !!output && resolve(file) === resolve(output);
  if (output && (paths.some(isOutput) || holdsWork(output))) {
    throw new UsageError(`${output} is handed-in work; choose another file for the marks`);
  }
  const skip = (file: string): void => {
    if (!isOutput(file)) complain(`${file}: skipped, as it is not a .json file`);
  };
  // The marks of an earlier run may lie in a folder that is marked.
  const files = paths
    .flatMap((path) => [...handedInAt(path, skip)])
    .filter(({ file }) => !isOutput(file));
  const bar = new ProgressBar(files.length);
  const marked = await markOnThreads(files, (done) => bar.show(done));
  bar.clear();
  const text = reportOn(marked, options);
  if (output) writeWhole(output, text);
  else process.stdout.write(text);
  for (const { file, error } of marked) if (error) complain(`${file}: ${error}`);
  return marked.every(({ error }) => !error);
}

/** Only a `.json` file is read to find out, as reading a pipe would wait for ever. */
function holdsWork(file: string): boolean {
  return /\.json/i.test(file) && !("error" in readHandedIn(file));
}

function reportOn(marked: readonly MarkedFile[], options: MarkOptions): string {
  const { csv, json, details, output = "" } = options;
  const format = csv ? ".csv" : json ? ".json" : extname(output).toLowerCase();
  if (format === ".csv") return marksAsCsv(marked, details);
  if (format === ".json") return `${marksAsJson(marked)}\n`;
  return `${marksAsTable(marked, { width: process.stdout.columns || 80, details })}\n`;
}
