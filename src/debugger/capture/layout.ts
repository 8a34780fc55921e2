// Small drawings, and the ways to put them together.
import { widthOf } from "../../moldable/presenting/as-text.js";
import { group, label, path, rect, round } from "../../moldable/drawing.js";
import type { Drawing, Mark, MarkOptions } from "../../moldable/drawing.js";
import { clip } from "../../moldable/label.js";

/** The space between columns, and around a page. */
export const GAP = 16;

const LINE_HEIGHT = 19;

/** The fixed-width font. */
export const FONT = { size: 13, anchor: "start" } as const;
export const LETTER_WIDTH = FONT.size * 0.602;

/** The colours of text. */
export const FAINT: MarkOptions = { role: "faint" };
export const [RED, BLUE, GREEN, PINK] = [0, 1, 2, 6].map((tone) => ({ tone }));

/** Some text in one colour. */
export type TextRun = readonly [text: string, colour?: MarkOptions];

/** A line in a fixed-width font, cut off at some width. */
export function textLine(width: number, runs: readonly TextRun[], ground?: MarkOptions): Drawing {
  const marks: Mark[] = ground ? [rect([0, 0], [width, LINE_HEIGHT], ground)] : [];
  let used = 0;
  for (const [text, colour] of runs) {
    const room = Math.floor(width / LETTER_WIDTH) - used;
    if (room <= 0 || !text) continue;
    const shown = clip(text.replaceAll("\t", "  ").replaceAll("\n", "⏎"), room);
    const style = { ...FONT, ...colour, monospace: true, weight: 400 };
    marks.push(label([round(used * LETTER_WIDTH), LINE_HEIGHT / 2], shown, style));
    used += widthOf(shown);
  }
  return { width, height: LINE_HEIGHT, marks };
}

/** A text broken into rows of some width, between words if it can be, each with where it begins. */
export function rowsOf(width: number, whole: string): { text: string; offset: number }[] {
  // Wide letters take two columns, and tabs are drawn as two.
  const isNarrow = widthOf(whole) <= [...whole].length && !whole.includes("\t");
  const room = Math.floor(width / LETTER_WIDTH / (isNarrow ? 1 : 2));
  const piece = `[^\\n]{0,${room}}(?:\\n|$)|[^\\n]{${room >> 1},${room - 1}} |[^\\n]{${room}}`;
  return [...whole.matchAll(new RegExp(piece, "gu"))]
    .filter(({ index }) => index < whole.length || index === 0)
    .map(({ 0: text, index }) => ({ text: text.trimEnd(), offset: index }));
}

/** A line that says how many are left out, or none. */
export function drawMore(count: number): Drawing[] {
  return count > 0 ? [textLine(200, [[`… ${count.toLocaleString("en")} more`, FAINT]])] : [];
}

/** Some drawings under a heading. */
export function titled(width: number, title: string, parts: readonly Drawing[]): Drawing {
  const heading = label([0, 19], clip(title, Math.floor(width / 7.5)), { ...FONT, weight: 700 });
  const rule = path(`M0 31h${width}`, { width: 0.4 });
  return column([{ width, height: 35, marks: [heading, rule] }, ...parts]);
}

/** A drawing, made smaller if it is wider or higher than some side. */
export function fitted(side: number, { width, height, marks }: Drawing): Drawing {
  const scale = Math.min(1, side / width, side / height);
  return {
    width: side,
    height: Math.ceil(height * scale) + 8,
    marks: [group([0, 4], marks, { scale })],
  };
}

/** Drawings one below the other. */
export function column(parts: readonly Drawing[], gap = 0): Drawing {
  let height = 0;
  const marks = parts.map((part) => {
    const placed = group([0, height], part.marks);
    height += part.height + gap;
    return placed;
  });
  return { width: Math.max(0, ...parts.map((part) => part.width)), height, marks };
}

/** Drawings side by side. */
export function row(parts: readonly Drawing[]): Drawing {
  let left = 0;
  const marks = parts.map((part) => {
    const placed = group([left, 0], part.marks);
    left += part.width + GAP;
    return placed;
  });
  return { width: left - GAP, height: Math.max(...parts.map((part) => part.height)), marks };
}

/** A drawing with a margin. A heading brings its own for the top. */
export function page({ width, height, marks }: Drawing): Drawing {
  return { width: width + 2 * GAP, height: height + GAP, marks: [group([GAP, 0], marks)] };
}
