import type { Case } from "../../../debugger/cases/case.js";

/** Only one of two tokens in front of a cell is moved. */
export const leftBehind: Case = {
  id: "left-behind",
  title: "A token is left behind",
  game: "Tsuro",
  technique: "Break on a condition",
  patch: {
    file: "boardglass/games/tsuro/move.ts",
    member: "Placement.applyTo",
    formerText: "journeyOf?(",
    faulty: `applyTo(game: Game): void {
  game.grid.cellAt(this.row, this.col)?.lay(this.card);
  const [journey] = this.journeys;
  if (journey) game.playerNamed(journey.token).token.travel(journey);
}`,
  },
  example: `import { playOn } from "boardglass/games/bot.js";
import { survivor } from "boardglass/games/tsuro/bots.js";
import { Game } from "boardglass/games/tsuro/game.js";
import { official } from "boardglass/games/tsuro/rules.js";
import { check } from "boardglass/moldable/example.js";

const game = new Game(official({ players: 4 }), 5);
playOn(game, survivor, 18);

const stuck = game.tokens.filter((token) => token.cell?.card);
check("the tokens that face a card", stuck, []);
`,
  symptom:
    "Four bots play, and for many moves all is well. Then one token stands in front of a card, " +
    "although a token always follows its path up to an empty cell.",
  hypothesis:
    "Most moves work, so the faulty one has something rare about it. Perhaps two tokens faced " +
    "the same cell. A breakpoint would stop at every move; one with a condition stops only there.",
  stops: [
    {
      title: "The rare move",
      navigations: [
        { to: "the beginning" },
        {
          to: "a breakpoint",
          in: "Placement.applyTo",
          at: ".lay(",
          when: "this.journeys.length > 1",
          direction: 1,
        },
      ],
      sees: { "this.number": "18", "this.journeys.length": "2" },
      opens: ["game", "Board"],
      text:
        "Set a breakpoint where `Placement.applyTo` lays the card, in `move.ts`, and give it " +
        "the condition `this.journeys.length > 1`. From the beginning, continue (F5). The first stop is move `18`, with " +
        "`2` journeys. So the rules did see both tokens.",
    },
    {
      title: "Only one travels",
      navigations: [{ to: "a breakpoint", in: "Placement.applyTo", at: ".travel(", direction: 1 }],
      sees: { "journey.token": '"A"', "this.journeys[1].token": '"B"' },
      opens: ["this.journeys[1]"],
      text:
        'Step on. The card is laid, and `journey` is that of `"A"`. The journey of `"B"` has ' +
        "been worked out as well, port by port. See whether anyone makes use of it.",
    },
    {
      title: "After the move",
      navigations: [{ to: "a step", kind: "out", direction: 1 }],
      sees: {
        "move.journeys[1].token": '"B"',
        'this.playerNamed("B").token.cell.card === move.card': "true",
      },
      opens: ["this", "Board"],
      text:
        'Step out (Shift+F11). The move is over, and `"B"` has not stirred: it is `true` that it ' +
        "faces the very card that was just laid.",
    },
  ],
  cause:
    "The code takes the first journey, as if there could never be a second. That holds for most " +
    "moves, which is why small tests pass. For every list, test with none, one and several.",
  fix: "Let every journey of the move be travelled.",
};
