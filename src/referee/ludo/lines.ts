// The lines that the referee sends in Ludo.
import type { Token } from "../../games/ludo/token.js";

/** `roll 6 1`: the player to move has rolled, and chooses a token, or 0 to pass. */
export function rollLine(roll: number, token: number): string {
  return `roll ${roll} ${token}`;
}

/** `place B 1 12`: a token, and its progress, its steps or its roll. */
export function tokenLine(verb: "place" | "move" | "play", token: Token, amount: number): string {
  return `${verb} ${token.player.seat} ${token.number} ${amount}`;
}
