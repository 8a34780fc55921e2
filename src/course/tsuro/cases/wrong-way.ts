import type { Case } from "../../../debugger/cases/case.js";

/** A card that is rotated anticlockwise. */
export const wrongWay: Case = {
  id: "wrong-way",
  title: "A card turns the wrong way",
  game: "Tsuro",
  technique: "Experiment with watches",
  patch: {
    file: "boardglass/games/tsuro/port.ts",
    member: "turnPort",
    faulty: `function turnPort(port: Port, turns: number): Port {
  const steps = (port - 1 - 2 * turns) % 8;
  return (((steps + 8) % 8) + 1) as Port;
}`,
  },
  example: `import { Card } from "boardglass/games/tsuro/card.js";
import { gameWith } from "boardglass/games/tsuro/examples/playing.js";
import { Spot } from "boardglass/games/tsuro/spot.js";
import { check } from "boardglass/moldable/example.js";

const game = gameWith("18 26 35 47", new Spot(1, 2, 1), new Spot(3, 1, 7));
const card = Card.parse("18 26 35 47");

game.attempt(card.rotated(1), 1, 2);
const { token } = game.playerNamed("X");
check("where X is", token.fate, "faces row 2, column 2, port 1");
`,
  symptom:
    "X lays a card after a quarter turn clockwise, and its path should take X one row down. " +
    "Instead X goes off to the side.",
  hypothesis:
    "Either the token follows the card wrongly, or the card lies wrongly. A watch can call any " +
    "method without changing the run, so each guess can be tried on the spot.",
  stops: [
    {
      title: "Ask the card",
      navigations: [{ to: "a breakpoint", in: "followPath", at: "exitFor(", direction: -1 }],
      sees: { "entry.port": "1", "ahead.exitFor(entry.port)": "3" },
      opens: ["ahead"],
      text:
        "Stop where a token crosses a card, and watch the question that it is about to ask. It " +
        "comes in at port `1`, and the card answers `3`. The picture of the card agrees, so the " +
        "token only does as it is told. Look at the card.",
    },
    {
      title: "Try other turns",
      navigations: [{ to: "a caller", name: "(module)" }],
      sees: { "card.rotated(2).exitFor(1)": "7", "card.rotated(3).exitFor(1)": "6" },
      opens: ["card.rotated(3)"],
      text:
        "In the example's frame, try turns that the program never made. Half a turn leads to port " +
        "`7`, which is right. Three quarter turns lead to `6`, the very port that one should have " +
        "given. One and three have changed places: the card turns anticlockwise.",
    },
    {
      title: "The smallest wrong answer",
      navigations: [
        {
          to: "a breakpoint",
          in: "turnPort",
          at: "return",
          when: "port === 1 && turns === 1",
          direction: -1,
        },
      ],
      sees: { "turnPort(1, 1)": "7", steps: "-2" },
      opens: ["card"],
      text:
        "All turning is done by `turnPort`. A quarter turn clockwise should take port 1, at the " +
        "top, to port 3, on the right. But `turnPort(1, 1)` is `7`, on the left, because `steps` " +
        "is `-2`.",
    },
  ],
  cause:
    "Ports are numbered clockwise, so a clockwise turn must add to them, and this one subtracts. " +
    "A test with half a turn, or with a symmetrical card, would have passed.",
  fix: "Make each quarter turn add two to the port.",
};
