import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, within } from "../../input/input-error.js";
import { parseJson } from "../../input/json.js";
import { readText } from "../../node/files.js";
import { languageOf } from "../../uml/reading/languages.js";
import type { Inputs } from "./modules/compiler.js";
import { Exports } from "./modules/exports.js";
import { ModuleLoader } from "./modules/module-loader.js";
import { isModule, type InspectRequest } from "./request.js";

/** What is in a file, and the modules that hold its classes. */
export interface OpenedFile {
  readonly root: unknown;
  /** The root again, if the file is a module. */
  readonly exports?: Exports;
  readonly modules: readonly string[];
}

/** Makes objects of some JSON, if that is a record of a kind that it knows. */
export type RecordReader = (data: unknown, file: string) => Promise<OpenedFile | undefined>;

/** Runs a module or reads JSON, and then runs the file of views. It tells of all that it loads. */
export async function openFile(
  { file, viewsFile }: InspectRequest,
  readRecord: RecordReader,
  onInputs: (inputs: Inputs) => void,
): Promise<OpenedFile> {
  refuseOtherLanguages(file);
  const text = readText(file, 256);
  const modules: string[] = [];
  const note = (inputs: Inputs): void => {
    modules.push(...inputs.files.filter((path) => isModule(path) && !modules.includes(path)));
    onInputs(inputs);
  };
  note({ files: [realpathSync(file)], missing: [] });

  // The module may change the working folder.
  const viewsPath = viewsFile && resolve(viewsFile);
  let loader: ModuleLoader | undefined;
  const run = (path: string): Promise<Record<string, unknown>> =>
    (loader ??= new ModuleLoader(note)).run(path);
  const exports = isModule(file) ? exportsIn(file, await run(file)) : undefined;
  if (viewsPath && existsSync(viewsPath)) await run(viewsPath);
  if (exports) return { root: exports, exports, modules };

  const data = within(file, () => parseJson(text));
  const record = await readRecord(data, file);
  if (record) return { root: record.root, modules: [...record.modules, ...modules] };
  return { root: /\d{16}/.test(text) ? JSON.parse(text, keepIntegersExact) : data, modules };
}

function refuseOtherLanguages(file: string): void {
  if (isModule(file) || !languageOf(file)) return;
  const toRun = /\.java$/i.test(file) ? `\`boardglass debug\` to look at its objects, or ` : "";
  throw new InputError(
    `${file}: inspect takes TypeScript, JavaScript or JSON; ` +
      `use ${toRun}\`boardglass uml\` to draw its classes`,
  );
}

function exportsIn(file: string, values: Record<string, unknown>): Exports {
  if (Object.keys(values).length > 0) return new Exports(file, values);
  throw new InputError(
    `${file} exports nothing; put "export" before the value that you want to see`,
  );
}

/** An integer that a number would round becomes a `bigint`. */
function keepIntegersExact(_key: string, value: unknown, token?: { source?: string }): unknown {
  const digits = token?.source?.replace(/\.0+$/, "") ?? "";
  return /^-?\d+$/.test(digits) && !Number.isSafeInteger(value) ? BigInt(digits) : value;
}
