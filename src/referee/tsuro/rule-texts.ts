// The rules that the referee names, and the other readings that it accepts.
import type { Reading } from "../protocol.js";
import { RULE_TEXTS } from "../../games/tsuro/refusal.js";
import type { Rules } from "../../games/tsuro/rules.js";

/** The rules of both presets, in words. */
export const COMMON = {
  newGame: "a game begins with every token at its port on the rim, and A to move",
  follow: "a token follows the path of the card that is laid in front of it",
  facing:
    "a token then faces the next cell, where port 1 meets 6, 2 meets 5, 3 meets 8 and 4 meets 7",
  rotation: "a quarter turn clockwise carries a card's port p to p + 2",
  everyToken: "every token in front of the card moves, whoever laid it",
  toTheEnd: "a token follows its path to the end, across the cards that lie there already",
  othersStay: "a token that is not in front of the card stays where it is",
  rim: "a token that reaches the rim is out",
  meeting: "two tokens that meet on one path are both out",
  emptyCell: RULE_TEXTS.emptyCell,
  onGrid: RULE_TEXTS.onGrid,
  turnOrder: "after each card, the next player moves",
  skipsOut: "a player who is out moves no more",
  end: "the game ends as soon as at most one token is left, or no card is",
  winners: "those who are left at the end win",
  lastOutWin: "if no token is left, those who went out on the last move share the win",
  gameOver: RULE_TEXTS.gameOver,
};

const COURSE = {
  anyCell: "a card may be laid on any empty cell",
  ownExit: "a player may lay a card that puts their own token out",
};

const OFFICIAL = {
  inFront: RULE_TEXTS.inFront,
  inHand: RULE_TEXTS.inHand,
  mustSurvive: RULE_TEXTS.mustSurvive,
  ownExit: "a player whose every choice leads out still lays a card",
};

/** The name of a rule that the referee checks. */
export type RuleName = keyof typeof COMMON | keyof typeof COURSE | keyof typeof OFFICIAL;

const READINGS = [
  // In the assignment's example, the last player lays a card after the other has put himself out.
  {
    rule: "end",
    name: "endsOnOwnTurn",
    text: "the last player left wins at the end of their own turn, so may have one more card to lay",
  },
  {
    rule: "end",
    name: "oneMoreTurn",
    text: "the last player left always lays one more card, and then wins",
  },
  { rule: "anyCell", name: "onlyInFront", text: RULE_TEXTS.inFront },
  { rule: "lastOutWin", name: "nobodyWins", text: "if no token is left, nobody wins" },
] as const satisfies readonly Reading[];

/** The rules that every game needs to get anywhere. */
export const UNAVOIDABLE: readonly RuleName[] = [
  "newGame",
  "follow",
  "facing",
  "othersStay",
  "turnOrder",
];

/** The other readings of a preset's rules. The published game leaves open only who wins. */
export function readingsOf({ name }: Rules): readonly Reading[] {
  return READINGS.filter(({ rule }) => name === "course" || rule === "lastOutWin");
}

/** Whether one of some readings has a name. */
export function follows(
  readings: readonly Reading[],
  wanted: (typeof READINGS)[number]["name"],
): boolean {
  return readings.some(({ name }) => name === wanted);
}

/** The rules of a preset, in words. */
export function ruleTexts({ name }: Rules): Record<string, string> {
  return { ...COMMON, ...(name === "course" ? COURSE : OFFICIAL) };
}
