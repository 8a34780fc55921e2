// Boards that no preset has, as students build them: another ring, a longer goal, more tokens.
import { InputError } from "../../input/input-error.js";
import { lapLength, ringLength } from "./ring.js";
import { classic, course, isClassicSize, SEATS, type Rules } from "./rules.js";

/** How a board departs from its preset's. What is left out stays as the preset has it. */
export interface Dimensions {
  /** How many squares the ring has. */
  readonly ring?: number;
  /** How many of them a token walks, if it turns into its goal one square early. */
  readonly lap?: number;
  /** How many squares a goal has. */
  readonly goal?: number;
  /** How many tokens each player has. */
  readonly tokens?: number;
}

/** The largest board still fits into half a terminal, and a corner has room for four tokens. */
const LIMITS = { ring: [8, 144], goal: [1, 17], tokens: [1, 4] } as const;

/** The same rules on another board. One that cannot be played on is refused with the cause. */
export function resized(rules: Rules, dimensions: Dimensions): Rules {
  const { ring = ringLength(rules.size), lap = ring, goal = rules.goalSquares } = dimensions;
  const { tokens = Math.min(rules.tokensEach, goal) } = dimensions;
  checkRange("ring", "a ring has", ring, "squares");
  checkRange("goal", "a goal has", goal, "squares");
  checkRange("tokens", "a player has", tokens, "tokens");
  if (ring % SEATS.length !== 0) {
    throw new InputError(
      `four seats share the ring, so its length is a multiple of 4, not ${ring}`,
    );
  }
  if (lap !== ring && lap !== ring - 1) {
    throw new InputError(`a lap of this ring has ${ring} or ${ring - 1} squares, not ${lap}`);
  }
  if (tokens > goal) {
    throw new InputError(`${tokens} tokens need a goal of at least ${tokens} squares, not ${goal}`);
  }
  const size = ring / SEATS.length + 1;
  return { ...rules, size, hasShortLap: lap < ring, goalSquares: goal, tokensEach: tokens };
}

/** What a record says of a board: its side, or all its dimensions if its preset has no such board. */
export function dimensionsOf(rules: Rules): Dimensions | { size: number } {
  const { name, size, hasShortLap, goalSquares: goal, tokensEach: tokens } = rules;
  const preset = name === "classic" && isClassicSize(size) ? classic({ size }) : course();
  const isPreset =
    !hasShortLap &&
    size === preset.size &&
    goal === preset.goalSquares &&
    tokens === preset.tokensEach;
  return isPreset ? { size } : { ring: ringLength(size), lap: lapLength(rules), goal, tokens };
}

function checkRange(part: keyof typeof LIMITS, subject: string, count: number, unit: string): void {
  const [least, most] = LIMITS[part];
  if (Number.isInteger(count) && count >= least && count <= most) return;
  throw new InputError(`${subject} ${least} to ${most} ${unit}, not ${count}`);
}
