import type { Case } from "../../../debugger/cases/case.js";

/** A turn that never ends after an overshoot. */
export const endlessTurn: Case = {
  id: "endless-turn",
  title: "A turn never ends",
  game: "Ludo",
  technique: "Rewind an endless loop",
  patch: {
    file: "boardglass/games/ludo/game.ts",
    member: "Game.carryOut",
    formerText: "new Board(this)",
    faulty: `private carryOut(move: Move): void {
  const player = this.playerAt(move.seat);
  move.applyTo(this);
  this.history.add(move);
  this.die.turnTo(move.roll, this.moveCount);
  this.pending = undefined;
  if (player.hasFinished) this.finish(player);
  else if (move.advance && !this.earnsAnotherRoll(move)) this.current = this.playerAfter(player);
}`,
  },
  example: `import { Game } from "boardglass/games/ludo/game.js";
import { check } from "boardglass/moldable/example.js";

const game = new Game();
game.tokenNamed("A").placeAt(41);
game.tokenNamed("a").placeAt(38);

// A rolls fives, which overshoot the goal, until its turn is over.
while (game.toMove === "A") {
  game.attempt(5);
}
check("the next to move", game.toMove, "B");
`,
  symptom:
    "Player A rolls a 5, which would take its last token beyond the goal. Nothing can move, so " +
    "it should be B's turn. Instead the program hangs, until the debugger stops it.",
  hypothesis:
    "The loop waits for something that never changes. Either the pass is refused and never " +
    "played, or it is played and the turn stays with A.",
  stops: [
    {
      title: "Rewind to the second round",
      navigations: [
        { to: "the beginning" },
        { to: "a breakpoint", in: "(module)", at: "game.attempt(5)", direction: 1 },
        { to: "a breakpoint", in: "(module)", at: "game.attempt(5)", direction: 1 },
      ],
      sees: { "game.moveCount": "1", "game.toMove": '"A"' },
      opens: ["game", "Moves"],
      text:
        "The timeline is the same all the way along, so the end of the run has nothing to tell. " +
        "Drag it to the beginning, set a breakpoint in the loop, and continue (F5) twice. This " +
        'round should not exist. The pass was played, as the count of moves is `1`, yet `"A"` ' +
        "is still to move.",
    },
    {
      title: "Where the turn is passed on",
      navigations: [
        { to: "a breakpoint", in: "Game.carryOut", at: "earnsAnotherRoll", direction: -1 },
      ],
      sees: { "this.earnsAnotherRoll(move)": "false", "move.advance": "undefined" },
      opens: ["move", "Details"],
      text:
        "Go back into the first round, to the line that chooses the next player. Watch each half " +
        "of its condition. `this.earnsAnotherRoll(move)` is `false`, as it should be for a five. " +
        "But `move.advance` is `undefined`, because no token moved.",
    },
    {
      title: "The line that is skipped",
      navigations: [{ to: "a step", kind: "over", direction: 1 }],
      sees: { "this.current": "Player A" },
      opens: ["this", "Board"],
      text:
        "Step over (F10). The method ends without the assignment, and `this.current` is still " +
        "`Player A`. Every later round begins from the same state, and so goes the same way.",
    },
  ],
  cause:
    "The turn is passed on only when a token has moved. A roll that cannot be used is a move " +
    "too, and it ends the turn. In an endless loop, look at the first round too many.",
  fix: "Pass the turn on whether or not a token has moved.",
};
