// The paths that the cards of a pasted grid make together, in words and as a picture.
import { group, path, type Drawing } from "../../../moldable/drawing.js";
import { counted } from "../../../moldable/label.js";
import { drawBoard } from "../../../games/tsuro/drawing/board.js";
import { cornerOf, pathBetween, pointOf } from "../../../games/tsuro/drawing/curves.js";
import { pieceMarks } from "../../../games/tsuro/drawing/token.js";
import type { Grid } from "../../../games/tsuro/grid.js";
import type { Crossing } from "../../../games/tsuro/journey.js";
import { PORTS } from "../../../games/tsuro/port.js";
import { Spot } from "../../../games/tsuro/spot.js";
import type { PrintedGrid, PrintedToken } from "./read-pasted.js";

/** A path from end to end, or once round if it is a loop. */
export type GridPath = readonly [Crossing, ...Crossing[]];

/** Every path on a grid, once. Those that begin on the rim come first, and loops last. */
export function pathsOn(grid: Grid): GridPath[] {
  const spots = grid.cells.flatMap(({ row, col }) => PORTS.map((port) => new Spot(row, col, port)));
  const ends = spots.filter((spot) => !grid.cellOf(spot.across())?.card);
  const walked = new Set<string>();
  const walkFrom = (start: Spot): GridPath[] => {
    const crossings: Crossing[] = [];
    let entry = start;
    for (let card; (card = grid.cellOf(entry)?.card) && !walked.has(String(entry));) {
      const exit = new Spot(entry.row, entry.col, card.exitFor(entry.port));
      crossings.push({ entry, exit });
      walked.add(String(entry)).add(String(exit));
      entry = exit.across();
    }
    const [first, ...rest] = crossings;
    return first ? [[first, ...rest]] : [];
  };
  return [...grid.entries, ...ends, ...spots].flatMap(walkFrom);
}

/** Whether a token stands on a path, or at one of its ends. */
export function isOn(crossings: GridPath, { spot }: PrintedToken): boolean {
  const touches = (port: Spot): boolean => port.equals(spot) || port.equals(spot.across());
  return crossings.some(({ entry, exit }) => touches(entry) || touches(exit));
}

/** Where a path runs, in words. No two paths of a grid have the same. */
export function describePath(crossings: GridPath, grid: Grid): string {
  const [{ entry }] = crossings;
  const { exit } = crossings.at(-1) as Crossing;
  const length = counted(crossings.length, "step");
  if (exit.across().equals(entry)) return `a loop of ${length} through ${entry}`;
  const end = (spot: Spot): string =>
    grid.isEntry(spot) ? `the rim at ${spot}` : `the empty cell at ${spot.across()}`;
  return `a path of ${length} between ${end(entry)} and ${end(exit)}`;
}

/** The grid with each token's path in its colour, and one more path picked out. A click opens a path. */
export function drawPaths({ grid, tokens }: PrintedGrid, chosen?: string): Drawing {
  const paths = pathsOn(grid).map((crossings) => {
    const name = describePath(crossings, grid);
    const curves = crossings.map(({ entry, exit }) =>
      pathBetween(entry.port, exit.port, cornerOf(entry)),
    );
    const owner = tokens.findIndex((token) => isOn(crossings, token));
    return { name, way: curves.join(""), tone: name === chosen ? tokens.length : owner };
  });
  const tracks = paths.map(({ name, way }) =>
    group([0, 0], [path(way, { role: "track", width: 4.5 })], { key: name, name, opens: name }),
  );
  const trails = paths
    .filter(({ tone }) => tone >= 0)
    .flatMap(({ name, way, tone }) => [
      path(way, { key: `outline of ${name}`, role: "track", width: 7.5 }),
      path(way, { key: `trail of ${name}`, role: "trail", tone, width: 4.5 }),
    ]);
  const over = tokens.map(({ name, spot }, tone) =>
    group(pointOf(spot, 5), pieceMarks(name, tone), { key: `token ${name}` }),
  );
  const board = drawBoard({ grid });
  const inert = board.marks.map((mark) => ({ ...mark, opens: undefined }));
  return { ...board, marks: [...inert, ...tracks, ...trails, ...over] };
}
