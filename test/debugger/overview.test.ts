import { describe, expect, test, vi } from "vitest";
import { messagesIn } from "../../src/debugger/diagrams/messages.js";
import { oldestFirst } from "../../src/debugger/overview/history.js";
import { stepTo } from "../../src/debugger/paths.js";
import { debug, lineOf, stepAt } from "./support.js";

const PIECES = `
class Token {
  progress = 0;
  constructor(readonly colour: string) {}
  toString() { return this.colour + " token"; }
}
class Renderer {
  render(tokens: Token[]) {
    for (let row = 0; row < 6; row++) {
      let line = "";
      for (let column = 0; column < 9; column++) line += this.cell(tokens, 9 * row + column);
      console.log(line);
    }
  }
  cell(tokens: Token[], index: number) {
    return tokens.some((token) => token.progress === index) ? "o" : ".";
  }
}
const tokens = [new Token("red"), new Token("blue")];
const visits = [[0, 0], [0, 0]];
let played = 0;
function roll() {
  const face = 1 + (played * 5) % 6;
  played++;
  return face;
}
function play(token: Token) {
  const face = roll();
  console.log(token + " rolls " + face);
  token.progress += face;
  visits[played % 2][1]++;
  new Renderer().render(tokens);
}
console.log("Welcome");
`;

const game = (loop) => debug(`${PIECES}${loop}\n`);
const reports = (session, chosen?) => session.reportsOn(session.turns(chosen).list);
const firstLines = (session, chosen?) =>
  reports(session, chosen).map(({ output }) => output.split("\n")[0]);
const lineWith = (session, text) => ({
  file: "main.ts",
  line: session.stackAt(stepAt(session, text))[0].line,
});
const SIX_TURNS = [1, 6, 5, 4, 3, 2].map(
  (face, i) => `${["red", "blue"][i % 2]} token rolls ${face}`,
);
const BYE = '\nconsole.log("Bye");';

