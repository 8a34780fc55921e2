import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { placeIn, type HintKind } from "./hint.js";

/** A decision or a loop is as much to keep in mind as this many plain statements. */
const BRANCH = 2;
const LONG = { effort: 40, lines: 35 };

/** A method that is too much to keep in mind at once. */
export const longMethod: HintKind = {
  kind: "long-method",
  lesson: { title: "One method, one job", path: "notebook/design/review#one-method-one-job" },
  find: ({ methods }) =>
    methods.flatMap((method) => {
      const lines = method.syntax.lastLine - method.line + 1;
      const effort = lines < LONG.lines ? 0 : effortOf(method);
      if (effort < LONG.effort) return [];
      const branches = method.branches > 3 ? `, with ${method.branches} decisions and loops` : "";
      return {
        ...placeIn(method),
        text: `${method} is ${lines} lines long${branches}. ${adviceOn(method)}`,
        weight: Math.min(9, 2 + (2 * effort) / LONG.effort),
      };
    }),
};

function adviceOn({ statements }: Method): string {
  const forms = new Set(
    statements.map(({ compact }) => compact.replace(/\d+|"[^"]*"|'[^']*'/g, "")),
  );
  return forms.size < statements.length / 4
    ? "Most of its lines differ only in their values, so a loop or a table would say the same in a few."
    : "Give each of its steps a method of its own, so that each can be named, read and tested alone.";
}

function effortOf(method: Method): number {
  return method.statements.filter((each) => !isRowOfATable(each)).length + BRANCH * method.branches;
}

/** A switch whose cases each do one thing reads like a table, however long it is. */
function isRowOfATable({ parent }: Syntax): boolean {
  return parent?.kind === "case" && parent.statements.length <= 2;
}
