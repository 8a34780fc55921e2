import { expect, test } from "vitest";
import { position } from "../../../src/games/ludo/examples/support/positions.js";
import { course } from "../../../src/games/ludo/rules.js";
import { judgeToken } from "../../../src/games/ludo/what-if.js";

/** What B's first token would do with a roll. */
const moveOf = (placing, roll, rules = course()) =>
  judgeToken(position(rules, placing).tokenNamed("B"), roll);

test.each([
  [{ B: [null] }, 6, "B enters"],
  [{ B: [28] }, 3, "B goes to square 1"],
  [{ B: [38] }, 3, "B goes to goal 2"],
  [{ B: [0], A: [12] }, 2, "B goes to square 12 and captures A"],
])("at %j, a %i is worded as: %s", (placing, roll, outcome) => {
  expect(moveOf(placing, roll).outcome).toBe(outcome);
});

test("a move sends the token that it captures to its corner", () => {
  const after = moveOf({ B: [0], A: [12] }, 2).gameAfter();
  expect(after.tokenNamed("B").progress).toBe(2);
  expect(after.tokenNamed("A").progress).toBeNull();
});

test("under the other reading, it sends it to its start square", () => {
  const after = moveOf({ B: [0], A: [12] }, 2, course({ capturedTo: "start" })).gameAfter();
  expect(after.tokenNamed("A").progress).toBe(0);
});

test("a move remembers the board of its time", () => {
  const game = position(course(), { A: [3] });
  const move = game.attempt(2, 1);
  expect(move.before.toGame().tokenNamed("A").progress).toBe(3);
});
