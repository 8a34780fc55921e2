import { expect, test } from "vitest";
import { playOn, randomBot } from "../../src/games/bot.js";
import { gameNamed } from "../../src/games/catalogue.js";
import { exerciseBoard } from "../../src/games/ludo/examples/setting-up.js";
import { changesAround } from "../../src/moldable/standard-views/changes.js";
import { labelOf } from "../../src/moldable/label.js";
import { ObjectSource } from "../../src/moldable/object-source.js";

const told = (root) =>
  changesAround(root).map(
    (c) => `${labelOf(c.holder)}: ${labelOf(c.before)} to ${labelOf(c.after)}`,
  );

test("a move changes the token and the two squares, and nothing else", () => {
  const game = exerciseBoard.run();
  const source = new ObjectSource(game);
  game.tokenNamed("A").move(1);
  source.changed();
  expect(told(game).sort()).toEqual([
    "Square 3: [Token A] to []",
    "Square 4: [] to [Token A]",
    "Token A: 3 to 4",
  ]);
});

test("a copy that replaces the root is compared part by part", () => {
  const game = exerciseBoard.run();
  const earlier = game.snapshot();
  game.tokenNamed("A").move(1);
  new ObjectSource(game).changed(earlier);
  expect(told(earlier)).toContain("Token A: 4 to 3");
  expect(told(earlier)).toHaveLength(3);
});

test.each([
  ["ludo", "classic", 60, "current latest rolled tokens up walked"],
  ["tsuro", "official", 14, "current entry held laid latest pile spot started travelled"],
])(
  "going through a game of %s changes no player's name and no move",
  (name, rules, moves, fields) => {
    const game = playOn(gameNamed(name).starter({ rules, players: 4 })(1), randomBot(), moves);
    const source = new ObjectSource(game);
    const changed = new Set();
    for (const count of [moves - 1, moves - 2, 5, 6, moves - 3, 0, moves]) {
      const shown = game.at(count);
      source.changed(shown);
      for (const { field } of changesAround(shown)) changed.add(field);
    }
    expect([...changed].sort().join(" ")).toBe(fields);
  },
);

test("Raw marks what changed, until something else does", () => {
  const root = { a: 1, b: [1], c: 1 };
  const source = new ObjectSource(root);
  const marked = () => {
    source.changed();
    return source
      .presentNow({ path: [] })
      .content.fields.filter((f) => f.changed)
      .map((f) => f.name);
  };
  root.a++;
  root.b.push(2);
  expect(marked()).toEqual(["a", "b"]);
  expect(marked()).toEqual(["a", "b"]);
  root.c++;
  expect(marked()).toEqual(["c"]);
});
