import { expect, test } from "vitest";
import { Card } from "../../../src/games/tsuro/card.js";
import { BEND, STRAIGHT, U_TURN } from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Grid } from "../../../src/games/tsuro/grid.js";
import { Player } from "../../../src/games/tsuro/player.js";
import { course } from "../../../src/games/tsuro/rules.js";

function handWith(...cards) {
  const { hand } = new Player(new Grid(course()), "X", 0);
  for (const card of cards) hand.add(card);
  return hand;
}

test("three cards fill a hand", () => {
  const hand = handWith(BEND, STRAIGHT, U_TURN);
  expect(hand.isFull).toBe(true);
  expect(() => hand.add(BEND)).toThrow("the hand has room for a card");
});

test("a hand holds a card whichever way it is turned", () => {
  const card = Card.parse("18 26 35 47");
  expect(handWith(card).holds(card.rotated(1))).toBe(true);
  expect(handWith(card).holds(BEND)).toBe(false);
});

test("of two equal cards, only one is removed", () => {
  const hand = handWith(BEND, STRAIGHT, BEND);
  hand.remove(BEND);
  expect(hand.cards).toEqual([STRAIGHT, BEND]);
});

test("a hand cannot give up a card that it does not hold", () => {
  expect(() => handWith(BEND).remove(STRAIGHT)).toThrow("the hand holds the card");
});

test("equal cards add no new ways to lay one", () => {
  const card = Card.parse("18 26 35 47");
  expect(handWith(card, card, U_TURN).orientations).toHaveLength(4 + 1);
});
