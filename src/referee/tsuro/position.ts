import { Card } from "../../games/tsuro/card.js";
import { drawBoard } from "../../games/tsuro/drawing/board.js";
import { pointOf } from "../../games/tsuro/drawing/curves.js";
import { pieceMarks } from "../../games/tsuro/drawing/token.js";
import { Grid } from "../../games/tsuro/grid.js";
import { course } from "../../games/tsuro/rules.js";
import { InputError } from "../../input/input-error.js";
import { group, type Drawing } from "../../moldable/drawing.js";
import type { PositionDrawer, WrittenPosition } from "../positions.js";
import { contrast, readAnswer, standingOf } from "./answer.js";

/** Draws an answer such as `A 1,1,1 3,2,6`, with the cards that were laid. */
export const tsuroPositions: PositionDrawer = {
  game: "Tsuro",
  answer: /^[A-H-]( (-|-?\d+,-?\d+,\d)){2,8}( [A-H])*$/,
  draw,
};

/** Unless the grid's size is named, it is 3, or 6 once something lies beyond that. */
function draw({ words, lays, rules, size }: WrittenPosition): Drawing {
  const players = words.slice(1).filter((word) => !/^[A-H]$/.test(word)).length;
  const standing = standingOf(readAnswer(words, players));
  const farthest = Math.max(
    ...standing.places.flatMap((spot) => (spot ? [spot.row, spot.col] : [])),
    ...lays.flatMap((lay) => lay.slice(0, 2).map(Number)),
  );
  const isLarge = rules === "official" || farthest > 3;
  const grid = new Grid(course({ players, size: size ?? (isLarge ? Math.max(6, farthest) : 3) }));
  for (const [row, column, turns, ...pairs] of lays) {
    const cell = grid.cellAt(Number(row), Number(column));
    if (!cell || cell.card)
      throw new InputError(`row ${row}, column ${column} is ${cell ? "taken" : "off the grid"}`);
    cell.lay(Card.parse(pairs.join(" ")).rotated(Number(turns)));
  }
  const tokens = standing.places.flatMap((spot, seat) => {
    const name = grid.rules.names[seat] ?? "";
    const options = { key: `token ${name}`, name: `Token ${name}, at ${spot}` };
    return spot ? [group(pointOf(spot, -5), pieceMarks(name, seat), options)] : [];
  });
  const centre = standing.places.find(Boolean) ?? { row: 1, col: 1 };
  const text = contrast(grid, centre, standing, standing).boards.actual;
  return { ...drawBoard({ grid }, { over: tokens }), text };
}
