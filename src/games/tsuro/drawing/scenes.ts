// The board with one thing pointed out: a path, a cell, a card that could be laid, a refusal.
import { circle, group, path, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark, MarkOptions } from "../../../moldable/drawing.js";
import type { Card } from "../card.js";
import type { Cell } from "../cell.js";
import type { Game } from "../game.js";
import { followPath } from "../journey.js";
import type { Placement } from "../move.js";
import type { Refusal } from "../refusal.js";
import type { Token } from "../token.js";
import { drawBoard } from "./board.js";
import { cardMarks } from "./card.js";
import { CELL, cornerOf, wayOf } from "./curves.js";
import { drawTrail, endOf, ghostMarks, TOKEN_RADIUS } from "./token.js";

/** The way that one token has come. */
export function drawPath(token: Token): Drawing {
  return drawBoard({ grid: token.grid }, { trails: drawTrail(token, 7) });
}

/** The board with one cell framed. */
export function drawCellOnBoard(cell: Cell): Drawing {
  const under = [frame(cell, { key: "frame", role: "trail" })];
  return drawBoard({ grid: cell.grid }, { under });
}

/** The board just before a card is laid, with the card and where it will take the tokens. */
export function drawPreview(game: Game, { card, row, col }: Placement): Drawing {
  const cell = game.grid.cellAt(row, col) as Cell;
  const under = [...previewMarks(cell, card), frame(cell, { key: "frame", role: "line" })];
  return drawBoard(game, { under });
}

/** The board on which a move was refused, with a red frame round the cell. */
export function drawRefusal({ before, row, col, card }: Refusal): Drawing {
  const game = before.toGame();
  const cell = game.grid.cellAt(row, col);
  if (!cell) return drawBoard(game);
  const preview = card && !cell.card ? previewMarks(cell, card) : [];
  return drawBoard(game, { under: [...preview, frame(cell, { key: "frame", role: "warning" })] });
}

/** A card on an empty cell, and where each token would go. A red ring means that it would be out. */
export function previewMarks(cell: Cell, card: Card): Mark[] {
  const journeys = cell.waiting.flatMap((token) => {
    const { name, seatIndex: tone } = token.player;
    const journey = followPath(token, card);
    const ring = journey.isFatal ? [circle([0, 0], TOKEN_RADIUS + 1.5, { role: "warning" })] : [];
    const key = `${name} would go to ${journey.end}`;
    return [
      path(wayOf(journey), { key: `verge of ${name}`, role: "track", width: 8 }),
      path(wayOf(journey), { key: `way of ${name}`, role: "dashed", tone, width: 5.5 }),
      group(endOf(journey), [...ghostMarks(name, tone), ...ring], { key }),
    ];
  });
  return [group(cornerOf(cell), cardMarks(card), { key: `preview on ${cell}` }), ...journeys];
}

/** A frame round a cell. */
export function frame(cell: Cell, options: MarkOptions): Mark {
  return rect(cornerOf(cell), [CELL, CELL], { corner: 5, ...options });
}
