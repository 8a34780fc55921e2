import type { Cell } from "./presentation.js";

interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly cells: readonly Cell[] }[];
}

/**
 * A table as a CSV file. The byte-order mark tells Excel that it is UTF-8, and an apostrophe keeps
 * a spreadsheet from taking text for a formula.
 */
export function toCsv({ columns, rows }: Table): string {
  const headings = columns.map((text): Cell => ({ text, type: "text" }));
  const lines = [headings, ...rows.map((row) => row.cells)].map((cells) =>
    cells.map(field).join(","),
  );
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}

function field({ text, type }: Cell): string {
  if (type === "number" && /^-?\d/.test(text)) return text.replace(/n$/, "");
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}
