import { createRequire } from "node:module";
import { InputError } from "../../input/input-error.js";
import { provideTypeScript } from "../../input/typescript.js";
import { readAsset } from "../../uml/node/render.js";
import { readModel } from "../../uml/reading/read-model.js";
import type { Assignment } from "../assignment.js";
import { Code } from "../code/code.js";
import { exerciseFolder } from "../exercise-folder.js";
import { pathsIn, sourcesIn, type Files } from "../files.js";
import { review } from "../hints/review.js";
import { verdictOn } from "../requirements/requirements.js";
import { unknown, type Submission } from "../requirements/verdict.js";
import type { Result } from "../result.js";
import { open } from "./open.js";

provideTypeScript(() => createRequire(import.meta.url)("typescript"));

/**
 * Checks one folder or zip. It never throws, so that one broken folder does not stop a class.
 * @param seconds The time for each file of tests. Without it, nothing is run.
 */
export async function checkFolder(
  folder: string,
  assignment: Assignment,
  seconds?: number,
): Promise<Result> {
  try {
    return { folder, ...(await findingsIn(folder, assignment, seconds)) };
  } catch (thrown) {
    if (process.env.BOARDGLASS_TRACE) console.error(thrown);
    const { message } = thrown as Error;
    const error =
      thrown instanceof InputError
        ? message.replace(`${folder}: `, "")
        : `${message}; this may be a fault in Boardglass`;
    const verdict = unknown(`The folder was not checked: ${error}.`);
    const requirements = assignment.requirements.map(({ id, asks }) => ({ id, asks, ...verdict }));
    return { folder, error, requirements, hints: [], warnings: [] };
  }
}

async function findingsIn(
  path: string,
  assignment: Assignment,
  seconds?: number,
): Promise<Omit<Result, "folder">> {
  const files = await open(path);
  const folder = exerciseFolder(files.paths, assignment);
  const { unread, ...sources } = await sourcesIn(files, folder);
  if (sources.program.length === 0) refuseInnerZip(files, folder);
  const { model } = await readModel(sources.program, readAsset);
  const code = await Code.read(sources, model, readAsset);
  const faults = code.files.flatMap(({ path, fault }) => (fault ? `${path}:${fault}` : []));
  const gap = unread[0]
    ? `${unread[0]} was not read, as it is a link or in another language`
    : faults[0] && `${faults[0]} could not be parsed`;
  const run =
    seconds === undefined
      ? undefined
      : await (await import("./run-tests.js")).runTests(path, files, folder, code, seconds);
  const tag: Submission["tag"] = async (name) =>
    (await import("./git.js")).verdictOnTag(files, folder, name);
  const submission = { assignment, files, folder, code, gap, run, tag };

  const requirements = [];
  for (const each of assignment.requirements)
    requirements.push({ id: each.id, asks: each.asks, ...(await verdictOn(each, submission)) });
  return {
    exercise: folder.slice(0, -1) || undefined,
    requirements,
    hints: review(code, run?.coverage),
    warnings: faults.map(
      (place) => `${place}: this could not be parsed, so the file gets no hints`,
    ),
    model,
  };
}

function refuseInnerZip({ paths }: Files, folder: string): void {
  const inner = pathsIn(paths, folder).find((path) => /\.(zip|rar|7z|tar|t?gz)$/i.test(path));
  if (inner)
    throw new InputError(
      `it holds no source file, but ${inner}; unpack that, and check what is in it`,
    );
}
