// The loops of a run and their rounds, from its trace alone. So they are found in any language.
import { THROW, type Site } from "../site.js";
import type { Trace } from "../trace.js";

/** A loop with more rounds than these is no game's, and they are not kept. */
const MAX_ROUNDS = 200_000;

/**
 * A function that is called so often, and passes one of its places so often, holds no turns. Passing
 * over such functions saves most of the time, as they take most of the steps.
 */
const BUSY = { calls: 20, passes: 20_000 };

/** Some steps in a row, from `step` up to but not including `end`. */
export interface Stretch {
  readonly step: number;
  readonly end: number;
}

/** A loop that has gone round at least once. */
export interface Loop {
  /** The place at which each round begins. */
  readonly head: Site;
  /** The first line of the loop, which may hold its condition. */
  readonly firstLine: number;
  readonly rounds: readonly Stretch[];
}

/** What a run repeats. */
export interface Repetitions {
  readonly loops: readonly Loop[];
  /** For each place that runs more than once, one of its steps from the later half of them. */
  readonly samples: readonly number[];
}

/** The loops of a run, each with all its rounds, however often it was entered. */
export function repetitionsIn(trace: Trace): Repetitions {
  const tally = tallyOf(trace);
  const functionOf = functionsOf(trace, tally);
  findCycles(trace, functionOf);
  const samples = [...tally.samples.filter((step) => step >= 0).sort()];
  return { loops: roundsIn(trace, functionOf), samples };
}

/** A loop while its rounds are being collected. */
class Cycle implements Loop {
  firstLine = Infinity;
  lastLine = 0;
  /** Whether a round has more steps than its first. */
  hasBody = false;
  rounds: Stretch[] = [];
  /** The first step of the round that is under way, and the latest that it has taken itself. */
  private open: { readonly first: number; latest: number; isLeft: boolean } | undefined;

  constructor(readonly head: Site) {}

  takeIn(firstLine: number, lastLine: number): void {
    this.firstLine = Math.min(this.firstLine, firstLine);
    this.lastLine = Math.max(this.lastLine, lastLine);
  }

  /** Follows one step of the loop's function. */
  pass(trace: Trace, step: number, site: Site): void {
    const isInside = site.line >= this.firstLine && site.line <= this.lastLine;
    const { open } = this;
    if (open) open.isLeft ||= !isInside || site.kind === "end" || beginsCall(trace, step, site);
    if (site === this.head) {
      if (open?.isLeft) this.leave(trace, step);
      else this.close(step);
      this.open = { first: step, latest: step, isLeft: false };
    } else if (open && !open.isLeft) open.latest = step;
  }

  /**
   * The last round ends with its last statement, even if that returns or throws. If that statement
   * enters the loop again by recursion, the round ends where the next begins.
   */
  leave(trace: Trace, nextRound = trace.length): void {
    if (!this.open) return;
    const { first, latest } = this.open;
    const thread = trace.threadAt(latest);
    const limit = trace.threadAt(nextRound) === thread ? nextRound : trace.length;
    let end = trace.nearest(latest, 1, trace.depthAt(latest), thread, limit);
    // A condition that turns out false is no round.
    const isOnlyTest =
      this.hasBody && latest === first && end < trace.length && !trace.isThrow(end);
    while (end < trace.length && trace.isThrow(end)) end++;
    if (isOnlyTest) this.open = undefined;
    this.close(end);
  }

  private close(end: number): void {
    if (this.open && this.rounds.length <= MAX_ROUNDS)
      this.rounds.push({ step: this.open.first, end });
    this.open = undefined;
  }
}

/** One function. Its path is the way that its latest call has taken, less the rounds that are over. */
class Routine {
  readonly cycles: Cycle[] = [];
  path: Site[] = [];

  constructor(
    readonly entry: Site,
    readonly calls: number,
  ) {}

  /** A place that is on the path already is the head of a loop, and all after it is the loop's body. */
  goTo(site: Site): void {
    const { path } = this;
    const index = path.lastIndexOf(site);
    if (index < 0) return void path.push(site);
    const cycle = this.cycleAt(site) ?? this.addCycle(site);
    cycle.takeIn(site.line, site.line);
    while (path.length > index + 1) {
      const member = path.pop() as Site;
      const inner = this.cycleAt(member);
      cycle.takeIn(inner?.firstLine ?? member.line, inner?.lastLine ?? member.line);
      cycle.hasBody = true;
    }
  }

