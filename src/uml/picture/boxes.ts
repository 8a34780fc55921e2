import { sumOf } from "../../moldable/collections.js";
import type { Point } from "../../moldable/drawing.js";
import type { Box, Diagram } from "../diagram.js";
import type { Entry } from "../entries.js";
import { onGrid, type Size } from "./area.js";
import { INK, inkOf, PAPER, SLATE, tintOf, TINTS } from "./colours.js";
import { IN_PROSE, widthOf, wrap } from "./measure.js";
import { TEXT_SIZE } from "./page.js";
import { across, rectangle, textAt, type Figure, type Shape, type Text } from "./scene.js";

const PADDING = 7;
const GAP = 4;
const SIGN_WIDTH = 11;
const HANGING = 10;
const NAME_SIZE = 14;
const SMALL_SIZE = 11;
const NARROWEST_NAME = 50;
const WIDEST_ENTRY = 270;
const WIDEST_WORD = 420;
const WIDEST_NOTE = 170;
const FOLD = 9;
const MAX_CONSTANTS_IN_A_COLUMN = 8;

const IN_SIGNATURES = [/(?<=, )(?![^<(]*>)|(?<=\): )/, /(?<=\()(?!\))|(?<=[,;|] )/, /(?<= )/];

/** The height of one line of a member. */
export const LINE_HEIGHT = 15;

/** The height of the tab that bears a package's name. */
export const TAB_HEIGHT = 18;

/** The room between the frame of a package and its classes. At the top it includes the tab. */
export const PACKAGE_PADDING = { side: 24, top: 40 };

/** The box of a class: its name, its fields and its methods. Arrows may need it to be larger. */
export function drawBox(box: Box, [leastWidth, leastHeight]: Point = [0, 0]): Figure {
  const parts = [packed(box.fields), box.methods]
    .filter(({ length }) => length > 0)
    .map((entries) => entries.flatMap(linesOf));
  const head = headOf(box);
  const widths = parts.flat(2).map(({ at, text, size }) => at[0] + widthOf(text, size));
  const width = Math.max(
    leastWidth,
    widths.reduce((a, b) => Math.max(a, b), head.width) + 2 * PADDING,
  );
  const { fill, ink } = tintOf(box.of);

  const shapes: Shape[] = head.texts.map((text) => ({ ...text, at: [width / 2, text.at[1]] }));
  let y = head.height;
  for (const lines of parts) {
    shapes.push({ shape: "outline", points: across(0, width, y), stroke: ink });
    for (const texts of lines) {
      y += LINE_HEIGHT;
      shapes.push(...texts.map((text): Text => ({ ...text, at: [PADDING + text.at[0], y - 0.5] })));
    }
    y += 2 * GAP - 1;
  }
  const height = Math.max(y, leastHeight);
  const isDashed = box.of.planned || box.of.change === "removed";
  const ground = [
    rectangle([0, 0], [width, height], { fill: PAPER }),
    rectangle([0, 0], [width, parts.length > 0 ? head.height : height], { fill }),
  ];
  return {
    width,
    height,
    shapes: [...ground, ...shapes, rectangle([0, 0], [width, height], { stroke: ink, isDashed })],
  };
}

/** The top of a box: its stereotype, its name and its subtitles, each centred on x = 0. */
export function headOf({ of, stereotype, title, subtitle }: Box): Size & { texts: Text[] } {
  const texts: Text[] = [];
  let y = GAP;
  const add = (text: string, size: number, look: Partial<Text>): void => {
    y += size + 3;
    texts.push(textAt([0, y - 3], text, size, { isCentred: true, ...look }));
  };
  if (stereotype) add(stereotype, SMALL_SIZE, { fill: inkOf(of, SLATE) });
  const decoration = of.change === "removed" ? "line-through" : undefined;
  for (const line of linesIn(title, NAME_SIZE, [/(?<=, )/]))
    add(line, NAME_SIZE, { cut: of.abstract ? "boldItalic" : "bold", decoration });
  for (const part of subtitle?.split(/, (?=extends |implements )/) ?? [])
    for (const line of linesIn(part, SMALL_SIZE, IN_SIGNATURES))
      add(line, SMALL_SIZE, { fill: SLATE });
  const widths = texts.map(({ text, size }) => widthOf(text, size, size === NAME_SIZE));
  return { texts, width: Math.max(NARROWEST_NAME, ...widths), height: y + GAP + 1 };
}

