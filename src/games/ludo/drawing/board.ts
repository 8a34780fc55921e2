import { circle, group, label, path, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark } from "../../../moldable/drawing.js";
import type { Board } from "../board.js";
import { gridSide } from "../cross.js";
import type { Game } from "../game.js";
import { SEATS, type Seat } from "../rules.js";
import type { Square } from "../square.js";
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

const PLACES = ["1st", "2nd", "3rd", "4th"];

/**
 * The board of a game, or of anything else that has one. A click on a square, a token, a corner or
 * the die opens that object.
 */
export function drawBoard({ board }: { board: Board }, extras: Extras = {}): Drawing {
  const { game, rules, squares } = board;
  const { layout = crossLayout(rules), under = [], over = [] } = extras;
  const { side } = layout;
  const tokens = game?.tokens ?? squares.flatMap((square) => square.occupants);
  const marks = [
    rect([1, 1], [side - 2, side - 2], { key: "board", role: "board", corner: 20, opens: board }),
    ...(game ? SEATS.map((seat) => drawCorner(game, seat, layout)) : []),
    drawTrack(board, layout),
    ...squares.map((square) => drawSquare(square, layout)),
    ...(game ? [drawDie(game, layout, extras.roll)] : []),
    ...under,
    ...tokens.map((token) => drawToken(token, layout)),
    ...over,
  ];
  const text = renderBoard({ board, players: game?.players ?? [] });
  return { width: side, height: side, marks, text };
}

/** The side of the die, which takes the room that the goals leave in the middle. */
export function dieSide({ rules }: Game): number {
  return gridSide(rules) - 2 - 2 * rules.goalSquares > 1 ? 46 : 36;
}

function drawCorner(game: Game, seat: Seat, layout: Layout): Mark {
  const player = game.players.find((each) => each.seat === seat);
  const [x, y] = cornerCentre(layout, SEATS.indexOf(seat));
  const { cornerSide: side } = layout;
  const topLeft = [x - side / 2, y - side / 2] as const;
  const corner = Math.min(16, side / 4);
  const area = rect(topLeft, [side, side], { role: "area", tone: player?.seatIndex, corner });
  if (!player) return { ...area, key: `corner ${seat}` };

  const tone = player.seatIndex;
  const marks = [area];
  if (game.toMove === seat) {
    const outline = `M${x},${y - side / 2}${roundedOutline(side, corner)}`;
    marks.push(path(outline, { key: `turn ${seat}`, role: "trail", tone, width: 2.5 }));
  }
  for (const token of player.tokens) {
    const slot = slotOf(token, layout);
    marks.push(circle(slot, TOKEN_RADIUS + 2, { key: `slot ${token.name}`, tone }));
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

function drawTrack(board: Board, { pointOf }: Layout): Mark {
  const spurs = SEATS.map((seat) => {
    const { squares, goalBegins } = board.routeOf(seat);
    const spur = squares.slice(goalBegins - 1);
    return `M${spur.map(pointOf).join("L")}`;
  });
  return path(`M${board.ring.map(pointOf).join("L")}Z${spurs.join("")}`, { key: "track" });
}

function drawSquare(square: Square, layout: Layout): Mark {
  // The room around a square takes clicks too, so that a token on it leaves plenty to aim at.
  const room = rect([-STEP / 2, -STEP / 2], [STEP, STEP], { role: "area", colour: "none" });
  const marks = [room, ...square.draw()];
  return group(layout.pointOf(square), marks, { key: String(square), opens: square });
}

function drawDie(game: Game, { side }: Layout, roll: Extras["roll"]): Mark {
  const seat = roll ? roll.seat : (game.turn?.player.seat ?? game.lastMove?.seat);
  const tone = seat ? SEATS.indexOf(seat) : undefined;
  const marks = dieMarks(roll?.face ?? game.turn?.roll ?? game.die.face, dieSide(game), tone);
  return group([side / 2, side / 2], marks, { key: "die", opens: game.die });
}
