import { describe, expect, test } from "vitest";
import { stepTo } from "../../src/debugger/paths.js";
import { colourIn, toneFor } from "../../src/debugger/structures/colours.js";
import { asText } from "../../src/moldable/presenting/as-text.js";
import { debug, printedBy, stepAt, watch } from "./support.js";

const paneAt = (session, step, request) =>
  session.snapshot({ step, frame: 0 }, { panes: [request] }).panes[0];

/** The first view of `it`, after some code has run. */
function shown(code) {
  const session = debug(`${code}\nconsole.log("end");`);
  const pane = paneAt(session, stepAt(session, '"end"'), { path: [stepTo("it")] });
  return `${pane.view}\n${asText(pane.content)}`;
}

describe("a label", () => {
  const labelOf = (code) => {
    const session = debug(`${code}\nconsole.log("end");`);
    return watch(session, stepAt(session, '"end"'), "all[1]");
  };
  test.each([
    [
      "Token red 2",
      `class Token { at = 0; size = 5; constructor(readonly colour, readonly number) {} }
       const all = [new Token("red", 1), new Token("red", 2), new Token("blue", 1)];
       all[1].at = 7;`,
    ],
    [
      "Cup tin",
      `class Cup { constructor(readonly size, readonly metal) {} }
       const all = [new Cup(1, "gold"), new Cup(1, "tin")];`,
    ],
    [
      "Pawn Ann",
      `class Player { constructor(readonly name) {} }
       class Pawn { #owner; constructor(owner) { this.#owner = owner; } }
       const all = [new Pawn(new Player("Bo")), new Pawn(new Player("Ann"))];`,
    ],
    [
      "six",
      `class Die { toString() { return "\\u001b[31msix\\u001b[0m"; } }\nconst all = [0, new Die()];`,
    ],
    [
      "Player 2",
      `class HumanPlayer { constructor(readonly name) {} }
       const all = [new HumanPlayer("Player 1"), new HumanPlayer("Player 2")];`,
    ],
    [
      "Knight black",
      `class Knight { constructor(readonly isWhite) {} }
       const all = [new Knight(true), new Knight(false)];`,
    ],
    [
      "Square (3, 4)",
      `class Square { constructor(readonly row, readonly col) {} }
       const all = [new Square(3, 3), new Square(3, 4)];`,
    ],
    [
      "Pos (1, 0)",
      `class Pos { constructor(readonly r, readonly c) {} }
       const all = [new Pos(0, 0), new Pos(1, 0)];`,
    ],
    [
      "Ship sub (1, 0)",
      `class Ship { constructor(readonly kind, readonly x, readonly y) {} }
       const all = [new Ship("tug", 0, 0), new Ship("sub", 1, 0)];`,
    ],
    [
      "Disc red",
      `class Disc { constructor(readonly colour, readonly owner) {} }
       const all = ["blue", "red"].map((colour) => new Disc(colour, { colour }));`,
    ],
    ["Board", `class Board { toString() { return "x.\\n.o"; } }\nconst all = [0, new Board()];`],
    ["Odd", `class Odd { toString() { throw new Error("no"); } }\nconst all = [0, new Odd()];`],
  ])("is %s", (label, code) => expect(labelOf(code)).toBe(label));
});

test("the calls of a stack have the labels of their objects", () => {
  const session = debug(`class Die { toString() { return "the die"; }
    roll() { return 6; } }
    new Die().roll();`);
  const moment = { step: stepAt(session, "return 6"), frame: 0 };
  const { receivers } = session.snapshot(moment, { panes: [{ path: [] }], receivers: 5 });
  expect(receivers).toEqual(["the die", undefined]);
});

