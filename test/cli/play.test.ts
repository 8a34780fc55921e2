import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openRecord } from "../../src/games/catalogue.js";
import { MAIN, run, scratch } from "../support/cli.js";

const play = async (words, input = "", cwd = scratch()) => ({
  ...(await run(["play", ...words.split(" ")], { input, cwd })),
  saved: (name = "game.json") => JSON.parse(readFileSync(join(cwd, name), "utf8")),
});

test("bots alone play to the end, with a board after each move", async () => {
  const { stdout, status, saved } = await play(
    "ludo --players runner,Look-Ahead --seed 1 --save game.json",
  );
  const { game } = openRecord(saved());
  expect([status, game.isOver]).toEqual([0, true]);
  expect(stdout.match(/^Move \d+/gm)).toHaveLength(game.moveCount);
  expect(stdout.match(/^A\d #/gm)).toHaveLength(game.moveCount + 1);
  expect(stdout.endsWith(`${game.winners[0]} wins\n`)).toBe(true);
  expect(stdout).not.toContain("\u001B");
});

test("a person plays a whole game of Ludo through a pipe", async () => {
  const { stdout, status } = await play(
    "ludo --rules classic --size 5 --players human,random --seed 2",
    "1\r\n".repeat(500),
  );
  expect(stdout).toMatch(/[AC] wins, ahead of [AC]\n$/);
  expect(status).toBe(0);
});

test("a mistyped or forbidden answer is asked again, and help is given", async () => {
  const record = {
    format: 1,
    game: "ludo",
    rules: "course",
    tokens: { A: [3, null] },
    moves: [],
    roll: 6,
  };
  const cwd = scratch({ "old.json": JSON.stringify(record) });
  const { stderr, saved } = await play(
    "ludo --resume old.json --save game.json",
    "7\nx\u001B\nA\nhelp\na\nquit\n",
    cwd,
  );
  expect(stderr.match(/Type a number from the list/g)).toHaveLength(2);
  expect(stderr).toContain("Not allowed: a six must bring a token out of the corner.");
  expect(stderr).toContain("takes back the last move");
  expect(stderr).not.toContain("\u001B");
  expect(saved().moves).toEqual([{ roll: 6, token: 2 }]);
  expect(saved("old.json")).toEqual(record);
});

const TSURO = "tsuro --rules official --players human,survivor --seed 4 --save game.json";

test("a person chooses a start, sees the hand as cards, lays one, and takes it back", async () => {
  const { stdout, stderr, saved } = await play(TSURO, "2 2 1\n1 3 2\n4\nshow 1\n1 1\nundo\n2 0\n");
  expect(stderr).toContain("Not allowed: a token starts at a port on the rim.");
  expect(stderr).toContain("There is no card 4: you hold 3.");
  expect(stderr).toContain("Turns: 3");
  expect(stdout).toMatch(/Card 1 +Card 2 +Card 3\n(\.-1-\.-\.-2-\. *){3}\n/);
  expect(stdout).toContain("Back to before move 3");
  const { start, moves } = saved();
  expect(start.A).toEqual({ row: 1, col: 3, port: 2 });
  expect(moves).toHaveLength(2);
  expect(moves[0]).toMatchObject({ turns: 0, row: 1, col: 3 });
});

test("a kill loses nothing, and the game goes on as if it had not happened", async () => {
  const cwd = scratch();
  const child = spawn(process.execPath, [MAIN, "play", ...TSURO.split(" ")], { cwd });
  onTestFinished(() => void child.kill());
  let printed = "";
  child.stdout.on("data", (data) => (printed += data));
  child.stdin.write("1 3 2\n2 0\n");
  await expect.poll(() => printed, { timeout: 30_000 }).toContain("Move 4:");
  child.kill("SIGKILL");
  await once(child, "close");

  const resumed = (
    await play("tsuro --resume game.json --save game.json", "1 0\n1 1\n1 2\n", cwd)
  ).saved();
  expect(resumed.moves.length).toBeGreaterThan(2);
  expect(resumed).toEqual((await play(TSURO, "1 3 2\n2 0\n1 0\n1 1\n1 2\n")).saved());
  expect(readdirSync(cwd)).toEqual(["game.json"]);
});

test("a new game sets aside what was in its file", async () => {
  const cwd = scratch({ "game.json": '"precious"' });
  const { stderr, saved } = await play("ludo --save game.json", "", cwd);
  expect(stderr).toContain("is now in game.json.bak");
  expect([saved("game.json.bak"), saved().game]).toEqual(["precious", "ludo"]);
});

test.each([
  ["ludo --rules classic --size 6", 2, "an odd number from 5 to 25, not 6"],
  [`tsuro --players ${Array(9).fill("random")}`, 2, "Tsuro is for 2 to 8 players, not 9"],
  [
    "ludo --players human,survivor",
    2,
    'there is no kind of player "survivor"; use "human", "random"',
  ],
  ["ludo --resume game.json --rules classic", 2, "game.json has rules course, not classic"],
  ["tsuro --resume game.json", 1, 'game.json: it is a game of ludo; use "play ludo"'],
  ["ludo --resume none.json", 1, "none.json: cannot be read"],
])("play %s is refused, and harms no file", async (words, exitStatus, message) => {
  const record = { format: 1, game: "ludo", rules: "course", moves: [] };
  const cwd = scratch({ "game.json": JSON.stringify(record) });
  const { stderr, status, saved } = await play(`${words} --save game.json`, "", cwd);
  expect(stderr).toContain(message);
  expect([status, saved(), readdirSync(cwd)]).toEqual([exitStatus, record, ["game.json"]]);
});

test("two games that save to one file each end up in a file, and say which", async () => {
  const cwd = scratch();
  const first = spawn(
    process.execPath,
    [MAIN, ..."play ludo --seed 1 --save game.json".split(" ")],
    { cwd },
  );
  onTestFinished(() => first.kill());
  let said = "";
  first.stderr.on("data", (text) => (said += text));
  await once(first.stdout, "data");
  const second = await play("ludo --seed 2 --save game.json", "", cwd);
  first.stdin.end();
  await once(first, "close");
  expect([second.saved().seed, second.saved("game.2.json").seed]).toEqual([2, 1]);
  expect(said).toContain("--resume game.2.json --save game.2.json");
});
