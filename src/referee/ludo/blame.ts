// Which rules could be behind a wrong answer. One fault shows in many ways, and each way names it.
import { when, type Blame } from "../protocol.js";
import { Move } from "../../games/ludo/move.js";
import { Refusal } from "../../games/ludo/refusal.js";
import { SIX, type Seat } from "../../games/ludo/rules.js";
import type { Token } from "../../games/ludo/token.js";
import type { Standing } from "./answer.js";
import { seatAfter, type Engine } from "./engine.js";
import type { RollStep } from "./roll-step.js";
import type { RuleName } from "./rule-texts.js";
import { matchesRivalInGoal, meetsOnStart, passedBy, ruleOf } from "./rules-tested.js";
import { rulesAllowing, turnRule, walkRule } from "./rules-tested.js";

/** What an answer that is not ours says about the rules. */
export function blame(step: RollStep, theirs: Standing): Blame {
  const { verdict, engine, before, position, choice } = step;
  if (!verdict) return { suspects: ["newGame"] };
  const unlike = ({ progress }: Standing): Token[] =>
    engine.tokens.filter((_, index) => progress[index] !== theirs.progress[index]);
  const [moved, misplaced] = [unlike(before), unlike(position)];
  if (before.isOver) return { suspects: ["gameOver"] };

  const seat = before.toMove as Seat;
  const isFairTurn = theirs.toMove === seat || theirs.toMove === seatAfter(seat, before);
  if (moved.length === 0 && isFairTurn && engine.leavesTurnOpen(verdict, choice)) {
    return { suspects: [], kept: step.rules };
  }
  if (verdict instanceof Refusal) return blameRefusal(step, verdict, moved, theirs);
  if (misplaced.length > 0) {
    // A move that was not made at all leaves the turn where it was, and says nothing about it.
    const isTurnWrong = moved.length > 0 && theirs.toMove !== position.toMove;
    const doubted = when(isTurnWrong, turnRule(step, verdict));
    return { suspects: placeSuspects(step, verdict, moved, misplaced), doubted };
  }
  const suspects = turnSuspects(step, verdict, theirs);
  return { suspects, kept: step.rules.filter((rule) => !suspects.includes(rule as RuleName)) };
}

/** The program has played a line that the rules forbid, or has let it cost the turn. */
function blameRefusal(step: RollStep, refusal: Refusal, moved: Token[], theirs: Standing): Blame {
  const { engine, before, choice } = step;
  const rule = ruleOf(refusal);
  if (choice > 0 && moved.length === 0) {
    if (step.isForbidden) return { suspects: ["forbidden"], kept: [rule] };
    return { suspects: theirs.toMove === before.toMove ? [rule] : ["turnOrder"] };
  }
  // These two forbid a line only because another is legal, which the program may not see.
  if (choice === 0 || refusal.rule === "mustEnter") {
    const legal = engine.verdicts(before, refusal.roll).filter((each) => each instanceof Move);
    return { suspects: [rule, ...legal.flatMap((move) => rulesNeeded(move, engine))] };
  }
  const token = engine.tokenNamed(refusal.token as string);
  const from = engine.progressOf(token, before);
  const to = from === null ? 0 : from + refusal.roll;
  const isOnTarget = theirs.progress[engine.tokens.indexOf(token)] === to;
  const isOfTarget = rule === "ownToken" || rule === "exactRoll";
  // A token that goes too far or not far enough misses what would have stopped it.
  if (isOnTarget || !isOfTarget) return { suspects: [rule] };
  return { suspects: [rule, from === null ? "enter" : "steps"] };
}

/** A legal line has left some token in the wrong place. */
function placeSuspects(step: RollStep, move: Move, moved: Token[], misplaced: Token[]): RuleName[] {
  const { engine } = step;
  if (!move.advance) return [...rulesAllowing(move, engine), ...rulesForcingPass(step, move)];
  if (moved.length === 0) return rulesNeeded(move, engine);
  if (misplaced.some(({ name }) => name === move.advance?.token)) {
    return [walkRule(move, engine), ...rulesNeeded(move, engine)];
  }
  const token = misplaced[0] as Token;
  const isVictim = engine.victimsOf(move).includes(token);
  if (isVictim && moved.includes(token)) return ["capturedTo"];
  // A game that mistakes which squares are the same both misses captures and makes wrong ones.
  const missed: RuleName[] = isVictim ? ["capture", "othersStay"] : [];
  if (engine.metBy(move).includes(token) && meetsOnStart(move, engine)) {
    return ["safeSquare", ...missed];
  }
  if (isVictim) return missed;
  if (passedBy(move, engine).includes(token)) return ["passing"];
  const isRival = token.player.seat !== move.seat;
  const places = [move.advance.to, engine.progressOf(token, move.before)];
  return [isRival && places.some((place) => engine.isInGoal(place)) ? "ownGoal" : "othersStay"];
}

/** All tokens stand right after a legal line, but the wrong player is to move. */
function turnSuspects(step: RollStep, move: Move, { toMove }: Standing): RuleName[] {
  const { position, engine } = step;
  const rule = turnRule(step, move);
  if (toMove === null) return ["end"];
  if (step.isOver) return ["end", ...when(engine.rules.playsForEveryPlace, "finished")];
  if (position.ranking.some((seat) => seat === toMove)) return ["finished"];
  if (toMove === move.seat) {
    if (move.advance) return [rule];
    const refusers: RuleName[] = ["pass", ...rulesForcingPass(step, move)];
    return move.roll === SIX ? [rule, ...refusers] : [...refusers, rule];
  }
  // A game that takes a player for finished too soon passes that player over.
  const isHome = (token: Token): boolean =>
    token.player.seat === position.toMove && engine.isInGoal(engine.progressOf(token, position));
  const early = when(engine.rules.playsForEveryPlace && engine.tokens.some(isHome), "end");
  return [rule, position.toMove === move.seat ? "rollAgain" : "turnOrder", ...early];
}

/** A program that refuses a legal move is wrong about one of these. */
function rulesNeeded(move: Move, engine: Engine): RuleName[] {
  return [
    ...when(matchesRivalInGoal(move, engine), "ownGoal"),
    ...rulesAllowing(move, engine),
    ...when(typeof move.advance?.from === "number", "steps"),
  ];
}

/** A program that refuses a pass may think that one of these lets a token move. */
function rulesForcingPass({ engine }: RollStep, { before, roll }: Move): RuleName[] {
  return engine
    .verdicts(before, roll)
    .filter((verdict) => verdict instanceof Refusal)
    .map(ruleOf)
    .flatMap((rule) => [rule, ...when(rule === "exactRoll" || rule === "ownToken", "steps")]);
}
