import { circle, group, label, path } from "../../../moldable/drawing.js";
import type { Glide, Mark, Point } from "../../../moldable/drawing.js";
import type { Journey } from "../journey.js";
import type { Spot } from "../spot.js";
import type { Token } from "../token.js";
import { pointOf, wayOf } from "./curves.js";

/** How large a token is drawn. */
export const TOKEN_RADIUS = 11;

/** How far before its port a token stands, so that two which face each other are both seen. */
const STANDS_BACK = 5;
const MILLISECONDS_A_CARD = 480;
const LONGEST_GLIDE = 2000;

/** A token where it stands or went out, gliding there if the game's last move concerned it. */
export function drawToken(token: Token): Mark[] {
  const { name, player, isOut, start } = token;
  if (!start) return [];
  const last = token.journeys.at(-1);
  const marks = isOut ? ghostMarks(name, player.seatIndex) : pieceMarks(name, player.seatIndex);
  const at = last ? endOf(last) : pointOf(start, -STANDS_BACK);
  const link = { key: String(token), name: `${token}, ${token.fate}`, opens: token };
  return [group(at, marks, { ...link, glide: glideOf(token) })];
}

/** The way that a token has come, in its colour. */
export function drawTrail({ name, journeys, player, start }: Token, width = 4.5): Mark[] {
  if (journeys.length === 0) return [];
  const way = [pointOf(start as Spot, -STANDS_BACK), ...journeys.flatMap(wayOf)];
  return [
    path(way, { key: `verge ${name}`, role: "track", width: width + 2.5 }),
    path(way, { key: `trail ${name}`, role: "trail", tone: player.seatIndex, width }),
  ];
}

/** Where a token is drawn at the end of a journey. */
export function endOf(journey: Journey): Point {
  if (journey.ending === "rim") return pointOf(journey.end, TOKEN_RADIUS);
  const way = wayOf(journey);
  if (journey.ending === "waits") return way.at(-2) as Point;
  // Two that have met stop a little short of each other.
  const [x, y] = way.at(-1) as Point;
  return way.findLast(([a, b]) => Math.hypot(a - x, b - y) >= TOKEN_RADIUS) ?? (way[0] as Point);
}

/** The outline of a token: one that is out, or one that would arrive. */
export function ghostMarks(name: string, tone: number): Mark[] {
  return [
    circle([0, 0], TOKEN_RADIUS - 1, { role: "ghost", tone }),
    label([0, 0], name, { tone, size: 12 }),
  ];
}

/** A token that is in play. */
export function pieceMarks(name: string, tone: number): Mark[] {
  return [
    circle([0, 0], TOKEN_RADIUS, { role: "piece", tone }),
    label([0, 0], name, { role: "on-piece", size: 13 }),
  ];
}

function glideOf({ name, grid }: Token): Glide | undefined {
  const journey = grid.game?.lastMove?.journeyOf(name);
  if (!journey) return undefined;
  const duration = Math.min(LONGEST_GLIDE, journey.crossings.length * MILLISECONDS_A_CARD);
  return { through: wayOf(journey), duration };
}
