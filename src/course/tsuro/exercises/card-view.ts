import { ts, type Exercise } from "../../exercises/exercise.js";

const withMarks = (more: string): string =>
  ts`
    import { addViews, label, path, picture, rect } from "boardglass";
    import { Card } from "boardglass/games/tsuro/card.js";

    /** Where each port is: x grows to the right, and y downwards. */
    export const POINTS = {
      1: [70, 20], 2: [130, 20], 3: [180, 70], 4: [180, 130],
      5: [130, 180], 6: [70, 180], 7: [20, 130], 8: [20, 70],
    };

    addViews(Card, (card) => [
      picture("Sketch", () => {
        const marks = [rect([20, 20], [160, 160], { role: "cell" })];
        MORE
        return { width: 200, height: 200, marks };
      }),
    ]);
  `.replace("MORE", more.replaceAll("\n", "\n    "));

/** A picture is a list of marks. */
export const cardView: Exercise = {
  id: "card-view",
  title: "Draw a card with a picture view",
  topic: "Views",
  task: [
    "It is hard to picture a card from `18 26 35 47`, so draw it. A picture view is a list of marks. So far this one has a square, and the same line for every card. It is redrawn as you type.",
    [
      "Replace the line by one `path` for each of the card's `paths`. That is a list of four pairs of ports.",
      'Write each port\'s number at its point. `label([70, 20], "1")` is the first.',
    ],
  ],
  starter: withMarks('marks.push(path([POINTS[1], POINTS[4]], { role: "trail", tone: 1 }));'),
  setUp: ts`
    import { marksOf } from "boardglass/course/exercises/harness.js";
    import { Card } from "boardglass/games/tsuro/card.js";
    import { POINTS } from "./answer.js";

    /** The port that is at a point, or close to it. */
    function portAt([x, y]: readonly number[]): string {
      const isNear = ([portX, portY]: number[]) => Math.hypot(x - portX, y - portY) < 25;
      return Object.keys(POINTS).find((port) => isNear(POINTS[port])) ?? "?";
    }

    /** The ports at which your lines begin and end, written like "18 26 35 47". */
    function linesOn(card: Card): string {
      const lines = marksOf(card, "Sketch").filter((mark) => mark.shape === "path");
      const ends = lines.map(({ d }) => {
        const numbers = (d.match(/-?[0-9.]+/g) ?? []).map(Number);
        return [portAt(numbers), portAt(numbers.slice(-2))].sort().join("");
      });
      return ends.sort().join(" ");
    }
  `,
  examples: [
    {
      title: "Each path is a line between its ports",
      code: ts`
        const card = Card.parse("18 26 35 47");
        check("the lines", linesOn(card), "18 26 35 47");
      `,
    },
    {
      title: "A turned card is drawn as it lies",
      code: ts`
        const card = Card.parse("17 24 35 68").rotated(1);
        check("the lines", linesOn(card), "13 28 46 57");
      `,
    },
    {
      title: "Each port has its number",
      code: ts`
        const card = Card.parse("15 27 36 48");
        const labels = marksOf(card, "Sketch").filter((mark) => mark.shape === "label");
        const placed = labels.filter(({ at, text }) => portAt(at) === String(text));
        check("the numbers in place", placed.map(({ text }) => text).sort().join(""), "12345678");
      `,
    },
  ],
  shows: { variable: "card", view: "Sketch" },
  isLive: true,
  hints: [
    "`for (const [from, to] of card.paths)` gives you the two ports of each path in turn.",
    "Each port is the end of exactly one path, so the same loop can add the labels. `String(from)` makes text of a number.",
    "For a bend, give `path` a third point in the middle, such as `[100, 100]`. Another `tone` is another colour.",
  ],
  solution: withMarks(ts`
    for (const [from, to] of card.paths) {
      marks.push(path([POINTS[from], POINTS[to]], { role: "trail", tone: from }));
      marks.push(label(POINTS[from], String(from)), label(POINTS[to], String(to)));
    }
  `),
};
