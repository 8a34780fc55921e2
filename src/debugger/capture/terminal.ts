import { columnsOf, type TextRun } from "../../inspector/terminal-text.js";
import { label, rect, round, type Drawing, type Mark } from "../../moldable/drawing.js";
import { column, drawMore, FONT, LETTER_WIDTH } from "./layout.js";

/** Box drawing joins up only if the lines are no further apart than this. */
const LINE_HEIGHT = 15;
const MAX = { lines: 80, columns: 240 };

/** The lines of a terminal, as wide as they need, with each character in its column. */
export function drawTerminal(lines: readonly (readonly TextRun[])[]): Drawing {
  const shown = lines.slice(0, MAX.lines).map((line) => ({
    width: Math.ceil(Math.min(columnsOf([line]), MAX.columns) * LETTER_WIDTH),
    height: LINE_HEIGHT,
    marks: line.filter((run) => run.column < MAX.columns).flatMap(drawRun),
  }));
  return column([...shown, ...drawMore(lines.length - MAX.lines)]);
}

function drawRun({ text, column, width, colouring, isChanged }: TextRun): Mark[] {
  const { onLight, ground, isBold } = colouring;
  const left = round(column * LETTER_WIDTH);
  const size = [round(width * LETTER_WIDTH), LINE_HEIGHT] as const;
  const style = { ...FONT, monospace: true, weight: isBold ? 700 : 400, colour: onLight };
  return [
    ...(ground ? [rect([left, 0], size, { role: "area", colour: ground })] : []),
    ...(isChanged ? [rect([left, 0], size, { role: "highlight" })] : []),
    label([left, LINE_HEIGHT / 2], text.slice(0, MAX.columns - column), style),
  ];
}
