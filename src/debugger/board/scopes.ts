// An expression may name the function in which it is meant, as in `this.board @ Game.play`. It then
// has the same meaning at every step, whichever frame is chosen.
import type { Recorded } from "../recorded.js";
import type { Site } from "../site.js";

/** An expression, and the function that it names if it does. */
export interface Scoped {
  readonly code: string;
  readonly scope?: string;
}

export function parseScoped(expression: string): Scoped {
  const [, code, scope] = /^(.+) @ ([^"'`@]+)$/s.exec(expression) ?? [];
  return code ? { code, scope } : { code: expression };
}

/** An expression as it is meant in the function of some site. */
export function scoped(code: string, site: Site): string {
  return `${code} @ ${scopeOf(site)}`;
}

/**
 * The steps of the calls in which to look for a scoped expression, in that order: the function's
 * calls that are under way, outermost first, or else its latest call. Each test makes its own
 * objects, so there the other calls of the same test take that one's place.
 */
export function callsOf(scope: string, { trace, tests }: Recorded, step: number): number[] {
  const stack = trace.stackAt(step).toReversed();
  const underWay = stack.filter((each) => scopeOf(trace.siteAt(each)) === scope);
  if (underWay.length > 0) return underWay;
  const first = Math.max(0, ...(tests ?? []).map((test) => test.step).filter((it) => it <= step));
  // The end of a function may no longer know its variables.
  const isWanted = trace.sites.map((site) => scopeOf(site) === scope && site.kind !== "end");
  for (let earlier = step; earlier >= first; earlier--)
    if (isWanted[trace.siteNumberAt(earlier) - 1]) return [earlier];
  return tests ? stack : [];
}

/** The code outside of any function goes by its file. */
function scopeOf({ owner, file }: Site): string {
  return (owner === "(module)" ? file : owner).replace(/["'`@]/g, "");
}
