// Lays a sequence diagram out. The group of each message has its step as its id.
import type { Point } from "../../moldable/drawing.js";
import { INK, PAPER, SLATE, TINTS } from "../../uml/picture/colours.js";
import { widthOf, wrap } from "../../uml/picture/measure.js";
import { TEXT_SIZE } from "../../uml/picture/page.js";
import { across, placed, rectangle, textAt } from "../../uml/picture/scene.js";
import type { DiagramScene, Shape } from "../../uml/picture/scene.js";
import type { Lifeline } from "./messages.js";
import { footnoteOf, headOf, rowsOf, type Row } from "./sequence-rows.js";
import type { Sequence } from "./sequence.js";

const MARGIN = 14;
const TITLE = { size: 15, height: 30 };
const HEAD = { height: 36, padding: 7, gap: 10 };
const LINE = 14;
const ROW_GAP = 6;
const BAR = 8;
const HOOK = 14;
const WIDEST_LABEL = 260;

type ArrowRow = Extract<Row, { kind: "call" | "reply" }>;

/** A row with its text in lines. A call that sends nothing itself carries its own result. */
type Line = Exclude<Row, ArrowRow> | (ArrowRow & { readonly lines: readonly string[] });

/** A sequence as a picture. */
export function drawSequence(sequence: Sequence): DiagramScene {
  const { title, lifelines } = sequence;
  const rows = rowsOf(sequence).map(lettered);
  const top = MARGIN + TITLE.height;
  const body = new Body(columnsOf(lifelines, rows), top + HEAD.height + ROW_GAP);
  for (const row of rows) body.add(row);

  const bottom = body.y + ROW_GAP;
  const footnote = footnoteOf(sequence);
  const heads = lifelines.map((lifeline, index) => {
    const x = body.columns[index] ?? 0;
    body.reach(x + widthOfHead(lifeline) / 2);
    return placed({ shapes: drawLifeline(lifeline, bottom - top) }, [x, top]);
  });
  body.reach(
    MARGIN + Math.max(widthOf(title, TITLE.size, true), widthOf(footnote ?? "", TEXT_SIZE)),
  );
  return {
    title,
    width: Math.ceil(body.right + MARGIN),
    height: Math.ceil(bottom + MARGIN + (footnote ? LINE : 0)),
    shapes: [
      textAt([MARGIN, MARGIN + TITLE.size - 2], title, TITLE.size, { cut: "bold" }),
      ...heads,
      ...body.shapes,
      ...(footnote ? [textAt([MARGIN, bottom + LINE], footnote, TEXT_SIZE, { fill: SLATE })] : []),
    ],
  };
}

function lettered(row: Row): Line {
  if (!("message" in row)) return row;
  const { items, thrown, result } = row.message;
  const isBrief = items.length === 0 && thrown === undefined;
  const brief = row.kind === "reply" ? "" : `${row.text}${result ? `: ${result}` : ""}`;
  const text = isBrief ? brief.replaceAll("\n", " ") : row.text;
  const lines = text ? wrap(text, TEXT_SIZE, WIDEST_LABEL, [/(?<=, |\): )/, /(?<= )/]) : [];
  return { ...row, lines: lines.map((line) => line.trim()) };
}

/** Each lifeline stands as far left as its head and the labels that end at it allow. */
function columnsOf(lifelines: readonly Lifeline[], rows: readonly Line[]): number[] {
  const arrows = rows.filter((row) => "lines" in row);
  const columns: number[] = [];
  let edge = MARGIN + ROW_GAP;
  for (const [index, lifeline] of lifelines.entries()) {
    const needs = arrows
      .filter(({ from, to }) => from !== to && Math.max(from, to) === index)
      .map(({ from, to, lines }) => (columns[Math.min(from, to)] ?? 0) + widest(lines) + 3 * BAR);
    const x = Math.max(edge + widthOfHead(lifeline) / 2, ...needs);
    columns.push(x);
    edge = x + widthOfHead(lifeline) / 2 + HEAD.gap;
  }
  return columns;
}

/** The part below the heads, drawn from top to bottom. */
class Body {
  right = 0;
  private readonly bars: Shape[] = [];
  private readonly frames: Shape[] = [];
  private readonly arrows: Shape[] = [];
  /** The calls and loops that are under way, innermost last. */
  private readonly calls: { lifeline: number; top: number }[] = [];
  private readonly loops: { text: string; top: number; left: number; right: number }[] = [];

  constructor(
    readonly columns: readonly number[],
    public y: number,
  ) {}

  get shapes(): Shape[] {
    // An inner bar ends first, but must lie on top.
    return [...this.bars.toReversed(), ...this.frames, ...this.arrows];
  }

