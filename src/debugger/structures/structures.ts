// The shapes in which a program's objects draw themselves, with no code added.
import type { Drawing } from "../../moldable/drawing.js";
import type { Path } from "../../moldable/presenting/presentation.js";
import { picture, raw, type View } from "../../moldable/view.js";
import type { LiveObjects } from "../labels/live-objects.js";
import type { Open } from "./board-marks.js";
import { GRID, gridIn } from "./grid.js";
import { ROWS, rowsIn, TRACK, trackIn } from "./guesses.js";
import { PATH, pathIn, RING } from "./path.js";
import { PLACES, placesIn } from "./places.js";
import { TREE, treeIn } from "./tree.js";

/** The titles of their views. */
export const STRUCTURE_TITLES = [GRID, PLACES, PATH, RING, TREE, ROWS, TRACK];

/** A shape that some objects have at one step. */
export interface Structure {
  readonly title: string;
  /** Its cells, squares or nodes. */
  readonly members: readonly unknown[];
  /** Whether a game could be played on it. */
  readonly isBoardLike: boolean;
  /** Whether the objects only suggest it. Its view then follows Raw. */
  readonly isGuess?: boolean;
  draw(open: Open): Drawing;
}

/** The structures that an object is, or that begin at it. The most telling comes first. */
export function structuresIn(object: unknown, live: LiveObjects): Structure[] {
  const { reader } = live;
  if (reader.idOf(object) === undefined || reader.isUnknown?.(object)) return [];
  const found = reader.isCollection(object)
    ? [gridIn, placesIn, pathIn, rowsIn, trackIn].map((find) => find(object, live))
    : [treeIn(object, live) ?? pathIn(object, live)];
  return found
    .filter((structure) => structure !== undefined)
    .sort((a, b) => Number(b.isBoardLike) - Number(a.isBoardLike));
}

/** A view for each of an object's structures. Guesses come after its Raw view. */
export function structureViewsOf(object: unknown, live: LiveObjects, open: Open): View[] {
  const structures = structuresIn(object, live);
  const viewOf = ({ title, draw }: Structure): View =>
    picture(title, () => draw((value) => (value === undefined ? value : open(value))));
  const guesses = structures.filter(({ isGuess }) => isGuess).map(viewOf);
  return [
    ...structures.filter(({ isGuess }) => !isGuess).map(viewOf),
    ...(guesses.length > 0 ? [raw("Raw", () => open(object)), ...guesses] : []),
  ];
}

/** If a path ends in a cell of a list or of a list of lists, the path to that item in the Raw view. */
export function itemPathOf(path: Path): Path | undefined {
  const last = path.at(-1);
  if (!last || !("view" in last)) return undefined;
  const item = /^\[(\d+)\]$/;
  const pattern = { [GRID]: /^(\d+),(\d+)$/, [PATH]: item, [ROWS]: item }[last.view];
  const indexes = pattern?.exec(last.keys[0] ?? "")?.slice(1);
  const steps = indexes?.map((index) => ({ view: "Raw", keys: [`[${index}]`] }));
  return steps && [...path.slice(0, -1), ...steps];
}
