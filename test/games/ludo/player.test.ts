import { expect, test } from "vitest";
import { Board } from "../../../src/games/ludo/board.js";
import { Player } from "../../../src/games/ludo/player.js";
import { classic, course } from "../../../src/games/ludo/rules.js";

test("a player's tokens all wait at first", () => {
  expect(new Player(new Board(classic()), "A").waiting).toHaveLength(4);
});

test("a player has finished once the last token is in the goal", () => {
  const player = new Player(new Board(), "A");
  player.tokens[0].placeAt(41);
  expect(player.hasFinished).toBe(false);
  player.tokens[1].placeAt(40);
  expect(player.hasFinished).toBe(true);
});

test("when two play, C keeps the number of its seat", () => {
  const player = new Player(new Board(course({ players: 2 })), "C");
  expect(player.seatIndex).toBe(2);
});
