// Only `new` and `roll` are sent, so a position has to be reached by legal moves.
import { FACES } from "../../games/ludo/die.js";
import type { Position } from "../../games/ludo/game.js";
import { Move } from "../../games/ludo/move.js";
import { SIX, type Seat } from "../../games/ludo/rules.js";
import type { Progress } from "../../games/ludo/token.js";
import type { Engine } from "./engine.js";
import { RollStep } from "./roll-step.js";

/** The search gives up after so many positions, as some targets cannot be reached. */
const MAX_POSITIONS = 400;

/** How much more the lines yet to come count than those so far. Quick matters more than shortest. */
const WEIGHT = 2;

/** A position to reach. A token whose progress is `undefined` may stand anywhere. */
export interface Target {
  readonly progress: readonly (Progress | undefined)[];
  readonly toMove: Seat | null;
}

/** A short game that reaches a target, found by a weighted A* search. */
export function gameTo(target: Target, engine: Engine): RollStep[] | undefined {
  const first = new RollStep(engine);
  /** The games to go on with, the most promising one last. */
  const open = [{ steps: [first], cost: 0 }];
  const seen = new Set([first.answer]);
  for (let count = 0; count < MAX_POSITIONS; count++) {
    const best = open.pop();
    if (!best) break;
    const { position } = best.steps.at(-1) as RollStep;
    if (isAt(target, position)) return best.steps;
    for (const step of stepsTowards(target, position, engine).reverse()) {
      const cost = best.steps.length + WEIGHT * distanceTo(target, step.position);
      if (cost === Infinity || seen.has(step.answer)) continue;
      seen.add(step.answer);
      const place = open.findLastIndex((other) => other.cost >= cost) + 1;
      open.splice(place, 0, { steps: [...best.steps, step], cost });
    }
  }
  return undefined;
}

function isAt({ progress, toMove }: Target, position: Position): boolean {
  const isThere = (wanted: Progress | undefined, index: number): boolean =>
    wanted === undefined || wanted === position.progress[index];
  return position.toMove === toMove && progress.every(isThere);
}

/** The legal steps that are worth a try. A token that may stand anywhere only uses up rolls. */
function stepsTowards(target: Target, position: Position, engine: Engine): RollStep[] {
  const own = target.progress.filter((_, at) => engine.tokens[at]?.player.seat === position.toMove);
  const legal = FACES.flatMap((roll) =>
    engine.verdicts(position, roll).flatMap((move, choice) => {
      return move instanceof Move ? { move, choice, wanted: own[choice - 1] } : [];
    }),
  );
  const onward = legal.filter(({ move, wanted }) => (move.advance?.to ?? 0) <= (wanted ?? -1));
  const idle = legal.filter(({ wanted }) => wanted === undefined);
  const isBystander = own.every((wanted) => wanted === undefined);
  const idleSix = isBystander ? [] : idle.filter(({ move }) => move.roll === SIX).slice(0, 1);
  return [...idle.slice(0, 1), ...idleSix, ...onward].map(
    ({ move, choice }) => new RollStep(engine, move, choice),
  );
}

/**
 * About how many lines are yet to be sent. Sixes keep the turn, so they cost a line each, while
 * what is left over of each token's way costs a whole round. A token that has gone too far is lost.
 */
function distanceTo(target: Target, { rules, progress, toMove }: Position): number {
  const { seats, tokensEach } = rules;
  const pips = (place: Progress = null): number => (place === null ? 0 : SIX + place);
  const left = target.progress.map((wanted, index) =>
    wanted === undefined ? 0 : pips(wanted) - pips(progress[index]),
  );
  if (left.some((way) => way < 0)) return Infinity;
  const waits = seats.map((seat, place) => {
    const own = left.slice(place * tokensEach, (place + 1) * tokensEach);
    const turns = own.filter((way) => way % SIX > 0).length + Number(seat === target.toMove);
    if (turns === 0 && own.every((way) => way === 0)) return 0;
    const untilTurn = (place - seats.indexOf(toMove ?? seat) + seats.length) % seats.length;
    return untilTurn + Math.max(0, turns - 1) * seats.length + Number(seat !== target.toMove);
  });
  return left.reduce((sixes, way) => sixes + Math.floor(way / SIX), Math.max(...waits));
}
