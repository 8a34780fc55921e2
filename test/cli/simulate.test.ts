import { expect, test } from "vitest";
import { ProgressBar } from "../../src/node/progress-bar.js";
import { run } from "../support/cli.js";

const simulate = (words) => run(["simulate", ...words.split(" ")]);

test("the same seed gives the same result, whatever the threads", async () => {
  // Enough games that the second thread has started before the first has played them all.
  const withThreads = (count) => simulate(`ludo --games 6000 --seed 5 --json --threads ${count}`);
  const [one, two] = [await withThreads(1), await withThreads(2)];
  expect(two.stdout).toBe(one.stdout);
  const { games, wins, winRates, meanMoves } = JSON.parse(one.stdout);
  expect([games, wins.A + wins.B + wins.C + wins.D]).toEqual([6000, 6000]);
  expect(Math.abs(meanMoves - 152.8)).toBeLessThan(1.5);
  expect(winRates.A.high - winRates.A.low).toBeCloseTo(0.022, 3);
  expect(one.stderr).toBe("");
});

test("it reports wins by bot and by seat, with intervals and lengths", async () => {
  const { stdout } = await simulate(
    "tsuro --rules official --games 60 --seed 1 --players survivor,random --rotate",
  );
  const [, wins] = /^survivor +(\d+) +[\d.]+ % +[\d.]+ to [\d.]+ %$/m.exec(stdout);
  expect(Number(wins)).toBeGreaterThan(35);
  expect(stdout).toMatch(/^Seat +Wins +Rate +95 % interval\nA .*\nB /m);
  expect(stdout).toMatch(/^Moves in a game: mean \d+\.\d, median \d+/m);
});

test.each([
  ["ludo --games 0", "a whole number from 1 to"],
  ["ludo --games 5 --players human,random", 'there is no ludo bot "human"'],
  ["chess --games 5", 'there is no game "chess"; use "ludo" or "tsuro"'],
  ["tsuro --games 5 --rules classic", 'use "course" or "official"'],
])("simulate %s is a wrong call", async (words, message) => {
  const { stderr, status } = await simulate(words);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test("on a terminal, a bar shows the progress", () => {
  const written = [];
  new ProgressBar(200, { isTTY: true, write: (text) => written.push(text) }).show(100);
  expect(written.join("")).toContain(`[${"#".repeat(15)}${".".repeat(15)}] 50 %`);
});
