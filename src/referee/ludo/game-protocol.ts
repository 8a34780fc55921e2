// The whole game, in the lines `new` and `roll DIE TOKEN`.
import { linesOf, type Protocol } from "../protocol.js";
import { range } from "../../games/definition.js";
import type { Rules } from "../../games/ludo/rules.js";
import type { Token } from "../../games/ludo/token.js";
import { Engine } from "./engine.js";
import { rollLine } from "./lines.js";
import { boardOf, measureByRolls } from "./other-board.js";
import { RollStep } from "./roll-step.js";
import { readingsOf, ruleTexts, UNAVOIDABLE } from "./rule-texts.js";
import { gameTo } from "./search.js";
import { situations } from "./situations.js";

/** The protocol of a whole game under some rules. */
export function gameProtocol(rules: Rules): Protocol {
  return {
    title: `Ludo, ${rules.name} rules, ${boardOf(rules)}`,
    rules: ruleTexts(rules),
    unavoidable: UNAVOIDABLE,
    readings: readingsOf(rules),
    beyond: [
      "your die, and how your board is drawn",
      ...(rules.name === "classic" ? ["the roll for who begins, and the list of places"] : []),
    ],
    begin: (line, readings) =>
      line === "new" ? new RollStep(new Engine(rules, readings)) : undefined,
    randomBeginning: () => "new",
    situations: (readings) => situations(new Engine(rules, readings)),
    simpler,
    measure: (ask) => measureByRolls(ask, rules),
  };
}

/** Leaving lines out upsets whose turn it is, so a quicker way to the last position is sought. */
function* simpler(steps: readonly RollStep[]): Iterable<string[]> {
  const last = steps.at(-1) as RollStep;
  const { engine, verdict, before, choice } = last;
  if (!verdict) return;
  // A program that is wrong about a pass is often wrong about one token, which names the rule better.
  for (const token of choice === 0 ? range(1, engine.rules.tokensEach) : []) {
    yield [...linesOf(steps.slice(0, -1)), rollLine(verdict.roll, token)];
  }
  for (const kept of tokensThatMayMatter(last)) {
    const progress = engine.tokens.map((token, index) =>
      kept.includes(token) ? before.progress[index] : undefined,
    );
    const quicker = gameTo({ progress, toMove: before.toMove }, engine);
    if (quicker && quicker.length < steps.length - 1) yield [...linesOf(quicker), last.line];
  }
}

/** Ever larger sets of tokens, of which one may be all that a fault needs. */
function tokensThatMayMatter({ engine, before, choice }: RollStep): (readonly Token[])[] {
  const ofSeat = (seat: unknown): Token[] => engine.tokens.filter((t) => t.player.seat === seat);
  // A game is only over with all of the winner's tokens in the goal.
  const own = ofSeat(before.toMove ?? before.ranking[0]);
  const chosen = own.filter(({ number }) => before.isOver || number === choice);
  const others = engine.tokens.filter((t) => !chosen.includes(t) && engine.squareOf(t, before));
  return [
    chosen,
    own,
    ...others.map((other) => [...chosen, other]),
    ...engine.rules.seats.map((seat) => [...own, ...ofSeat(seat)]),
    engine.tokens,
  ];
}
