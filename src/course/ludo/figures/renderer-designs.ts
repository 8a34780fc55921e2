import type { Change, Comparison, Edit } from "../../design/comparison.js";
import { ts } from "../../exercises/exercise.js";

const [OURS, SUBCLASSED] = [
  "games/ludo/text-board.ts",
  "course/ludo/alternatives/board-renderer.ts",
];

/** A demo that prints the first two rows of some texts. It calls the edited module `text`. */
const printing = (file: string, texts: string): string =>
  `import { Game } from "boardglass/games/ludo/game.js";
  import * as text from "boardglass/${file}";
  const game = new Game();
  for (const board of [${texts}]) console.log(board.split("\\n").slice(0, 2).join("\\n"));`;

const DOTS_AS_A_PART: readonly Edit[] = [
  {
    opens: "renderBoard",
    replacing: {
      'renderBoard({ board, players }: Pick<Game, "board" | "players">)':
        'renderBoard({ board, players }: Pick<Game, "board" | "players">, look = renderSquare)',
      "write(cellOf(square), renderSquare(square));": "write(cellOf(square), look(square));",
    },
  },
  {
    adds: "dotted",
    code: ts`
      export function dotted(square: Square): string {
        return renderSquare(square).replace("-", ".");
      }
    `,
  },
];

const DOTS_AS_A_SUBCLASS: Edit = {
  adds: "Dotted",
  code: ts`
    export class Dotted extends BoardRenderer {
      protected override renderSquare(square: Square) {
        return super.renderSquare(square).replace("-", ".");
      }
    }
  `,
};

const oneOption: Change = {
  title: "One option",
  task: "Some players would rather see a dot for a free square.",
  solutions: [
    {
      file: OURS,
      edits: DOTS_AS_A_PART,
      demo: printing(OURS, "text.renderBoard(game, text.dotted)"),
    },
    {
      file: SUBCLASSED,
      edits: [DOTS_AS_A_SUBCLASS],
      demo: printing(SUBCLASSED, "new text.Dotted().render(game)"),
    },
  ],
  prints: "####..*####\n   #.$.# B2",
  lesson:
    "Inheritance wins this round, as the base class foresaw the change. We must first open `renderBoard`, so that it takes its part as a parameter.",
};

const twoOptions: Change = {
  title: "Two options, in any mix",
  task: "Some want dots, some a margin to the left of the board, and some want both.",
  solutions: [
    {
      file: OURS,
      edits: [
        ...DOTS_AS_A_PART,
        {
          adds: "withMargin",
          code: ts`
            export function withMargin(text: string): string {
              return text.replace(/^(?=.)/gm, "| ");
            }
          `,
        },
      ],
      demo: printing(
        OURS,
        "text.withMargin(text.renderBoard(game)), text.withMargin(text.renderBoard(game, text.dotted))",
      ),
    },
    {
      file: SUBCLASSED,
      edits: [
        DOTS_AS_A_SUBCLASS,
        {
          adds: "Margined",
          code: ts`
            export class Margined extends BoardRenderer {
              override render(game: Game): string {
                return super.render(game).replace(/^(?=.)/gm, "| ");
              }
            }
          `,
        },
        {
          adds: "DottedMargined",
          code: ts`
            export class DottedMargined extends Dotted {
              override render(game: Game): string {
                return super.render(game).replace(/^(?=.)/gm, "| ");
              }
            }
          `,
        },
      ],
      demo: printing(
        SUBCLASSED,
        "new text.Margined().render(game), new text.DottedMargined().render(game)",
      ),
    },
  ],
  prints: "| ####--*####\n|    #-$-# B2\n| ####..*####\n|    #.$.# B2",
  lesson:
    "Parts mix where they are used: `withMargin(renderBoard(game, dotted))`. Subclasses alone need a class for each mix, so three options would take seven. But nothing stops them from using `withMargin` too: a design may inherit here and compose there.",
};

/** A renderer that is put together from parts, beside one that is subclassed. */
export const RENDERER_DESIGNS: Comparison = {
  designs: ["Ours: small parts, put together", "Not chosen: a base class to override"],
  changes: [oneOption, twoOptions],
};
