import type { Change, Comparison } from "../../design/comparison.js";
import { ts } from "../../exercises/exercise.js";

const [OURS, TAGGED] = ["games/ludo/square.ts", "course/ludo/alternatives/tagged-square.ts"];

const PRINT_SHELTER = ts`
  console.log("name:", String(square));
  console.log("symbol:", square.symbol);
  console.log("is safe:", square.isSafe);
`;

const newKind: Change = {
  title: "A new kind of square",
  task: "A house rule has shelters: ring squares that show a `+`, and on which nobody is captured.",
  solutions: [
    {
      file: OURS,
      edits: [
        {
          adds: "Shelter",
          code: ts`
            export class Shelter extends Square {
              override readonly symbol = "+";

              override get isSafe(): boolean {
                return true;
              }

              override toString(): string {
                return "Shelter " + this.index;
              }
            }
          `,
        },
      ],
      demo: `import { Shelter } from "boardglass/${OURS}";
        const square = new Shelter(5);
        ${PRINT_SHELTER}`,
    },
    {
      file: TAGGED,
      edits: [
        {
          opens: "Kind",
          replacing: { '"plain" | "start" | "goal"': '"plain" | "start" | "goal" | "shelter"' },
        },
        {
          opens: "symbol",
          replacing: after('  return "$";', 'case "shelter":\n  return "+";'),
          canBeForgotten: true,
        },
        {
          opens: "isSafe",
          replacing: {
            'this.kind === "start";': 'this.kind === "start" || this.kind === "shelter";',
          },
          canBeForgotten: true,
        },
        {
          opens: "toString",
          replacing: after(
            "  return `Goal ${this.index + 1} of ${this.seat}`;",
            'case "shelter":\n  return "Shelter " + this.index;',
          ),
          canBeForgotten: true,
        },
      ],
      demo: `import { TaggedSquare } from "boardglass/${TAGGED}";
        const square = new TaggedSquare("shelter", 5);
        ${PRINT_SHELTER}`,
    },
  ],
  prints: "name: Shelter 5\nsymbol: +\nis safe: true",
  lesson:
    "With subclasses, all about shelters is in one new place. With a tag you must find every test of it. Untick one, as if you had missed it: nothing complains. Only a `switch` without `default` would let the compiler warn you. Either way, the board must also be told where shelters lie.",
};

const PRINT_OWNERS = "for (const square of squares) console.log(`${square}: ${square.owner}`);";

const OWNER_IS_SEAT = "  override get owner(): string { return this.seat; }";

const newQuestion: Change = {
  title: "A new question to all squares",
  task: "To paint the board, we want each square's `owner`: a seat, or nobody.",
  solutions: [
    {
      file: OURS,
      edits: [
        {
          opens: "Square",
          replacing: after("class Square {", '  get owner(): string { return "nobody"; }'),
        },
        {
          opens: "StartSquare",
          replacing: after("class StartSquare extends Square {", OWNER_IS_SEAT),
          canBeForgotten: true,
        },
        {
          opens: "GoalSquare",
          replacing: after("class GoalSquare extends Square {", OWNER_IS_SEAT),
          canBeForgotten: true,
        },
      ],
      demo: `import { Board } from "boardglass/games/ludo/board.js";
        const { ring, goals } = new Board();
        const squares = [ring[3], ring[10], goals[0]];
        ${PRINT_OWNERS}`,
    },
    {
      file: TAGGED,
      edits: [
        {
          opens: "TaggedSquare",
          replacing: after(
            "class TaggedSquare {",
            '  get owner(): string { return this.seat ?? "nobody"; }',
          ),
        },
      ],
      demo: `import { TaggedSquare as Square } from "boardglass/${TAGGED}";
        const squares = [new Square("plain", 3), new Square("start", 10, "B"), new Square("goal", 0, "A")];
        ${PRINT_OWNERS}`,
    },
  ],
  prints: "Square 3: nobody\nSquare 10 (start of B): B\nGoal 1 of A: A",
  lesson:
    "Now it is the other way round: the tag needs one place, and subclasses need one each. Choose by which you expect more of, kinds or questions.",
};

/** Subclasses of `Square`, beside one class with a tag. */
export const SQUARE_DESIGNS: Comparison = {
  designs: ["Ours: a subclass for each kind", "Not chosen: one class with a tag"],
  changes: [newKind, newQuestion],
};

function after(line: string, code: string): Record<string, string> {
  return { [line]: `${line}\n${code}` };
}
