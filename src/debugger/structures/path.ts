// Squares that follow each other, by a field like `next` or as the items of a list.
import { arrow, path, round, type Drawing, type Mark, type Point } from "../../moldable/drawing.js";
import { oneLine } from "../../moldable/presenting/as-text.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { boardMarks, SIDE, type Open } from "./board-marks.js";
import { isForward, linksOf, type Link } from "./links.js";
import { isThere, PIECE } from "./occupants.js";
import { SquareReader, type Square } from "./squares.js";
import type { Structure } from "./structures.js";

export const [PATH, RING] = ["Path", "Ring"];

const MAX_SQUARES = 400;
export const SHORTEST_TRACK = 8;
/** From the centre of one square to that of the next. */
const PITCH = SIDE + 6;

/** Squares in a row, by their numbers. The first chain is the main one. */
interface Chain {
  readonly squares: number[];
  /** The square that it branches from, and the field that leads to it. */
  readonly from?: { readonly square: number; readonly name: string };
}

/** Numbered squares, in chains. */
interface Network {
  readonly values: readonly unknown[];
  readonly chains: readonly Chain[];
  /** The links that the chains do not have, such as a ladder, or the one that closes a ring. */
  readonly jumps: readonly { readonly from: number; readonly to: number; readonly name: string }[];
  readonly isCut: boolean;
  /** Whether a square's number is its index in a list. */
  readonly isList?: boolean;
}

/** The path that leads on from a square, or that the items of a list make. */
export function pathIn(object: unknown, live: LiveObjects): Structure | undefined {
  const { reader } = live;
  const starts = reader.isCollection(object) ? reader.itemsOf(object) : [object];
  const first = starts.find((each) => live.isInstance(each));
  const isLinked = linksOf(first, live).some(({ name }) => isForward(name));
  const network = isLinked ? networkFrom(starts, live) : trackOf(object, live);
  if (!network || network.values.length < 2) return undefined;
  return {
    title: isRing(network) ? RING : PATH,
    members: network.values,
    isBoardLike: network.values.length >= SHORTEST_TRACK,
    draw: (open) => draw(network, squaresOf(network, live, isLinked), open),
  };
}

/** Some squares in a row, and below them those that come before the first. */
export function drawTrack(
  track: readonly Square[],
  before: readonly Square[],
  open: Open,
): Drawing {
  const squares = [...track, ...before];
  const numbers = [...squares.keys()];
  const chains = [numbers.slice(0, track.length), numbers.slice(track.length)]
    .filter((chain) => chain.length > 0)
    .map((chain) => ({ squares: chain }));
  return draw({ values: squares, chains, jumps: [], isCut: false }, squares, open);
}

function networkFrom(starts: readonly unknown[], live: LiveObjects): Network {
  const numbers = new Map<unknown, number>();
  const chains: Chain[] = [];
  const jumps: Network["jumps"][number][] = [];
  const waiting: { square: number; link: Link }[] = [];
  let isCut = false;
  const follow = (start: unknown, from?: Chain["from"]): void => {
    const squares: number[] = [];
    for (let node = start; node !== undefined && !(isCut ||= numbers.size >= MAX_SQUARES);) {
      const square = numbers.size;
      numbers.set(node, square);
      squares.push(square);
      const links = linksOf(node, live);
      const [first] = links;
      node =
        first && isForward(first.name) && !numbers.has(first.target) ? first.target : undefined;
      for (const link of links.slice(node === undefined ? 0 : 1)) waiting.push({ square, link });
    }
    if (squares.length > 0) chains.push({ squares, from });
  };
  for (const start of starts.slice(0, MAX_SQUARES + 1)) {
    if (live.isInstance(start) && !numbers.has(start)) follow(start);
    for (let next; (next = waiting.shift());) {
      const { square, link } = next;
      const to = numbers.get(link.target);
      if (to === undefined) follow(link.target, { square, name: link.name });
      else jumps.push({ from: square, to, name: link.name });
    }
  }
  return { values: [...numbers.keys()], chains, jumps, isCut };
}

/** A list of squares, or a list with a place for a piece on each. */
function trackOf(list: unknown, live: LiveObjects): Network | undefined {
  const { reader } = live;
  const values = reader.isList(list) ? reader.itemsOf(list) : [];
  if (values.length < SHORTEST_TRACK || values.length > MAX_SQUARES) return undefined;
  const present = values.filter(isThere);
  const inLists = present.every((each) => reader.isCollection(each));
  const things = inLists ? present.flatMap((each) => reader.itemsOf(each)) : present;
  if (things.length === 0 || !things.every((each) => live.isInstance(each))) return undefined;
  const hasPieces =
    things.length < values.length && things.every((each) => PIECE.test(reader.classOf(each)));
  if (!hasPieces && (inLists || !new SquareReader(live).areSquares(things))) return undefined;
  return {
    values,
    chains: [{ squares: [...values.keys()] }],
    jumps: [],
    isCut: false,
    isList: true,
  };
}

function isRing({ chains: [main], jumps }: Network): boolean {
  const last = main?.squares.at(-1) ?? 0;
  return (
    last > 1 && jumps.some(({ from, to, name }) => from === last && to === 0 && isForward(name))
  );
}