describe("a structure draws itself", () => {
  test("as a grid of values, of pieces, or of squares with their occupants or their state", () => {
    expect(shown(`const it = [[1, 20], [300, null]];`)).toBe("Grid\n1   20\n300 ·");
    expect(
      shown(`class Rook { constructor(readonly colour) {} }
        const it = [[new Rook("white"), null], [null, null]];`),
    ).toBe("Grid\nRook white  ·\n·           ·");
    expect(
      shown(`class Cell { tokens = []; }
        class Token { constructor(readonly name) {} toString() { return this.name; } }
        const it = [[new Cell(), new Cell()]];
        it[0][1].tokens.push(new Token("A"), new Token("B"));`),
    ).toBe("Grid\n·  A + B");
    expect(
      shown(
        `const it = [0, 1].map((row) => [0, 1].map((col) => ({ row, col, mine: row > col })));`,
      ),
    ).toBe("Grid\n·    ·\nmine ·");
  });

  test("without a word that all squares have before their number", () => {
    const named = (...names) =>
      shown(`class Cell { constructor(readonly name) {} }
        const it = [${JSON.stringify(names)}.map((name) => new Cell(name))];`);
    expect(named("square 1", "square 2")).toBe("Grid\n1 2");
    expect(named("no mine", "no flag")).toBe("Grid\nno mine  no flag");
  });

  test("with axes that say which index is which", () => {
    const session = debug(`const it = [[1, 2, 3], [4, 5, 6]];\nconsole.log("end");`);
    const { content } = paneAt(session, stepAt(session, '"end"'), { path: [stepTo("it")] });
    const words = content.drawing.marks.map(({ name, text }) => name ?? text);
    expect(words.slice(-2)).toEqual(["[1][2]: 6", "1st index ↓, 2nd index →"]);
  });

  test("by the row and column of each object", () => {
    expect(
      shown(`class Ship { constructor(readonly name, public position) {} toString() { return this.name; } }
        const it = [new Ship("A", { x: 2, y: 0 }), new Ship("B", { x: 0, y: 2 })];`),
    ).toBe("Places\n· · A\n· · ·\nB · ·");
  });

  test("as a path, with its ladders and tokens", () => {
    expect(
      shown(`class Square { next; ladder; token = null; constructor(readonly number) {} }
        const it = [1, 2, 3].map((number) => new Square(number));
        it.forEach((square, index) => (square.next = it[index + 1]));
        it[0].ladder = it[2];
        it[1].token = { name: "Ann" };`),
    ).toBe("Path\nSquare 1 → Square 2 [Ann] → Square 3\nSquare 1, ladder: Square 3");
  });

  test("with each square's own number, and not with a ladder's length", () => {
    const session = debug(`class Square { constructor(readonly position) {} }
      class LadderSquare extends Square { length = 5; }
      const it = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => new (n === 2 ? LadderSquare : Square)(n));
      console.log("end");`);
    const { content } = paneAt(session, stepAt(session, '"end"'), { path: [stepTo("it")] });
    const texts = content.drawing.marks.flatMap(({ marks }) => marks?.[1].text ?? []);
    expect(texts.join(" ")).toBe("1 2 3 4 5 6 7 8");
  });

  test("with tokens in the colours that their initials stand for", () => {
    expect(["R1", "G2", "Y", "b4"].map(toneFor)).toEqual(
      ["red", "green", "yellow", "blue"].map(colourIn),
    );
  });

  test("as a tree, unless a node is reached twice", () => {
    const node = "class Node { constructor(readonly value, public left?, public right?) {} }";
    expect(
      shown(`${node} const it = new Node(5, new Node(3, undefined, new Node(4)), new Node(8));`),
    ).toBe("Tree\nNode 5\n  left: Node 3\n    right: Node 4\n  right: Node 8");
    expect(shown(`${node} const leaf = new Node(1), it = new Node(5, leaf, leaf);`)).toMatch(
      /^Raw/,
    );
  });

  test.each([
    "[[w, null], [null, b]]",
    "[[w, b], [b, w]].map((row) => row.map((piece) => new Cell(piece)))",
  ])("with the sides of %s apart, and a click on a piece going to its cell", (board) => {
    const session = debug(`class Pawn { constructor(readonly side) {} }
      class Cell { constructor(readonly piece) {} }
      const [w, b] = [new Pawn("W"), new Pawn("BP1")];
      const it = ${board};
      console.log("end");`);
    const { content } = paneAt(session, stepAt(session, '"end"'), { path: [stepTo("it")] });
    const pieces = content.drawing.marks.filter(({ key }) => key.startsWith("piece"));
    expect(pieces.slice(0, 2).map(({ marks }) => marks[1].text)).toEqual(["WPa", "BPa"]);
    expect(pieces[0].marks[0].tone).not.toBe(pieces[1].marks[0].tone);
    expect(pieces.filter(({ name, opens }) => name || opens)).toEqual([]);
  });

  test("up to a limit, which it names", () => {
    expect(shown("const it = Array.from({ length: 500 }, () => new Array(90).fill(0));")).toMatch(
      /\n… and 420 more rows and 10 more columns$/,
    );
  });
});

