// The command's answers to what a program asks about files and the environment.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { EOL } from "node:os";
import { isAbsolute, relative, resolve, sep } from "node:path";
// During a run, the global of this name is the program's.
import process from "node:process";
import { pathToFileURL } from "node:url";
import { packageAround } from "../../node/project-folder.js";
import type { Answer, Facts, Outside, Question } from "../javascript/outside/answers.js";
import { isOwn, type Files, type Program } from "../program.js";

const MAX_MEGABYTES = 16;

/** A name such as `.env` as a part of a path, which the `.env` of `process.env` is not. */
const HIDDEN_NAME = /(?<=^|["'`/\\])\.[\w.-]+(?=$|["'`/\\])/g;

/** What a program may be told. */
interface Permissions {
  allowsVariable(name: string): boolean;
  /** Is given a path without links. */
  allowsFile(path: string): boolean;
}

/** For a program that runs in the command, and so could read everything anyway. */
export const openOutside: Outside = (question) =>
  answer(question, { allowsVariable: () => true, allowsFile: () => true });

/**
 * For a program that runs in a page, from where anyone who has the address could ask too. It gets
 * the variables that its code names, and the files of its project and of its arguments.
 */
export function guardedOutside({
  files,
  standIns = [],
  args = [],
  folder = "/",
}: Program): Outside {
  const imported = Object.entries(files).flatMap(([file, text]) =>
    standIns.includes(file) ? [] : text,
  );
  const variables = new Set([...Object.values(files).flatMap(variablesIn), ...args]);
  const hidden = new Set([...imported, ...args].flatMap((text) => text.match(HIDDEN_NAME) ?? []));
  const named = args.filter((path) => existsSync(path));
  const roots = [process.cwd(), packageAround(onDisk(folder)) ?? onDisk(folder), ...named].map(
    (path) => realpathSync(path),
  );
  const isShown = (name: string): boolean => !name.startsWith(".") || hidden.has(name);
  const isInside = (way: string): boolean =>
    !isAbsolute(way) && way.split(sep).every((name) => name !== ".." && isShown(name));
  const permissions: Permissions = {
    allowsVariable: (name) => variables.has(name),
    allowsFile: (path) => roots.some((root) => isInside(relative(root, path))),
  };
  return (question) => answer(question, permissions);
}

/** The facts about this machine that a program's own code names. Packages take it for a POSIX one. */
export function machineFor(files: Files): Program["machine"] {
  const own = Object.entries(files).filter(([file]) => isOwn(file));
  const words = new Set(own.flatMap(([, text]) => text.match(/\w+/g) ?? []));
  const named = (facts: object): object =>
    Object.fromEntries(Object.entries(facts).filter(([name]) => words.has(name)));
  const { arch, execPath, pid, platform, version } = process;
  return {
    process: words.has("process") ? named({ arch, execPath, pid, platform, version }) : {},
    os: named({ EOL }),
  };
}

/** A path as a program sees it: with forward slashes, and on Windows as `/C:/Users`. */
export function inProgram(path: string): string {
  return sep === "/" ? resolve(path) : decodeURIComponent(pathToFileURL(path).pathname);
}

function onDisk(path: string): string {
  return resolve(sep === "/" ? path : path.replace(/^\/(\w:)\/?/, "$1/"));
}

/** The names that some code could mean as variables of the environment. */
function variablesIn(code: string): string[] {
  if (!/env/i.test(code)) return [];
  const destructured = code.match(/\{[^{}]*\}(?=\s*=\s*[\w.]*env\b)/g) ?? [];
  const properties = code.match(/(?<=\.)\w+|(?<=["'`])\w+(?=["'`])/g) ?? [];
  return [...properties, ...destructured.flatMap((names) => names.match(/\w+/g) ?? [])];
}

function answer(question: Question, { allowsVariable, allowsFile }: Permissions): Answer {
  const [kind, subject = ""] = question.split(/ (.*)/s) as [keyof Facts, string?];
  if (kind === "variables") return { fact: Object.keys(process.env).filter(allowsVariable) };
  if (kind === "variable") {
    const fact = process.env[subject] ?? null;
    if (fact === null || allowsVariable(subject)) return { fact };
    return { refusal: `It works out the name ${subject}; write process.env.${subject} instead.` };
  }
  try {
    const path = realpathSync(onDisk(subject));
    if (allowsFile(path)) return aboutFile(kind, path);
    return {
      refusal: `It uses ${path}, which is hidden or outside the project. Move it, or start the command in its folder.`,
    };
  } catch (error) {
    return { code: (error as NodeJS.ErrnoException).code ?? "EIO" };
  }
}

function aboutFile(kind: keyof Facts, path: string): Answer {
  if (kind === "listing") return { fact: readdirSync(path) };
  const status = statSync(path);
  const [isFolder, { size, mtimeMs: modified }] = [status.isDirectory(), status];
  if (kind === "status") return { fact: { isFolder, size, modified } };
  if (!isFolder && !status.isFile()) return { refusal: `It reads ${path}, which is not a file.` };
  if (size > MAX_MEGABYTES * 2 ** 20)
    return { refusal: `It reads ${path}, which is larger than the limit of ${MAX_MEGABYTES} MB.` };
  return { fact: readFileSync(path, "base64") };
}
