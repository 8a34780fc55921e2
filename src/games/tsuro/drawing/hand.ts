// The rack under the board, in which the player to move keeps a hand.
import { circle, group, label, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark, Point } from "../../../moldable/drawing.js";
import type { Card } from "../card.js";
import { DrawPile } from "../draw-pile.js";
import type { Hand } from "../hand.js";
import { cardMarks, tile } from "./card.js";
import { CELL } from "./curves.js";

/** The rack is laid out for this width, and scaled to the board's. */
const WIDTH = 480;
const HEIGHT = 104;
const GAP = 8;
const STEP = CELL + 16;

/** A board with a rack under it. The hand lies face down, unless its `faces` are given. */
export function withHand(
  board: Drawing,
  hand: Hand | undefined,
  faces?: readonly Card[],
  chosen?: number,
  over: readonly Mark[] = [],
): Drawing {
  const scale = board.width / WIDTH;
  const tone = hand?.player.seatIndex;
  const cards = (hand?.cards ?? []).map((_, index) => {
    const face = faces?.[index];
    const back = [tile(), circle([CELL / 2, CELL / 2], 17, { role: "track" })];
    return group(cornerOfCard(index, index === chosen), face ? cardMarks(face) : back, {
      key: `hand ${index} ${face ? "up" : "down"}`,
    });
  });
  const marks = [
    rect([1, 0], [WIDTH - 2, HEIGHT - 1], { role: "area", tone, corner: 16 }),
    ...(hand ? captions(hand) : [label([WIDTH / 2, HEIGHT / 2], "The game is over", { size: 16 })]),
    ...cards,
  ];
  const rack = group([0, board.width + GAP * scale], marks, { key: "rack", scale });
  const height = board.height + (GAP + HEIGHT) * scale;
  return { ...board, height, marks: [...board.marks, rack, ...over] };
}

/** A highlight on a card in the rack under a board. That of the chosen card stands out further. */
export function cardHighlight({ width }: Drawing, index: number, isChosen: boolean): Mark {
  const scale = width / WIDTH;
  const [x, y] = cornerOfCard(index, isChosen);
  const margin = isChosen ? 5 : 0;
  const side = (CELL + 2 * margin) * scale;
  const corner: Point = [(x - margin) * scale, width + (GAP + y - margin) * scale];
  return rect(corner, [side, side], { key: `card ${index}`, role: "highlight", corner: 6 * scale });
}

function cornerOfCard(index: number, isChosen: boolean): Point {
  return [(WIDTH - CELL) / 2 + (index - 1) * STEP, isChosen ? 10 : 21];
}

function captions({ player: { name, seatIndex: tone, game } }: Hand): Mark[] {
  const source = game?.source;
  const pile = source instanceof DrawPile ? source : undefined;
  const lines = pile ? [`Pile: ${pile.cards.length}`] : [];
  if (pile?.dragon) lines.push(`Dragon: ${pile.dragon}`);
  return [
    label([58, HEIGHT / 2], `Hand of ${name}`, { tone, size: 15 }),
    ...lines.map((line, index) =>
      label([WIDTH - 58, HEIGHT / 2 + 20 * index - 10 * (lines.length - 1)], line, { size: 14 }),
    ),
  ];
}
