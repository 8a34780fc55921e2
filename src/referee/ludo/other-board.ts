// Measures the board of a program whose answers differ, in case it has built another than ours.
import type { OtherBoard } from "../protocol.js";
import { FACES } from "../../games/ludo/die.js";
import { lapLength, ringLength } from "../../games/ludo/ring.js";
import { PRESETS, SEATS, SIX, type Rules, type Seat } from "../../games/ludo/rules.js";
import { counted } from "../../moldable/label.js";
import { standingOf, type Standing } from "./answer.js";
import { rollLine } from "./lines.js";
import type { RuleName } from "./rule-texts.js";

type Ask = (line: string) => Promise<string>;

/** A token that comes this far has no goal to stop it. */
const FARTHEST = 170;

/** Where routes meet and end depends on the ring, and so does every rule about that. */
// prettier-ignore
const OF_THE_RING: readonly (RuleName | "aroundTheRing")[] = [
  "passing", "capture", "capturedTo", "captureWithSix", "othersStay", "safeSquare", "reachGoal",
  "ownGoal", "exactRoll", "staysInGoal", "movesInGoal", "unplayedSix", "aroundTheRing", "finished",
  "end", "gameOver", "steps",
];

/** The players and the board, for a title. */
export function boardOf(rules: Rules): string {
  const { seats, tokensEach, size, goalSquares } = rules;
  const players = `${seats.length} players with ${counted(tokensEach, "token")}`;
  return `${players}, ring of ${ringLength(size)}, goal of ${goalSquares}`;
}

/** Measures with `roll` lines. Those in between pass. */
export function measureByRolls(ask: Ask, rules: Rules): Promise<OtherBoard | undefined> {
  return measure(rules, ask, async (standing, seat, token, roll) => {
    for (let passes = 0; standing.toMove !== seat && passes < SEATS.length; passes++) {
      standing = standingOf(await ask(rollLine(1, 0)));
    }
    return standing.toMove === seat ? standingOf(await ask(rollLine(roll, token))) : standing;
  });
}

/** Measures with `play` lines. */
export function measureByPlays(ask: Ask, rules: Rules): Promise<OtherBoard | undefined> {
  return measure(rules, ask, async (_, seat, token, roll) =>
    standingOf(await ask(`play ${seat} ${token} ${roll}`)),
  );
}

/** Without rules of play no token stops or captures. But on a shorter ring it comes round to 0. */
export async function measureByMoves(ask: Ask, rules: Rules): Promise<OtherBoard | undefined> {
  await ask("new");
  await ask("place A 1 0");
  let last = 0;
  while (last < FARTHEST && standingOf(await ask("move A 1 1")).progress[0] === last + 1) last++;
  const ring = last + 1 - rules.goalSquares;
  return ring >= 2 * SEATS.length && ring % SEATS.length === 0
    ? otherBoard(rules, ring, ring, rules.goalSquares)
    : undefined;
}

/** Gives a seat's token a roll, in a game that stands somehow. */
type Roller = (standing: Standing, seat: Seat, token: number, roll: number) => Promise<Standing>;

async function measure(rules: Rules, ask: Ask, roller: Roller): Promise<OtherBoard | undefined> {
  const [, rival = "B"] = rules.seats;
  let standing: Standing = { toMove: null, progress: [] };
  const begin = async (): Promise<unknown> => (standing = standingOf(await ask("new")));
  const placeOf = (seat: Seat): number | null =>
    standing.progress[rules.seats.indexOf(seat) * rules.tokensEach] ?? null;
  const reaches = async (seat: Seat, roll: number, to: number): Promise<boolean> => {
    standing = await roller(standing, seat, 1, roll);
    return placeOf(seat) === to;
  };

  /** How far a token comes by ones, up to some progress. */
  async function walk(limit: number): Promise<number> {
    await begin();
    let at = (await reaches("A", SIX, 0)) ? 0 : -1;
    while (at >= 0 && at < limit && (await reaches("A", 1, at + 1))) at++;
    return at;
  }

  /** A gains a square a round on the next player, and captures once it has made up the gap. */
  async function chase(): Promise<number | undefined> {
    await begin();
    if (!(await reaches("A", SIX, 0)) || !(await reaches("A", 1, 1))) return undefined;
    if (!(await reaches(rival, SIX, 0))) return undefined;
    for (let round = 1; round < FARTHEST / 2; round++) {
      // After a six that earns no other roll, it may be either player's turn.
      for (const seat of standing.toMove === "A" ? ["A" as const, rival] : [rival, "A" as const]) {
        const [own, other] = [placeOf("A") ?? 0, placeOf(rival) ?? 0];
        const [roll, from] = seat === "A" ? [2, own] : [1, other];
        if (!(await reaches(seat, roll, from + roll))) return undefined;
        const isCaught = seat === "A" && placeOf(rival) !== other;
        if (isCaught) return ((own + roll - other) * SEATS.length) / SEATS.indexOf(rival);
      }
    }
    return undefined;
  }

  const stop = await walk(FARTHEST);
  if (stop < SIX || stop === FARTHEST) return undefined;
  // A token that stays on its first goal square leaves the goal's length to larger rolls.
  let last = stop;
  for (const roll of FACES.slice(1)) {
    await walk(stop - 1);
    // A six could be bound to bring out another token, unless one has come out already.
    if (roll === SIX && rules.tokensEach > 1) standing = await roller(standing, "A", 2, SIX);
    if (!(await reaches("A", roll, stop - 1 + roll))) break;
    last = stop - 1 + roll;
  }
  const staysInGoal = last > stop;
  const guess = staysInGoal
    ? Math.ceil(stop / SEATS.length) * SEATS.length
    : ringLength(rules.size);
  const ring = (await chase()) ?? guess;
  const lap = staysInGoal ? stop : ring - Number(rules.hasShortLap);
  if (ring % SEATS.length !== 0 || (lap !== ring && lap !== ring - 1)) return undefined;
  // No roll reaches beyond the sixth square of a goal.
  const isLonger = staysInGoal && last - lap + 1 === SIX && rules.goalSquares > SIX;
  return otherBoard(rules, ring, lap, isLonger ? rules.goalSquares : last - lap + 1);
}

function otherBoard(
  rules: Rules,
  ring: number,
  lap: number,
  measured: number,
): OtherBoard | undefined {
  const isSameRing = ring === ringLength(rules.size) && lap === lapLength(rules);
  // A goal that could not hold the tokens is a fault, and no other board.
  const goal = measured < rules.tokensEach ? rules.goalSquares : measured;
  if (isSameRing && goal === rules.goalSquares) return undefined;
  const usual = PRESETS[rules.name]();
  const flags = [
    ...(isSameRing && ring === ringLength(usual.size) ? [] : [`--ring ${ring}`]),
    ...(lap === ring ? [] : [`--lap ${lap}`]),
    ...(goal === rules.goalSquares && goal === usual.goalSquares ? [] : [`--goal ${goal}`]),
  ];
  return { flags: flags.join(" "), rules: isSameRing ? [] : OF_THE_RING };
}
