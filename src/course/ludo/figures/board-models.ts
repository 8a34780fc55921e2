// Pictures of the two ways to model the board: as a matrix, and as a ring.
import { cellOf, type Cell } from "../../../games/ludo/cross.js";
import { drawBoard } from "../../../games/ludo/drawing/board.js";
import { circleLayout, crossLayout, type Layout } from "../../../games/ludo/drawing/layout.js";
import type { Board } from "../../../games/ludo/board.js";
import type { Rules } from "../../../games/ludo/rules.js";
import type { Token } from "../../../games/ludo/token.js";
import { arrow, circle, label, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark, Point } from "../../../moldable/drawing.js";

const SIDE = 34;
const DIRECTIONS: readonly Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** The board as a grid, with a token that has four ways to go, of which at most one is right. */
export function drawMatrix(token: Token): Drawing {
  const { board, route, seatIndex: tone } = token.player;
  const { size } = board.rules;
  const centreOf = ([row, column]: Cell): Point => [(column + 1.5) * SIDE, (row + 1.5) * SIDE];
  const used = new Set(board.squares.map((square) => String(cellOf(square))));
  const cells = Array.from({ length: size * size }, (_, index) => {
    const cell: Cell = [Math.floor(index / size), index % size];
    const [x, y] = centreOf(cell);
    const role = used.has(String(cell)) ? "cell" : "area";
    return rect([x - SIDE / 2 + 1, y - SIDE / 2 + 1], [SIDE - 2, SIDE - 2], { role, corner: 3 });
  });

  const [here = [0, 0], next] = route.squares.slice(token.progress ?? 0).map(cellOf);
  const ways = DIRECTIONS.map(([down, right]): Mark => {
    const target: Cell = [here[0] + down, here[1] + right];
    return String(target) === String(next)
      ? arrow([centreOf(here), centreOf(target)], { role: "trail", tone: 2, width: 4 })
      : label(centreOf(target), "×", { role: "faint", size: 24 });
  });
  const piece = circle(centreOf(here), 12, { role: "piece", tone });
  return { width: (size + 2) * SIDE, height: (size + 2) * SIDE, marks: [...cells, ...ways, piece] };
}

/** A layout some share of the way from the cross (0) to the circle (1). */
export function morphedLayout(rules: Rules, share: number): Layout {
  const [cross, ring] = [crossLayout(rules), circleLayout(rules)];
  const mix = (from: number, to: number): number => from + (to - from) * share;
  return {
    side: mix(cross.side, ring.side),
    cornerSide: mix(cross.cornerSide, ring.cornerSide),
    pointOf(square) {
      const [[x0, y0], [x1, y1]] = [cross.pointOf(square), ring.pointOf(square)];
      return [mix(x0, x1), mix(y0, y1)];
    },
  };
}

/** The board with each plain square's ring index written on it. */
export function drawNumbered(board: Board, layout: Layout): Drawing {
  const plain = board.ring.filter(({ index }) => index % (board.rules.size - 1) !== 0);
  const under = plain.map((square) =>
    label(layout.pointOf(square), String(square.index), {
      key: `index ${square.index}`,
      role: "faint",
    }),
  );
  return drawBoard({ board }, { layout, under });
}