describe("the turns of a run", () => {
  test.each([
    ["a for", "for (let i = 0; i < 6; i++) {\nplay(tokens[i % 2]);\n}" + BYE],
    ["a while on one line", "while (played < 6) play(tokens[played % 2]);" + BYE],
    ["a do", "do {\nplay(tokens[played % 2]);\n} while (played < 6);" + BYE],
    ["a break", "for (;;) {\nplay(tokens[played % 2]);\nif (played === 6) break;\n}" + BYE],
    [
      "rounds of players",
      "while (played < 6) {\nfor (const token of tokens) {\nplay(token);\n}\n}" + BYE,
    ],
    [
      "a return",
      "function run() {\nwhile (true) {\nplay(tokens[played % 2]);\nif (played === 6) return;\n}\n}\nrun();" +
        BYE,
    ],
    [
      "an exception",
      "function run() {\nwhile (true) {\nplay(tokens[played % 2]);\nif (played === 6) throw 1;\n}\n}\ntry { run(); } catch {}" +
        BYE,
    ],
    [
      "a menu around the game",
      'for (const choice of ["help", "play", "quit"]) {\nif (choice === "play") {\nwhile (played < 6) {\nplay(tokens[played % 2]);\n}\n}\n}' +
        BYE,
    ],
    [
      "awaits",
      "async function turn() {\nawait null;\nplay(tokens[played % 2]);\n}\nasync function run() {\nwhile (played < 6) {\nawait turn();\n}" +
        BYE +
        "\n}\nrun();",
    ],
    [
      "recursion",
      "function turn() {\nplay(tokens[played % 2]);\nif (played < 6) turn();\n}\nturn();",
    ],
    [
      "timers",
      "function turn() {\nplay(tokens[played % 2]);\nif (played < 6) setTimeout(turn, 9);\n}\nturn();",
    ],
  ])("are found in a game with %s", (_, loop) => {
    const session = game(loop);
    expect(firstLines(session)).toEqual(SIX_TURNS);
    expect(reports(session).at(-1).output).toMatch(/rolls 2\n([.o]{9}\n){6}$/);
  });

  test.each([
    ["calls the next", "console.log(played);\nif (++played < turns) turn();"],
    ["sets a timer", "console.log(played);\nif (++played < turns) setTimeout(turn);"],
    [
      "may enter its loop again",
      "for (let i = 0; i < 4; i++) {\nconsole.log(played++);\nif (i === 3 && played < turns) turn();\n}",
    ],
  ])("are found with work in step with the run, where each %s", (_, body) => {
    const lookupsIn = (turns) => {
      const session = debug(`let played = 0, turns = ${turns};
        function turn() {
          ${body}
        }
        turn();`);
      const depthAt = vi.spyOn(session.recording.trace, "depthAt");
      expect(session.turns().list).toHaveLength(turns);
      return depthAt.mock.calls.length;
    };
    expect(lookupsIn(200)).toBeLessThan(2.5 * lookupsIn(100));
  });

  test("do not hold the next game, where a turn starts that", () => {
    const session = debug(`function play(game) {
        for (let move = 0; move < 4; move++) {
          console.log(game + move);
          if (move === 3 && game === "a") play("b");
        }
      }
      play("a");`);
    const printed = reports(session).map(({ output }) => output.trim());
    expect(printed).toEqual(["a0", "a1", "a2", "a3", "b0", "b1", "b2", "b3"]);
  });

  test("hold a call of their own function that does not reach the loop", () => {
    const session = debug(`function play(isBonus) {
        if (isBonus) return console.log("bonus");
        for (let move = 0; move < 4; move++) {
          console.log(move);
          if (move === 2) play(true);
        }
      }
      play(false);`);
    const printed = reports(session).map(({ output }) => output.trim());
    expect(printed).toEqual(["0", "1", "2\nbonus", "3"]);
  });

  test("are not the calls of a function that the set-up uses too", () => {
    const session = debug(`
      let played = 0;
      function ask(question, then) { console.log(question); setTimeout(then); }
      function takeTurn() {
        ask("Your move?", () => ++played < 6 && takeTurn());
      }
      ask("Your name?", takeTurn);`);
    expect(session.turns()).toMatchObject({ line: 5, list: { length: 6 } });
  });

  test("are found in a short game after a long set-up", () => {
    const session = debug(`const squares = [];
      for (let i = 0; i < 20; i++) {${" squares.push(i);".repeat(6)} }
      for (let i = 0; i < 20; i++) {${" squares.pop();".repeat(6)} }
      for (const roll of [6, 2, 3]) {
        console.log(roll);
      }`);
    expect(session.turns()).toMatchObject({ line: 4, list: { length: 3 } });
  });

  test("are not the games that are played one after another", () => {
    const session = debug(`for (const moves of [4, 3]) {
        ${'console.log("Welcome");'.repeat(5)}
        for (let move = 0; move < moves; move++) {
          console.log("Your move?");
          console.log(move);
        }
      }`);
    expect(session.turns()).toMatchObject({ line: 3, list: { length: 7 } });
  });

  test("are none where nothing repeats", () => {
    expect(debug("const a = 1;\nconsole.log(a);").turns()).toEqual({ list: [] });
  });

  test("begin at a chosen loop, line or method", () => {
    const session = game(
      "while (played < 6) {\nfor (const token of tokens) {\nplay(token);\n}\n}" + BYE,
    );
    const rounds = firstLines(session, lineWith(session, "while (played"));
    expect(rounds).toEqual(SIX_TURNS.filter((turn) => turn.startsWith("red")));
    const { line } = lineWith(session, "const face = roll()");
    const method = { file: "main.ts", line: line - 1 };
    expect(session.turns(method).line).toBe(line);
    expect(firstLines(session, method)).toEqual(SIX_TURNS);
    expect(reports(session, method).at(-1).output).not.toContain("Bye");
  });

  test("say what they changed, in the objects' own names", () => {
    const session = game("for (let i = 0; i < 6; i++) {\nplay(tokens[i % 2]);\n}" + BYE);
    expect(reports(session)[2].changes).toEqual([
      "red token's progress changed from 1 to 6",
      "visits[1][1] changed from 1 to 2",
      "played changed from 2 to 3",
      "i changed from 2 to 3",
    ]);
  });

  test("call a token by its short name, and a square that only draws itself by its place", () => {
    const session = debug(`
      class Token { at = 0; constructor(readonly name: string) {} toString() { return this.name; } }
      class Square { token = null; toString() { return this.token?.name ?? "."; } }
      const squares = [0, 1, 2, 3, 4].map(() => new Square());
      const tokens = [new Token("A1"), new Token("A2")];
      while (tokens[1].at < 4) {
        squares[++tokens[1].at].token = tokens[1];
        console.log(squares.join(""));
      }`);
    expect(reports(session)[0].changes.sort()).toEqual([
      "A2's at changed from 0 to 1",
      "squares[1].token changed from null to A2",
    ]);
  });

  test("call one of many that go by their class alone by its place", () => {
    const session = debug(`
      class Cell { isFree = true; }
      const cells = [0, 1, 2, 3].map(() => new Cell());
      for (let i = 0; i < 4; i++) {
        cells[i].isFree = false;
        console.log("taken");
      }`);
    expect(reports(session)[1].changes[0]).toBe("cells[1].isFree changed from true to false");
  });

  test("do not give a square the earlier values of a piece that has moved there", () => {
    const session = debug(`
      class Pawn { moves = 0; toString() { return "P"; } }
      const row = [new Pawn(), null, null, new Pawn()];
      for (const to of [1, 2]) {
        [row[to - 1], row[to]] = [null, row[to - 1]];
        row[to].moves++;
      }`);
    expect(reports(session)[0].changes[0]).toBe("P's moves changed from 0 to 1");
  });

  test("tell what a list gains and loses, and that a queue turns", () => {
    const session = debug(`
      const hand = ["ace", "two", "ten"], table = [], queue = [{ seat: 1 }, { seat: 2 }];
      while (hand.length > 0) {
        table.push(hand.shift());
        queue.push(queue.shift());
      }`);
    expect(reports(session)[1].changes).toEqual([
      '"two" was removed from hand',
      '"two" was added to table',
      "the order of queue changed",
    ]);
  });

  test("name the class of an object that is only a number, and the place of a plain one", () => {
    const session = debug(`
      class Square { tokens = []; constructor(readonly n) {} toString() { return "" + this.n; } }
      const squares = [new Square(1), new Square(2)], stats = { moves: 0 };
      for (const square of squares) {
        square.tokens.push("a", "b");
        stats.moves++;
      }`);
    expect(reports(session)[0].changes.slice(0, 2)).toEqual([
      "stats.moves changed from 0 to 1",
      `"a", "b" were added to Square 1's tokens`,
    ]);
  });

  test("have a tree of their calls", () => {
    const session = game("for (let i = 0; i < 6; i++) {\nplay(tokens[i % 2]);\n}");
    const [play, ...others] = session.callTree(session.turns().list[1]);
    expect(others).toEqual([]);
    expect(play).toMatchObject({ name: "play", arguments: ["blue token"] });
    expect(play.items[0]).toMatchObject({ name: "roll", result: "6" });
  });

  test("have none of the next turn's calls after an await", () => {
    const session = game(`function ask(i) {
      return new Promise((resolve) => setTimeout(resolve, 1, i));
    }
    async function main() {
      for (let i = 0; i < 6; i++) {
        const answer = await ask(i);
        play(tokens[answer % 2]);
      }
    }
    main();`);
    const calls = messagesIn(session.callTree(session.turns().list[1]));
    expect(calls.filter(({ name }) => name === "ask")).toMatchObject([{ arguments: ["1"] }]);
    expect(calls.filter(({ name }) => name === "play")).toHaveLength(1);
  });
});

