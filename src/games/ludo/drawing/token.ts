import { circle, group, label } from "../../../moldable/drawing.js";
import type { Glide, Mark, Point } from "../../../moldable/drawing.js";
import type { Progress, Token } from "../token.js";
import { cornerCentre, huddle, STEP, TOKEN_RADIUS, type Layout } from "./layout.js";

const MILLISECONDS_A_STEP = 110;
const MILLISECONDS_TO_THE_CORNER = 420;

/** A token where it stands, gliding there if the game's last move concerned it. */
export function drawToken(token: Token, layout: Layout): Mark {
  const { name, square, player } = token;
  const marks = [
    circle([0, 0], TOKEN_RADIUS, { role: "piece", tone: player.seatIndex }),
    label([0, 0], name, { role: "on-piece", size: name.length > 1 ? 14 : 18 }),
  ];
  return group(pointOfToken(token, layout), marks, {
    key: String(token),
    name: `${token}, ${square ? `on ${square}` : "in the corner"}`,
    opens: token,
    scale: scaleOf(token),
    glide: glideOf(token, layout),
  });
}

/** On a square a token shrinks, so that the square can still be seen and clicked. */
function scaleOf({ square }: Token): number {
  if (!square) return 1;
  return square.occupants.length > 1 ? 0.68 : 0.8;
}

/** Where a token is drawn. Those that share a safe square make room for each other. */
export function pointOfToken(token: Token, layout: Layout): Point {
  if (!token.square) return slotOf(token, layout);
  const { occupants } = token.square;
  return huddle(layout.pointOf(token.square), occupants.indexOf(token), occupants.length, 18);
}

/** A token's own place in its corner. */
export function slotOf({ player, number }: Token, layout: Layout): Point {
  const [x, y] = cornerCentre(layout, player.seatIndex);
  const belowName = layout.cornerSide > 3 * STEP ? 10 : 0;
  const gap = Math.min(46, layout.cornerSide / 2);
  if (player.tokens.length === 2 && gap < STEP) {
    // In a small corner, two have room only on the diagonal.
    const offset = (number === 1 ? -1 : 1) * 0.38 * gap;
    return [x + offset, y + offset];
  }
  return huddle([x, y + belowName], number - 1, player.tokens.length, gap);
}

/** The points that a token passes between two places on its route, both included. */
export function wayOf(token: Token, from: Progress, to: number, layout: Layout): Point[] {
  const passed = token.player.route.squares.slice(from ?? 0, to + 1).map(layout.pointOf);
  return from === null ? [slotOf(token, layout), ...passed] : passed;
}

function glideOf(token: Token, layout: Layout): Glide | undefined {
  const { game } = token.player;
  const advance = game?.lastMove?.advance;
  if (!advance || ![advance.token, advance.captures].includes(token.name)) return undefined;

  const way = wayOf(game.tokenNamed(advance.token), advance.from, advance.to, layout);
  const duration = Math.max(2, way.length - 1) * MILLISECONDS_A_STEP;
  if (token.name === advance.token) return { through: way, duration };
  const through = [...way.slice(-1), pointOfToken(token, layout)];
  return { through, duration: MILLISECONDS_TO_THE_CORNER, delay: duration };
}
