// The marks of a class, for a terminal, a spreadsheet or a program. Students' text stays text in each.
import { printable } from "../../input/printable.js";
import { aligned, widthOf } from "../../moldable/presenting/as-text.js";
import { toCsv } from "../../moldable/presenting/csv.js";
import type { Cell } from "../../moldable/presenting/presentation.js";
import { EXERCISES } from "../exercises/catalogue.js";
import { idsWith, type MarkedFile, type Verdict } from "./verdict.js";

const SIGNS: Record<Verdict["status"], string> = {
  passed: "+",
  failed: "x",
  stopped: "!",
  undecided: "?",
  "not begun": ".",
};

const IDS = EXERCISES.map(({ id }) => id);
const LETTERS = IDS.map((_, index) => ((index % 26) + 10).toString(36));
const GAP = "  ";
const NARROWEST = 10;

/** How the marks are laid out in a terminal. */
export interface TableOptions {
  readonly width: number;
  /** Whether the notes also tell why answers failed. */
  readonly details?: boolean;
}

/** A row for each file and a column of signs for each exercise, then a key and some notes. */
export function marksAsTable(marked: readonly MarkedFile[], options: TableOptions): string {
  const key = (items: string[]): string => wrapped(items, options.width);
  const notes = marked.flatMap((each) => {
    const lines = notesOn(each, options.details).map((note) => GAP + inOneLine(note));
    return lines.length > 0 ? [[inOneLine(each.file), ...lines].join("\n")] : [];
  });
  return [
    aligned(rowsOf(marked, options.width)).join("\n"),
    key(Object.entries(SIGNS).map(([status, sign]) => `${sign} ${status}`)),
    key(IDS.map((id, index) => `${LETTERS[index]} ${id}`)),
    ...notes,
  ].join("\n\n");
}

/** A row for each file, with 1 or 0 for each exercise. A cell is empty where there is no verdict. */
export function marksAsCsv(marked: readonly MarkedFile[], details = false): string {
  const text = (value = ""): Cell => ({ text: inOneLine(value), type: "text" });
  const number = (value: number): Cell => ({ text: String(value), type: "number" });
  const markOf = (verdict?: Verdict): Cell =>
    !verdict || verdict.status === "undecided" ? text() : number(+(verdict.status === "passed"));
  const rows = marked.map((each) => ({
    cells: [
      text(each.name),
      text(each.file),
      each.error ? text() : number(idsWith("passed", each).length),
      ...IDS.map((id) => markOf(each.exercises[id])),
      text(notesOn(each, details).join(" | ")),
    ],
  }));
  return toCsv({ columns: ["Name", "File", "Passed", ...IDS, "Notes"], rows });
}

/** An entry for each file. */
export function marksAsJson(marked: readonly MarkedFile[]): string {
  const entries = marked.map((each) => {
    const { file, name, error, exercises, unknown } = each;
    return { file, name, error, passed: idsWith("passed", each), exercises, unknown };
  });
  return printable(JSON.stringify(entries, null, 2));
}

function rowsOf(marked: readonly MarkedFile[], width: number): string[][] {
  const names = marked.map(({ name = "" }) => inOneLine(name));
  const room = width - IDS.length - "Passed".length - 3 * GAP.length;
  const widest = (texts: string[]): number => Math.max(0, ...texts.map(widthOf));
  const paths = marked.map(({ file }) => inOneLine(file));
  const files = widest(names) + widest(paths) > room ? withoutSharedFolders(paths) : paths;
  const forName = Math.max(
    "Name".length,
    Math.min(widest(names), Math.max(room >> 1, room - widest(files))),
  );
  const forFile = Math.max(NARROWEST, room - forName);
  const rows = marked.map((each, index) => [
    fitted(names[index] ?? "", forName),
    fitted(files[index] ?? "", forFile),
    each.error ? "error" : `${idsWith("passed", each).length}/${IDS.length}`,
    Object.values(each.exercises)
      .map(({ status }) => SIGNS[status])
      .join(""),
  ]);
  return [["Name", "File", "Passed", LETTERS.join("")], ...rows];
}

/** What a teacher should look at. */
function notesOn({ error, exercises, unknown }: MarkedFile, withFailures = false): string[] {
  if (error) return [`Not marked: ${error}`];
  const notes = Object.entries(exercises)
    .filter(([, { status, reason }]) => reason && (withFailures || status !== "failed"))
    .map(([id, { status, reason }]) => `${id}, ${status}: ${reason}`);
  return unknown.length > 0 ? [...notes, `Not in this course: ${unknown.join(", ")}`] : notes;
}

function withoutSharedFolders(paths: string[]): string[] {
  const [folder] = /^[^\\/]*[\\/]/.exec(paths[0] ?? "") ?? [];
  if (!folder || !paths.every((path) => path.startsWith(folder) && path !== folder)) return paths;
  return withoutSharedFolders(paths.map((path) => path.slice(folder.length)));
}

function fitted(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text].slice(0, width);
  while (widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

function wrapped(items: readonly string[], width: number): string {
  const lines: string[] = [];
  for (const item of items) {
    const longer = lines.at(-1)?.concat(GAP, item);
    if (longer && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines.join("\n");
}

function inOneLine(text: string): string {
  return printable(text.replace(/[\t\n\r\u2028\u2029]+/g, " "));
}
