// What `check` gives to spreadsheets and to other programs.
import { printable } from "../../input/printable.js";
import { csvLine, CSV_MARK } from "../../moldable/presenting/csv.js";
import type { Assignment } from "../assignment.js";
import type { Report } from "../result.js";

/** A row for each folder, and a column for each requirement. */
export function csvReport({ requirements }: Assignment): Report {
  const lineOf = (texts: readonly string[]): string =>
    csvLine(texts.map((text) => ({ text: printable(text), type: "text" })));
  return {
    beginning: () =>
      CSV_MARK + lineOf(["folder", ...requirements.map(({ id }) => id), "evidence", "hints"]),
    entry: ({ folder, error, requirements, hints }) =>
      lineOf([
        folder,
        ...requirements.map(({ status }) => status),
        error ??
          requirements
            .flatMap(({ id, status, evidence }) => (status === "met" ? [] : `${id}: ${evidence}`))
            .join(" | "),
        hints.map(({ kind, file, line }) => `${file}:${line} ${kind}`).join(" | "),
      ]),
    end: () => "",
  };
}

/** A list with an entry for each folder. `notebook` is the address of the course. */
export function jsonReport({ name }: Assignment, notebook: string): Report {
  return {
    beginning: () => "[",
    entry({ folder, exercise, error, requirements, hints, warnings }, index) {
      const entry = {
        ...{ folder, assignment: name, exercise, error, requirements, warnings },
        hints: hints.map(({ kind, file, line, text, lesson }) => ({
          ...{ kind, file, line, text },
          link: new URL(lesson.path, notebook).href,
        })),
      };
      // JSON leaves some control characters as they are, and spells them as `printable` does.
      return `${index > 0 ? "," : ""}\n${printable(JSON.stringify(entry, null, 2))}`;
    },
    end: () => "\n]\n",
  };
}
