import { expect, test } from "vitest";
import { BEND } from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Grid } from "../../../src/games/tsuro/grid.js";
import { course } from "../../../src/games/tsuro/rules.js";
import { Spot } from "../../../src/games/tsuro/spot.js";
import { present } from "../../../src/moldable/presenting/present.js";
import { viewsOf } from "../../../src/moldable/standard-views/standard-views.js";
import { tokenAt } from "./support.js";

test("a grid has its cells row by row", () => {
  const grid = new Grid(course({ size: 2 }));
  expect(grid.cells.map(String)).toEqual(["Cell 1,1", "Cell 1,2", "Cell 2,1", "Cell 2,2"]);
});

test("there is no cell off the grid", () => {
  const grid = new Grid(course({ size: 3 }));
  expect(grid.cellAt(0, 1)).toBeUndefined();
  expect(grid.cellAt(1, 4)).toBeUndefined();
});

test("the entries run clockwise round the rim", () => {
  const { entries } = new Grid(course({ size: 3 }));
  expect(entries).toHaveLength(24);
  expect(entries[0]).toEqual(new Spot(1, 1, 1));
  expect(entries[12]).toEqual(new Spot(3, 3, 5));
});

test("a port between two cells is no entry", () => {
  const grid = new Grid(course());
  expect(grid.isEntry(new Spot(1, 1, 1))).toBe(true);
  expect(grid.isEntry(new Spot(1, 1, 3))).toBe(false);
});

test("no two tokens start at the same port", () => {
  const grid = new Grid(course());
  const x = tokenAt(grid, 1, 1, 1, "X");
  expect(() => tokenAt(grid, 1, 1, 1, "Y")).toThrow("no other token starts there");
  expect(grid.tokens).toEqual([x]);
});

test("a grid and its parts can be looked at without a game", () => {
  const grid = new Grid(course());
  const token = tokenAt(grid, 1, 1, 1);
  token.player.hand.add(BEND);
  for (const part of [grid, token, token.cell, token.player, token.player.hand]) {
    for (const view of viewsOf(part).own) {
      expect(JSON.stringify(present(view))).not.toContain('"error"');
    }
  }
});