  private cycleAt(site: Site): Cycle | undefined {
    return this.cycles.find(({ head }) => head === site);
  }

  private addCycle(head: Site): Cycle {
    const cycle = new Cycle(head);
    this.cycles.push(cycle);
    return cycle;
  }
}

/** By the number of each place: how often it runs, its first step, and a later one. */
interface Tally {
  readonly counts: Uint32Array;
  readonly firsts: Int32Array;
  readonly samples: Int32Array;
}

/** The function of each place, by its number. */
type Functions = readonly (Routine | undefined)[];

function tallyOf(trace: Trace): Tally {
  const places = trace.sites.length + 1;
  const counts = new Uint32Array(places);
  const [firsts, samples] = [new Int32Array(places).fill(-1), new Int32Array(places).fill(-1)];
  for (let step = 0, { length } = trace; step < length; step++) {
    const number = trace.siteNumberAt(step);
    const count = (counts[number] = (counts[number] as number) + 1);
    const isPowerOfTwo = (count & (count - 1)) === 0;
    if (isPowerOfTwo && number !== THROW) (count === 1 ? firsts : samples)[number] = step;
  }
  return { counts, firsts, samples };
}

/** Overloads share a name, and so do callbacks. A place belongs to the nearest that begins above it. */
function functionsOf(trace: Trace, { counts, firsts }: Tally): Functions {
  const functionOf = new Array<Routine | undefined>(counts.length).fill(undefined);
  const namesakes = new Map<string, Routine[]>();
  const busy = new Set<Routine | undefined>();
  for (const step of firsts.filter((first) => first >= 0).sort()) {
    const [number, site] = [trace.siteNumberAt(step), trace.siteAt(step)];
    const [name, count] = [`${site.file} ${site.owner}`, counts[number] as number];
    const known = namesakes.get(name) ?? [];
    let routine = known.findLast(({ entry }) => entry.line <= site.line) ?? known[0];
    // In C++, a constructor also runs the initialisers that its class has in another file.
    if (!routine && !trace.beginsFrame(step))
      routine = functionOf[trace.siteNumberAt(trace.nearest(step, -1, trace.depthAt(step)))];
    if (!routine || beginsCall(trace, step, site)) {
      routine = new Routine(site, count);
      namesakes.set(
        name,
        [...known, routine].sort((a, b) => a.entry.line - b.entry.line),
      );
    }
    functionOf[number] = routine;
    if (routine.calls >= BUSY.calls && count >= BUSY.passes) busy.add(routine);
  }
  return functionOf.map((routine) => (busy.has(routine) ? undefined : routine));
}

function findCycles(trace: Trace, functionOf: Functions): void {
  forEachStep(trace, functionOf, (routine, step, site) => {
    if (beginsCall(trace, step, site)) routine.path = [site];
    else routine.goTo(site);
  });
}

/** Goes thread by thread, as two threads that pass the same place have not gone round a loop. */
function forEachStep(
  trace: Trace,
  functionOf: Functions,
  visit: (routine: Routine, step: number, site: Site) => void,
): void {
  for (const [first, end] of trace.threads.byThread(trace.length))
    for (let step = first; step < end; step++) {
      const routine = functionOf[trace.siteNumberAt(step)];
      if (routine) visit(routine, step, trace.siteAt(step));
    }
}

function roundsIn(trace: Trace, functionOf: Functions): Loop[] {
  const all = [...new Set(functionOf)].flatMap((routine) => routine?.cycles ?? []);
  forEachStep(trace, functionOf, ({ cycles }, step, site) => {
    for (const cycle of cycles) cycle.pass(trace, step, site);
  });
  for (const cycle of all) {
    cycle.leave(trace);
    if (trace.threads.areSeveral) cycle.rounds = inTurn(cycle.rounds);
  }
  return all.filter(({ rounds }) => rounds.length <= MAX_ROUNDS);
}

/** The rounds of several threads overlap, so each is taken to end where the next begins. */
function inTurn(rounds: readonly Stretch[]): Stretch[] {
  return rounds
    .toSorted((a, b) => a.step - b.step)
    .map(({ step, end }, index, all) => ({
      step,
      end: Math.min(end, all[index + 1]?.step ?? end),
    }));
}

/** An async function that goes on is still the same call. */
function beginsCall(trace: Trace, step: number, site: Site): boolean {
  return trace.beginsFrame(step) && site.kind !== "resume";
}
