import { circle, group, label, path, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark } from "../../../moldable/drawing.js";
import type { Game } from "../game.js";
import { SEATS, type Seat } from "../rules.js";
import { GoalSquare, StartSquare, type Square } from "../square.js";
import { renderBoard } from "../text-board.js";
import { dieMarks } from "./die.js";
import { cornerCentre, crossLayout, STEP, TOKEN_RADIUS, type Layout } from "./layout.js";
import { drawToken, slotOf } from "./token.js";

/** What a picture adds to the plain board. */
export interface Extras {
  /** Where things go. By default, on the cross. */
  readonly layout?: Layout;
  /** Marks between the squares and the tokens. */
  readonly under?: readonly Mark[];
  /** Marks on top of everything. */
  readonly over?: readonly Mark[];
  /** The face to show on the die, and who rolled it, if not the game's latest. */
  readonly roll?: { readonly face: number; readonly seat: Seat | null };
}

const SQUARE_RADIUS = 16.5;
const PLACES = ["1st", "2nd", "3rd", "4th"];

/** A game's board, with its tokens and its die. A click on any of them opens that object. */
export function drawBoard(game: Game, extras: Extras = {}): Drawing {
  const { layout = crossLayout(game.rules), under = [], over = [] } = extras;
  const { side } = layout;
  const marks = [
    rect([1, 1], [side - 2, side - 2], {
      key: "board",
      role: "board",
      corner: 20,
      opens: game.board,
    }),
    ...SEATS.map((seat) => drawCorner(game, seat, layout)),
    drawTrack(game, layout),
    ...game.board.squares.map((square) => drawSquare(square, layout)),
    drawDie(game, layout, extras.roll),
    ...under,
    ...game.tokens.map((token) => drawToken(token, layout)),
    ...over,
  ];
  return { width: side, height: side, marks, text: renderBoard(game) };
}

/** The side of the die, which takes the room that the goals leave in the middle. */
export function dieSide({ rules }: Game): number {
  return rules.size - 2 - 2 * rules.goalSquares > 1 ? 46 : 36;
}

function drawCorner(game: Game, seat: Seat, layout: Layout): Mark {
  const player = game.players.find((each) => each.seat === seat);
  const [x, y] = cornerCentre(layout, SEATS.indexOf(seat));
  const { cornerSide: side } = layout;
  const [topLeft, corner] = [[x - side / 2, y - side / 2] as const, Math.min(16, side / 4)];
  const area = rect(topLeft, [side, side], { role: "area", tone: player?.tone, corner });
  if (!player) return { ...area, key: `corner ${seat}` };

  const { tone } = player;
  const marks = [area];
  if (game.toMove === seat) {
    const outline = `M${x},${y - side / 2}${roundedOutline(side, corner)}`;
    marks.push(path(outline, { key: `turn ${seat}`, role: "trail", tone, width: 2.5 }));
  }
  for (const token of player.tokens) {
    marks.push(
      circle(slotOf(token, layout), TOKEN_RADIUS + 2, { key: `slot ${token.name}`, tone }),
    );
  }
  if (side > 3 * STEP) {
    const place = PLACES[game.ranking.indexOf(seat)];
    const caption = place ? `${seat} is ${place}` : `Player ${seat}`;
    const at = [x, y - Math.min(side / 2 - 18, player.tokens.length > 2 ? 62 : 42)] as const;
    marks.push(label(at, caption, { key: `name ${seat}`, tone, size: 16 }));
  }
  return group([0, 0], marks, { key: `corner ${seat}`, opens: player });
}

/** Path data for a rounded square, clockwise from the middle of its top edge. */
function roundedOutline(side: number, r: number): string {
  const straight = side - 2 * r;
  const bend = (dx: number, dy: number): string => `a${r},${r} 0 0 1 ${dx * r},${dy * r}`;
  return `h${straight / 2}${bend(1, 1)}v${straight}${bend(-1, 1)}h${-straight}${bend(-1, -1)}v${-straight}${bend(1, -1)}z`;
}

function drawTrack({ board }: Game, { pointOf }: Layout): Mark {
  const spurs = SEATS.map((seat) => {
    const { squares, goalBegins } = board.routeOf(seat);
    return `M${squares
      .slice(goalBegins - 1)
      .map(pointOf)
      .join("L")}`;
  });
  return path(`M${board.ring.map(pointOf).join("L")}Z${spurs.join("")}`, { key: "track" });
}

function drawSquare(square: Square, layout: Layout): Mark {
  const at = layout.pointOf(square);
  const link = { key: String(square), opens: square };
  if (!(square instanceof StartSquare || square instanceof GoalSquare)) {
    return group(at, [circle([0, 0], SQUARE_RADIUS)], link);
  }
  const tone = SEATS.indexOf(square.seat);
  const r = SQUARE_RADIUS;
  if (square instanceof GoalSquare) {
    const tile = rect([-r, -r], [2 * r, 2 * r], { role: "home", tone, corner: 8 });
    return group(at, [tile, label([0, 0], square.seat, { tone, size: 12 })], link);
  }
  const sign = square.isSafe ? STAR : (CHEVRONS[tone] as string);
  const emblem = path(sign, { role: "trail", tone, width: square.isSafe ? 2 : 3 });
  return group(at, [circle([0, 0], r, { role: "home", tone }), emblem], link);
}

/** The direction in which each seat sets out: right, down, left, up. */
const CHEVRONS = ["M-3,-7L4,0L-3,7", "M-7,-3L0,4L7,-3", "M3,-7L-4,0L3,7", "M-7,3L0,-4L7,3"];
const STAR = "M0,-9L2.6,-3.2L8.9,-2.6L4.2,1.6L5.5,7.8L0,4.6L-5.5,7.8L-4.2,1.6L-8.9,-2.6L-2.6,-3.2Z";

function drawDie(game: Game, { side }: Layout, roll: Extras["roll"]): Mark {
  const seat = roll ? roll.seat : (game.turn?.player.seat ?? game.lastMove?.seat);
  const tone = seat ? SEATS.indexOf(seat) : undefined;
  const marks = dieMarks(roll?.face ?? game.die.face, dieSide(game), tone);
  return group([side / 2, side / 2], marks, { key: "die", opens: game.die });
}
