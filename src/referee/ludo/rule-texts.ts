// The rules that the referee names, and the other readings that it accepts.
import type { Reading } from "../protocol.js";
import { RULE_TEXTS } from "../../games/ludo/refusal.js";
import type { Rules } from "../../games/ludo/rules.js";

const COMMON = {
  newGame: "a game begins with every token in its corner, and A to move",
  sixToEnter: RULE_TEXTS.sixToEnter,
  enter: "a six brings a token onto its start square, which is progress 0",
  blockedStart: "with your own token on the start square, a six makes any other legal move",
  steps: "the chosen token moves as many squares as the die shows",
  passing: "a token passes other tokens, and leaves them where they are",
  ownToken: RULE_TEXTS.ownToken,
  capture: "a token that lands on another player's token captures it",
  capturedTo: "a captured token goes back to its corner",
  othersStay: "a token is captured only on the very square where the move ends",
  reachGoal: "after one lap a token turns into its goal, onto any free square",
  ownGoal: "each player has a goal of their own, where no rival is met",
  exactRoll: RULE_TEXTS.exactRoll,
  mustMove: RULE_TEXTS.mustMove,
  pass: "a player who cannot move passes",
  forbidden: "a forbidden choice changes nothing, not even whose turn it is",
  turnOrder: "after any roll but a six, the next player clockwise moves",
  rollAgain: "a six that was played earns another roll",
  captureWithSix: "a six that captures earns another roll too",
  gameOver: RULE_TEXTS.gameOver,
};

const COURSE = {
  mustEnter: RULE_TEXTS.mustEnter,
  unplayedSix: "a six that cannot be played ends the turn",
  staysInGoal: RULE_TEXTS.staysInGoal,
  end: "the game ends when, and only when, a player has all tokens in the goal",
};

const CLASSIC = {
  mayEnter: "a six may move a token on the board, even while another waits in the corner",
  unplayedSix: "a six earns another roll even if it cannot be played",
  safeSquare: "the four start squares are safe, and tokens of different players share them",
  movesInGoal: "a token in the goal may move forward",
  finished: "a player with all tokens in the goal rolls no more",
  end: "play goes on until only one player has not finished",
};

/** The name of a rule that the referee checks. */
export type RuleName = keyof typeof COMMON | keyof typeof COURSE | keyof typeof CLASSIC;

const READINGS = {
  sixIsLost: [
    "blockedStart",
    "with your own token on the start square and another in the corner, a six moves nothing, and the turn ends",
  ],
  sixIsRolledAgain: [
    "blockedStart",
    "with your own token on the start square and another in the corner, a six moves nothing, and is rolled again",
  ],
  clearsStart: [
    "blockedStart",
    "with your own token on the start square and another in the corner, a six must move the first on, if it can",
  ],
  ownTokenEndsTurn: [
    "ownToken",
    "a move onto a token of one's own side is not made, and the turn passes",
  ],
  overshootEndsTurn: ["exactRoll", "a move beyond the goal is not made, and the turn passes"],
  overshootStopsAll: [
    "exactRoll",
    "if the roll would take one token beyond the goal, the player cannot move at all",
  ],
  onlyLastTokenLosesSix: [
    "unplayedSix",
    "a six that cannot be played earns another roll, unless only one token is not yet in the goal",
  ],
  firstWinEnds: ["end", COURSE.end],
  captureEndsTurn: ["captureWithSix", "a capture ends the turn, even with a six"],
  toStartSquare: [
    "capturedTo",
    "a captured token goes back to its start square, or to its corner if that square is taken once the move is made",
  ],
  movesInGoal: ["staysInGoal", CLASSIC.movesInGoal],
  noSafeSquares: ["safeSquare", "no square of the ring is safe"],
  safeSquaresBlock: ["safeSquare", "no token may land on a start square that is taken"],
  ownStartIsSafe: ["safeSquare", "a token is safe only on its own start square"],
} satisfies Record<string, [RuleName, string]>;

/** The name of another reading. */
export type ReadingName = keyof typeof READINGS;

/** The readings that only one of the briefs allows, although both have their rule. */
const ONLY_UNDER: Partial<Record<string, Rules["name"]>> = {
  overshootStopsAll: "course",
  onlyLastTokenLosesSix: "course",
  firstWinEnds: "classic",
};

/** The rules that every game needs to get anywhere. */
export const UNAVOIDABLE: readonly RuleName[] = [
  "newGame",
  "enter",
  "steps",
  "othersStay",
  "pass",
  "turnOrder",
  "rollAgain",
];

/** The rules of a preset, in words. */
export function ruleTexts({ name }: Rules): Record<string, string> {
  return { ...COMMON, ...(name === "course" ? COURSE : CLASSIC) };
}

/** The other readings of a preset's rules. */
export function readingsOf(rules: Rules): Reading[] {
  return Object.entries(READINGS)
    .map(([name, [rule, text]]) => ({ rule, name, text }))
    .filter(({ rule }) => rule in ruleTexts(rules))
    .filter(({ name }) => (ONLY_UNDER[name] ?? rules.name) === rules.name);
}
