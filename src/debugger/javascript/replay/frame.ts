import { attempt } from "../../../moldable/reflect.js";
import { RETURNS, THROWN } from "../../paths.js";
import { wordsOf, type Site } from "../../site.js";
import type { Trace } from "../../trace.js";
import type { ScopeNames } from "../compile/names.js";
import { asJavaScript, withHolders } from "../compile/watch.js";
import { hideGeneratedNames } from "../run/errors.js";
import type { Evaluate, Probe } from "../run/probe.js";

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

/** Keeps the variables of some steps as a replay passes them, so that their frames can be read later. */
export class FrameCollector {
  /** The steps that are still to come, the next one last. */
  private readonly wanted: number[];
  private readonly evaluators = new Map<number, Evaluate | undefined>();

  constructor(
    private readonly trace: Trace,
    steps: readonly number[],
  ) {
    const anchors = steps.map((step) => trace.anchorOf(step));
    this.wanted = [...new Set([...anchors, ...steps])].sort((a, b) => b - a);
  }

  /** Hears of a step, and names the next that it wants, if any. */
  pass(step: number, evaluate: Evaluate | undefined): number | undefined {
    if (step === this.wanted.at(-1)) this.evaluators.set(this.wanted.pop() as number, evaluate);
    return this.wanted.at(-1);
  }

  /** The frames that stand at some of the steps, while the replay is at one of them. */
  framesAt(steps: readonly number[], now: number, probe: Probe): Frame[] {
    const { trace, evaluators } = this;
    return steps.map((step) => {
      const thrown = step === now && trace.isThrow(now) ? probe.thrown : undefined;
      return new Frame(
        trace.siteAt(step),
        evaluators.get(trace.anchorOf(step)) as Evaluate,
        thrown,
      );
    });
  }
}
