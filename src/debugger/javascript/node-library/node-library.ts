// Node's `assert` and its test runner are written in JavaScript. The commands take their sources from
// the Node that they run on, so a run has the very rules of that version.
import { NOT_OFFERED, refusing } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { bindingsFor, internalsFor } from "./internals.js";
import { quoteFailedCalls } from "./quoting.js";

/** The source that gives Node's other sources their copies of the built-ins. */
export const PRIMORDIALS = "internal/per_context/primordials";

/** What each of Node's sources is given, in this order. */
export const PARAMETERS = "exports, require, module, process, internalBinding, primordials";

/** The name of the stand-in that holds one of Node's sources. */
export const standInFor = (id: string): string => `node/${id}`;

type Listener = (value?: unknown) => void;

/** Is told what Node's test runner does. */
export interface TestListener {
  /** A test or a hook is declared. The answer comes back as the `line` of its events. */
  declare(): number;
  report(type: string, event: unknown): void;
}

/** Node's own modules, loaded for one run. */
export class NodeLibrary {
  testListener: TestListener | undefined;
  private readonly modules = new Map<string, { exports: unknown }>();
  private readonly listeners = new Map<string, Listener>();
  private readonly internals: Record<string, () => unknown>;
  private readonly bindings: Record<string, object>;
  private readonly primordials = {};
  private readonly process: object;

  constructor(private readonly run: Run) {
    const { loader } = run;
    const { argv, cwd, hrtime, nextTick } = loader.require("node:process") as NodeJS.Process;
    this.process = {
      ...{ argv, cwd, hrtime, nextTick, versions: {}, features: {}, stdout: {}, stderr: {} },
      env: { NODE_TEST_CONTEXT: "child" },
      emitWarning: () => undefined,
      on: (name: string, listener: Listener) => this.listeners.set(name, listener),
      removeListener: (name: string) => this.listeners.delete(name),
    };
    this.internals = internalsFor(run, this);
    this.bindings = bindingsFor(run, this);
    // It looks at the prototypes of async functions, so it must not be compiled as the others are.
    new Function("primordials", loader.standIn(standInFor(PRIMORDIALS)))(this.primordials);
    quoteFailedCalls(this, run.linker);
  }

  /** A module by Node's own name for it. One that is not there is refused once it is used. */
  require(id: string): unknown {
    const known = this.modules.get(id);
    if (known) return known.exports;
    const { loader } = this.run;
    const module = { exports: {} as unknown };
    this.modules.set(id, module);
    if (loader.hasStandIn(standInFor(id))) {
      const require = (other: string): unknown => this.require(other);
      const binding = (name: string): unknown => this.orRefusing(name, this.bindings[name]);
      const source = loader.standIn<(...values: unknown[]) => void>(standInFor(id));
      source(module.exports, require, module, this.process, binding, this.primordials);
    } else module.exports = this.orRefusing(id, this.internals[id]?.());
    return module.exports;
  }

  /** Tells Node's sources of an event of the process, and whether they listen to it. */
  emit(name: string, value?: unknown): boolean {
    const listener = this.listeners.get(name);
    listener?.(value);
    return listener !== undefined;
  }

  private orRefusing(name: string, members: unknown = {}): unknown {
    const rest = refusing(`Node's ${name}`, this.run.probe, NOT_OFFERED);
    if (typeof members === "function") return members;
    return new Proxy(members as object, {
      get: (target, key) => Reflect.get(key in target ? target : rest, key),
    });
  }
}
