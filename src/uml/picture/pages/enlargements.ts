// An arrangement that the reader made is never laid out anew. If its print is small, the pages that
// follow it enlarge its parts. They overlap, so that each box and each label is whole on one of them.
import type { Point } from "../../../moldable/drawing.js";
import { around, centreOf, overlap, type Area, type Size } from "../area.js";
import type { Arrangement } from "../arrangement.js";
import { SLATE, TINTS } from "../colours.js";
import { drawClasses, drawHeading, extentOf, sceneOf } from "../drawing.js";
import { longSideAt, READABLE_POINTS, shortSideAt } from "../page.js";
import type { Wire } from "../routing/wiring.js";
import { placed, rectangle, type Shape } from "../scene.js";
import type { Page } from "./pages.js";

/** The sizes of print that are tried. The first that takes fewest pages counts. */
const POINTS = [9, 8, READABLE_POINTS];
const MARGIN = 12;
/** The room for the heading, and beside it the map that shows which part this is. */
const HEAD = { height: 56, gap: 8, mapWidth: 200 };
/** The pieces of a box that is larger than a page overlap by this much. */
const SEAM = 40;

/** The whole arrangement on one page, and then its parts in readable print. */
export function withEnlargements(arrangement: Arrangement): Page[] {
  const extent = around([extentOf(arrangement)], MARGIN);
  const classes = arrangement.nodes.filter(({ isNote }) => !isNote);
  const things = [...arrangement.nodes, ...arrangement.wires.flatMap(({ labels }) => labels)];
  const [parts = []] = POINTS.flatMap(sizesAt)
    .map((size) => partsOver(things, size, extent))
    .sort((a, b) => a.length - b.length);

  const homeOf = (box: Area): number => {
    const whole = parts.findIndex((part) => holds(part, box));
    return 2 + (whole >= 0 ? whole : parts.findIndex((part) => overlap(part, box)));
  };
  const links = Object.fromEntries(classes.map((node) => [node.id, homeOf(node)]));
  const enlargements = parts.map((part, index): Page => {
    const name = `Part ${index + 1} of ${parts.length}`;
    const here = classes.filter(({ id }) => links[id] === index + 2);
    const bookmark = { name, classes: here.map(({ box }) => box.title).sort() };
    return { ...enlarged(arrangement, part, extent, `${name}, enlarged`), bookmark };
  });
  const bookmark = { name: "The whole diagram", classes: [] };
  return [{ ...sceneOf(arrangement), bookmark, links, isEnlargedLater: true }, ...enlargements];
}

/** What a page can show in this print, on its side and upright. */
function sizesAt(points: number): Size[] {
  const [long, short] = [Math.floor(longSideAt(points)), Math.floor(shortSideAt(points))];
  return [
    { width: long, height: short - HEAD.height },
    { width: short, height: long - HEAD.height },
  ];
}

/** Areas of one size within an extent, row by row, such that each thing lies whole in one. */
function partsOver(things: readonly Area[], size: Size, extent: Area): Area[] {
  const parts: Area[] = [];
  let rest = things.flatMap((thing) => piecesOf(around([thing], MARGIN / 2), size));
  while (rest.length > 0) {
    const [, top] = around(rest).at;
    const row = rest.filter(({ at, height }) => at[1] - top + height <= size.height);
    const [left] = around(row).at;
    const group = new Set(row.filter(({ at, width }) => at[0] - left + width <= size.width));
    const part = centredOn(around([...group]), size, extent);
    parts.push(part);
    rest = rest.filter((thing) => !group.has(thing) && !holds(part, thing));
  }
  return parts;
}

/** An area in pieces that are no larger than a size. */
function piecesOf(area: Area, most: Size): Area[] {
  const { at, width, height } = area;
  if (width > most.width) {
    const way = most.width - SEAM;
    const rest: Area = { at: [at[0] + way, at[1]], width: width - way, height };
    return [{ ...area, width: most.width }, rest].flatMap((each) => piecesOf(each, most));
  }
  if (height <= most.height) return [area];
  const way = most.height - SEAM;
  const rest: Area = { at: [at[0], at[1] + way], width, height: height - way };
  return [{ ...area, height: most.height }, ...piecesOf(rest, most)];
}

/** An area of at most some size around another, as far as that stays within an extent. */
function centredOn(area: Area, size: Size, extent: Area): Area {
  const [width, height] = [
    Math.min(size.width, extent.width),
    Math.min(size.height, extent.height),
  ];
  const [[x, y], [left, top]] = [centreOf(area), extent.at];
  const at: Point = [
    Math.max(left, Math.min(x - width / 2, left + extent.width - width)),
    Math.max(top, Math.min(y - height / 2, top + extent.height - height)),
  ];
  return { at, width, height };
}

function holds({ at: [left, top], width, height }: Area, inner: Area): boolean {
  const [x, y] = [inner.at[0] - left, inner.at[1] - top];
  return x >= 0 && y >= 0 && x + inner.width <= width && y + inner.height <= height;
}

function enlarged(whole: Arrangement, part: Area, extent: Area, title: string): Page {
  const isSeen = (area: Area): boolean => overlap(area, part, MARGIN);
  const roomOf = (wire: Wire): Area => extentOf({ nodes: [], frames: [], wires: [wire] });
  const nodes = whole.nodes.filter(isSeen);
  const wires = whole.wires.filter((wire) => isSeen(roomOf(wire)));
  const corner: Point = [-part.at[0], HEAD.height - part.at[1]];
  const heading = drawHeading(title);
  const mapLeft = heading.width + 2 * MARGIN;
  return {
    title,
    width: Math.max(part.width, mapLeft + HEAD.mapWidth),
    height: HEAD.height + part.height,
    shapes: [
      placed(heading, [0, MARGIN]),
      placed({ shapes: drawMap(whole.nodes, part, extent) }, [mapLeft, 0]),
      { ...placed({ shapes: drawClasses({ ...whole, nodes, wires }) }, corner), clip: part },
    ],
  };
}

/** All boxes in miniature, with a frame around a part. */
function drawMap(boxes: readonly Area[], part: Area, extent: Area): Shape[] {
  const scale = Math.min(HEAD.mapWidth / extent.width, (HEAD.height - HEAD.gap) / extent.height);
  const small = ({ at, width, height }: Area): [Point, Point] => [
    [(at[0] - extent.at[0]) * scale, (at[1] - extent.at[1]) * scale],
    [width * scale, height * scale],
  ];
  return [
    rectangle(...small(extent), { fill: TINTS.package.fill }),
    ...boxes.map((box) => rectangle(...small(box), { fill: TINTS.package.ink })),
    rectangle(...small(part), { stroke: SLATE }),
  ];
}