  add(row: Line): void {
    if (row.kind === "loop") {
      this.loops.push({ text: `loop: ${row.text}`, top: this.y, left: Infinity, right: 0 });
      this.y += LINE + 4;
    } else if (row.kind === "end") this.endLoop();
    else if (row.kind === "call") {
      const start = this.barOf(row.from);
      const call = { lifeline: row.to, top: 0 };
      this.calls.push(call);
      this.arrow(row, start, this.barOf(row.to));
      call.top = this.y - ROW_GAP;
    } else {
      const start = this.barOf(row.from);
      const top = this.calls.pop()?.top ?? 0;
      if (row.lines.length > 0) this.arrow(row, start, this.barOf(row.to));
      const height = Math.max(ROW_GAP - 1, this.y - ROW_GAP - top + (row.lines.length > 0 ? 0 : 3));
      const look = { fill: TINTS.class.fill, stroke: SLATE };
      this.bars.push(rectangle([start - BAR / 2, top], [BAR, height], look));
    }
  }

  /** Makes room as far as some place on the right. */
  reach(right: number): void {
    this.right = Math.max(this.right, right);
  }

  /** The middle of a lifeline's innermost bar. */
  private barOf(lifeline: number): number {
    const open = this.calls.filter((call) => call.lifeline === lifeline).length;
    return (this.columns[lifeline] ?? 0) + (Math.max(0, open - 1) * BAR) / 2;
  }

  private arrow(row: Extract<Line, { lines: unknown }>, from: number, to: number): void {
    const { kind, lines, message } = row;
    const isToItself = row.from === row.to;
    const isThrow = kind === "reply" && message.thrown !== undefined;
    const stroke = isThrow ? TINTS.removed.ink : SLATE;
    const heading = to > from && !isToItself ? 1 : -1;
    const [top, level] = [this.y, this.y + lines.length * LINE];
    const tip = to - (heading * BAR) / 2;
    const turn = Math.max(from, to) + HOOK + BAR / 2;
    const points: Point[] = isToItself
      ? [...across(from + BAR / 2, turn, level - 9), ...across(turn, tip, level)]
      : across(from + (heading * BAR) / 2, tip, level);
    const barbs: Point[] = [
      [tip - heading * 7, level - 3],
      [tip, level],
      [tip - heading * 7, level + 3],
    ];
    const left = isToItself ? turn + 4 : Math.min(from, to) + BAR + 4;
    const fill = isThrow ? stroke : kind === "call" ? INK : SLATE;
    const isCall = kind === "call";
    const shapes: Shape[] = [
      rectangle([left - 2, top], [widest(lines) + 4, level - top - 1], { fill: PAPER }),
      { shape: "outline", points, stroke, isDashed: !isCall },
      {
        shape: "outline",
        points: barbs,
        stroke,
        isClosed: isCall,
        fill: isCall ? stroke : undefined,
      },
      ...lines.map((text, i) =>
        textAt([left, top + (i + 1) * LINE - 4], text, TEXT_SIZE, { fill }),
      ),
    ];
    this.arrows.push(placed({ shapes }, [0, 0], String(isCall ? message.step : message.lastStep)));
    this.cover(Math.min(from, to), Math.max(from, to, left + widest(lines)));
    this.y = level + ROW_GAP;
  }

  private endLoop(): void {
    const loop = this.loops.pop();
    if (!loop) return;
    const { text, top } = loop;
    const tab = widthOf(text, TEXT_SIZE - 1) + 10;
    const left = Math.max(1, loop.left - BAR);
    const right = Math.max(loop.right + BAR, left + tab);
    const { fill, ink } = TINTS.planned;
    this.frames.push(
      rectangle([left, top], [right - left, this.y + 2 - top], { stroke: ink }),
      rectangle([left, top], [tab, LINE + 1], { fill, stroke: ink }),
      textAt([left + 5, top + LINE - 3], text, TEXT_SIZE - 1, { fill: ink }),
    );
    this.cover(left + BAR / 2, right - BAR / 2);
    this.reach(right);
    this.y += ROW_GAP + 1;
  }

  /** Widens the loop that is under way, so that it holds what was just drawn. */
  private cover(left: number, right: number): void {
    const loop = this.loops.at(-1);
    if (loop) [loop.left, loop.right] = [Math.min(loop.left, left), Math.max(loop.right, right)];
    this.reach(right);
  }
}

function drawLifeline(lifeline: Lifeline, height: number): Shape[] {
  const [width, lines] = [widthOfHead(lifeline), headOf(lifeline)];
  const { fill, ink: stroke } = lifeline.kind === "object" ? TINTS.class : TINTS.external;
  const baseline = (HEAD.height - lines.length * LINE) / 2 + LINE - 3;
  const points = [HEAD.height, height].map((y): Point => [0, y]);
  return [
    { shape: "outline", points, stroke: TINTS.package.ink, isDashed: true },
    rectangle([-width / 2, 0], [width, HEAD.height], { fill, stroke }),
    ...lines.map((text, index) =>
      textAt([0, baseline + index * LINE], text, TEXT_SIZE, { cut: "bold", isCentred: true }),
    ),
  ];
}

function widthOfHead(lifeline: Lifeline): number {
  return widest(headOf(lifeline), true) + 2 * HEAD.padding;
}

function widest(lines: readonly string[], isBold = false): number {
  return Math.max(0, ...lines.map((line) => widthOf(line, TEXT_SIZE, isBold)));
}
