import { describe, expect, test } from "vitest";
import { costOf, linesOf, programOf } from "../../../src/course/design/comparison.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { libraryFromSource } from "../../../src/debugger/node/library.js";
import { playOn, randomBot } from "../../../src/games/bot.js";
import { BoardRenderer } from "../../../src/course/ludo/alternatives/board-renderer.js";
import { TaggedSquare } from "../../../src/course/ludo/alternatives/tagged-square.js";
import { Board } from "../../../src/games/ludo/board.js";
import { RENDERER_DESIGNS } from "../../../src/course/ludo/figures/renderer-designs.js";
import { SQUARE_DESIGNS } from "../../../src/course/ludo/figures/square-designs.js";
import { Game } from "../../../src/games/ludo/game.js";
import { classic } from "../../../src/games/ludo/rules.js";
import { renderBoard } from "../../../src/games/ludo/text-board.js";
import { PileGame, RandomSetsGame } from "../../../src/course/tsuro/alternatives/dealing-game.js";
import { randomAt } from "../../../src/games/random.js";
import { Deck } from "../../../src/games/tsuro/deck.js";
import { SOURCE_DESIGNS } from "../../../src/course/tsuro/figures/source-designs.js";
import { Game as Tsuro } from "../../../src/games/tsuro/game.js";
import { course } from "../../../src/games/tsuro/rules.js";

const library = libraryFromSource();

function printedBy(solution) {
  const { output, ending } = new JavaScriptSession(programOf(solution, library)).overview();
  expect(ending.kind, ending.message).toBe("finished");
  return output.map(({ text }) => text).join("\n");
}

const CHANGES = [SQUARE_DESIGNS, RENDERER_DESIGNS, SOURCE_DESIGNS].flatMap((it) => it.changes);

test.each(CHANGES)("$title works in both designs, and not with an edit forgotten", (change) => {
  for (const solution of change.solutions) {
    expect(printedBy(solution)).toBe(change.prints);
    for (const forgotten of solution.edits.filter((edit) => edit.canBeForgotten)) {
      const edits = solution.edits.filter((edit) => edit !== forgotten);
      expect(printedBy({ ...solution, edits })).not.toBe(change.prints);
    }
  }
});

test("an edit's lines are counted, and one that no longer fits its file is refused", () => {
  const edit = { opens: "f", replacing: { "one\ntwo": "one\nthree" } };
  expect(linesOf(edit).map(({ sign, text }) => sign + text)).toEqual(["-two", " one", "+three"]);
  const solution = { file: "index.ts", edits: [edit, { adds: "g", code: "a\n\nb" }], demo: "" };
  expect(costOf(solution)).toEqual({ opened: 1, added: 1, lines: 3 });
  expect(() => programOf(solution, library)).toThrow("The edit of f");
});

describe("the design that we did not choose does as ours:", () => {
  test("tagged squares", () => {
    const kinds = { Square: "plain", StartSquare: "start", GoalSquare: "goal" };
    const answersOf = (square) => [square.symbol, square.isSafe, String(square)];
    for (const square of new Board(classic()).squares) {
      const tagged = new TaggedSquare(kinds[square.constructor.name], square.index, square.seat);
      expect(answersOf(tagged)).toEqual(answersOf(square));
    }
  });

  test("the renderer to subclass", () => {
    const whole = playOn(new Game(), randomBot());
    for (const game of [0, 60, whole.moveCount].map((moves) => whole.at(moves))) {
      expect(new BoardRenderer().render(game)).toBe(renderBoard(game));
    }
  });

  test("the games that deal", () => {
    const handsIn = ({ players }) => players.map(({ hand }) => hand.cards.map(({ code }) => code));
    const four = Deck.standard.cards.slice(0, 4);
    const [sets, pile] = [new RandomSetsGame(course()), new PileGame(course(), four)];
    for (const game of [sets, pile]) game.deal(randomAt(1, 0));
    expect(handsIn(sets)).toEqual(handsIn(new Tsuro(course(), 1)));
    expect(handsIn(pile).flat().sort()).toEqual(four.map(({ code }) => code).sort());
  });
});
