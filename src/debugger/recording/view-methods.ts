// The methods of a recorded program whose names begin with `view`, and how their results are shown.
import { picture, table, text, views, forward, type View } from "../../moldable/view.js";
import { isSvg, svgDrawing } from "../board/notations.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { structuresIn } from "../structures/structures.js";
import type { RecordedObject, RecordedValues } from "./language.js";

const MAX_COLUMNS = 12;

/** The names of an object's view methods, by the titles of their tabs. */
export function viewMethodsOf(object: RecordedObject, values: RecordedValues): Map<string, string> {
  const methods = values.methodsOf(object);
  const names = methods.filter((name) => name.startsWith("view"));
  // An adapter for the referee can already say how its game stands.
  const isAdapter = object.className.endsWith("Adapter") && methods.includes("answer");
  return new Map([
    ...(isAdapter ? [["Board", "answer"] as const] : []),
    ...names.map((name) => [titleOf(name), name] as const),
  ]);
}

/** A view of what a method returns, which is called when the tab is shown. */
export function viewOfResult(
  title: string,
  call: () => unknown,
  live: LiveObjects,
  shown: (value: unknown) => unknown,
): View {
  return forward(title, () => {
    const result = call();
    const view = fittingView(title, result, live, shown);
    return view ? { [views]: () => [view] } : shown(result);
  });
}

/** Undefined where the result's own first view will do, as for a text or a grid. */
function fittingView(
  title: string,
  result: unknown,
  live: LiveObjects,
  shown: (value: unknown) => unknown,
): View | undefined {
  const { reader } = live;
  if (typeof result === "string")
    return isSvg(result) ? picture(title, () => svgDrawing(result, title)) : undefined;
  const rows = reader.keysOf(result).length > 0 ? [] : reader.itemsOf(result);
  if (rows.length === 0) return undefined;
  if (rows.every((row) => typeof row === "string")) return text(title, () => rows.join("\n"));
  const hasFields = (row: unknown): boolean =>
    live.isInstance(row) || reader.keysOf(row).length > 0;
  const isBoard = structuresIn(result, live).some((it) => it.isBoardLike && !it.isGuess);
  if (isBoard || !rows.every(hasFields)) return undefined;

  const cells = rows.map((row) => new Map([...reader.fieldsOf(row)].map(unquoted)));
  const names = [...new Set(cells.flatMap((row) => [...row.keys()]))].slice(0, MAX_COLUMNS);
  const column = (name: string) => (_row: unknown, index: number) =>
    cells[index]?.has(name) ? shown(cells[index].get(name)) : undefined;
  const columns = Object.fromEntries(names.map((name) => [name, column(name)]));
  return table(title, () => rows.map(shown), columns);
}

/** The key of a map heads its column without quotes. */
function unquoted([name, value]: readonly [string, unknown]): [string, unknown] {
  return [name.replace(/^"(.*)"$/, "$1"), value];
}

/** "Home rows" for `viewHomeRows`. */
function titleOf(method: string): string {
  const words = method
    .slice("view".length)
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return (
    words
      .replaceAll("_", " ")
      .trim()
      .replace(/^./, (letter) => letter.toUpperCase()) || "View"
  );
}