/** A square with nothing else to say shows its number, what it is called, or its index in the list. */
function squaresOf({ values }: Network, live: LiveObjects, isLinked: boolean): Square[] {
  const reader = new SquareReader(live);
  const numbers = reader.numbersOf(values);
  return reader.read(values).map((square, index) => {
    if (numbers) return { ...square, text: square.text || String(numbers[index]) };
    const { value, pieces } = square;
    const isSquare = live.isInstance(value) && pieces[0]?.value !== value;
    const name = (isSquare && live.labels.wordsOf(value).join(" ")) || (isLinked ? "" : `${index}`);
    return { ...square, text: square.text || name };
  });
}

function draw(network: Network, squares: readonly Square[], open: Open): Drawing {
  const spots = isRing(network) ? ringLayout(network) : rowLayout(network.chains, 0, new Map());
  const [xs, ys] = [0, 1].map((axis) => [...spots.values()].map((at) => at[axis] ?? 0)) as [
    number[],
    number[],
  ];
  const [left, top] = [Math.min(...xs) - PITCH / 2, Math.min(...ys) - PITCH / 2];
  const at = (square: number): Point => {
    const [x, y] = spots.get(square) ?? [0, 0];
    return [round(x - left), round(y - top)];
  };
  const placed = squares.map((square, index) => ({
    square,
    at: at(index),
    key: network.isList ? `[${index}]` : String(index),
    place: "the path",
  }));
  const ways = network.chains.map(({ squares: own, from }) =>
    path([...(from ? [from.square] : []), ...own].map(at), { width: 3 }),
  );
  const jumps = network.jumps.map(({ from, to, name }) => jumpMark(at(from), at(to), name));
  return {
    width: round(Math.max(...xs) - left + PITCH / 2),
    height: round(Math.max(...ys) - top + PITCH / 2),
    marks: [...ways, ...jumps, ...boardMarks(placed, open, { isRound: true })],
    text: textOf(network, squares),
  };
}

/** An arrow from the rim of one square to that of another. */
function jumpMark([x0, y0]: Point, [x1, y1]: Point, name: string): Mark {
  const share = SIDE / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
  const tip: Point = [round(x1 - (x1 - x0) * share), round(y1 - (y1 - y0) * share)];
  return arrow([[x0, y0], tip], { name, tone: isForward(name) ? undefined : 4, width: 2 });
}

/** Clockwise from the top. A branch points inwards if there is room, as a goal does in Ludo. */
function ringLayout({ chains: [ring, ...others] }: Network): Map<number, Point> {
  const { length } = ring?.squares ?? [];
  const radius = PITCH / 2 / Math.sin(Math.PI / length);
  const spot = (square: number, distance: number): Point => {
    const angle = (2 * Math.PI * square) / length;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const spots = new Map(ring?.squares.map((square) => [square, spot(square, radius)]));
  const isFree = ([x, y]: Point): boolean =>
    [...spots.values()].every(([a, b]) => Math.hypot(x - a, y - b) >= SIDE);
  const loose = others.filter(({ squares, from }) => {
    if (!from || from.square >= length) return true;
    const rays = [-1, 1].map((way) => squares.map((_, i) => radius + way * (i + 1) * PITCH));
    const ray = rays.find((it) => it.every((far) => far > 0 && isFree(spot(from.square, far))));
    ray?.forEach((far, index) => spots.set(squares[index] as number, spot(from.square, far)));
    return !ray;
  });
  const bottom = Math.max(...[...spots.values()].map(([, y]) => y));
  return rowLayout(loose, bottom + 1.4 * PITCH, spots, -radius);
}

/** Each chain winds to and fro, below the one before it. */
function rowLayout(
  chains: readonly Chain[],
  top: number,
  spots: Map<number, Point>,
  left = 0,
): Map<number, Point> {
  const longest = Math.max(0, ...chains.map(({ squares }) => squares.length));
  const columns = longest > 150 ? 20 : 10;
  for (const { squares } of chains) {
    for (const [index, square] of squares.entries()) {
      const [row, offset] = [Math.floor(index / columns), index % columns];
      const column = row % 2 === 0 ? offset : columns - 1 - offset;
      spots.set(square, [left + column * PITCH * 1.15, top + row * PITCH * 1.15]);
    }
    top += (Math.ceil(squares.length / columns) * 1.15 + 0.4) * PITCH;
  }
  return spots;
}

/** A line for each chain and each jump, with the pieces in brackets. */
function textOf({ chains, jumps, isCut, isList }: Network, squares: readonly Square[]): string {
  const areNamed = new Set(squares.map(({ label }) => label)).size > squares.length / 2;
  const nameOf = (index: number): string =>
    isList && !areNamed ? String(index) : oneLine(squares[index]?.label ?? "");
  const withPieces = (index: number): string => {
    const pieces = squares[index]?.pieces.map(({ label }) => label).join(", ");
    return nameOf(index) + (pieces ? ` [${pieces}]` : "");
  };
  const lines = [
    ...chains.map(({ squares: own, from }) => {
      const start = from ? `${nameOf(from.square)}, ${from.name}: ` : "";
      return start + own.map(withPieces).join(" → ");
    }),
    ...jumps.map(({ from, to, name }) => `${nameOf(from)}, ${name}: ${nameOf(to)}`),
  ];
  return [...lines, ...(isCut ? ["… and more squares"] : [])].join("\n");
}
