import inspection, { format, inspect } from "node-inspect-extracted";

/** The package has Node's function, but does not declare it. */
const { getStringWidth } = inspection as unknown as { getStringWidth(text: string): number };

/** Takes text with its line breaks, and the values that it was made from. */
export type Write = (stream: Stream, text: string, values?: readonly unknown[]) => void;

type Stream = "stdout" | "stderr";

/** A `console` that prints what Node's does. As there, a spy on `log` also hears `table` and `count`. */
export function consoleOn(write: Write, now: () => number): object {
  const [counts, timers] = [new Map<string, number>(), new Map<string, number>()];
  let indent = "";
  const print = (stream: Stream, text: string, values?: readonly unknown[]): void =>
    write(stream, `${indent}${text.replaceAll("\n", `\n${indent}`)}\n`, values);
  const log = (...values: unknown[]): void => print("stdout", format(...values), values);
  const error = (...values: unknown[]): void => print("stderr", format(...values), values);
  const group = (...values: unknown[]): void => {
    if (values.length > 0) console.log(...values);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values: unknown[]): void => {
    const began = timers.get(label);
    if (began !== undefined)
      console.log("%s: %s", label, `${Number((now() - began).toFixed(3))}ms`, ...values);
  };
  const console = {
    ...{ log, info: log, debug: log, dirxml: log, warn: error, error },
    ...{ group, groupCollapsed: group, groupEnd: () => void (indent = indent.slice(2)) },
    dir: (value: unknown, options?: object) =>
      print("stdout", inspect(value, { customInspect: false, ...options }), [value]),
    table(rows: unknown, columns?: string[]): void {
      if (typeof rows !== "object" || rows === null) return console.log(rows);
      const table = drawTable(columnsOf(rows, columns));
      if (console.log === log) print("stdout", table, [rows]);
      else console.log(table);
    },
    trace(...values: unknown[]) {
      const frames = new Error().stack?.replace(/^.*/, "") ?? "";
      print("stderr", `Trace${values.length > 0 ? `: ${format(...values)}` : ""}${frames}`, values);
    },
    assert(holds: unknown, ...values: unknown[]): void {
      if (holds) return;
      const [first, ...rest] = values;
      if (typeof first === "string") console.warn(`Assertion failed: ${first}`, ...rest);
      else console.warn("Assertion failed", ...values);
    },
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      console.log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, now()),
    timeLog,
    timeEnd: (label = "default") => void (timeLog(label), timers.delete(label)),
    clear: () => undefined,
  };
  return console;
}

/** Each column is its heading and then its cells. */
function columnsOf(rows: object, chosen?: string[]): string[][] {
  if (rows instanceof Map || rows instanceof Set) {
    const keys = rows instanceof Map ? [["Key", ...[...rows.keys()].map(cellOf)]] : [];
    const values = [...rows.values()].map(cellOf);
    return [["(iteration index)", ...Object.keys(values)], ...keys, ["Values", ...values]];
  }
  const values = Object.values(rows);
  const isRecord = (row: unknown): row is object => Object(row) === row;
  const keys = chosen ?? values.filter(isRecord).flatMap((row) => Object.keys(row));
  // An object puts the keys that are numbers first, as Node's table does.
  const named = Object.keys(Object.fromEntries(keys.map((key) => [key, true]))).map((key) => [
    key,
    ...values.map((row) =>
      isRecord(row) && Object.hasOwn(row, key) ? cellOf(Reflect.get(row, key)) : "",
    ),
  ]);
  const plain = ["Values", ...values.map((row) => (isRecord(row) ? "" : cellOf(row)))];
  return [["(index)", ...Object.keys(rows)], ...named, ...(values.every(isRecord) ? [] : [plain])];
}

function cellOf(value: unknown): string {
  const isLarge =
    typeof value === "object" && !Array.isArray(value) && Object.keys(value ?? {}).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function drawTable(columns: readonly string[][]): string {
  const widths = columns.map((cells) =>
    cells.reduce((most, cell) => Math.max(most, getStringWidth(cell)), 0),
  );
  const padded = (cell = "", width = 0): string => cell + " ".repeat(width - getStringWidth(cell));
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...rows] = (columns[0] ?? []).map(
    (_, row) => `│ ${columns.map((cells, i) => padded(cells[row], widths[i])).join(" │ ")} │`,
  );
  return [rule("┌", "┬", "┐"), heading, rule("├", "┼", "┤"), ...rows, rule("└", "┴", "┘")].join(
    "\n",
  );
}
