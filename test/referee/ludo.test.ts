import { describe, expect, test } from "vitest";
import { verdictText } from "../../src/referee/report-text.js";
import { ludo } from "../../src/games/ludo/definition.js";
import { ownLudo } from "./fixtures/own-ludo.mjs";
import { refereed, refereedLudo } from "./support.js";

const CLASSIC = { rules: "classic", players: 2, games: 2 };
const TWO = { players: 2 };
/** Short ways make short games, so what any board would show is tried on this one. */
const SMALL = { players: 2, ring: 16 };
const SMALL_CLASSIC = { ...CLASSIC, ring: 16, tokens: 3 };
const POSITION = { level: "position", players: 2 };
const INTERNATIONAL = { ring: 52, lap: 51, goal: 6 };
const names = (things) => things.map(({ name }) => name).sort();

describe("a right game", () => {
  test("meets every rule in the situations alone, and is sent only `new` and `roll`", async () => {
    const sent = new Set<string>();
    const answerTo = ownLudo();
    const report = await refereed(ludo, () => (line) => (sent.add(line), answerTo(line)), {
      games: 0,
    });
    expect(report).toMatchObject({ agrees: true, games: 0, readings: [], notExercised: [] });
    expect([...sent].filter((line) => !/^(new|roll [1-6] [0-2])$/.test(line))).toEqual([]);
  });

  test.each([TWO, { ...CLASSIC, players: 3 }, { level: "moves" }, POSITION])(
    "agrees with %j",
    async (options) => {
      expect(await refereedLudo([], options)).toMatchObject({ agrees: true, notExercised: [] });
    },
  );

  test("is told which rules were not exercised", async () => {
    const report = await refereedLudo([], { ...CLASSIC, size: 5 });
    expect(report.agrees).toBe(true);
    // With one token each, nobody can land on their own.
    expect(verdictText(report)).toMatch(/Not reached[^]*ownToken +a token may not land/);
    expect(report.exercised.map(({ rule }) => rule)).not.toContain("ownToken");
  });
});