/** The texts on each line that an entry takes. Static is underlined and abstract slanted, as in UML. */
export function linesOf({ member, sign, text, remark }: Entry): Text[][] {
  const plain = { shape: "text", size: TEXT_SIZE, fill: inkOf(member, INK) } as const;
  const decoration =
    member.change === "removed" ? "line-through" : member.static ? "underline" : undefined;
  const cut = member.abstract ? "italic" : "regular";
  return linesIn(`${text} ${remark}`, TEXT_SIZE, IN_SIGNATURES).map((line, index) => {
    const x = sign ? SIGN_WIDTH + (index > 0 ? HANGING : 0) : 0;
    const words: Text = { ...plain, at: [x, 0], text: line, cut, decoration };
    return sign && index === 0 ? [{ ...plain, at: [0, 0], text: sign }, words] : [words];
  });
}

/** A word stays whole, unless it would make the box too wide for any page. */
function linesIn(text: string, size: number, places: readonly RegExp[]): string[] {
  return wrap(text, size, WIDEST_ENTRY, places)
    .flatMap((line) => wrap(line, size, WIDEST_WORD, IN_PROSE))
    .map((line) => line.trim());
}

/** The constants of a long enum run on, several to a line. */
function packed(fields: readonly Entry[]): readonly Entry[] {
  const constants = fields.filter(({ member, remark }) => member.literal && !remark);
  const [first] = constants;
  if (!first || constants.length <= MAX_CONSTANTS_IN_A_COLUMN) return fields;
  const text = constants.map((each) => each.text).join(", ");
  return [{ ...first, text }, ...fields.filter(({ member, remark }) => !member.literal || remark)];
}

/** The area that the boxes of a diagram take, without any room between them. */
export function areaOfBoxes({ boxes }: Diagram): number {
  return sumOf(boxes, (box) => {
    const { width, height } = drawBox(box);
    return width * height;
  });
}

/** A note: a sheet with a folded corner, whose sides fit the grid. */
export function drawNote(note: string): Figure {
  const lines = wrap(note, SMALL_SIZE, WIDEST_NOTE, IN_PROSE).map((line) => line.trim());
  const width = onGrid(
    Math.max(...lines.map((line) => widthOf(line, SMALL_SIZE))) + 2 * PADDING + FOLD,
  );
  const height = onGrid(lines.length * (SMALL_SIZE + 3) + 2 * GAP + 3);
  const { fill, ink: stroke } = TINTS.planned;
  const sheet: Point[] = [
    ...across(0, width - FOLD, 0),
    [width, FOLD],
    ...across(width, 0, height),
  ];
  const shapes: Shape[] = [
    { shape: "outline", points: sheet, isClosed: true, fill, stroke },
    { shape: "outline", points: [[width - FOLD, 0], ...across(width - FOLD, width, FOLD)], stroke },
    ...lines.map((text, index) =>
      textAt([PADDING, GAP + (index + 1) * (SMALL_SIZE + 3) - 2], text, SMALL_SIZE),
    ),
  ];
  return { width, height, shapes };
}

/** The frame of a package, below its tab. */
export function drawPackage({ width, height }: Size): Figure {
  const { fill, ink: stroke } = TINTS.package;
  return { width, height, shapes: [rectangle([0, 0], [width, height], { fill, stroke })] };
}

/** The tab that bears a package's name. */
export function drawTab(name: string): Figure {
  const { fill, ink: stroke } = TINTS.package;
  const width = widthOf(name, TEXT_SIZE, true) + 2 * PADDING;
  const ground = rectangle([0, 0], [width, TAB_HEIGHT], { fill, stroke });
  const label = textAt([PADDING, TAB_HEIGHT - 5], name, TEXT_SIZE, { fill: SLATE, cut: "bold" });
  return { width, height: TAB_HEIGHT, shapes: [ground, label] };
}
