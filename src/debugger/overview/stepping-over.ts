// Classes, such as the renderer, that a step never stops in.
import type { Site } from "../site.js";
import type { Direction, Trace } from "../trace.js";

/** The class that a place is in, if it is in one. */
export function classAt({ owner }: Pick<Site, "owner">): string | undefined {
  return /^new ([^\s.]+)|^(?:[gs]et )?([^\s.:]+)(?:\.|::)/.exec(owner)?.slice(1).join("");
}

/**
 * Where a step ends that would lead to some target: beyond any call of some classes, and all that the
 * call does. Whoever stands inside such a call already, as after a breakpoint, can step through it.
 */
export function steppingOver(
  trace: Trace,
  classes: readonly string[],
  from: number,
  target: number,
  direction: Direction,
): number {
  const outermostCall = (step: number): number | undefined =>
    trace.stackAt(step).findLast((each) => classes.includes(classAt(trace.siteAt(each)) ?? ""));
  if (classes.length === 0 || outermostCall(from) !== undefined) return target;
  for (let call = outermostCall(target); call !== undefined; call = outermostCall(target)) {
    const beyond = trace.nearest(target, direction, Math.max(1, trace.depthAt(call) - 1));
    if (beyond < 0 || beyond >= trace.length) return direction > 0 ? trace.length - 1 : 0;
    target = beyond;
  }
  return target;
}
