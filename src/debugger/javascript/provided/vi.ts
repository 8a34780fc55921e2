import type * as Spies from "@vitest/spy";
import { offering } from "../run/globals.js";
import { define } from "../run/realm.js";
import type { Run } from "../run/run.js";
import { FakeTimers } from "./fake-timers.js";

/** Vitest's `vi`: its own spies, with timers and stubs on the run. It cannot replace modules. */
export function viOn(run: Run): object {
  const spies = run.loader.standIn<typeof Spies>("@vitest/spy");
  const fake = new FakeTimers(run);
  const env = Reflect.get(globalThis, "process").env as object;
  const [globals, variables] = [new Stubs(globalThis), new Stubs(env)];
  const advances = {
    advanceTimersByTime: (delay: number) => fake.advanceTo(fake.timers.time + delay),
    advanceTimersToNextTimer: () => fake.advanceTo(fake.timers.nextDue),
    runOnlyPendingTimers: () => fake.advanceTo(fake.timers.lastDue),
    runAllTimers: () => fake.advanceTo(Infinity),
  };
  const commands = {
    useFakeTimers: (options?: { now?: unknown }) => fake.install(options?.now),
    useRealTimers: () => fake.uninstall(),
    setSystemTime: (date: unknown) => fake.setDate(date),
    clearAllTimers: () => fake.isInstalled && fake.timers.clearAll(),
    stubGlobal: (name: string, value: unknown) => globals.set(name, value),
    unstubAllGlobals: () => globals.restore(),
    stubEnv: (name: string, value: unknown) => variables.set(name, value),
    unstubAllEnvs: () => variables.restore(),
    clearAllMocks: spies.clearAllMocks,
    resetAllMocks: spies.resetAllMocks,
    restoreAllMocks: spies.restoreAllMocks,
  };
  const vi: Record<string, unknown> = {
    fn: spies.fn,
    spyOn: spies.spyOn,
    isMockFunction: spies.isMockFunction,
    mocked: (value: unknown) => value,
    isFakeTimers: () => fake.isInstalled,
    getTimerCount: () => fake.timers.count,
  };
  for (const [name, command] of Object.entries(commands)) {
    vi[name] = (...values: unknown[]) => (Reflect.apply(command, undefined, values), vi);
  }
  for (const [name, advance] of Object.entries(advances)) {
    vi[name] = (delay: number) => (fake.atOnce(advance(delay)), vi);
    vi[`${name}Async`] = (delay: number) => fake.asynchronously(advance(delay));
  }
  return offering("vi", vi, run.probe);
}

/** Properties of an object that are replaced for a while. */
class Stubs {
  private readonly originals = new Map<string, PropertyDescriptor | undefined>();

  constructor(private readonly holder: object) {}

  set(name: string, value: unknown): void {
    const { holder, originals } = this;
    if (!originals.has(name)) originals.set(name, Object.getOwnPropertyDescriptor(holder, name));
    define(holder, { [name]: value });
  }

  restore(): void {
    for (const [name, original] of this.originals) {
      if (original) Object.defineProperty(this.holder, name, original);
      else Reflect.deleteProperty(this.holder, name);
    }
    this.originals.clear();
  }
}
