// The board with one thing pointed out: a path, a route, a square, a move, a refusal, a turn.
import { arrow, circle, path, rect } from "../../../moldable/drawing.js";
import type { Drawing, Mark, Point } from "../../../moldable/drawing.js";
import type { Game } from "../game.js";
import type { Advance, Move } from "../move.js";
import type { Player } from "../player.js";
import type { Refusal } from "../refusal.js";
import type { Square } from "../square.js";
import type { Token } from "../token.js";
import { dieSide, drawBoard } from "./board.js";
import { crossLayout, TOKEN_RADIUS } from "./layout.js";
import { drawSquareAlone } from "./square.js";
import { pointOfToken, wayOf } from "./token.js";

const HALO_RADIUS = TOKEN_RADIUS + 4.5;

/** The way that a token has walked, solid, and the way that it has still to go, dotted. */
export function drawPath(token: Token): Drawing {
  const { board, route, seatIndex: tone } = token.player;
  const layout = crossLayout(board.rules);
  const walked = token.progress === null ? [] : wayOf(token, 0, token.progress, layout);
  const toGo = wayOf(token, token.progress, route.squares.length - 1, layout);
  const under = [
    path(toGo, { key: "to go", role: "dashed", tone, width: 5 }),
    path(walked, { key: "walked", role: "trail", tone, width: 8 }),
  ];
  return drawBoard({ board }, { under, over: [halo(pointOfToken(token, layout), tone)] });
}

/** A player's whole route, as an arrow from the start square to the last goal square. */
export function drawRoute({ board, route, seatIndex: tone }: Player): Drawing {
  const way = route.squares.map(crossLayout(board.rules).pointOf);
  const under = [arrow(way, { key: "route", role: "trail", tone, width: 5 })];
  return drawBoard({ board }, { under });
}

/** The board with one square ringed, or just that square if it lies on no board. */
export function drawSquareOnBoard(square: Square): Drawing {
  const { board } = square;
  if (!board) return drawSquareAlone(square);
  return drawBoard({ board }, { over: [halo(crossLayout(board.rules).pointOf(square))] });
}

/** The board just before a move, with an arrow for the move. */
export function drawMove({ before, roll, advance, seat }: Move): Drawing {
  const game = before.toGame();
  const { seatIndex: tone } = game.playerAt(seat);
  const way = advance && wayOfAdvance(game, advance);
  const under = way ? [arrow(way, { key: "move", role: "trail", tone, width: 5 })] : [];
  const over = way ? [halo(way.at(-1) as Point, tone)] : [];
  return drawBoard(game, { under, over, roll: { face: roll, seat } });
}

/** The board on which a move was refused, with a red ring round the token that may not move. */
export function drawRefusal({ before, roll, token }: Refusal): Drawing {
  const game = before.toGame();
  const at = token && pointOfToken(game.tokenNamed(token), crossLayout(game.rules));
  const over = at ? [circle(at, HALO_RADIUS + 1, { key: "refused", role: "warning" })] : [];
  return drawBoard(game, { over, roll: { face: roll, seat: before.toMove } });
}

/** A highlight on the die, for a player who is to roll. */
export function dieHighlight(game: Game): Mark {
  const side = dieSide(game) + 8;
  const corner = (crossLayout(game.rules).side - side) / 2;
  return rect([corner, corner], [side, side], { role: "highlight", corner: side / 4.5 });
}

/** Highlights on the token that a move would take and on its target, and the way between. */
export function advanceHighlights(game: Game, advance: Advance): { way: Mark; ends: Mark[] } {
  const token = game.tokenNamed(advance.token);
  const { seatIndex: tone } = token.player;
  const points = wayOfAdvance(game, advance);
  const ends = [pointOfToken(token, crossLayout(game.rules)), points.at(-1) as Point];
  return {
    way: path(points, { key: `way ${token.name}`, role: "dashed", tone, width: 5 }),
    ends: ends.map((at) => circle(at, HALO_RADIUS, { role: "highlight" })),
  };
}

function wayOfAdvance(game: Game, { token, from, to }: Advance): Point[] {
  return wayOf(game.tokenNamed(token), from, to, crossLayout(game.rules));
}

function halo(at: Point, tone?: number): Mark {
  return circle(at, HALO_RADIUS + 1, { key: "halo", role: "trail", tone });
}