describe("the board", () => {
  const game = `
    const WINS = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    class Game {
      grid = [0, 1, 2].map(() => [" ", " ", " "]);
      async play() {
        for (let turn = 0; turn < 9; turn++) {
          this.grid[turn % 3][Math.floor(turn / 3)] = "XO"[turn % 2];
          await draw("other");
        }
      }
    }
    async function draw(grid) {
      await null;
      console.log(grid);
    }
    await new Game().play();`;

  test("is shown in a call that cannot name it, after an await", () => {
    const session = debug(game);
    const board = session.board();
    const step = stepAt(session, "console.log(grid)");
    expect(asText(paneAt(session, step, board).content)).toBe("X · ·\n· · ·\n· · ·");
    const cell = [...board.path, { view: "Grid", keys: ["1,0"] }];
    expect(session.history({ step, frame: 0 }, cell).writes.at(-1)).toMatchObject({
      line: 7,
      value: '"O"',
    });
    expect(paneAt(session, step, { path: cell }).label).toBe('" "');
  });

  test("is a view of the program's own, if it has one", () => {
    const session = debug(
      `import { text, views } from "boardglass";
      ${game.replace("async play", '[views]() { return [text("Mine", () => "mine")]; }\n$&')}`,
    );
    expect(session.board()).toMatchObject({ view: "Mine", structure: { view: "Grid" } });
  });

  test.each([
    [
      "Rows",
      /^X X X\nX X X\nX X ·$/,
      `const board = new Array(9).fill("");
       for (let turn = 0; turn < 9; turn++) {
         board.fill("X", 0, turn);
       }`,
    ],
    [
      "Track",
      /^1 \[Player Bo\] → 2 .* 10 \[Player Ann\] → 11 /,
      `class Player { position = 1; constructor(readonly name) {} }
       const players = [new Player("Ann"), new Player("Bo")];
       for (let turn = 0; turn < 9; turn++) players[0].position++;`,
    ],
    [
      "Track",
      / 10 \[Player Ann\] → 11 → 12$/,
      `class Player { position = 1; constructor(readonly name) {} }
       class Square {}
       const squares = Array.from({ length: 12 }, () => new Square());
       const players = [new Player("Ann"), new Player("Bo")];
       for (let turn = 0; turn < 9; turn++) players[0].position++;`,
    ],
    [
      "Track",
      /^0 \[Player Bo\] → 1 .* 9 \[Player Ann\] → 10 → 11$/,
      `class Player { position = 0; constructor(readonly name) {} }
       class Square { constructor(readonly index) {} }
       const squares = Array.from({ length: 12 }, (_, index) => new Square(index));
       const players = [new Player("Ann"), new Player("Bo")];
       for (let turn = 0; turn < 9; turn++) players[0].position++;`,
    ],
    [
      "Track",
      / 11 → 12 \[Player Ann\]$/,
      `class Player { position = 0; constructor(readonly name) {} }
       class Square { constructor(readonly index) {} }
       const squares = Array.from({ length: 12 }, (_, index) => new Square(index));
       const players = [new Player("Ann"), new Player("Bo")];
       while (players[0].position < squares.length) players[0].position++;`,
    ],
    [
      "Track",
      / 12 → 13 \[Player Ann\]$/,
      `class Player { position = 1; constructor(readonly name) {} }
       class Square {}
       const squares = Array.from({ length: 12 }, () => new Square());
       const players = [new Player("Ann"), new Player("Bo")];
       while (players[0].position <= squares.length) players[0].position++;`,
    ],
  ])("is guessed from bare numbers, as %s", (view, text, code) => {
    const session = debug(code);
    const pane = paneAt(session, session.recording.ending.step, session.board());
    expect(pane.titles.slice(0, 2)).toEqual(["Raw", view]);
    expect(asText(pane.content)).toMatch(text);
  });

  test("is all of the squares, and not those of one side", () => {
    const session = debug(`class Spot { piece = null; constructor(readonly x, readonly y) {} }
      const all = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => new Spot(x, y)));
      const squares = [all[0][0], all[2][2], all[3][3]];
      for (let turn = 0; turn < 9; turn++) {
        squares[turn % 3].piece = { name: "P" + turn };
      }`);
    expect(session.board().view).toBe("Grid");
  });

  test("is not a table that never changes", () => {
    const session = debug(`const board = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
      for (let turn = 0; turn < 20; turn++) console.log(turn);`);
    expect(printedBy(session)).toContain("19");
    expect(session.board()).toBeUndefined();
  });
});
