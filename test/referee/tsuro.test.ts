import { expect, test } from "vitest";
import { verdictText } from "../../src/referee/report-text.js";
import { tsuro } from "../../src/games/tsuro/definition.js";
import { TableLink } from "../../src/games/play/table-link.js";
import { CardPreview } from "../../src/games/tsuro/play/card-preview.js";
import { randomAt } from "../../src/games/random.js";
import { refereeOf } from "../../src/referee/catalogue.js";
import { randomGame } from "../../src/referee/protocol.js";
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

test.each(["course", "official"])(
  "the link to a %s move previews its card as it is laid",
  (rules) => {
    const protocol = refereeOf("tsuro").protocol({ rules }, "game");
    const steps = [1, 2, 3].flatMap((seed) => randomGame(protocol, [], randomAt(seed, 0)));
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
