import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openRecord } from "../../src/games/catalogue.js";
import { ROOT } from "../../src/site/paths.js";
import { run, scratch } from "../support/cli.js";

const sample = (name) => join(ROOT, "test/games/fixtures", name);
const replay = (content, ...flags) =>
  run(["replay", "game.json", ...flags], { cwd: scratch({ "game.json": content }) });

const ludo = (changes) =>
  JSON.stringify({ format: 1, game: "ludo", rules: "course", moves: [], ...changes });
const at = (row, col, port) => ({ row, col, port });
const lay = (card, row = 1, col = 1, turns = 0) => ({ card, turns, row, col });
const tsuro = (changes) =>
  ludo({ game: "tsuro", start: { X: at(1, 1, 1), Y: at(1, 1, 7) }, ...changes });

describe("records of format 1 still open", () => {
  test("Ludo", async () => {
    expect(JSON.parse((await run(["replay", sample("ludo-1.json"), "--json"])).stdout)).toEqual({
      over: false,
      toMove: "A",
      ranking: [],
      tokens: { A: [25, 8], B: [9, null], C: [null, null] },
    });
    expect(openRecord(readFileSync(sample("ludo-1.json"), "utf8")).game.status).toBe("A rolled 6");
  });

  test("Tsuro", async () => {
    const summary = JSON.parse((await run(["replay", sample("tsuro-1.json"), "--json"])).stdout);
    expect(summary).toMatchObject({
      toMove: "H",
      winners: [],
      tokens: { A: at(2, 4, 4), G: null },
    });
    const { hand } = openRecord(readFileSync(sample("tsuro-1.json"), "utf8")).game.currentPlayer;
    expect(hand.cards.map((card) => card.code)).toEqual([
      "12 34 58 67",
      "13 24 57 68",
      "12 34 56 78",
    ]);
  });
});

test("it prints the last board, then the status", async () => {
  const { stdout, status } = await replay(tsuro({ moves: [lay("18 26 35 47")] }));
  expect(stdout).toMatch(/^\+---o-[^]*\nX 8 1 {5}5 3 [^]*-\+\nY wins\n$/);
  expect(status).toBe(0);
});

test("a byte-order mark, CRLF, UTF-16 and another letter case are fine", async () => {
  const text =
    '\uFEFF{"Format": 1,\r\n"GAME": "Ludo", "rules": "Course", "toMove": "b",\r\n"Moves": [{"Roll": 6, "token": 2}]}';
  const { tokens } = JSON.parse((await replay(Buffer.from(text, "utf16le"), "--json")).stdout);
  expect(tokens.B).toEqual([null, 0]);
});

test("players whose names are digits keep their order", () => {
  const text = tsuro().replace('"X"', '"2"').replace('"Y"', '"1"');
  const { definition, game } = openRecord(text);
  expect(game.names).toEqual(["2", "1"]);
  expect(openRecord(JSON.stringify(definition.toRecord(game))).game.names).toEqual(["2", "1"]);
});

const won = { tokens: { A: [39, 41] }, moves: [{ roll: 1, token: 1 }, { roll: 2 }] };

test.each([
  ["{\n  moves", "it is not valid JSON at line 2, column 3"],
  [ludo({ mooves: [] }), '"mooves" is not a known key'],
  [ludo({ format: 2 }), "it has record format 2, and this Boardglass reads format 1"],
  [
    ludo({ tokens: { A: [10, null], B: [0, null] } }),
    "token 1 of B and token 1 of A are both on square 10",
  ],
  [ludo({ moves: [{ roll: 3, token: 1 }] }), "move 1 (A rolls 3 and moves token 1): only a six"],
  [
    ludo({ moves: [{ roll: 2 }, { roll: 6 }] }),
    "move 2 (B rolls 6 and passes): if a token can move, one must",
  ],
  [ludo(won), "move 2: no move is made once the game is over"],
  [tsuro({ moves: [lay("18 26 35 41")] }), 'move 1: the card "18 26 35 41" has port 1 twice'],
])("the command refuses %j", async (content, message) => {
  const { stdout, stderr, status } = await replay(content);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^boardglass: game\.json: .*\n$/);
  expect(stderr).toContain(message);
});

const official = (changes) => tsuro({ rules: "official", ...changes });
const nine = Object.fromEntries([..."ABCDEFGHI"].map((name) => [name, at(1, 1, 1)]));

test.each([
  ["[]", "must be a JSON object"],
  [ludo({ game: "chess" }), '"game" must be "ludo" or "tsuro"'],
  [ludo({ rules: "classic", options: { size: 6 } }), "an odd number from 5 to 25, not 6"],
  [ludo({ options: { players: 9 } }), "Ludo is for 2 to 4 players, not 9"],
  [ludo({ tokens: { A: [42, null] } }), "progress runs from 0 to 41"],
  [ludo({ tokens: { A: [1.5, null] } }), "has progress 1.5"],
  [ludo({ tokens: { A: [-1, null] } }), "has progress -1"],
  [ludo({ moves: [{ roll: 7 }] }), 'move 1: "roll" must be a whole number from 1 to 6'],
  [tsuro({ start: nine }), "Tsuro is for 2 to 8 players, not 9"],
  [tsuro({ start: { X: at(1, 1, 1), YZ: at(1, 1, 2) } }), 'a single visible character, not "YZ"'],
  [tsuro({ start: { X: at(1, 1, 1), Y: at(1, 1, 1) } }), "no two tokens start at the same port"],
  [
    tsuro({ start: { X: at(1, 1, 1), Y: at(2, 2, 1) } }),
    "Y cannot start at row 2, column 2, port 1",
  ],
  [tsuro({ start: { X: at(1, 1, 1), Y: null } }), "Y has no start"],
  [tsuro({ moves: [lay("18 26 35 49")] }), "has port 9, but ports run from 1 to 8"],
  [tsuro({ moves: [lay("18 26 35")] }), "must be four pairs of ports"],
  [
    tsuro({ moves: [lay("18 26 35 47", 4)] }),
    "move 1 (X lays 18 26 35 47 on row 4, column 1): a card is laid on a cell",
  ],
  [tsuro({ moves: [lay("18 26 35 47", 1.5, 1.5)] }), "a card is laid on a cell"],
  [
    tsuro({ options: { size: 4 }, moves: [lay("18 26 35 47", 1.5, 1)] }),
    "a card is laid on a cell",
  ],
  [tsuro({ moves: [lay("18 26 35 47", 2), lay("18 26 35 47", 2)] }), "move 2 (Y lays"],
  [tsuro({ moves: [lay("18 26 35 47"), lay("18 26 35 47", 2)] }), "move 2: no move is made"],
  [tsuro({ hands: { Q: [] } }), 'no player is called "Q"'],
  [official({ moves: [lay("16 25 38 47", 2)] }), "in front of the player's own token"],
  [official({ moves: [lay("18 26 35 47")] }), "only if every choice leads out"],
  [
    official({ hands: { X: ["18 26 35 47"] }, pile: ["18 26 35 47"] }),
    "18 26 35 47 is there twice",
  ],
])("%s is refused", (text, message) => {
  expect(() => openRecord(text)).toThrow(message);
});
