import { expect, test } from "vitest";
import { verdictText } from "../../src/referee/report-text.js";
import { tsuro } from "../../src/games/tsuro/definition.js";
import { refereedTsuro } from "./support.js";

const OFFICIAL = { rules: "official", games: 10 };

test.each([{}, OFFICIAL, { size: 2, players: 8 }])(
  "a right game agrees with %j",
  async (options) => {
    const report = await refereedTsuro([], options);
    expect(report).toMatchObject({ agrees: true, readings: [], notExercised: [] });
  },
);

test.each([
  ["turnsLeft", "rotation"],
  ["unmirrored", "facing"],
  ["oneCardOnly", "toTheEnd"],
  ["onlyOwnMoves", "everyToken"],
  ["staysOnRim", "rim"],
  ["overwrites", "emptyCell"],
  ["onlyInFront", "anyCell"],
  ["outMoveOn", "skipsOut"],
  ["nobodyWins", "lastOutWin"],
  ["threeTurnsAreOne", "rotation", OFFICIAL],
  ["mayGoOut", "mustSurvive", OFFICIAL],
  ["oneCardOnly", "toTheEnd", { size: 12 }],
])("the fault %s breaks the rule %s", async (quirk, rule, options = {}) => {
  const report = await refereedTsuro([quirk], options);
  expect(report).toMatchObject({ agrees: false, readings: [], difference: { rule } });
  expect(report.difference.lines.length).toBeLessThanOrEqual(5);
  expect(verdictText(report)).not.toMatch(/.{80}/);
  expect(tsuro.fromRecord(report.record).isOver).toBe(false);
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
    const { difference, record } = await refereedTsuro([name, "overwrites"]);
    expect(difference.rule).toBe("emptyCell");
    expect(() => tsuro.fromRecord(record)).not.toThrow();
  },
);

test("a game in which the last player goes on for ever breaks the rule of the end", async () => {
  expect((await refereedTsuro(["lastPlaysOn"])).difference.rule).toBe("end");
});
