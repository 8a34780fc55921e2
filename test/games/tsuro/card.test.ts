import { expect, test } from "vitest";
import { Card } from "../../../src/games/tsuro/card.js";

const card = Card.parse("18 26 35 47");

test("a path runs both ways", () => {
  expect(card.exitFor(2)).toBe(6);
  expect(card.exitFor(6)).toBe(2);
});

test("turning a card gives another card, and leaves the first as it is", () => {
  expect(card.rotated(1).exitFor(4)).toBe(8);
  expect(card.exitFor(4)).toBe(7);
});

test("one turn to the left is three to the right", () => {
  expect(card.rotated(-1).turns).toBe(3);
});

test("a card has the same shape however it lies", () => {
  expect(card.rotated(1).shape).toBe(card.shape);
  expect(Card.parse("12 34 56 78").shape).not.toBe(card.shape);
});

test("a symmetric card has fewer than four orientations", () => {
  expect(card.orientations).toHaveLength(4);
  expect(Card.parse("12 38 47 56").orientations).toHaveLength(2);
  expect(Card.parse("12 34 56 78").orientations).toHaveLength(1);
});

test("a wrong text is refused with its cause", () => {
  expect(() => Card.parse("18 26 35")).toThrow("must be four pairs");
  expect(() => Card.parse("19 26 35 47")).toThrow("has port 9");
  expect(() => Card.parse("18 26 35 41")).toThrow("has port 1 twice");
});
