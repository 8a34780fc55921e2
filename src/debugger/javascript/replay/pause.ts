import { InputError } from "../../../input/input-error.js";
import { withFallbacks } from "../../../moldable/fallbacks.js";
import { labelOf } from "../../../moldable/label.js";
import { stripTypes } from "../../../input/strip-types.js";
import { CodeError } from "../../../input/typescript.js";
import { attempt } from "../../../moldable/reflect.js";
import { callsOf, parseScoped } from "../../board/scopes.js";
import { RETURNS, THROWN } from "../../paths.js";
import type { ScopeNames } from "../compile/names.js";
import { withHolders } from "../compile/watch.js";
import type { Recording } from "../recording.js";
import { hideGeneratedNames } from "../run/errors.js";
import type { Evaluate, Observer, Probe } from "../run/probe.js";
import { wordsOf, type Site } from "../../site.js";
import { JavaScriptValueReader } from "./value-reader.js";

/** One call that is under way, with its variables as they are now. */
export class Frame {
  constructor(
    readonly site: Site,
    readonly evaluateHere: Evaluate,
    private readonly thrown?: { readonly value: unknown },
  ) {}

  /** The exception or result, `this`, and the variables that have been declared so far. */
  locals(): Record<string, unknown> {
    const self = attempt(() => this.evaluateHere("this"), undefined);
    return {
      ...(this.thrown && { [THROWN]: this.thrown.value }),
      ...(!this.thrown &&
        this.site.kind === "return" && { [RETURNS]: this.evaluateHere("$bgResult") }),
      ...(self !== undefined && self !== globalThis && { this: self }),
      ...this.read(this.site.names.local),
    };
  }

  /** The variables of the functions and the module around this one. */
  outer(): Record<string, unknown> {
    return this.read(this.site.names.outer);
  }

  /** The value of a TypeScript expression, as if it stood here. */
  evaluate(expression: string): unknown {
    if (expression === RETURNS || expression === THROWN) {
      const locals = this.locals();
      if (expression in locals) return locals[expression];
      throw new ReferenceError(`nothing ${expression === THROWN ? "is thrown" : "returns"} here`);
    }
    const names = this.site.names as ScopeNames;
    const imports = this.evaluateHere("$bgImports") as object;
    const holders = wordsOf(expression).flatMap((word): [string, string][] => {
      const declarer = names.declarerOf(word);
      const holder = declarer ? declarer.holderOf(word) : word in imports && "$bgImports";
      return holder ? [[word, holder]] : [];
    });
    const code = asJavaScript(expression);
    try {
      // What does not parse is left to `eval`.
      const live = attempt(() => withHolders(code, holders), code);
      return (this.evaluateHere(`()=>${live}`) as () => unknown)();
    } catch (error) {
      hideGeneratedNames(error);
      throw error;
    }
  }

  /** Reading a variable before its declaration throws, and such a one is left out. */
  private read(names: readonly string[]): Record<string, unknown> {
    return Object.fromEntries(
      names.flatMap((name) =>
        attempt((): [string, unknown][] => [[name, this.evaluateHere(name)]], []),
      ),
    );
  }
}

/** A replay that stands at a step. Its objects are real, and good only until the replay ends. */
export class Pause {
  constructor(
    /** Innermost first. */
    readonly frames: readonly Frame[],
    readonly probe: Probe,
    /** For each function that an expression names, the calls in which to look. */
    private readonly scopes: ReadonlyMap<string, readonly Frame[]> = new Map(),
  ) {}

  /**
   * The value of an expression in a frame. If that frame does not know a name in it, the nearest
   * caller that does is asked, so that `game` stays in sight wherever a step leads.
   */
  lookUp(expression: string, frame: number): { value: unknown; frame: number; foundIn: Frame } {
    const { code, scope } = parseScoped(expression);
    const frames = scope ? (this.scopes.get(scope) ?? []) : this.frames.slice(frame);
    let firstError: unknown;
    // A recursion has thousands of frames at one site, and they all know the same names.
    const asked = new Set<Site>();
    for (const [offset, each] of frames.entries()) {
      if (asked.has(each.site)) continue;
      asked.add(each.site);
      try {
        return { value: each.evaluate(code), frame: scope ? frame : frame + offset, foundIn: each };
      } catch (error) {
        if (!isAboutUnknownName(error)) throw error;
        firstError ??= error;
      }
    }
    throw (
      firstError ?? new InputError(scope ? `${scope} has not run yet` : "there is no such frame")
    );
  }
}

/** A variable that only has no value yet is known, and a caller's of the same name is another. */
function isAboutUnknownName(error: unknown): boolean {
  return error instanceof ReferenceError && /not defined|find variable/.test(error.message);
}

/** What else a replay must do on its way to a step. */
export interface PauseOptions extends Pick<Observer, "touch"> {
  /** Those that will be looked up. One may name a function whose call is over by then. */
  readonly expressions?: readonly string[];
}

/** Replays up to a step, and lets some work look at it. */
export function pauseAt<T>(
  recording: Recording,
  step: number,
  work: (pause: Pause) => T,
  { expressions = [], ...listener }: PauseOptions = {},
): T {
  const { trace } = recording;
  const stack = trace.stackAt(step);
  const named = new Set(expressions.flatMap((each) => parseScoped(each).scope ?? []));
  const calls = [...named].map((scope) => [scope, callsOf(scope, recording, step)] as const);
  const anchors = [...stack, ...calls.flatMap(([, steps]) => steps)].map((each) =>
    trace.anchorOf(each),
  );
  const wanted = [...new Set([...anchors, step])].sort((a, b) => b - a);
  const scopes = new Map<number, Evaluate | undefined>();
  let answer: { value: T } | undefined;
  let failure: Error = new RangeError(`The run has no step ${step}.`);
  recording.replay({
    ...listener,
    visit(now, _site, evaluate, probe) {
      if (now === wanted.at(-1)) scopes.set(wanted.pop() as number, evaluate);
      if (now < step) return wanted.at(-1) as number;
      const frameAt = (each: number): Frame => {
        const thrown = each === step && trace.isThrow(step) ? probe.thrown : undefined;
        return new Frame(trace.siteAt(each), scopes.get(trace.anchorOf(each)) as Evaluate, thrown);
      };
      const scoped = new Map(calls.map(([scope, steps]) => [scope, steps.map(frameAt)]));
      const pause = new Pause(stack.map(frameAt), probe, scoped);
      const inSight = [...pause.frames, ...[...scoped.values()].flat()];
      const { fallbacks } = new JavaScriptValueReader(recording, "run").standAt(inSight);
      try {
        answer = { value: probe.runUntraced(() => withFallbacks(fallbacks, () => work(pause))) };
      } catch (error) {
        // Thrown from here, it would be the program's to catch. A reader's code can throw anything.
        failure = error instanceof InputError ? error : new InputError(labelOf(error));
      }
      return probe.stop();
    },
  });
  if (!answer) throw failure;
  return answer.value;
}

const stripped = new Map<string, string>();

/**
 * An expression without its types. Ask for it before the replay that evaluates it: the compiler may
 * have to be loaded, and must not meet the program's globals.
 */
export function asJavaScript(expression: string): string {
  const text = `(${parseScoped(expression).code}\n)`;
  const code = stripped.get(text) ?? strippedIfItParses(text);
  stripped.set(text, code);
  return code;
}

/** Code that does not parse is left to `eval`, whose error names no made-up line. */
function strippedIfItParses(text: string): string {
  try {
    return stripTypes(text);
  } catch (error) {
    if (error instanceof CodeError) return text;
    throw error;
  }
}
