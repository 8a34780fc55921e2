import type { Drawing, Mark } from "../drawing.js";
import { counted } from "../label.js";
import type { Cell, Content, Paging } from "./presentation.js";

const FOLD_SIGNS = { leaf: "-", folded: "+", unfolded: "-" };

/** A worked-out view as plain text. A picture without a text of its own names its first marks. */
export function asText(content: Content, mostMarks = 50): string {
  switch (content.kind) {
    case "text":
      return withPaging([content.text.replace(/\n$/, "")], content.paging, "characters");
    case "code":
      return aligned(
        content.text.split("\n").map((line, index) => {
          const number = content.firstLine + index;
          return [number === content.markedLine ? `${number}>` : String(number), line];
        }),
      ).join("\n");
    case "diff":
      return aligned([
        [content.names[0] ?? "", "", content.names[1] ?? ""],
        ...content.lines.map(([left, right]) => [
          left ?? "",
          left === right ? "" : "|",
          right ?? "",
        ]),
      ]).join("\n");
    case "fields": {
      const rows = content.fields.map(({ name, value }) => [oneLine(name), cellText(value)]);
      return withPaging(aligned(rows), content.paging, "fields");
    }
    case "table": {
      const rows = content.rows.map(({ cells }) => cells.map(cellText));
      const rules = content.columns.map((column) => "-".repeat(widthOf(column)));
      return withPaging(aligned([content.columns, rules, ...rows]), content.paging, "rows");
    }
    case "tree": {
      const lines = content.branches.map(
        ({ depth, state, value }) => `${"  ".repeat(depth)}${FOLD_SIGNS[state]} ${cellText(value)}`,
      );
      return withPaging(lines, content.paging, "items");
    }
    case "chart":
      return asText(content.table);
    case "picture":
      return drawingText(content.drawing, mostMarks);
    case "graph": {
      const note = content.hidden > 0 ? `\n… and ${counted(content.hidden, "more arrow")}` : "";
      return drawingText(content.drawing, mostMarks) + note;
    }
    case "stack":
      return content.parts
        .map(({ title, content: part }) => (title ? `${title}:\n` : "") + asText(part, mostMarks))
        .join("\n\n");
    case "error":
      return content.message;
    case "unasked":
      return content.question.text;
  }
}

function drawingText({ text, marks }: Drawing, most: number): string {
  return text?.replace(/\n$/, "") || describeMarks(marks, most);
}

function cellText({ text }: Cell): string {
  return oneLine(text);
}

/** A text with its line breaks and other control characters spelt out. */
export function oneLine(text: string): string {
  // JSON spells out only those below the space.
  const spelt = (sign: string): string =>
    sign < " "
      ? JSON.stringify(sign).slice(1, -1)
      : `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu, spelt);
}

function withPaging(lines: string[], { page, pageSize, total, cut }: Paging, noun: string): string {
  const more = Math.max(0, total - (page + 1) * pageSize);
  const note = `… and ${cut ? "over " : ""}${more.toLocaleString("en")} more ${noun}`;
  return [...lines, ...(more > 0 || cut ? [note] : [])].join("\n");
}

/** Rows of texts as lines whose columns align in a terminal. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i] ?? "")), 0),
  );
  const pad = (text: string, i: number): string =>
    text + " ".repeat((widths?.[i] ?? 0) - widthOf(text));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Accents take no column of a terminal; East Asian letters and emoji take two. */
export function widthOf(text: string): number {
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{M}/gu, "").replace(wide, "__")].length;
}

/** A picture without a text form is described by what its marks are called. */
function describeMarks(marks: readonly Mark[], most: number): string {
  const namesOf = (mark: Mark): string[] => {
    if (mark.name) return [mark.name];
    if (mark.shape === "label") return [mark.text];
    return mark.shape === "group" ? mark.marks.flatMap(namesOf) : [];
  };
  const names = marks.flatMap(namesOf);
  const note = names.length > most ? `\n… and ${counted(names.length - most, "more mark")}` : "";
  return `(a picture) ${names.slice(0, most).join(", ")}`.trimEnd() + note;
}
