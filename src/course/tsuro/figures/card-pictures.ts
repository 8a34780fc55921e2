// Pictures for the chapters on Tsuro's cards.
import { Card, type Pair } from "../../../games/tsuro/card.js";
import { Deck, pairings } from "../../../games/tsuro/deck.js";
import { cardMarks } from "../../../games/tsuro/drawing/card.js";
import { CELL } from "../../../games/tsuro/drawing/curves.js";
import { turnPort, type Port } from "../../../games/tsuro/port.js";
import { group, rect, type Drawing, type Mark, type Point } from "../../../moldable/drawing.js";

/** The card with two ports of its cell joined. The two ends that this frees are joined too. */
export function joined(card: Card, one: Port, other: Port): Card {
  if (one === other || card.exitFor(one) === other) return card;
  const kept = card.paths.filter((pair) => !pair.includes(one) && !pair.includes(other));
  const paths: Pair[] = [...kept, [one, other], [card.exitFor(one), card.exitFor(other)]];
  const printedAt = (port: Port): Port => turnPort(port, -card.turns);
  const printed = paths.map((pair) => pair.map(printedAt).sort().join(""));
  return Card.parse(printed.sort().join(" ")).rotated(card.turns);
}

/** A card for each of the 105 pairings. */
export const ALL_PAIRINGS = pairings().map((pairs) => new Card(pairs));

/** How the pairings are laid out: as they are found, or with rotations side by side, or on piles. */
export const ARRANGEMENTS = ["as found", "sorted by shape", "piled up"] as const;

/** One of those layouts. */
export type Arrangement = (typeof ARRANGEMENTS)[number];

const STEP = 58;
const MAX_COLUMNS = 15;
/** Fewer columns could not hold the four orientations of a card side by side. */
const MIN_COLUMNS = 4;

/**
 * All pairings, with those of one shape framed, in as many columns as a width has room for. They
 * keep their keys, so they glide when rearranged.
 */
export function drawPairings(arrangement: Arrangement, chosen: Card, width = Infinity): Drawing {
  const columns = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, Math.floor(width / STEP)));
  const places =
    arrangement === "as found" ? inRows(columns) : byShape(columns, arrangement === "piled up");
  const scale = (STEP - 8) / CELL;
  const marks = ALL_PAIRINGS.map((card): Mark => {
    const frame = rect([-3, -3], [CELL + 6, CELL + 6], { role: "highlight", corner: 7 });
    const parts = [...cardMarks(card), ...(card.shape === chosen.shape ? [frame] : [])];
    const [x, y] = places.get(card) as Point;
    return group([4 + x * STEP, 4 + y * STEP], parts, { key: card.code, opens: card, scale });
  });
  const rows = Math.max(...[...places.values()].map(([, y]) => y)) + 1;
  return { width: columns * STEP, height: rows * STEP + 4, marks };
}

function inRows(columns: number): Map<Card, Point> {
  return new Map(ALL_PAIRINGS.map((card, i) => [card, [i % columns, Math.floor(i / columns)]]));
}

/** Each kind of symmetry starts a new row. */
function byShape(columns: number, isPiled: boolean): Map<Card, Point> {
  const places = new Map<Card, Point>();
  let y = 0;
  for (const orientations of [1, 2, 4]) {
    const [gap, width] = isPiled ? [0.08, 1.2] : [0.91, orientations * 0.91 + 0.17];
    const across = Math.floor(columns / width);
    const shapes = Deck.standard.withOrientations(orientations);
    shapes.forEach(({ shape }, index) => {
      ALL_PAIRINGS.filter((card) => card.shape === shape).forEach((card, nth) => {
        const row = y + Math.floor(index / across) * 1.1;
        places.set(card, [(index % across) * width + nth * gap, row]);
      });
    });
    y += Math.ceil(shapes.length / across) * 1.1 + 0.35;
  }
  return places;
}
