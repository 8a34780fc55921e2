import { moveOf, randomBot } from "../../bot.js";
import type { Cell } from "../cell.js";
import { drawBoard } from "../drawing/board.js";
import { CELL, cornerOf, pointOf } from "../drawing/curves.js";
import { cardHighlight, withHand } from "../drawing/hand.js";
import { frame, previewMarks } from "../drawing/scenes.js";
import type { Game } from "../game.js";
import { cellsOpenTo } from "../judge.js";
import type { Entry, Move } from "../move.js";
import type { Player } from "../player.js";
import { Refusal } from "../refusal.js";
import { circle, type Mark } from "../../../moldable/drawing.js";
import { hotspots, type Offer } from "../../play/offers.js";
import type { TableScene, TableDefinition } from "../../play/table.js";
import { CardPreview } from "./card-preview.js";

/** Tsuro on the live table. */
export const table: TableDefinition<Game, Move> = {
  pace: 1100,
  toneOf: (game, name) => game.playerNamed(name).seatIndex,

  scene(game, isPersonToMove) {
    const player = game.currentPlayer;
    if (player && isPersonToMove)
      return player.token.start ? laying(game, player) : starting(game, player);
    return { drawing: withHand(drawBoard(game), player?.hand), buttons: [] };
  },

  preview: {
    capture: (game) => (isLaying(game) ? CardPreview.of(game).toData() : undefined),
    restore: (game, data) => isLaying(game) && CardPreview.of(game).restore(data),
  },
};

function isLaying(game: Game): boolean {
  return game.currentPlayer?.token.start !== undefined;
}

function starting(game: Game, { hand }: Player): TableScene {
  const { marks, gestures } = hotspots(
    (game.beginTurn() as Entry[]).map((entry) => ({
      gesture: { title: `Start at ${entry.spot}`, run: () => game.play(entry) },
      highlights: [circle(pointOf(entry.spot, -9), 8.5, { role: "highlight" })],
    })),
  );
  const anywhere = (): void => game.play(moveOf(randomBot<Move>(), game));
  return {
    drawing: withHand(drawBoard(game, { over: marks }), hand, hand.cards),
    gestures,
    buttons: [{ title: "Start anywhere", run: anywhere }],
    hint: "Click a port on the rim",
  };
}

function laying(game: Game, player: Player): TableScene {
  const { hand } = player;
  const preview = CardPreview.of(game);
  const { cell, verdict } = preview;
  const place =
    verdict instanceof Refusal ? undefined : { title: "Place", run: () => game.play(verdict) };
  const here: Offer[] = place
    ? [{ gesture: { ...place, title: `Place the card on ${cell}` }, highlights: [goldFrame(cell)] }]
    : [];
  const elsewhere = cellsOpenTo(player)
    .filter((other) => other !== cell)
    .map((other) => ({
      gesture: { title: `Try the card on ${other}`, run: () => (preview.cell = other) },
      highlights: [goldDot(other)],
    }));
  const onBoard = hotspots([...here, ...elsewhere]);
  const warning = place ? [] : [frame(cell, { key: "refused", role: "warning" })];
  const under = [...previewMarks(cell, preview.card), ...warning, ...onBoard.marks];
  const board = drawBoard(game, { under });

  const inHand = hotspots(
    hand.cards.map((_, index) => ({
      gesture:
        index === preview.chosen
          ? { title: `Rotate card ${index + 1}`, repeats: true, run: () => preview.rotate(1) }
          : { title: `Choose card ${index + 1}`, run: () => (preview.chosen = index) },
      highlights: [cardHighlight(board, index, index === preview.chosen)],
    })),
  );
  return {
    drawing: withHand(board, hand, preview.cards, preview.chosen, inHand.marks),
    gestures: new Map([...onBoard.gestures, ...inHand.gestures]),
    buttons: [
      { title: "Rotate left", sign: "↺", repeats: true, run: () => preview.rotate(-1) },
      { title: "Rotate right", sign: "↻", repeats: true, run: () => preview.rotate(1) },
      place ?? { title: "Place", isDisabled: true, run: () => undefined },
    ],
    hint: preview.outlook,
  };
}

function goldFrame(cell: Cell): Mark {
  return frame(cell, { role: "highlight" });
}

function goldDot(cell: Cell): Mark {
  const [x, y] = cornerOf(cell);
  return circle([x + CELL / 2, y + CELL / 2], 15, { role: "highlight" });
}
