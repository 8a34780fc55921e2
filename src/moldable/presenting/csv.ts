import type { Cell } from "./presentation.js";

interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly cells: readonly Cell[] }[];
}

/** The byte-order mark, with which a file tells Excel that it is UTF-8. */
export const CSV_MARK = "\uFEFF";

/** A table as a CSV file. */
export function toCsv({ columns, rows }: Table): string {
  const headings = columns.map((text): Cell => ({ text, type: "text" }));
  return CSV_MARK + [headings, ...rows.map((row) => row.cells)].map(csvLine).join("");
}

/** One line of such a file. An apostrophe keeps a spreadsheet from taking text for a formula. */
export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(field).join(",")}\r\n`;
}

function field({ text, type }: Cell): string {
  if (type === "number" && /^-?\d/.test(text)) return text.replace(/n$/, "");
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  // Where Excel splits at semicolons, what follows one would begin a cell.
  return `"${inert.replace(/;(?=[\s"]*[=+\-@])/g, ";'").replaceAll('"', '""')}"`;
}
