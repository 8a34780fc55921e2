// Which rules a line puts to the test.
import { when } from "../protocol.js";
import { range } from "../../games/definition.js";
import { Move } from "../../games/ludo/move.js";
import type { Refusal } from "../../games/ludo/refusal.js";
import { SIX } from "../../games/ludo/rules.js";
import type { Token } from "../../games/ludo/token.js";
import { ReadingRefusal, type Engine } from "./engine.js";
import type { RollStep } from "./roll-step.js";
import type { RuleName } from "./rule-texts.js";

/** The rules that decide the answer to a line. */
export function rulesTested(step: RollStep): RuleName[] {
  const { verdict, engine } = step;
  if (!verdict) return ["newGame"];
  if (!(verdict instanceof Move)) return [ruleOf(verdict), ...when(step.isForbidden, "forbidden")];
  const captures = engine.victimsOf(verdict).length > 0;
  const leavesOthers = verdict.advance && rivalsOnBoard(verdict, engine).length > Number(captures);
  return [
    ...rulesAllowing(verdict, engine),
    ...when(captures, "capturedTo"),
    ...when(leavesOthers, "othersStay"),
    ...when(matchesRivalInGoal(verdict, engine), "ownGoal"),
    ...when(!engine.leavesTurnOpen(verdict, step.choice), turnRule(step, verdict)),
  ];
}

/** The rules whose common breach would bring the right answer to a line too. */
export function rulesWeaklyTested({ verdict, engine, choice, position }: RollStep): RuleName[] {
  if (!verdict) return [];
  if (verdict instanceof Move) {
    // Where only a reading grants another roll, a game that always grants one passes too.
    const rollsAgain = !verdict.advance && position.toMove === verdict.seat;
    return when(rollsAgain && !engine.rules.rollsAgainAfterPass, "unplayedSix");
  }
  // Once the game is over, the winner has no token that could move, but could pass.
  if (verdict.rule === "gameOver") return when(choice > 0, "gameOver");
  if (verdict.rule !== "staysInGoal") return [];
  const token = engine.tokenNamed(verdict.token as string);
  const to = (engine.progressOf(token, verdict.before) as number) + verdict.roll;
  return when(!token.player.route.squareAt(to), "staysInGoal");
}

/** The rule that forbids a line. */
export function ruleOf(refusal: Refusal): RuleName {
  return refusal instanceof ReadingRefusal ? refusal.reread : (refusal.rule as RuleName);
}

/** What a program must know to allow a move, the most particular rule first. */
export function rulesAllowing(move: Move, engine: Engine): RuleName[] {
  const { advance, roll, before, seat } = move;
  const isBlocked = roll === SIX && engine.isStartBlocked(before);
  if (!advance) return [...when(isBlocked, "blockedStart"), "pass"];
  const waits = engine.tokens.some(
    (token) => token.player.seat === seat && !engine.squareOf(token, before),
  );
  const declines = roll === SIX && waits && advance.from !== null && !isBlocked;
  return [
    ...when(meetsOnStart(move, engine), "safeSquare"),
    ...when(engine.victimsOf(move).length > 0, "capture"),
    ...when(passedBy(move, engine).length > 0, "passing"),
    ...when(isBlocked, "blockedStart"),
    ...when(declines, "mayEnter"),
    walkRule(move, engine),
  ];
}

/** The rule that says where the chosen token ends. */
export function walkRule({ advance }: Move, engine: Engine): RuleName {
  if (!advance || advance.from === null) return "enter";
  if (!engine.isInGoal(advance.to)) return "steps";
  if (!engine.isInGoal(advance.from)) return "reachGoal";
  return engine.rules.name === "course" ? "staysInGoal" : "movesInGoal";
}

/** The rule that says who moves next. */
export function turnRule({ position, engine }: RollStep, move: Move): RuleName {
  if (position.isOver) return "end";
  if (position.ranking.includes(move.seat)) return "finished";
  if (move.roll !== SIX) return "turnOrder";
  if (!move.advance) return "unplayedSix";
  return engine.victimsOf(move).length > 0 ? "captureWithSix" : "rollAgain";
}

/** Whether a move ends on another token where the classic rules have a safe square. */
export function meetsOnStart(move: Move, engine: Engine): boolean {
  const { name, size } = engine.rules;
  const isStart = (move.advance?.to ?? NaN) % (size - 1) === 0;
  return name === "classic" && isStart && engine.metBy(move).length > 0;
}

/** Whether a move ends in the goal, at the progress that a rival has in another goal. */
export function matchesRivalInGoal(move: Move, engine: Engine): boolean {
  const to = move.advance?.to;
  const isAsFar = (rival: Token): boolean => engine.progressOf(rival, move.before) === to;
  return engine.isInGoal(to) && rivalsOnBoard(move, engine).some(isAsFar);
}

/** The tokens between the two ends of a move. */
export function passedBy({ advance, before }: Move, engine: Engine): Token[] {
  if (!advance || advance.from === null) return [];
  const { route } = engine.tokenNamed(advance.token).player;
  const between = range(advance.from + 1, advance.to - 1).map((at) => route.squareAt(at));
  return engine.tokens.filter((token) => between.some((s) => s === engine.squareOf(token, before)));
}

function rivalsOnBoard({ seat, before }: Move, engine: Engine): Token[] {
  return engine.tokens.filter(
    (token) => token.player.seat !== seat && engine.squareOf(token, before),
  );
}
