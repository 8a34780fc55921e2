// What `check` prints in a terminal. A line break in a file's name must not begin a line of ours.
import { counted } from "../../moldable/label.js";
import { oneLine } from "../../moldable/presenting/as-text.js";
import type { Assignment } from "../assignment.js";
import { summaryOf, type Report, type Result } from "../result.js";
import { courseNote } from "./course-note.js";

/** One line for each folder. */
export function lineReport({ title }: Assignment, folders: readonly string[]): Report {
  const width = Math.min(
    40,
    folders.reduce((most, { length }) => Math.max(most, length), 0),
  );
  return {
    beginning: () => `${oneLine(title)}\n\n`,
    entry(result) {
      const hints = result.error ? "" : `; ${counted(result.hints.length, "hint")}`;
      return `${oneLine(`${result.folder.padEnd(width)}  ${summaryOf(result)}${hints}`)}\n`;
    },
    end: () => "",
  };
}

/** All requirements with their evidence, and all hints. `notebook` is the address of the course. */
export function detailedReport({ title }: Assignment, notebook: string): Report {
  return {
    beginning: () => "",
    entry: (result, index) =>
      [...(index > 0 ? [""] : []), ...detailsOf(result, title, notebook), ""]
        .map(oneLine)
        .join("\n"),
    end: () => "",
  };
}

function detailsOf(result: Result, title: string, notebook: string): string[] {
  const { folder, exercise, error, requirements, hints, warnings } = result;
  if (error) return [`${folder}: ${summaryOf(result)}`];
  // An editor finds a file from the folder in which the command runs.
  const prefix = folder === "." ? "" : folder.replace(/[\\/]?$/, "/");
  const width = Math.max(...requirements.map(({ id }) => id.length));
  return [
    `${folder}: ${title}${exercise ? `, in ${exercise}` : ""}`,
    "",
    ...requirements.map(
      ({ status, id, evidence }) => `  ${status.padEnd(7)}  ${id.padEnd(width)}  ${evidence}`,
    ),
    ...(warnings.length > 0 ? ["", ...warnings] : []),
    "",
    ...(hints.length > 0
      ? ["Hints on design. They are advice, and no part of a mark.", courseNote(notebook)]
      : ["There is no hint on design."]),
    ...hints.flatMap(({ file, line, kind, text, lesson }) => [
      "",
      `${prefix}${file}:${line}: ${kind}`,
      `  ${text}`,
      `  Read "${lesson.title}": ${new URL(lesson.path, notebook)}`,
    ]),
  ];
}
