import { labelOf } from "../label.js";
import type { ChartPoint } from "../presenting/presentation.js";
import { itemAt, listOf, type Kind } from "./kind.js";
import { tableKind } from "./table.js";

const MAX_BARS = 200;
const MAX_POINTS = 5000;
const MARKS = ["bar", "line", "dot"];

/** Shows numbers as marks. A page draws them; all else takes the same rows as a table. */
export const chartKind: Kind<"chart"> = {
  present(view, place) {
    const [first, ...series] = Object.entries(view.columns);
    if (!first || series.length === 0) {
      throw new Error("A chart needs one column to plot by, and at least one of numbers.");
    }
    const [axis, positionOf] = first;
    const { items } = listOf(view.rows());
    const positions = items.slice(0, MAX_POINTS).map((row, i) => positionOf(row as never, i));
    const scale = scaleOf(positions);
    const mark = view.mark ?? (scale === "names" ? "bar" : "line");
    if (!MARKS.includes(mark)) throw new Error('The mark of a chart is "bar", "line" or "dot".');

    const hasNames = scale === "names" || mark === "bar";
    const shownRows = Math.ceil((mark === "bar" ? MAX_BARS : MAX_POINTS) / series.length);
    const shown = positions.slice(0, shownRows);
    const names = mark === "bar" ? toldApart(shown.map(nameOf)) : shown.map(nameOf);
    const points = shown.flatMap((position, index) =>
      series.map(([name, valueOf]): ChartPoint => ({
        series: name,
        at: hasNames ? (names[index] as string) : numberIn(position, axis),
        value: numberIn(valueOf(items[index] as never, index), name),
        opens: place.stepTo(String(index)),
      })),
    );
    const drawn = points.filter(({ at, value }) => at !== null && value !== null).length;
    const table = tableKind.present({ ...view, kind: "table", rows: () => items }, place);
    return {
      kind: "chart",
      mark,
      scale: hasNames ? "names" : scale,
      points,
      hidden: items.length * series.length - drawn,
      table: table as Extract<typeof table, { kind: "table" }>,
    };
  },

  childAt: (view, [row, column]) =>
    column === undefined ? itemAt(listOf(view.rows()).items, row) : undefined,
};

function scaleOf(positions: readonly unknown[]): "numbers" | "dates" | "names" {
  const given = positions.filter((position) => position !== null && position !== undefined);
  if (given.every((each) => typeof each === "number" || typeof each === "bigint")) return "numbers";
  return given.every((each) => each instanceof Date) ? "dates" : "names";
}

function nameOf(position: unknown): string {
  return typeof position === "string" ? position : labelOf(position);
}

/** Bars of one name would lie on top of each other, so the later ones get a number. */
function toldApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    taken.add(free);
  }
  return [...taken];
}

/** What is absent or not finite leaves a gap, and is never drawn as 0. */
function numberIn(value: unknown, column: string): number | null {
  if (value === null || value === undefined) return null;
  if (typeof value !== "number" && typeof value !== "bigint" && !(value instanceof Date)) {
    throw new Error(`The column "${column}" must give numbers, but gave ${labelOf(value)}.`);
  }
  return Number.isFinite(Number(value)) ? Number(value) : null;
}