describe("a fault", () => {
  test.each([
    ["lastBegins", "newGame", 1],
    ["fourIsThree", "steps", 3],
    ["neverPassesOnTwo", "pass", 2],
    ["anticlockwise", "turnOrder", 2, { players: 3, ring: 16 }],
    ["blockedSixIsStuck", "blockedStart", 3, { ...SMALL, tokens: 3, goal: 3 }],
    ["victimGoesToFive", "capturedTo", 10],
    ["captureSkipsNext", "captureWithSix", 10, { players: 3, ring: 24 }],
    ["goalTokenSteps", "staysInGoal", 15],
    ["entersOnOne", "sixToEnter", 2],
    ["entersAtSix", "enter", 2],
    ["noSecondRoll", "rollAgain", 2],
    ["passesFreely", "mustMove", 2],
    ["refusalEndsTurn", "forbidden", 2],
    ["landsOnOwn", "ownToken", 3],
    ["threeSixes", "rollAgain", 4],
    ["sixChoice", "mustEnter", 7],
    ["cannotPass", "passing", 8],
    ["comparesProgress", "othersStay", 8],
    ["captureRollsAgain", "turnOrder", 10],
    ["ringIsOpen", "capture", 15],
    ["noCaptureOnEntry", "capture", 20],
    ["overshoots", "exactRoll", 15],
    ["lastGoalSquareOnly", "reachGoal", 15],
    ["oneTokenWins", "end", 15],
    ["unplayedSixRollsAgain", "unplayedSix", 25],
    ["playsOn", "gameOver", 30],
    ["sharedGoal", "ownGoal", 25],
    ["passRevives", "gameOver", 30, { ...SMALL, games: 0 }],
    ["rivalMovesOn", "gameOver", 40, { ...SMALL, games: 10 }],
    ["sixChoice", "mayEnter", 7, SMALL_CLASSIC],
    ["firstStartIsUnsafe", "safeSquare", 10, SMALL_CLASSIC],
    ["stuckInGoal", "movesInGoal", 15, SMALL_CLASSIC],
    ["finishedRollOn", "finished", 60, { ...CLASSIC, players: 3, size: 7 }],
    ["landsOnOwn", "ownToken", 4, POSITION],
    ["noCapture", "capture", 4, POSITION],
    ["overshoots", "exactRoll", 3, POSITION],
    ["alwaysFirstToken", "place", 2, { level: "moves" }],
    ["stopsAtRingEnd", "aroundTheRing", 3, { level: "moves" }],
    ["missesGoal", "reachGoal", 3, { level: "moves" }],
  ])(
    "%s breaks only the rule %s, within %i lines",
    async (quirk, rule, length, options = SMALL) => {
      const report = await refereedLudo([quirk], { games: 1, ...options });
      expect(report).toMatchObject({ agrees: false, readings: [], broken: [rule] });
      expect(report.suggestedFlags).toBeUndefined();
      expect(report.difference.lines.length).toBeLessThanOrEqual(length);
      expect(verdictText(report)).not.toMatch(/.{80}/);
      expect(() => ludo.fromRecord(report.record)).not.toThrow();
      const skipping = await refereedLudo([quirk], { ...options, games: 0, skip: [rule] });
      expect(skipping.agrees).toBe(true);
    },
  );

  test.each([
    [{ overshoots: "exactRoll", noCapture: "capture" }],
    [{ noSecondRoll: "rollAgain", landsOnOwn: "ownToken", overshoots: "exactRoll" }],
    [{ entersOnOne: "sixToEnter", entersAtSix: "enter" }],
    [{ refusalEndsTurn: "forbidden", cannotPass: "passing", oneTokenWins: "end" }],
  ])("hides no other, skipped or not: %j", async (faults) => {
    const [quirks, [first, ...others]] = [Object.keys(faults), Object.values(faults)];
    expect((await refereedLudo(quirks, SMALL)).broken).toEqual([first, ...others].sort());
    expect((await refereedLudo(quirks, { ...SMALL, skip: [first] })).broken).toEqual(others.sort());
  });

  test("leaves what it may hide without a verdict", async () => {
    const { verdicts } = await refereedLudo(["comparesProgress"], SMALL);
    expect(verdicts).toMatchObject({
      othersStay: "broken",
      capture: "notReached",
      enter: "kept",
    });
  });

  test.each([
    ["comparesProgress", "captureRollsAgain", "turnOrder"],
    ["lastGoalSquareOnly", "goalTokenSteps", "staysInGoal"],
    ["oneTokenWins", "unplayedSixRollsAgain", "unplayedSix"],
    ["refusalEndsTurn", "unplayedSixRollsAgain", "unplayedSix"],
  ])("%s does not get %s called kept", async (first, second, rule) => {
    expect((await refereedLudo([first, second], SMALL)).verdicts[rule]).toBe("notReached");
  });

  test("is found behind a crash, which costs only the rules that depend on it", async () => {
    const report = await refereedLudo(["throwsAtCapture", "overshoots"], SMALL);
    expect(report).toMatchObject({
      broken: ["exactRoll"],
      failure: { kind: "crash", leftOut: ["capture"], endsCheck: false },
      verdicts: { capture: "notReached", capturedTo: "notReached", end: "kept" },
    });
  });

  test("that throws at every forbidden move leaves the legal ones their verdicts", async () => {
    const report = await refereedLudo(["throwsAtRefusal"], SMALL);
    expect(report).toMatchObject({
      agrees: false,
      failure: { lines: ["new", "roll 3 1"], isForbidden: true, endsCheck: false },
      verdicts: { ownToken: "notReached", steps: "kept", capture: "kept" },
    });
  });

  test("that is skipped is not run into", async () => {
    let captures = 0;
    const start = () => {
      const [right, wrong] = [
        ownLudo([], { seats: "AC" }),
        ownLudo(["noCapture"], { seats: "AC" }),
      ];
      return (line) => {
        const answer = right(line);
        if (answer !== wrong(line)) captures++;
        return answer;
      };
    };
    const { verdicts } = await refereed(ludo, start, { ...TWO, skip: ["capture"] });
    expect([captures, verdicts.capture]).toEqual([0, "skipped"]);
  });

  test("that only a seeded game finds is shrunk, and is the same for the same seed", async () => {
    const run = () => refereedLudo(["rareMiss"], { ...TWO, games: 40, seed: 7 });
    const report = await run();
    const { rule, lines, actual } = report.difference;
    expect([rule, report.games > 0, lines.length < 20]).toEqual(["capture", true, true]);
    expect(lines.map(ownLudo(["rareMiss"], { seats: "AC" })).at(-1)).toBe(actual);
    expect(await run()).toEqual(report);
  });

  test("is shown on both boards, and its record stands before the last line", async () => {
    const report = await refereedLudo(["entersAtSix"], { games: 0 });
    expect(verdictText(report)).toMatch(/^A----#----- +\*----#-----$/m);
    expect(verdictText(report)).toContain("Token A should be at 0, but is at 6.");
    expect(report.record).toMatchObject({ toMove: "A", moves: [], roll: 6 });
  });

  test("that needs an earlier game comes with that game", async () => {
    const { rule, lines, actual } = (await refereedLudo(["keepsTokens"])).difference;
    expect(rule).toBe("afresh");
    expect(lines.map(ownLudo(["keepsTokens"])).at(-1)).toBe(actual);
    expect((await refereedLudo(["keepsTokens"], { ...SMALL, skip: ["afresh"] })).agrees).toBe(true);
  });

  test("that does not come again is not put down to a rule of play", async () => {
    let starts = 0;
    const report = await refereed(ludo, () => ownLudo(starts++ === 0 ? ["entersAtSix"] : []));
    expect(report).toMatchObject({ agrees: false, difference: { rule: "repeatable" } });
  });
});

describe("another reading", () => {
  test.each([
    [["ownTokenEndsTurn"], SMALL],
    [["ownTokenEndsTurn", "sixIsRolledAgain"], SMALL],
    [["overshootEndsTurn", "ownTokenEndsTurn", "sixIsLost", "toStartSquare"], SMALL],
    [["overshootStopsAll"], SMALL],
    [["onlyLastTokenLosesSix"], SMALL],
    [["firstWinEnds"], { ...CLASSIC, players: 3, size: 7 }],
    [["toStartSquare"], POSITION],
    [["sixIsLost"], SMALL],
    [["sixIsRolledAgain"], SMALL],
    [["captureEndsTurn", "movesInGoal", "toStartSquare"], SMALL],
    [["clearsStart", "noSafeSquares"], SMALL_CLASSIC],
    [["safeSquaresBlock"], SMALL_CLASSIC],
    [["ownStartIsSafe", "toStartSquare"], SMALL_CLASSIC],
  ])("%j is named, and is no fault", async (quirks, options) => {
    const report = await refereedLudo(quirks, options);
    expect([report.agrees, names(report.readings)]).toEqual([true, quirks]);
    expect(verdictText(report)).toContain("another reading");
  });

  test.each([
    ["overshoots", "exactRoll"],
    ["captureRollsAgain", "turnOrder"],
  ])("does not hide the fault %s", async (quirk, rule) => {
    const report = await refereedLudo(["toStartSquare", quirk], SMALL);
    expect([report.broken, names(report.readings)]).toEqual([[rule], ["toStartSquare"]]);
    expect(ludo.summaryOf(ludo.fromRecord(report.record))).toMatchObject({ over: false });
  });

  test("is a fault if it is followed only sometimes", async () => {
    const report = await refereedLudo(["onlyBRestarts"], { players: 3, ring: 16, games: 1 });
    expect(report).toMatchObject({ readings: [], broken: ["capturedTo"] });
    expect(report.difference.inconsistency.text).toContain("start square");
  });
});

describe("another board", () => {
  test.each([
    { ring: 44 },
    { ring: 8 },
    { ring: 52, goal: 4, tokens: 4 },
    { ...CLASSIC, ...INTERNATIONAL },
    { ...POSITION, ...INTERNATIONAL },
    { level: "moves", ring: 44, goal: 5 },
  ])("agrees with %j", async (options) => {
    const report = await refereedLudo([], { ...TWO, games: 2, ...options });
    expect(report).toMatchObject({ agrees: true, readings: [] });
  });

  test.each([
    ["--ring 44", { ring: 44 }, TWO],
    ["--ring 36", { ring: 36 }, {}],
    ["--goal 4", { goal: 4 }, TWO],
    ["--ring 52 --lap 51 --goal 6", INTERNATIONAL, TWO],
    ["--ring 52 --goal 5", { ring: 52, goal: 5 }, CLASSIC],
    ["--ring 44", { ring: 44 }, POSITION],
  ])("is one difference, and is told of %s", async (flags, board, options) => {
    const report = await refereedLudo([], { ...options, games: 1 }, board);
    expect([report.broken.length, report.suggestedFlags]).toEqual([1, flags]);
    expect(verdictText(report)).toContain(flags);
  });

  test("is in the report and in the record of a fault", async () => {
    const report = await refereedLudo(["overshoots"], { ...TWO, ring: 44, games: 0 });
    const [board] = report.difference.boards.expected.split("Corners");
    expect(board.replace(/[#\s]/g, "")).toHaveLength(44 + 4 * 2);
    expect(ludo.fromRecord(report.record).board.ring).toHaveLength(44);
  });
});
