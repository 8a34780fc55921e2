// Listens to Node's own test runner, which runs as it would under `node --test`.
import { peek } from "../../../moldable/reflect.js";
import type { NodeLibrary } from "../node-library/node-library.js";
import type { Run } from "../run/run.js";
import { comparisonIn } from "./comparison.js";
import { failureOf, THE_FILE, type Failure, type TestRunner, type Verdict } from "./verdicts.js";

/** What Node tells a reporter of a test. Its `line` is the number of the declaration. */
interface TestEvent {
  readonly name: string;
  readonly nesting: number;
  readonly line: number;
  readonly skip?: unknown;
  readonly todo?: unknown;
  readonly details?: { readonly type?: string; readonly error?: TestError };
}

interface TestError extends Error {
  readonly failureType?: string;
}

/** One of Node's tests or suites, as far as choosing among them needs. */
interface Test {
  readonly name: string;
  readonly parent: Test | null;
  readonly reportedType?: string;
  start(): unknown;
}

interface Declaration {
  step: number;
  name?: string;
  verdict?: Verdict;
}

/** `node:test`, in one run. */
export class NodeTest implements TestRunner {
  /** The module that a program imports. */
  readonly exported: unknown;
  private readonly declarations: Declaration[] = [];
  /** In the order of Node's report, which puts a test before its subtests. */
  private readonly reported = new Set<Declaration>();
  private readonly names: string[] = [];
  private readonly uncaught = new Map<unknown, Failure>();
  private hasChosenAny = false;

  constructor(
    private readonly run: Run,
    private readonly library: NodeLibrary,
  ) {
    library.testListener = {
      declare: () => this.declarations.push({ step: Math.max(0, run.probe.count - 1) }) - 1,
      report: (type, event) => this.hear(type, event as TestEvent),
    };
    run.loop.onUncaught = (error, kind) => {
      this.uncaught.set(error, failureOf(error, run.probe));
      if (!library.emit(kind, error)) throw error;
    };
    this.exported = library.require("test");
    if (run.program.test) this.skipAllBut(run.program.test);
  }

  get verdicts(): Verdict[] {
    return [...this.reported].flatMap(({ verdict }) => verdict ?? []);
  }

  get strayErrors(): Failure[] {
    return [...this.uncaught.values()];
  }

  /** Node gives up the tests that still wait. */
  beforeExit(): void {
    const { loop, probe, program } = this.run;
    this.library.emit("beforeExit");
    loop.run();
    if (program.test && !this.hasChosenAny)
      probe.refuse(`No test has "${program.test}" in its name.`);
  }

  private hear(type: string, event: TestEvent): void {
    const { probe } = this.run;
    const declaration = this.declarations[event.line];
    if (!declaration || probe.stopped) return;
    if (type === "test:dequeue") {
      declaration.step = probe.count;
      probe.thrown = undefined;
      this.run.clock.beginTest();
    } else if (type === "test:start") {
      this.names.splice(event.nesting, Infinity, event.name);
      declaration.name = this.names.join(" > ");
      this.reported.add(declaration);
    } else if (type === "test:pass" || type === "test:fail") {
      this.judge(declaration, event, type);
    }
  }

  private judge(declaration: Declaration, event: TestEvent, type: string): void {
    const { step, name = THE_FILE } = declaration;
    const { type: kind, error } = event.details ?? {};
    const isSkipped = (event.skip ?? event.todo ?? false) !== false;
    const status = isSkipped ? "skipped" : type === "test:pass" ? "passed" : "failed";
    const cause = this.causeOf(error);
    const hasOwnFailure = status === "failed" && error?.failureType !== "subtestsFailed";
    const failure = hasOwnFailure ? this.failureFor(error, cause) : undefined;
    this.uncaught.delete(cause);
    this.reported.add(declaration);
    if (kind !== "suite" || failure) declaration.verdict = { name, status, step, failure };
  }

  /** What the test threw. Node's own complaints, such as a timeout, have their text as a cause. */
  private causeOf(error: TestError | undefined): unknown {
    const cause = error?.cause;
    return typeof cause !== "string" || this.run.probe.origins.has(cause) ? cause : undefined;
  }

  private failureFor(error: unknown, cause: unknown): Failure {
    const { probe } = this.run;
    if (cause !== undefined)
      return { ...(this.uncaught.get(cause) ?? failureOf(cause, probe)), ...comparisonIn(cause) };
    return { ...failureOf(error, probe), message: `Error: ${String(peek(error, "message"))}` };
  }

  /** Node's own patterns for names mean something else in each of its versions. */
  private skipAllBut(wanted: string): void {
    const { Test } = this.library.require("internal/test_runner/test") as {
      Test: { prototype: Test };
    };
    const { start } = Test.prototype;
    const choose = (test: Test): void => {
      if (test.reportedType === "suite") return;
      if (nameOf(test).includes(wanted)) this.hasChosenAny = true;
      else
        Object.assign(test, { skipped: true, fn: () => undefined, expectedAssertions: undefined });
    };
    Test.prototype.start = function () {
      choose(this);
      return start.call(this);
    };
  }
}

function nameOf({ name, parent }: Test): string {
  return parent?.parent ? `${nameOf(parent)} > ${name}` : name;
}
