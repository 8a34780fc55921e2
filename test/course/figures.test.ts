import { expect, test } from "vitest";
import { LockFile } from "../../src/course/lock-file/lock-file.js";
import { BREACHES } from "../../src/course/ludo/figures/breaches.js";
import { position } from "../../src/games/ludo/examples/support/positions.js";
import { course } from "../../src/games/ludo/rules.js";
import { SITUATIONS } from "../../src/course/ludo/figures/situations.js";
import { joined } from "../../src/course/tsuro/figures/card-pictures.js";
import { exerciseBoard } from "../../src/games/ludo/examples/setting-up.js";
import { Card } from "../../src/games/tsuro/card.js";
import { excerptOf } from "../../src/site/framework/excerpts.js";

test.each([
  ["entering", "course", 1, "refused: a six must bring a token out of the corner", "A"],
  ["entering", "classic", 1, "A1 goes to square 13", "A"],
  ["startBlocked", "", 2, "refused: a token may not land on one of its own side", "A"],
  ["ownToken", "", 1, "refused: a token may not land on one of its own side", "A"],
  ["capturing", "corner", 1, "A goes to square 15 and captures B", "B"],
  ["capturingWithSix", "", 1, "A goes to square 15 and captures B", "A"],
  ["safeSquare", "course", 1, "A goes to square 10 and captures B", "B"],
  ["safeSquare", "classic", 1, "A1 goes to square 10", "B"],
  ["exactRoll", "", 1, "A goes to goal 1", null],
  ["inGoal", "course", 1, "refused: a token in the goal stays there", "A"],
  ["inGoal", "classic", 1, "A1 goes to goal 2", "B"],
])("the situation %s %s shows what the chapter says", (name, reading, token, outcome, next) => {
  const situation = SITUATIONS[name];
  const game = position(situation.readings?.[reading] ?? course(), situation.placing);
  expect([game.attempt(situation.roll, token).outcome, game.toMove]).toEqual([outcome, next]);
});

test.each(Object.keys(BREACHES))("%s breaks a precondition and changes nothing", (call) => {
  const game = exerciseBoard.run();
  expect(() => BREACHES[call](game)).toThrow("Broken precondition");
  expect(game.position().progress).toEqual(exerciseBoard.run().position().progress);
});

test("joining two ports also joins their old partners", () => {
  expect(joined(Card.parse("18 26 35 47"), 1, 2).code).toBe("12 35 47 68");
});

test("a package's need is met by the nearest folder", () => {
  const { project, packages } = new LockFile({
    packages: {
      "": { name: "app", version: "1", dependencies: { a: "", b: "" } },
      "node_modules/a": { version: "1", dependencies: { b: "" } },
      "node_modules/a/node_modules/b": { version: "2", dependencies: { a: "" } },
      "node_modules/b": { version: "1" },
    },
  });
  expect([project, packages[1], packages[2]].map(({ needs }) => needs.join())).toEqual([
    "a 1,b 1",
    "b 2",
    "a 1",
  ]);
});

test.each([
  ["lock-file.ts", "LockFile:Licences"],
  ["lock-file.ts", "LockFile:Dependencies"],
  ["package.ts", "Package:Why_is_it_here?"],
])("the view in %s, %s, is under 12 lines", (file, name) => {
  expect(excerptOf(`course/lock-file/${file}`, [name]).split("\n").length).toBeLessThan(12);
});

test("quoting something that is not in the source is an error", () => {
  expect(() => excerptOf("games/ludo/token.ts", ["Token.fly"])).toThrow("has no such thing");
});
