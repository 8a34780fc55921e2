// A library's loop, as in `map` or `sort`, takes no steps. In a trace it looks just like calls that
// are written out one after the other, so the statement's text must tell the two apart.
import type { Program } from "../program.js";
import type { Site } from "../site.js";
import { MIN_ROUNDS } from "./rounds.js";

const WORD = /[\p{ID_Continue}$]+/gu;
const GOES_ON_AFTER = /^$|[,([{=+\-*/&|?:<>.]$/;
const GOES_ON_BEFORE = /^$|^[.,+\-*/&|?:)\]}]/;

const linesOfFiles = new WeakMap<Program, Map<string, string[]>>();

/** Whether a statement that called one function so many times must have done that in a loop. */
export function isRepeatedBy(site: Site, callee: Site, count: number, program: Program): boolean {
  if (count < MIN_ROUNDS) return false;
  const { text, first, last } = statementAround(site, program);
  const isWrittenHere = callee.file === site.file && first <= callee.line && callee.line <= last;
  const isCallback = callee.owner.startsWith(`${site.owner.replace(/ › lambda$/, "")} › `);
  if (isCallback && isWrittenHere) return true;
  const words: string[] = text.match(WORD) ?? [];
  if (count > words.length) return true;
  const name = callee.owner.startsWith("new ") ? "new" : (callee.owner.match(WORD)?.at(-1) ?? "");
  const isHandedOver = text.replace(/\s/g, "").includes(`${name})`);
  return isHandedOver && words.filter((word) => word === name).length === 1;
}

/** The lines of the statement at a site, and perhaps some more. */
function statementAround(
  site: Site,
  program: Program,
): { text: string; first: number; last: number } {
  const lines = linesOf(site.file, program);
  const isJoinedToNext = (line: number): boolean =>
    GOES_ON_AFTER.test(lines[line - 1] ?? "") || GOES_ON_BEFORE.test(lines[line] ?? "");
  let [first, last] = [site.line, site.line];
  while (first > 1 && !/[;{]$/.test(lines[first - 2] ?? "") && isJoinedToNext(first - 1)) first--;
  while (last < lines.length && !lines[last - 1]?.endsWith(";") && isJoinedToNext(last)) last++;
  return { text: lines.slice(first - 1, last).join(" "), first, last };
}

function linesOf(file: string, program: Program): string[] {
  const files = linesOfFiles.get(program) ?? new Map<string, string[]>();
  const withoutComment = (line: string): string => line.replace(/(^|\s)\/\/.*/s, "").trim();
  const lines = files.get(file) ?? (program.files[file] ?? "").split("\n").map(withoutComment);
  linesOfFiles.set(program, files.set(file, lines));
  return lines;
}
