// Each rule's situation, for every seat.
import { linesOf } from "../protocol.js";
import { FACES, isFace } from "../../games/ludo/die.js";
import { ringIndexOf, ringLength } from "../../games/ludo/ring.js";
import type { Rules, Seat } from "../../games/ludo/rules.js";
import type { Progress } from "../../games/ludo/token.js";
import type { Engine } from "./engine.js";
import type { RollStep } from "./roll-step.js";
import { gameTo } from "./search.js";

/** A roll, the progress of the mover's first tokens, and that of the next player's. */
type Situation = readonly [roll: number, own: readonly Progress[], rival?: readonly Progress[]];

/** `gap` is how far the next player's start square is from the mover's. */
function situationsAt(gap: number, { size, goalSquares, tokensEach }: Rules): Situation[] {
  const lap = ringLength(size);
  const home = Array.from({ length: tokensEach - 1 }, (_, index) => lap + index);
  // prettier-ignore
  return [
    [3, [null]],                     // nothing can move
    [6, [null]],                     // entering
    [3, [2]],                        // a plain move
    [6, [2, null]],                  // a six, with a token in the corner
    [3, [5, 2]],                     // the second token would land on the first
    [4, [2, 4]],                     // passing one's own token
    [6, [4, 2]],                     // a six, with both on the board
    [2, [1], [3]],                   // the same progress is not the same square
    [4, [gap + 1], [3]],             // passing a rival
    [2, [gap + 1], [3]],             // a capture
    [6, [0, null]],                  // the start square is blocked
    [6, [2, 0, null]],               // the same, with a third token that could move
    [6, [gap - 3, 2], [3]],          // a capture with a six
    [2, [gap + 1], [3, 0]],          // a capture, while the victim's start square is taken
    [2, [gap - 2], [0]],             // a rival on its start square
    [6, [null], [lap - gap]],        // a rival on the mover's start square
    [1, [lap - 2]],                  // the last square of the ring
    [2, [lap - 2]],                  // the first goal square
    [goalSquares, [lap - 1]],        // the last goal square
    [goalSquares + 1, [lap - 1]],    // one too far
    [2, [gap - 2], [lap]],           // a rival in its goal is out of reach
    [2, [lap - 2], [lap]],           // each player has a goal of their own
    [1, [lap, 3]],                   // a token in the goal
    [1, [lap - 1, lap]],             // the goal square is taken
    [6, [lap - 1, ...home]],         // a six that cannot be played
    [tokensEach, [lap - 1, ...home]], // the last token comes home
  ];
}

/** Games that reach a situation, try each forbidden choice there, and then the first legal one. */
export function* situations(engine: Engine): Iterable<string[]> {
  const { rules, tokens } = engine;
  const { seats, size, tokensEach } = rules;
  const plans = seats.flatMap((seat, place) => {
    const next = seats[(place + 1) % seats.length] as Seat;
    const lap = ringLength(size);
    const gap = (ringIndexOf(next, 0, size) - ringIndexOf(seat, 0, size) + lap) % lap;
    return situationsAt(gap, rules).map((situation, rank) => ({ seat, next, situation, rank }));
  });
  for (const { seat, next, situation } of plans.sort((one, other) => one.rank - other.rank)) {
    const [roll, own, rival = []] = situation;
    if (!isFace(roll) || Math.max(own.length, rival.length) > tokensEach) continue;
    const places = { [seat]: own, [next]: rival };
    const progress = tokens.map(({ player, number }) => places[player.seat]?.[number - 1]);
    const steps = gameTo({ progress, toMove: seat }, engine);
    if (steps) yield [...linesOf(steps), ...linesFrom(steps.at(-1) as RollStep, roll)];
  }
}

function linesFrom(step: RollStep, roll: number): string[] {
  const { legal, forbidden } = step.linesWith(roll);
  const move = legal[0] as string;
  const next = step.next(move);
  const afterTheEnd = next?.isOver ? FACES.flatMap((face) => next.linesWith(face).forbidden) : [];
  return [...forbidden, move, ...afterTheEnd];
}
