import { randomBot, type Bot } from "../bot.js";
import type { Game } from "./game.js";
import type { Move } from "./move.js";

/** The bots that play Ludo, the strongest last. */
export const BOTS: readonly Bot<Game, Move>[] = [randomBot()];