describe("a history", () => {
  const session = game("for (let i = 0; i < 6; i++) {\nplay(tokens[i % 2]);\n}");
  const moment = { step: stepAt(session, "new Renderer()", "played === 3"), frame: 0 };
  const history = (expression, wanted?) =>
    session
      .history(moment, [stepTo(expression)], wanted)
      .writes.map(({ step, name, value }) => `${lineOf(session, step)} ${name}=${value}`);
  const moves = (...values) => values.map((value) => `token.progress += face; progress=${value}`);

  test("covers the whole run, or the run up to a step", () => {
    expect(history("token.progress")).toEqual(["progress = 0; progress=0", ...moves(1, 6, 9)]);
    expect(history("token.progress", { until: moment.step }).slice(1)).toEqual(moves(1, 6));
  });

  test("of an object has all its fields", () => {
    const writes = history("token", { ofObject: true });
    expect(writes.slice(2)).toEqual(moves(1, 6, 9));
    expect(writes.slice(0, 2).join()).toContain('colour="red"');
  });

  test("names the item of a list of lists", () => {
    expect(history("visits")[1]).toBe("visits[played % 2][1]++; visits[1][1]=1");
  });

  test("has a call's write before that of the statement which made the call", () => {
    const nested = debug(`const cell = { n: 0 };
      function clear() {
        cell.n = -1;
        return 7;
      }
      cell.n = clear();
      cell;`);
    const end = { step: stepAt(nested, "cell;"), frame: 0 };
    const { writes } = nested.history(end, [stepTo("cell.n")], {});
    const sorted = writes.toReversed().sort(oldestFirst);
    expect(sorted.map(({ value }) => value)).toEqual(["0", "-1", "7"]);
  });

  test("is refused for a value that is kept nowhere", () => {
    expect(() => history("face + 1", { ofObject: false })).toThrow("Only a variable");
  });
});

test("a step passes over a class, both ways, unless it begins inside", () => {
  const session = game("play(tokens[0]);\nplay(tokens[1]);");
  const step = (from, direction) =>
    session.stepFrom({ step: from, frame: 0 }, "into", direction, ["Renderer"]).step;
  const call = stepAt(session, "new Renderer()");
  const after = step(call, 1);
  expect(after - call).toBeGreaterThan(100);
  expect(session.stackAt(after)[0].owner).toBe("play");
  expect(step(after, -1)).toBe(call);
  const inside = stepAt(session, "let line");
  expect(step(inside, 1)).toBe(inside + 1);
});
