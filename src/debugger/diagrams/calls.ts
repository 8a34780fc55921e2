// The calls of a run, from its trace.
import { groupBy } from "../../moldable/collections.js";
import type { Recorded } from "../recorded.js";
import type { Trace } from "../trace.js";
import { isRepeatedBy } from "./repetition.js";
import { folded, type Happening, type Round } from "./rounds.js";

const MODULE = "(module)";

/** The names that a call stack gives to callbacks and lambdas. */
const CALLBACK = / › |^\(anonymous\)$|\blambda\b/;

/** Some steps in a row, both ends included, which belong to a frame at some depth. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly depth: number;
  /** What is left of it after an `await`, in order. */
  readonly rest?: readonly Continuation[];
}

/** The steps with which a frame goes on after an `await`, or an async call that it has begun. */
interface Continuation extends Span {
  readonly isOwn: boolean;
}

/** One call, from its first step to its last. */
export interface Call extends Span {
  readonly kind: "call";
}

/** The call to which a step belongs, as far as no `await` interrupts it. */
export function callAround(trace: Trace, step: number): Call {
  const depth = trace.depthAt(step);
  let first = step;
  while (!trace.beginsFrame(first) && trace.depthAt(trace.nearest(first, -1, depth)) === depth)
    first = trace.nearest(first, -1, depth);
  return callFrom(trace, first, step);
}

/** The steps that a frame takes on the line at which it stands, with the calls that it makes there. */
export function lineAround(trace: Trace, step: number): Span {
  const call = callAround(trace, step);
  const { line } = trace.siteAt(step);
  let next = trace.nearest(step, 1, call.depth);
  while (next <= call.last && trace.siteAt(next).line === line)
    next = trace.nearest(next, 1, call.depth);
  return {
    first: step,
    last: Math.min(trace.lastBefore(next, step), call.last),
    depth: call.depth,
  };
}

/** The step at which the call of a step began, before all its `await`s. */
export function beginningOf(trace: Trace, step: number): number {
  for (;;) {
    const { first } = callAround(trace, step);
    const before = trace.acrossAwait(first, -1);
    if (before === undefined) return first;
    step = before;
  }
}

/** A span with what it does after its `await`s. `goOn` gives its own steps from a resumption on. */
export function withRest<Kind extends Span>(
  trace: Trace,
  span: Kind,
  goOn: (trace: Trace, step: number) => Span,
): Kind {
  const parts: Continuation[] = [{ ...span, isOwn: true }];
  for (const { first, last, depth, isOwn } of parts) {
    for (let step = first; step <= last; step++) {
      const resumed = trace.acrossAwait(step, 1);
      if (resumed === undefined) continue;
      if (isOwn && trace.depthAt(step) === depth) parts.push({ ...goOn(trace, resumed), isOwn });
      else parts.push({ ...callFrom(trace, resumed), isOwn: false });
    }
  }
  const end = parts.findLast(({ isOwn }) => isOwn)?.last ?? span.last;
  const rest = parts.slice(1).filter(({ first }) => first <= end);
  return rest.length > 0 ? { ...span, rest: rest.sort((a, b) => a.first - b.first) } : span;
}

/** The last steps of a span: those after its last `await`, if it has one. */
export function lastPartOf(span: Span): Span {
  return span.rest?.at(-1) ?? span;
}

/** The last step that a call takes itself, and the one at which it returns a value or throws. */
export function exitOf(trace: Trace, whole: Span): { step: number; outcome?: number } {
  const call = lastPartOf(whole);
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
export function callsIn(recording: Recorded, span: Span): (Call | Round<Call>)[] {
  const happenings: Happening<Call>[] = [];
  collect(recording, span, "", happenings);
  return folded(happenings);
}

/**
 * Lists a frame's statements and calls, under keys that recur only where a loop repeats them.
 * A callback is part of the method that wrote it, so its calls count as that method's own.
 */
function collect(recording: Recorded, span: Span, prefix: string, list: Happening<Call>[]): void {
  const { trace } = recording;
  const ownerAt = (step: number): string => trace.siteAt(step).owner;
  // A loop may take millions of steps, so those of one site share an entry.
  const statements = new Map<number, Happening<Call>>();
  let [statementStep, calls]: [number, Call[]] = [span.first, []];

  const finishStatement = (): void => {
    if (calls.length === 0) return;
    const statement = `${prefix}${trace.siteNumberAt(statementStep)}`;
    // What the event loop calls is not the statement's doing.
    const direct = calls.filter(({ first }) => trace.depthAt(first) > trace.depthAt(statementStep));
    const repeated = new Set<Call>();
    for (const same of groupBy(direct, ({ first }) => trace.siteNumberAt(first)).values()) {
      const [site, callee] = [trace.siteAt(statementStep), trace.siteAt(same[0].first)];
      if (isRepeatedBy(site, callee, same.length, recording.program))
        for (const call of same) repeated.add(call);
    }
    let count = 0;
    for (const call of calls) {
      const which = repeated.has(call) ? `at ${trace.siteNumberAt(call.first)}` : count++;
      const key = `${statement} call ${which} `;
      if (CALLBACK.test(ownerAt(call.first))) collect(recording, call, key, list);
      else list.push({ key, statement, call });
    }
    calls = [];
  };

  const take = ({ first, last, depth }: Span): void => {
    for (let step = first; step <= last; step++) {
      if (trace.threadAt(step) !== trace.threadAt(first)) continue;
      if (trace.sites[trace.siteNumberAt(step) - 1]?.role?.endsWith("call")) continue;
      // In a whole run, a timer or the rest of an async call begins with no caller at all.
      const isTask = step > first && trace.beginsFrame(step) && ownerAt(step) !== MODULE;
      if (trace.depthAt(step) > depth || isTask) {
        const call = callFrom(trace, step);
        // After an `await`, a game's loop goes on into its next turn.
        calls.push({ ...call, last: Math.min(call.last, last) });
        step = call.last;
      } else if (!trace.isThrow(step)) {
        finishStatement();
        const site = trace.siteNumberAt((statementStep = step));
        if (!statements.has(site))
          statements.set(site, { key: prefix + site, statement: prefix + site });
        list.push(statements.get(site) as Happening<Call>);
      }
    }
  };

  take(span);
  for (const part of span.rest ?? []) {
    if (part.isOwn) take(part);
    else calls.push(callFrom(trace, part.first));
  }
  finishStatement();
}

/** The call that begins at a step. A later step of its own shortens the search for its end. */
function callFrom(trace: Trace, first: number, later = first): Call {
  const depth = trace.depthAt(first);
  let next = trace.nearest(later, 1, depth);
  while (trace.depthAt(next) === depth && !trace.beginsFrame(next))
    next = trace.nearest(next, 1, depth);
  return { kind: "call", first, last: trace.lastBefore(next, first), depth };
}
