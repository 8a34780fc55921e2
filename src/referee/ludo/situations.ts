// Each rule's situation, for every seat.
import { linesOf } from "../protocol.js";
import { FACES, isFace } from "../../games/ludo/die.js";
import { lapLength, ringIndexOf, ringLength } from "../../games/ludo/ring.js";
import type { Rules, Seat } from "../../games/ludo/rules.js";
import type { Progress } from "../../games/ludo/token.js";
import type { Engine } from "./engine.js";
import type { RollStep } from "./roll-step.js";
import { gameTo, type Target } from "./search.js";

/** A roll, the progress of the mover's first tokens, and that of the next player's. */
type Situation = readonly [roll: number, own: readonly Progress[], rival?: readonly Progress[]];

/** `gap` is how far the next player's start square is from the mover's. */
function situationsAt(gap: number, rules: Rules): Situation[] {
  const { size, goalSquares, tokensEach } = rules;
  const lap = lapLength(rules);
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
    [6, [null], [ringLength(size) - gap]], // a rival on the mover's start square
    [1, [lap - 2]],                  // the last square of the ring
    [2, [lap - 2]],                  // the first goal square
    [goalSquares, [lap - 1]],        // the last goal square
    [goalSquares + 1, [lap - 1]],    // one too far
    [2, [gap - 2], [lap]],           // a rival in its goal is out of reach
    [2, [lap - 2], [lap]],           // each player has a goal of their own
    [1, [lap, 3]],                   // a token in the goal
    [1, [lap - 1, lap]],             // the goal square is taken
    [goalSquares + 1, [lap - 1, 2]], // one too far, while another token could move
    [6, [lap - 1, ...home]],         // a six that cannot be played
    [6, [lap - 1, lap - 2]],         // the same, with two tokens on the ring
    [tokensEach, [lap - 1, ...home]], // the last token comes home
  ];
}

/** A position to try a roll in. A token whose progress is `undefined` may stand anywhere. */
export interface Plan extends Target {
  readonly toMove: Seat;
  readonly roll: number;
}

/** Each situation that the board and the tokens allow, for each seat. */
export function plansFor({ rules, tokens }: Engine): Plan[] {
  const { seats, size, tokensEach } = rules;
  const ring = ringLength(size);
  const ranked = seats.flatMap((seat, place) => {
    const next = seats[(place + 1) % seats.length] as Seat;
    const gap = (ringIndexOf(next, 0, size) - ringIndexOf(seat, 0, size) + ring) % ring;
    return situationsAt(gap, rules).flatMap(([roll, own, rival = []], rank) => {
      if (!isFace(roll) || Math.max(own.length, rival.length) > tokensEach) return [];
      const places = { [seat]: own, [next]: rival };
      const progress = tokens.map(({ player, number }) => places[player.seat]?.[number - 1]);
      return { progress, toMove: seat, roll, rank };
    });
  });
  return ranked.sort((one, other) => one.rank - other.rank);
}

/** Games that reach a situation, try each forbidden choice there, and then the first legal one. */
export function* situations(engine: Engine): Iterable<string[]> {
  for (const plan of plansFor(engine)) {
    const steps = gameTo(plan, engine);
    if (!steps) continue;
    for (const ending of endings(steps.at(-1) as RollStep, plan.roll)) {
      yield [...linesOf(steps), ...ending];
    }
  }
}

/** A choice that loses the turn needs a game of its own. */
function endings(step: RollStep, roll: number): string[][] {
  const { legal, forbidden } = step.linesWith(roll);
  const refused = forbidden.filter((line) => step.next(line)?.isForbidden);
  const forfeits = forbidden.filter((line) => !refused.includes(line));
  const move = legal[0] as string;
  const next = step.next(move);
  const afterTheEnd = next?.isOver ? FACES.flatMap((face) => next.linesWith(face).forbidden) : [];
  return [[...refused, move, ...afterTheEnd], ...forfeits.map((line) => [line])];
}
