import { describe, expect, test } from "vitest";
import { libraryFromSource } from "../../../src/debugger/node/library.js";
import { BotError } from "../../../src/course/lab/own-bot.js";
import { gameNamed } from "../../../src/games/catalogue.js";
import { entrantsOf, OWN_BOT } from "../../../src/course/lab/plan.js";
import * as chartData from "../../../src/course/lab/chart-data.js";
import { TournamentRunner } from "../../../src/course/lab/runner.js";
import { botDebugProgram } from "../../../src/course/lab/bot-debug-program.js";
import { Results } from "../../../src/course/lab/results.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { labOf } from "../../../src/course/lab/definition.js";
import { named } from "../../../src/games/definition.js";
import { Tournament } from "../../../src/games/simulation/tournament.js";
import { loadTypeScript } from "../../../src/input/typescript.js";

await loadTypeScript();

const terms = { games: 60, seed: 7, rotates: true };
const LUDO = { game: "ludo", rules: "course", bots: ["random", "runner", "random"], ...terms };
const TSURO = { game: "tsuro", rules: "official", bots: ["random", "survivor"], ...terms };

function resultsOf(plan) {
  const results = new Results(plan);
  // A batch must survive the way out of a worker.
  for (const batch of new TournamentRunner(plan).batches()) results.add(structuredClone(batch));
  return results;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const withBot = (plan, code) => ({ ...plan, bots: [OWN_BOT, "random"], code });

describe.each([
  LUDO,
  { ...LUDO, rules: "classic", games: 12 },
  TSURO,
  { ...TSURO, rules: "course" },
])("$game under the $rules rules", (plan) => {
  const definition = gameNamed(plan.game);
  const results = resultsOf(plan);
  const gamesBehind = ({ facts }) => {
    const moments = results.behind(facts);
    expect(moments.length).toBeGreaterThan(0);
    return moments.map((it) => ({ ...it, game: definition.fromRecord(it.sample.record) }));
  };

  test("the tally is that of the simulate command's tournament", () => {
    const bots = plan.bots.map((name) => named("bot", definition.bots, name));
    expect(results.tally).toEqual(new Tournament(definition, bots, plan).run(plan.games));
    expect(results.isComplete).toBe(true);
  });

  test("behind a win rate are games that this bot, or this seat, won", () => {
    chartData.standingsOf(results, "bot").forEach((standing, bot) => {
      for (const { game, sample } of standing.rate > 0 ? gamesBehind(standing) : []) {
        expect(game.winners).toContain(game.names[sample.entrants.indexOf(bot)]);
      }
    });
    chartData.standingsOf(results, "seat").forEach((standing, seat) => {
      for (const { game } of standing.rate > 0 ? gamesBehind(standing) : []) {
        expect(game.winners).toContain(game.names[seat]);
      }
    });
  });

  test("the bars hold every game, and behind each are games of its length", () => {
    const bars = chartData.barsOf(results).filter(({ games }) => games > 0);
    expect(sum(bars.map(({ games }) => games))).toBe(plan.games);
    for (const bar of bars) {
      for (const { game } of gamesBehind(bar)) {
        expect(definition.lengthOf(game)).toBeGreaterThanOrEqual(bar.from);
        expect(definition.lengthOf(game)).toBeLessThan(bar.to);
      }
    }
  });

  test("the heat adds up, and behind each place is the move that lost a token there", () => {
    const places = chartData.heatOf(results).filter(({ share }) => share > 0);
    expect(sum(places.map(({ share }) => share))).toBeCloseTo(1);
    for (const place of places) {
      const { game, movesBeforeEnd } = gamesBehind(place)[0];
      const { outcome, seat } = game.at(game.moveCount - movesBeforeEnd).lastMove;
      const where = place.name.replace("cell ", "");
      // A Ludo token that enters names no square, as it lands on its own start.
      if (outcome.includes("enters and captures")) expect(place.startOf).toBe(seat);
      else
        expect(outcome).toMatch(
          new RegExp(`${where} and captures|on ${where};.*(leaves|runs into)`),
        );
    }
  });
});

test("nobody is captured on a safe square", () => {
  const starts = chartData
    .heatOf(resultsOf({ ...LUDO, rules: "classic", games: 12 }))
    .filter((it) => it.startOf);
  expect(starts.map(({ name, share }) => [name, share])).toEqual([
    ["square 0", 0],
    ["square 10", 0],
    ["square 20", 0],
  ]);
});

test("a game that defines no lab has its strongest bots meet", () => {
  const lab = labOf({ ...gameNamed("tsuro"), name: "untaught" });
  expect(lab).toMatchObject({ contestants: ["survivor", "monte-carlo"], rivals: ["monte-carlo"] });
});

test("namesakes are told apart", () => {
  expect(entrantsOf(LUDO)).toEqual(["random 1", "runner", "random 2"]);
});

test.each([
  [[55, 45], /too close to call/, /do not settle it/],
  [[600, 400], /random leads/, /the better one/],
  [[400, 600], /survivor leads/, /the worse one/],
])("wins of %j are put into words", (wins, onBots, onSeats) => {
  const results = new Results(TSURO);
  const counts = {
    games: sum(wins),
    sharedWins: 0,
    seatWins: wins,
    botWins: wins,
    lengths: new Map(),
  };
  results.add({ counts, losses: new Map(), samples: [] });
  expect(chartData.verdictOnBots(results)).toMatch(onBots);
  expect(chartData.verdictOnSeats(results)).toMatch(onSeats);
});

describe("the reader's bot", () => {
  test("plays exactly as ours does, given the same idea", () => {
    const own = resultsOf(withBot(LUDO, "export const score = (move: Move) => move.advance.to;"));
    expect(own.tally).toEqual(resultsOf({ ...LUDO, bots: ["runner", "random"] }).tally);
  });

  test.each([LUDO, TSURO, { ...TSURO, rules: "course" }])(
    "begins as one that plays $game",
    (plan) => {
      expect(
        resultsOf(withBot(plan, labOf(gameNamed(plan.game)).starterBot)).tally.botWins[0],
      ).toBeGreaterThan(0);
    },
  );

  test.each([
    ["export function score( {", /^line 1, column \d+: /],
    ["function score() { return 1; }", /export function score\(move, game\)/],
    ['import { x } from "lodash"; x();', /imports "lodash".*"boardglass\/games\/ludo\/bots.js"/],
    ["\nnothing();", /^line 2 threw ReferenceError: nothing is not defined/],
    [
      "export function score(move) {\n\n  return move.a.b;\n}",
      /^line 3 threw TypeError.*“Move \d+: /,
    ],
    ["export const score = () => { throw 5; };", /^it threw 5/],
    ["export function score() { return score(); }", /^line 1 threw RangeError/],
    ["export function score() {}", /must return a number, but gave undefined/],
    ["export const score = () => 0 / 0;", /but gave NaN/],
    ["export function score(move, game) { game.play(move); return 0; }", /changed the game/],
    [
      "export function score(move, game) { game.tokens[3].returnToCorner(); return 0; }",
      /changed the game/,
    ],
  ])("is refused with its cause: %j", (code, cause) => {
    expect(() => resultsOf(withBot(LUDO, code))).toThrow(cause);
  });

  test.each([LUDO, TSURO])("fails again in the debugger, on the same move of $game", (given) => {
    const code =
      "export function score(move, game) {\n  if (game.moveCount > 4) throw new Error(String(move.outcome));\n  return 0;\n}";
    const plan = withBot(given, code);
    const runner = new TournamentRunner(plan);
    let failure;
    try {
      Array.from(runner.batches());
    } catch (error) {
      failure = error;
    }
    expect(failure).toBeInstanceOf(BotError);

    const session = new JavaScriptSession(
      botDebugProgram(plan, runner.sampleOf(failure.game).record, libraryFromSource()),
    );
    const { step, message } = session.overview().ending;
    expect(failure.message).toContain(`line 2 threw ${message},`);
    expect(session.stackAt(step)[0]).toMatchObject({ file: "answer.ts", line: 2 });
  });
});
