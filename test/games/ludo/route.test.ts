import { expect, test } from "vitest";
import { Route } from "../../../src/games/ludo/route.js";
import { Square } from "../../../src/games/ludo/square.js";

const ring = [0, 1, 2, 3].map((index) => new Square(index));
const goal = [0, 1].map((index) => new Square(index));
const route = new Route(ring, ring[2], goal);

test("a route begins on its start square", () => {
  expect(route.squareAt(0)).toBe(ring[2]);
});

test("a route goes on past the end of the ring", () => {
  expect(route.squareAt(1)).toBe(ring[3]);
  expect(route.squareAt(2)).toBe(ring[0]);
});

test("after one lap, a route turns into its goal", () => {
  expect(route.squareAt(3)).toBe(ring[1]);
  expect(route.squareAt(4)).toBe(goal[0]);
});

test("there is no square before the start or beyond the goal", () => {
  expect(route.squareAt(-1)).toBeUndefined();
  expect(route.squareAt(6)).toBeUndefined();
});

test("a route lists each of its squares once, in walking order", () => {
  expect(route.squares.map((square) => square.index)).toEqual([2, 3, 0, 1, 0, 1]);
});

test("a route tells at which progress it passes each square of the ring", () => {
  expect(ring.map((square) => route.progressAt(square))).toEqual([2, 3, 0, 1]);
});
