// The moves of which the chapter "Objects at work" draws diagrams.
import type { Places, Scenario } from "../../design/scenario.js";
import { drawMove } from "../../../games/ludo/drawing/scenes.js";
import type { Move } from "../../../games/ludo/move.js";
import { course } from "../../../games/ludo/rules.js";
import { setUp } from "../../../games/ludo/set-up.js";
import type { Progress } from "../../../games/ludo/token.js";

/** The way from the end of the run back to the last time that a line of a function ran. */
function backTo(owner: string, line: string): Places[string] {
  return [{ to: "a breakpoint", in: owner, at: line, direction: -1 }];
}

const CALLS: Places = {
  "the whole move": backTo("Game.attempt", "this.position()"),
  "judging it": backTo("judge", "= before.mover;"),
  "carrying it out": backTo("Move.applyTo", "placeAt(to)"),
};

const MOMENTS: Places = {
  before: backTo("(module)", "game.attempt"),
  "in mid-move": backTo("Token.placeAt", "target.enter(this)"),
  after: backTo("(module)", "console.log"),
};

/** A rolls, and moves its first token from some progress. B stands on square 17. */
function scenario(title: string, from: Progress, roll: number): Scenario {
  const move = setUp(course(), { A: [from, null], B: [7, null] }).attempt(roll, 1) as Move;
  const code = `import { course } from "boardglass/games/ludo/rules.js";
import { setUp } from "boardglass/games/ludo/set-up.js";

const game = setUp(course(), { A: [${from}, null], B: [7, null] });
const mover = game.tokenNamed("A");
const rival = game.tokenNamed("B");
const from = mover.square;
const to = game.board.ring[${move.advance?.to}];

game.attempt(${roll}, 1); // A rolls a ${roll}, and chooses token 1.
console.log(game.status);`;
  return {
    title,
    code,
    board: drawMove(move),
    calls: CALLS,
    leavesOut: ["die.ts", "side.ts", "History", "Route"],
    moments: MOMENTS,
    shows: ["Player", "Token", "Square", "StartSquare"],
  };
}

/** Three moves of Ludo. */
export const SCENARIOS = [
  scenario("a capture", 14, 3),
  scenario("a plain step", 14, 2),
  scenario("entering", null, 6),
];
