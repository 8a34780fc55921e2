import { ts, type Exercise } from "../../exercises/exercise.js";

/** Arithmetic in a circle that counts from 1. */
export const rotateCard: Exercise = {
  id: "rotate-card",
  title: "Rotate a card",
  topic: "Tsuro",
  task: [
    "The ports are numbered clockwise: 1 and 2 at the top, 3 and 4 on the right, 5 and 6 at the bottom, 7 and 8 on the left. To rotate a card is to move both ends of each of its paths.",
    "Finish `turnPort`. A quarter turn clockwise carries a port to the next side, and the result is always one of 1 to 8. A negative number of turns goes anticlockwise.",
  ],
  starter: ts`
    /** Where a port lies after some clockwise quarter turns. */
    export function turnPort(port: number, turns: number): number {
      return port + 2 * turns;
    }

    /** The paths of a card after some clockwise quarter turns. */
    export function rotated(paths: number[][], turns: number): number[][] {
      return paths.map((ends) => ends.map((port) => turnPort(port, turns)));
    }
  `,
  setUp: ts`
    import { Card } from "boardglass/games/tsuro/card.js";
    import { rotated, turnPort } from "./answer.js";

    /** The paths of a card as you rotate them, written like "18 26 35 47". */
    function turned(card: Card, turns: number): string {
      const paths = card.pairs.map((ends) => [...ends]);
      return rotated(paths, turns).map((ends) => ends.join("")).join(" ");
    }
  `,
  examples: [
    {
      title: "A quarter turn carries the top to the right",
      code: ts`
        const card = Card.parse("12 34 56 78");
        check("port 1", turnPort(1, 1), 3);
        check("port 2", turnPort(2, 1), 4);
      `,
    },
    {
      title: "After 8 comes 1, and there is no port 0",
      code: ts`
        const card = Card.parse("18 26 35 47");
        check("the paths", turned(card, 1), "32 48 57 61");
      `,
    },
    {
      title: "Four turns change nothing, and nor do eight",
      code: ts`
        const card = Card.parse("17 24 35 68");
        check("after four", turned(card, 4), "17 24 35 68");
        check("after eight", turned(card, 8), "17 24 35 68");
      `,
    },
    {
      title: "One turn back is three turns forward",
      code: ts`
        const card = Card.parse("17 24 35 68");
        check("after one back", turned(card, -1), "75 82 13 46");
        check("after five back", turned(card, -5), "75 82 13 46");
      `,
    },
  ],
  shows: { variable: "card", view: "Rotations" },
  hints: [
    "`% 8` gives 0 to 7, but ports run from 1 to 8. Subtract 1 first, and add it again at the end.",
    "In TypeScript the remainder of a negative number is negative: `-2 % 8` is -2, not 6.",
    "`((n % 8) + 8) % 8` is between 0 and 7 for every whole number `n`.",
  ],
  solution: ts`
    /** Where a port lies after some clockwise quarter turns. */
    export function turnPort(port: number, turns: number): number {
      const fromZero = port - 1 + 2 * turns;
      return (((fromZero % 8) + 8) % 8) + 1;
    }

    /** The paths of a card after some clockwise quarter turns. */
    export function rotated(paths: number[][], turns: number): number[][] {
      return paths.map((ends) => ends.map((port) => turnPort(port, turns)));
    }
  `,
};
