// Runs a file with the project's own Vitest, whose code takes no steps. This stands where Vitest's
// worker would: it loads the modules, and is told the results.
import { NOT_OFFERED, offering, refusals, refusing } from "../run/refusals.js";
import { define } from "../run/realm.js";
import type { Run } from "../run/run.js";
import type { VitestSetup } from "../../program.js";
import { failureOf, type Failure, type TestRunner, type Verdict } from "./verdicts.js";
import { VitestTasks, type Task } from "./vitest-tasks.js";

/** These would have to read the columns of a stack, or write to the disk. */
const REFUSED_MATCHERS =
  "toMatchInlineSnapshot toThrowErrorMatchingInlineSnapshot toMatchFileSnapshot";

/** The part of `vitest/internal/browser` that starts tests wherever there is no worker of Node. */
interface Startup {
  setupCommonEnv(config: object): Promise<void>;
  setupEnv?(variables: unknown, into: object): void;
  startTests(files: { filepath: string }[], runner: object): Promise<unknown>;
}

type RunnerClass = new (config: object) => Record<string, (...values: unknown[]) => unknown>;

/** Vitest, in one run. */
export class Vitest implements TestRunner {
  readonly strayErrors: Failure[] = [];
  private readonly tasks: VitestTasks;

  constructor(
    private readonly run: Run,
    private readonly setup: VitestSetup,
  ) {
    this.tasks = new VitestTasks(run);
  }

  get verdicts(): Verdict[] {
    return this.tasks.verdicts;
  }

  /** Collects and runs the tests of the entry. Timers that are left after them never fire. */
  runTests(): void {
    const { coroutines, loader, loop, probe, program } = this.run;
    const config = this.config();
    const env = this.installWorker(config);
    const startup = this.loadWithoutColours<Startup>("vitest/internal/browser");
    const runner = this.runnerFor(config);
    loop.onUncaught = (error) => this.strayErrors.push(failureOf(error, probe));
    define(loader.sharedMeta, { env, glob: refusing("import.meta.glob", probe, NOT_OFFERED) });
    startup.setupEnv?.(config.env, env);
    let isOver = false;
    void coroutines
      .start(function* () {
        yield* coroutines.await(startup.setupCommonEnv(config));
        yield* coroutines.await(startup.startTests([{ filepath: program.entry }], runner));
      })
      .then(
        () => (isOver = true),
        (error) => probe.refuse(`Vitest cannot run in the debugger: ${String(error)}`),
      );
    // The timers that watch for timeouts would not keep a program alive by themselves.
    loop.run(() => isOver, true);
    if (!isOver) probe.refuse("This test waits for a promise that nothing is left to settle.");
  }

  /** A copy, since Vitest and the tests change it. Snapshots are compared, but never written. */
  private config(): Record<string, unknown> {
    const config = structuredClone(this.setup.config);
    const done = (value?: unknown) => () => this.run.coroutines.Promise.resolve(value);
    const snapshotEnvironment = {
      getVersion: () => "1",
      getHeader: () => "",
      resolvePath: done("snapshots"),
      readSnapshotFile: done(this.setup.snapshots ?? null),
      saveSnapshotFile: done(),
      removeSnapshotFile: done(),
    };
    return {
      ...config,
      root: "/",
      snapshotOptions: { ...(config.snapshotOptions as object), snapshotEnvironment },
    };
  }

