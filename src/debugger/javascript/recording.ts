import { InputError } from "../../input/input-error.js";
import { clip } from "../../moldable/label.js";
import { isOwn, type Program } from "../program.js";
import type { Ending, Printed, Recorded, TestResult } from "../recorded.js";
import { doubled, Trace } from "../trace.js";
import { resultsOf } from "./ending.js";
import { Output } from "./output.js";
import { Answers, type Outside } from "./outside/answers.js";
import { WAITS_FOR_INPUT } from "./outside/keyboard.js";
import { Linker } from "./run/linker.js";
import type { Observer } from "./run/probe.js";
import { Run, type Outcome } from "./run/run.js";

const MAX_STEPS = 10_000_000;
const MAX_SECONDS = 10;
const STEPS_PER_HEARTBEAT = 128;

/** During a run, the global of this name is the program's. */
const realTime = performance;

/** What a watchdog needs of a run, as some runaways take no steps. */
export interface Supervision {
  /**
   * Called every so many steps of any run, while the globals are the program's. It answers whether
   * it wants the very next step too.
   */
  heartbeat?(step: number): boolean;
  /** The step at which an earlier recording hung. This one ends there. */
  readonly hangsAt?: number;
  /** A terminal has room for more output than a page. */
  readonly outputShownIn?: "page" | "terminal";
  /** Answers what the program asks about files and the environment. */
  readonly outside?: Outside;
}

/** Is told what a program does in a replay. */
export interface ReplayObserver extends Observer {
  /** Is given the run before it begins. */
  onStart?(run: Run): void;
  /** Looks at what the run left. */
  onEnd?(outcome: Outcome): void;
}

/** A program that has run once. Any of its steps is reached by running it again. */
export class Recording implements Recorded {
  readonly trace: Trace;
  readonly ending: Ending;
  readonly output: readonly Printed[];
  readonly tests: readonly TestResult[] | undefined;
  readonly warnings: readonly string[] | undefined;
  readonly linker: Linker;
  private readonly answers: Answers;
  private trackingLinker: Linker | undefined;
  /** Whether a limit ended the run, which a replay would not come up against by itself. */
  private wasCutShort = false;

  /** Throws a `SourceError` if the program cannot be run. */
  constructor(
    readonly program: Program,
    private readonly supervision: Supervision = {},
  ) {
    this.linker = new Linker(program);
    this.answers = new Answers(supervision.outside);
    ({
      trace: this.trace,
      ending: this.ending,
      output: this.output,
      tests: this.tests,
      warnings: this.warnings,
    } = this.record());
  }

  get files(): readonly string[] {
    return this.linker.files;
  }

  /** The first step of the entry module, after those that it imports have been evaluated. */
  get beginning(): number {
    const { trace, program } = this;
    for (let step = 0; step < trace.length; step = trace.nearest(step, 1, 1)) {
      if (trace.siteAt(step).file === program.entry) return step;
    }
    return 0;
  }

  /** Whether describing a value may run the reader's own code. */
  get hasOwnToString(): boolean {
    return this.trace.sites.some(({ file, owner }) => owner.endsWith("toString") && isOwn(file));
  }

  /** Runs the program again, until the observer stops it. Throws if it takes another course. */
  replay(observer: ReplayObserver): void {
    const { trace, supervision } = this;
    const last = trace.length - 1;
    let wanted = 0;
    let hasDiverged = false;
    const visit: Observer["visit"] = (step, site, evaluate, probe) => {
      supervision.heartbeat?.(step);
      if (step > last || site !== trace.siteNumberAt(step)) hasDiverged = true;
      else if (step >= wanted) wanted = observer.visit(step, site, evaluate, probe);
      if (hasDiverged || (step === last && this.wasCutShort)) probe.stop();
      return Math.min(wanted, step + STEPS_PER_HEARTBEAT, step < last ? last : Infinity);
    };
    const linker = observer.touch
      ? (this.trackingLinker ??= new Linker(this.program, true, () => supervision.heartbeat?.(0)))
      : this.linker;
    const run = new Run(linker, { ...observer, visit }, this.answers);
    observer.onStart?.(run);
    run.execute((outcome) => {
      if (!hasDiverged && (run.probe.stopped || run.probe.count > last))
        return observer.onEnd?.(outcome);
      throw new InputError(
        "The program took another course when it was run again. It may depend on something outside " +
          "itself, or a breakpoint's condition may have changed a value.",
      );
    });
  }

  /** Runs the program once, and writes down its steps. */
  record(): Pick<Recorded, "trace" | "ending" | "output" | "tests" | "warnings"> {
    const { heartbeat, hangsAt = Infinity } = this.supervision;
    let log = new Uint32Array(4 * STEPS_PER_HEARTBEAT);
    // Where nobody waits for it, a run must end in the same way however slow the machine is.
    const deadline = heartbeat ? realTime.now() + MAX_SECONDS * 1000 : Infinity;
    const output = new Output(this.supervision.outputShownIn);
    const observer: Observer = {
      print: (text, values, probe) => output.add(text, values, probe),
      visit(step, _site, _evaluate, probe) {
        const next = step + (heartbeat?.(step) ? 1 : STEPS_PER_HEARTBEAT);
        if (step >= hangsAt) probe.stop(HANGS);
        if (step >= MAX_STEPS - 1) probe.stop(TOO_MANY_STEPS);
        if (output.excess) probe.stop(output.excess);
        if (realTime.now() > deadline) probe.stop(TOO_LONG);
        if (step + STEPS_PER_HEARTBEAT >= log.length) probe.log = log = doubled(log);
        return Math.min(next, hangsAt, MAX_STEPS - 1);
      },
    };
    const run = new Run(this.linker, observer, this.answers);
    const { probe } = run;
    probe.log = log;
    return run.execute((outcome) => {
      const steps = log.slice(0, probe.stopped?.count ?? probe.count);
      if (steps.length === 0)
        throw new InputError(
          endingBeforeAnyStep(
            outcome,
            probe.stopped?.reason ?? run.testRunner?.verdicts[0]?.failure?.message,
          ),
        );
      const trace = new Trace(steps, this.linker.sites, probe.suspensions);
      this.wasCutShort = probe.stopped !== undefined && probe.stopped.depth === undefined;
      const { ending, tests, warnings } = resultsOf(run, outcome, trace);
      const waitsForInput = probe.stopped?.reason === WAITS_FOR_INPUT;
      return {
        trace,
        ending: waitsForInput ? { ...ending, waitsForInput } : ending,
        output: output.printedIn(trace),
        tests,
        warnings: [...warnings, ...warningsAboutFiles(run.disk.changed)],
      };
    });
  }
}

const HANGS =
  "This line did not finish. Does a regular expression or a built-in function run away?";
const TOO_MANY_STEPS = `The run took ${MAX_STEPS.toLocaleString("en")} steps. Does a loop never end?`;
const TOO_LONG = `The run took ${MAX_SECONDS} seconds. Does a loop never end?`;

function warningsAboutFiles(changed: readonly string[]): string[] {
  if (changed.length === 0) return [];
  const names = clip(changed.join(", "), 200);
  return [
    `The debugger changes nothing on the disk, so only this run sees its changes to ${names}.`,
  ];
}

function endingBeforeAnyStep({ value }: Outcome, reason = String(value)): string {
  return `A package failed while it was loaded, before any line of the program had run. ${reason}`;
}
