import { expect, test } from "vitest";
import { verdictText } from "../../src/referee/report-text.js";
import { tsuro } from "../../src/games/tsuro/definition.js";
import { TableLink } from "../../src/games/play/table-link.js";
import { CardPreview } from "../../src/games/tsuro/play/card-preview.js";
import { randomAt } from "../../src/games/random.js";
import { refereeOf } from "../../src/referee/catalogue.js";
import { randomGame } from "../../src/referee/scripts.js";
import { refereedTsuro } from "./support.js";

const OFFICIAL = { rules: "official", games: 10 };

const [CARDS, PATHS] = [{ level: "cards" }, { level: "paths", games: 5 }];

test.each([{}, OFFICIAL, { size: 2, players: 8 }, CARDS, PATHS])(
  "a right game agrees with %j",
  async (options) => {
    const report = await refereedTsuro([], options);
    expect(report).toMatchObject({ agrees: true, readings: [], notExercised: [] });
  },
);

test.each([
  ["secondBegins", "newGame"],
  ["goesStraight", "follow"],
  ["meetersSwap", "meeting"],
  ["turnsLeft", "rotation"],
  ["unmirrored", "facing"],
  ["oneCardOnly", "toTheEnd"],
  ["onlyOwnMoves", "everyToken"],
  ["dragsOthers", "othersStay"],
  ["staysOnRim", "rim"],
  ["overwrites", "emptyCell"],
  ["laysOffGrid", "onGrid"],
  ["anticlockwise", "turnOrder"],
  ["outMoveOn", "skipsOut"],
  ["moverWins", "winners"],
  ["allWin", "lastOutWin"],
  ["playsOn", "gameOver"],
  ["refusesOwnExit", "ownExit"],
  ["threeTurnsAreOne", "rotation", OFFICIAL],
  ["mayGoOut", "mustSurvive", OFFICIAL],
  ["laysAnywhere", "inFront", OFFICIAL],
  ["anyCard", "inHand", OFFICIAL],
  ["oneCardOnly", "toTheEnd", { size: 12, games: 5 }],
  ["dropsLastPair", "card", CARDS],
  ["turnsLeft", "rotation", CARDS],
  ["threeTurnsAreOne", "severalTurns", CARDS],
  ["unmirrored", "facing", PATHS],
  ["oneCardOnly", "toTheEnd", PATHS],
  ["staysOnRim", "rim", PATHS],
])("the fault %s breaks only the rule %s", async (quirk, rule, options = {}) => {
  const report = await refereedTsuro([quirk], options);
  expect(report).toMatchObject({ agrees: false, readings: [], broken: [rule] });
  expect(report.difference.lines.length).toBeLessThanOrEqual(7);
  expect(verdictText(report)).not.toMatch(/.{80}/);
  if (!options.level) expect(tsuro.fromRecord(report.record).isOver).toBe(rule === "gameOver");
  expect((await refereedTsuro([quirk], { ...options, games: 3, skip: [rule] })).agrees).toBe(true);
});

test("three faults break three rules, and skipping one still finds the others", async () => {
  const quirks = ["turnsLeft", "overwrites", "outMoveOn"];
  expect((await refereedTsuro(quirks)).broken).toEqual(["emptyCell", "rotation", "skipsOut"]);
  const { broken } = await refereedTsuro(quirks, { skip: ["rotation"] });
  expect(broken).toEqual(["emptyCell", "skipsOut"]);
});

test.each([
  ["unmirrored", "allWin", "lastOutWin"],
  ["refusesOwnExit", "moverWins", "winners"],
  ["lastPlaysOn", "moverWins", "winners"],
])("the fault %s does not get %s called kept", async (first, second, rule) => {
  expect((await refereedTsuro([first, second])).verdicts[rule]).toBe("notReached");
});

test("two faults that show in one answer get no third rule blamed", async () => {
  const { broken } = await refereedTsuro(["unmirrored", "refusesOwnExit"]);
  expect(broken).toEqual(["facing", "ownExit"]);
});

test("a card only in front, and no winner when all are out, are fair readings", async () => {
  const readings = [{ name: "oneMoreTurn" }, { name: "onlyInFront" }, { name: "nobodyWins" }];
  const quirks = readings.map(({ name }) => name);
  expect(await refereedTsuro(quirks)).toMatchObject({ agrees: true, readings, notExercised: [] });
  const report = await refereedTsuro([...quirks, "turnsLeft"]);
  expect(report).toMatchObject({ broken: ["rotation"], readings });
  expect((await refereedTsuro(["nobodyWins"], OFFICIAL)).agrees).toBe(true);
});

test("the record of a fault gives the player the card of the last line", async () => {
  const { difference, record } = await refereedTsuro(["oneCardOnly"]);
  const [card] = tsuro.fromRecord(record).currentPlayer.hand.cards;
  expect(difference.lines.at(-1)).toContain(card.code);
});

test.each(["endsOnOwnTurn", "oneMoreTurn"])(
  "the reading %s is no fault, and hides none",
  async (name) => {
    expect(await refereedTsuro([name])).toMatchObject({ agrees: true, readings: [{ name }] });
    const { broken, record } = await refereedTsuro([name, "overwrites"]);
    expect(broken).toEqual(["emptyCell"]);
    expect(() => tsuro.fromRecord(record)).not.toThrow();
  },
);

test("a game in which the last player goes on for ever breaks the rule of the end", async () => {
  expect((await refereedTsuro(["lastPlaysOn"])).broken).toEqual(["end"]);
});

test.each(["course", "official"])(
  "the link to a %s move previews its card as it is laid",
  (rules) => {
    const protocol = refereeOf("tsuro").protocol({ rules }, "game");
    const steps = [1, 2].flatMap((seed) => randomGame(protocol, [], randomAt(seed, 0)));
    const laid = steps.filter(({ verdict, isForbidden }) => verdict && !isForbidden);
    expect(laid.some(({ verdict }) => verdict.card.turns > 0)).toBe(true);
    for (const step of laid) {
      const data = { record: step.record(), preview: step.preview() };
      const { card, cell } = CardPreview.of(new TableLink().read(tsuro, data).timeline.game);
      const { verdict } = step;
      expect([`${card}`, cell.row, cell.col]).toEqual([
        `${verdict.card}`,
        verdict.row,
        verdict.col,
      ]);
    }
  },
);
