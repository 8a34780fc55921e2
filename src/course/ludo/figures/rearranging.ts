import type { Layout } from "../../../games/ludo/drawing/layout.js";
import { slotOf } from "../../../games/ludo/drawing/token.js";
import type { Game } from "../../../games/ludo/game.js";
import type { Seat } from "../../../games/ludo/rules.js";
import { setUp } from "../../../games/ludo/set-up.js";
import type { Progress, Token } from "../../../games/ludo/token.js";
import type { Point } from "../../../moldable/drawing.js";

/** A place to which a token can be put by hand. */
export interface Destination {
  readonly progress: Progress;
  readonly name: string;
  readonly at: Point;
}

/** A token's corner, and every square of its route that has room for it. */
export function destinationsOf(token: Token, layout: Layout): Destination[] {
  const squares = token.player.route.squares.flatMap((square, progress) =>
    square.hasRoomFor(token) ? { progress, name: String(square), at: layout.pointOf(square) } : [],
  );
  return [{ progress: null, name: "its corner", at: slotOf(token, layout) }, ...squares];
}

/** A new game that begins as this one stands, but for one token or for whose turn it is. */
export function rearranged(
  game: Game,
  change: { token?: Token; to?: Progress; toMove?: Seat },
): Game {
  const progressOf = (token: Token): Progress =>
    token === change.token ? (change.to ?? null) : token.progress;
  const placing = game.players.map(({ seat, tokens }) => [seat, tokens.map(progressOf)]);
  const toMove = change.toMove ?? game.toMove ?? undefined;
  return setUp(game.rules, Object.fromEntries(placing), toMove, game.seed);
}