  /** Sets the globals that Vitest expects of its worker, and answers with `import.meta.env`. */
  private installWorker(config: object): object {
    const { loader, probe, program } = this.run;
    const process = loader.require("node:process") as { env: object };
    const env = Object.assign(process.env, this.setup.env);
    const modules = { getModuleById: () => undefined };
    const nothing = (): void => undefined;
    define(process, {
      // Vitest 3 would look into promises with it, and does without.
      binding: undefined,
      // Vitest tells a child process by this, and then refuses to fake `nextTick`.
      send: Reflect.get(config, "pool") === "forks" ? nothing : undefined,
      exit(status: unknown) {
        throw new Error(`process.exit unexpectedly called with "${String(status)}"`);
      },
    });
    define(globalThis, {
      __vitest_mocker__: refusing("Vitest's mocks of modules", probe, NOT_OFFERED),
      __vitest_required__: {
        util: loader.require("node:util"),
        timers: loader.require("node:timers"),
        timersPromises: loader.require("node:timers/promises"),
      },
      __vitest_worker__: {
        config,
        ctx: { pool: Reflect.get(config, "pool"), config },
        environment: { name: "node", viteEnvironment: "ssr" },
        filepath: program.entry,
        metaEnv: booleansOf(env),
        providedContext: this.setup.provided,
        evaluatedModules: offering("Vitest's cache of modules", modules, probe),
        moduleCache: refusing("Vitest's cache of modules", probe, NOT_OFFERED),
        rpc: { snapshotSaved: nothing },
        onCleanup: nothing,
        durations: { fetch: 0 },
      },
    });
    return booleansOf(env);
  }

  /** Vitest decides as it loads whether to put a terminal's colours into its messages. */
  private loadWithoutColours<Exported>(name: string): Exported {
    const { loader } = this.run;
    const process = loader.require("node:process") as { env: object };
    const { env } = process;
    process.env = { NO_COLOR: "1" };
    const exported = loader.standIn<Exported>(name);
    process.env = env;
    return exported;
  }

  /** Vitest's own runner, which tells the tasks what it does. */
  private runnerFor(config: object): object {
    const { coroutines, loader, probe } = this.run;
    const { chai, vi, TestRunner } = this.loadWithoutColours<{
      chai: { Assertion: { prototype: object } };
      vi: object;
      TestRunner?: RunnerClass;
    }>("vitest");
    define(chai.Assertion.prototype, refusals("expect(…)", REFUSED_MATCHERS, probe));
    define(vi, refusals("vi", "dynamicImportSettled", probe));
    const Runner =
      TestRunner ??
      this.loadWithoutColours<{ VitestTestRunner: RunnerClass }>("vitest/runners").VitestTestRunner;
    const runner = new Runner(config);
    const { tasks } = this;
    let failuresLeft = Number(this.setup.config.bail);
    const listeners = {
      extendTaskContext: ({ task }: { task: Task }) => tasks.declared(task),
      onCollected: ([file]: [Task]) => tasks.collected(file),
      onBeforeRunSuite: (suite: Task) => tasks.began(suite),
      onBeforeRunTask: (test: Task) => tasks.began(test),
      onTaskFinished: (test: Task) => tasks.noteFailure(test),
      onAfterRunTask(test: Task) {
        tasks.ended(test);
        if (test.result?.state === "fail" && --failuresLeft === 0) runner.cancel?.("test-failure");
      },
      onAfterRunSuite: (suite: Task) => tasks.ended(suite),
    };
    for (const [name, listen] of Object.entries(listeners)) {
      const own = runner[name]?.bind(runner);
      runner[name] = (subject) => (listen(subject as never), own?.(subject));
    }
    return Object.assign(runner, {
      importFile: (file: string) =>
        coroutines.start(function* () {
          yield* coroutines.await(loader.evaluate(file));
        }),
      onTestAnnotate: (_test: Task, note: unknown) => coroutines.Promise.resolve(note),
      trace: (...values: unknown[]) => (values.at(-1) as () => unknown)(),
    });
  }
}

/** The variables as `import.meta.env` has them, where three are not texts. */
function booleansOf(env: object): object {
  const isBoolean = (key: string | symbol): boolean => /^(DEV|PROD|SSR)$/.test(String(key));
  return new Proxy(env, {
    get: (_, key) => (isBoolean(key) ? Boolean(Reflect.get(env, key)) : Reflect.get(env, key)),
    set: (_, key, value) => Reflect.set(env, key, isBoolean(key) ? (value ? "1" : "") : value),
  });
}
