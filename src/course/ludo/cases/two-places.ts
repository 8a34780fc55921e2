import type { Case } from "../../../debugger/cases/case.js";

/** A captured token that its square never lets go of. */
export const twoPlaces: Case = {
  id: "two-places",
  title: "A captured token is in two places",
  game: "Ludo",
  technique: "Climb the call stack",
  patch: {
    file: "boardglass/games/ludo/token.ts",
    member: "Token.returnToCorner",
    formerText: "judge(this, face)",
    faulty: `returnToCorner(): void {
  this.walked = null;
  this.square?.leave(this);
}`,
  },
  example: `import { Game } from "boardglass/games/ludo/game.js";
import { check } from "boardglass/moldable/example.js";

const game = new Game();
const hunter = game.tokenNamed("A");
hunter.placeAt(14);
game.tokenNamed("B").placeAt(7);

game.attempt(3, hunter.number);
check("who is on square 17", game.board.ring[17]?.occupants, [hunter]);
`,
  symptom:
    "Token A rolls a 3 and should capture B on square 17. B does go to its corner, but then a " +
    "contract breaks, and A never arrives.",
  hypothesis:
    "A broken precondition blames the caller. Someone asked for a square that has no room, so " +
    "the cause should be further up the call stack, and a little earlier.",
  stops: [
    {
      title: "The broken contract",
      navigations: [{ to: "the failure" }],
      sees: { target: "Square 17", "target.occupants[0]": "Token B" },
      opens: ["(thrown)"],
      text:
        "An exception stops at the line that threw it, with every variable still there. The " +
        "target is `Square 17`, and it says that `Token B` stands on it. The board that the " +
        "error kept shows B in its corner. They cannot both be right.",
    },
    {
      title: "Ask the caller",
      navigations: [{ to: "a caller", name: "Move.applyTo" }],
      sees: { victim: "Token B", "victim.isInCorner": "true" },
      opens: ["victim", "Raw"],
      text:
        "Click `Move.applyTo` in the call stack. Time stands still, but the code and the " +
        "variables are now the caller's. It did its duty: it sent `Token B` home one line " +
        "earlier, and `victim.isInCorner` is `true`. So the token knows, and its square does not.",
    },
    {
      title: "Back into the call before",
      navigations: [
        { to: "a step", kind: "over", direction: -1 },
        { to: "a step", kind: "into", direction: 1 },
        { to: "a step", kind: "over", direction: 1 },
      ],
      sees: { this: "Token B", "this.walked": "null", "this.square": "undefined" },
      opens: ["game.board.ring[17]", "Occupants"],
      text:
        "In that frame, step back over (Alt+F10), then into the call (F11), and over its first " +
        "line (F10). `Token B` is about to tell its square. But `this.walked` is already `null`, " +
        "so `this.square` is `undefined`, and `?.` skips the call without a word.",
    },
  ],
  cause:
    "The token works out its square from its progress. It forgets its progress first, and then " +
    "has no square left to tell. A fact that is kept in two objects can come apart; the " +
    "contract caught that within one move.",
  fix: "Let the token leave its square while it still knows which one that is.",
};
