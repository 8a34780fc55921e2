// The calls of a run, and the loops that repeat them, from its trace alone.
import type { Trace } from "../trace.js";

/** Fewer rounds than these are drawn one by one. */
const MIN_ROUNDS = 3;
const MAX_ROUNDS_SHOWN = 3;

const MODULE = "(module)";

/** The names that a call stack gives to callbacks and lambdas. */
const CALLBACK = / › |^\(anonymous\)$|\blambda\b/;

/** Some steps in a row, both ends included, which belong to a frame at some depth. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly depth: number;
}

/** One round of a loop, standing for all. */
export interface Round<Inner> {
  readonly kind: "round";
  /** Counted from 1. Only rounds that call something are counted. */
  readonly number: number;
  readonly of: number;
  readonly items: readonly (Inner | Round<Inner>)[];
}

/** One call, from its first step to its last. */
export interface Call extends Span {
  readonly kind: "call";
}

/** The calls that one statement makes, once. */
interface Statement {
  readonly site: number;
  readonly calls: Call[];
}

/** The whole call to which a step belongs. */
export function callAround(trace: Trace, step: number): Call {
  const depth = trace.depthAt(step);
  const isInside = (other: number): boolean => trace.depthAt(other) === depth;
  let [first, next] = [step, trace.nearest(step, 1, depth)];
  while (!trace.beginsFrame(first) && isInside(trace.nearest(first, -1, depth)))
    first = trace.nearest(first, -1, depth);
  while (isInside(next) && !trace.beginsFrame(next)) next = trace.nearest(next, 1, depth);
  return { kind: "call", first, last: trace.lastBefore(next, first), depth };
}

/** The steps that a frame takes on the line at which it stands, with the calls that it makes there. */
export function lineAround(trace: Trace, step: number): Span {
  const call = callAround(trace, step);
  const { line } = trace.siteAt(step);
  let next = trace.nearest(step, 1, call.depth);
  while (next <= call.last && trace.siteAt(next).line === line)
    next = trace.nearest(next, 1, call.depth);
  return { first: step, last: Math.min(trace.lastBefore(next, step), call.last), depth: call.depth };
}

/** The last step that a call takes itself, and the one at which it returns a value or throws. */
export function exitOf(trace: Trace, call: Span): { step: number; outcome?: number } {
  const step = trace.nearest(call.last + 1, -1, call.depth, trace.threadAt(call.first));
  if (trace.isThrow(call.last)) return { step, outcome: call.last };
  // A `finally` block takes its steps after the return.
  for (let own = step; own >= call.first; own = trace.nearest(own, -1, call.depth)) {
    const { kind } = trace.siteAt(own);
    if (kind === "return") return { step, outcome: own };
    if (kind === "end") break;
  }
  return { step };
}

/** The calls that are made directly in a span, with its loops folded. */
export function callsIn(trace: Trace, span: Span): (Call | Round<Call>)[] {
  const statements: Statement[] = [];
  collect(trace, span, statements);
  return folded(statements);
}

/** A callback is part of the method that wrote it, so its calls count as that method's own. */
function collect(trace: Trace, span: Span, statements: Statement[]): void {
  const ownerAt = (step: number): string => trace.siteAt(step).owner;
  let [site, calls]: [number, Call[]] = [0, []];
  const finish = (): void => {
    // One statement loops too, when it hands a named function to `map` or `sort`.
    const isLoop = calls.length >= MIN_ROUNDS && new Set(calls.map(({ first }) => ownerAt(first))).size === 1;
    if (isLoop) for (const call of calls) statements.push({ site: -site, calls: [call] });
    else if (calls.length > 0) statements.push({ site, calls });
    calls = [];
  };
  for (let step = span.first; step <= span.last; step++) {
    const isOwn = trace.depthAt(step) <= span.depth;
    if (isOwn) {
      finish();
      site = trace.siteNumberAt(step);
    }
    // In a whole run, a timer or the rest of an async call begins with no caller at all.
    const isTask = step > span.first && trace.beginsFrame(step) && ownerAt(step) !== MODULE;
    if (isOwn && !isTask) continue;
    const call = callFrom(trace, step);
    if (CALLBACK.test(ownerAt(step))) {
      finish();
      collect(trace, call, statements);
    } else calls.push(call);
    step = call.last;
  }
  finish();
}

function callFrom(trace: Trace, first: number): Call {
  const depth = trace.depthAt(first);
  let next = trace.nearest(first, 1, depth);
  while (trace.depthAt(next) === depth && !trace.beginsFrame(next))
    next = trace.nearest(next, 1, depth);
  return { kind: "call", first, last: trace.lastBefore(next, first), depth };
}

/** A statement that runs again begins a loop, which goes on while any of its statements recurs. */
function folded(statements: readonly Statement[]): (Call | Round<Call>)[] {
  const lastRun = new Map(statements.map(({ site }, index) => [site, index]));
  const items: (Call | Round<Call>)[] = [];
  for (let start = 0, end = 0; start < statements.length; start = ++end) {
    const rounds: Statement[][] = [];
    for (let index = start; index <= end; index++) {
      const statement = statements[index] as Statement;
      end = Math.max(end, lastRun.get(statement.site) ?? end);
      if (statement.site === statements[start]?.site) rounds.push([]);
      rounds.at(-1)?.push(statement);
    }
    items.push(...(rounds.length < MIN_ROUNDS ? rounds.flatMap(unfolded) : telling(rounds)));
  }
  return items;
}

function unfolded([first, ...rest]: readonly Statement[]): (Call | Round<Call>)[] {
  return [...(first?.calls ?? []), ...folded(rest)];
}

/** The first round, and those that run a statement which no earlier round has run. */
function telling(rounds: readonly Statement[][]): Round<Call>[] {
  const seen = new Set<number>();
  const shown: Round<Call>[] = [];
  for (const [index, round] of rounds.entries()) {
    if (shown.length === MAX_ROUNDS_SHOWN || round.every(({ site }) => seen.has(site))) continue;
    for (const { site } of round) seen.add(site);
    shown.push({ kind: "round", number: index + 1, of: rounds.length, items: unfolded(round) });
  }
  return shown;
}
