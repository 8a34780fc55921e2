// Objects that know their own row and column.
import type { Point } from "../../moldable/drawing.js";
import { axesIn, roleOf } from "../labels/field-roles.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { drawSheet, MAX_SIDE } from "./grid.js";
import { SquareReader, type Square } from "./squares.js";
import type { Structure } from "./structures.js";

export const PLACES = "Places";

const MAX_OBJECTS = MAX_SIDE ** 2;

/** An object, with its column and row. */
interface Located {
  readonly value: unknown;
  readonly at: Point;
}

/** A collection of such objects, a map from places to things, or players who each have a list. */
export function placesIn(collection: unknown, live: LiveObjects): Structure | undefined {
  const located = locatedIn(collection, live) ?? locatedInParts(collection, live);
  if (located.length < 2) return undefined;
  const [xs, ys] = [located.map(({ at }) => at[0]), located.map(({ at }) => at[1])];
  const origin: Point = [Math.min(0, ...xs), Math.min(0, ...ys)];
  const [columns, rows] = [Math.max(...xs) - origin[0] + 1, Math.max(...ys) - origin[1] + 1];
  if (Math.max(columns, rows) > MAX_SIDE) return undefined;
  return {
    title: PLACES,
    members: located.map(({ value }) => value),
    isBoardLike: columns > 2 && rows > 2,
    draw(open) {
      const sheet = Array.from({ length: rows }, () => new Array<Square>(columns).fill(VACANT));
      const squares = squaresOf(located, columns * rows, live);
      for (const [index, { at }] of located.entries()) {
        const [row = [], column] = [sheet[at[1] - origin[1]], at[0] - origin[0]];
        const [earlier, square] = [row[column] as Square, squares[index] as Square];
        row[column] = { ...square, pieces: [...earlier.pieces, ...square.pieces] };
      }
      return drawSheet({ rows: sheet, origin }, open);
    },
  };
}

const VACANT: Square = { value: undefined, label: "empty", text: "", pieces: [] };

/** The objects are the board's squares if each has a place to itself. Otherwise they stand on it. */
function squaresOf(located: readonly Located[], room: number, live: LiveObjects): Square[] {
  const reader = new SquareReader(live);
  const values = located.map(({ value }) => value);
  const areApart = new Set(located.map(({ at }) => String(at))).size === located.length;
  const areSquares = values.length === room || reader.areSquares(values);
  if ((areApart && areSquares) || !values.every((it) => live.isInstance(it)))
    return reader.read(values);
  return values.map((value) => ({ ...VACANT, label: "taken", pieces: [reader.piece(value)] }));
}

/** Undefined unless the items can have places. One that has none now, as off the board, is left out. */
function locatedIn(collection: unknown, live: LiveObjects): Located[] | undefined {
  const { reader } = live;
  const [items, keys] = [reader.itemsOf(collection), reader.keysOf(collection)];
  if (items.length > MAX_OBJECTS) return [];
  const located = items.flatMap((value, index) => {
    const at = placeOf(keys[index], live) ?? placeOf(value, live);
    return at ? [{ value, at }] : [];
  });
  return located.length > 0 ? located : undefined;
}

/** The first list in each item whose own items have places. */
function locatedInParts(collection: unknown, live: LiveObjects): Located[] {
  const { reader } = live;
  const holders = reader.itemsOf(collection);
  if (holders.length > 8) return [];
  return holders.flatMap((holder) => {
    const lists = [...live.fieldsOf(holder).values()].filter((it) => reader.isCollection(it));
    return lists.map((list) => locatedIn(list, live)).find(Boolean) ?? [];
  });
}

/** Its own column and row, or those of the position that it has. */
function placeOf(object: unknown, live: LiveObjects): Point | undefined {
  const fields = live.fieldsOf(object);
  const position = [...fields].find(([name]) =>
    /^(pos|position|location|coord\w*|point|place|square|cell|field|at)$/.test(roleOf(name)),
  );
  return pointIn(fields) ?? (position && pointIn(live.fieldsOf(position[1])));
}

function pointIn(fields: ReadonlyMap<string, unknown>): Point | undefined {
  const [x, y] = axesIn(fields).map((name) => fields.get(name) as number);
  return x === undefined || y === undefined ? undefined : [x, y];
}
