// The command's answers to what a program asks about files and the environment.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
// During a run, the global of this name is the program's.
import process from "node:process";
import { pathToFileURL } from "node:url";
import type { Answer, Facts, Outside, Question } from "../javascript/outside/answers.js";
import type { Program } from "../program.js";
import { packageAround } from "./project.js";

const MAX_MEGABYTES = 16;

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
export function guardedOutside({ files, args = [], folder = "/" }: Program): Outside {
  const words = new Set([...Object.values(files), ...args].flatMap((text) => wordsIn(text)));
  const named = args.filter((path) => existsSync(path));
  const roots = [process.cwd(), packageAround(onDisk(folder)) ?? onDisk(folder), ...named].map(
    (path) => realpathSync(path),
  );
  const isShown = (name: string): boolean => !name.startsWith(".") || words.has(name);
  const isInside = (way: string): boolean =>
    !isAbsolute(way) && way.split(sep).every((name) => name !== ".." && isShown(name));
  const permissions: Permissions = {
    allowsVariable: (name) => words.has(name) || words.has(`.${name}`),
    allowsFile: (path) => roots.some((root) => isInside(relative(root, path))),
  };
  return (question) => answer(question, permissions);
}

/** A path as a program sees it: with forward slashes, and on Windows as `/C:/Users`. */
export function inProgram(path: string): string {
  return sep === "/" ? resolve(path) : decodeURIComponent(pathToFileURL(path).pathname);
}

function onDisk(path: string): string {
  return resolve(sep === "/" ? path : path.replace(/^\/(\w:)\/?/, "$1/"));
}

function wordsIn(text: string): string[] {
  return text.match(/\.?\w+/g) ?? [];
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
