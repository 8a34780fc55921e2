// The loops of a run and their rounds, from its trace alone. So they are found in any language.
import { THROW, type Site } from "../site.js";
import type { Trace } from "../trace.js";

/** A loop with more rounds than these is no game's, and they are not kept. */
const MAX_ROUNDS = 200_000;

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
  const { functionOf, samples } = walk(trace);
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
  private open: { readonly first: number; latest: number } | undefined;

  constructor(readonly head: Site) {}

  takeIn(firstLine: number, lastLine: number): void {
    this.firstLine = Math.min(this.firstLine, firstLine);
    this.lastLine = Math.max(this.lastLine, lastLine);
  }

  /** Follows one step of the loop's function. */
  pass(trace: Trace, step: number, site: Site): void {
    const isInside = site.line >= this.firstLine && site.line <= this.lastLine;
    if (!isInside || site.kind === "end" || beginsCall(trace, step, site)) this.leave(trace);
    if (site === this.head) {
      this.close(step);
      this.open = { first: step, latest: step };
    } else if (this.open) this.open.latest = step;
  }

  /** The last round ends with its last statement, even if that returns or throws. */
  leave(trace: Trace): void {
    if (!this.open) return;
    const { first, latest } = this.open;
    let end = trace.nearest(latest, 1, trace.depthAt(latest));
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

  constructor(readonly entry: Site) {}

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

/** Finds each place's function, and the lines of each loop. */
function walk(trace: Trace): { functionOf: readonly (Routine | undefined)[]; samples: number[] } {
  const { sites, length } = trace;
  const functionOf = new Array<Routine | undefined>(sites.length + 1).fill(undefined);
  const namesakes = new Map<string, Routine[]>();
  const counts = new Uint32Array(sites.length + 1);
  const samples = new Int32Array(sites.length + 1).fill(-1);

  /** Overloads share a name, and so do callbacks. A place belongs to the nearest that begins above it. */
  const identify = (site: Site, isEntry: boolean): Routine => {
    const name = `${site.file} ${site.owner}`;
    const known = namesakes.get(name) ?? [];
    const found = known.findLast(({ entry }) => entry.line <= site.line) ?? known[0];
    if (found && !isEntry) return found;
    const routine = new Routine(site);
    const byLine = (a: Routine, b: Routine): number => a.entry.line - b.entry.line;
    namesakes.set(name, [...known, routine].sort(byLine));
    return routine;
  };

  // Two threads that pass the same place have not gone round a loop.
  for (const [first, end] of trace.threads.byThread(length))
    for (let step = first; step < end; step++) {
      const number = trace.siteNumberAt(step);
      if (number === THROW) continue;
      const site = sites[number - 1] as Site;
      const isEntry = beginsCall(trace, step, site);
      const routine = (functionOf[number] ??= identify(site, isEntry));
      if (isEntry) routine.path = [site];
      else routine.goTo(site);
      const count = (counts[number] = (counts[number] as number) + 1);
      const isPowerOfTwo = (count & (count - 1)) === 0;
      if (isPowerOfTwo && count > 1) samples[number] = step;
    }
  return { functionOf, samples: [...samples.filter((step) => step >= 0).sort()] };
}

function roundsIn(trace: Trace, functionOf: readonly (Routine | undefined)[]): Loop[] {
  const { sites, length } = trace;
  const all = [...new Set(functionOf)].flatMap((routine) => routine?.cycles ?? []);
  for (const [first, end] of trace.threads.byThread(length))
    for (let step = first; step < end; step++) {
      const number = trace.siteNumberAt(step);
      for (const cycle of functionOf[number]?.cycles ?? [])
        cycle.pass(trace, step, sites[number - 1] as Site);
    }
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
