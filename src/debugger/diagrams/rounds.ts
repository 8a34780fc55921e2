// Folds what a frame did into the telling rounds of its loops.

/** If fewer rounds than these make a call, they are drawn one by one. */
export const MIN_ROUNDS = 3;
const MAX_ROUNDS_SHOWN = 3;

/** One round of a loop, standing for all. */
export interface Round<Inner> {
  readonly kind: "round";
  /** Counted from 1. */
  readonly number: number;
  readonly of: number;
  readonly items: readonly (Inner | Round<Inner>)[];
}

/** A statement that a frame comes to, or one of the calls that the statement makes. */
export interface Happening<Call> {
  /** The same for two happenings only if a loop has come round between them. */
  readonly key: string;
  /** The key of the statement. */
  readonly statement: string;
  readonly call?: Call;
}

/** What happens again begins a loop, which goes on while anything in it recurs. */
export function folded<Call>(all: readonly Happening<Call>[]): (Call | Round<Call>)[] {
  const lastTime = new Map<string, number>();
  all.forEach(({ key }, index) => lastTime.set(key, index));
  const items: (Call | Round<Call>)[][] = [];
  for (let start = 0, end = 0; start < all.length; start = ++end) {
    const starts: number[] = [];
    for (let index = start; index <= end; index++) {
      const { key } = all[index] as Happening<Call>;
      end = Math.max(end, lastTime.get(key) ?? end);
      if (key === all[start]?.key) starts.push(index);
    }
    const rounds = starts.map((from, index) => all.slice(from, starts[index + 1] ?? end + 1));
    // A loop's first line is also passed on the way in and out.
    items.push(loopOf(rounds.filter((round) => round.length > 1 || round[0]?.call)));
  }
  return items.flat();
}

function loopOf<Call>(rounds: Happening<Call>[][]): (Call | Round<Call>)[] {
  const isOneStatement = (round: Happening<Call>[] = []): boolean =>
    round.every(({ statement }) => statement === round[0]?.statement);
  // The test that ends a loop is no round of it.
  const lastTest = isOneStatement(rounds.at(-1)) && !isOneStatement(rounds[0]) ? rounds.pop() : [];
  const calling = rounds.filter((round) => round.some(({ call }) => call));
  const shown = calling.length < MIN_ROUNDS ? calling.flatMap(unfolded) : telling(rounds);
  return [...shown, ...unfolded(lastTest ?? [])];
}

function unfolded<Call>([first, ...rest]: readonly Happening<Call>[]): (Call | Round<Call>)[] {
  return [...(first?.call ? [first.call] : []), ...folded(rest)];
}

/** The rounds that make a call which no earlier round has made. */
function telling<Call>(rounds: readonly Happening<Call>[][]): Round<Call>[] {
  const seen = new Set<string>();
  const shown: Round<Call>[] = [];
  for (const [index, round] of rounds.entries()) {
    if (shown.length === MAX_ROUNDS_SHOWN) break;
    if (round.every(({ key, call }) => !call || seen.has(key))) continue;
    for (const { key } of round) seen.add(key);
    shown.push({ kind: "round", number: index + 1, of: rounds.length, items: unfolded(round) });
  }
  return shown;
}
