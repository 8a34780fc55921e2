import posix from "path-browserify";
import { addViews } from "../../../moldable/registry.js";
import type { Program } from "../../program.js";
import { isHidden } from "../modules.js";
import { Answers } from "../outside/answers.js";
import { Disk } from "../outside/disk.js";
import { Keyboard } from "../outside/keyboard.js";
import { NodeLibrary } from "../node-library/node-library.js";
import { comparisonViews } from "../testing/comparison.js";
import type { TestRunner } from "../testing/verdicts.js";
import { Vitest } from "../testing/vitest.js";
import { Clock } from "../globals/clock.js";
import { Coroutines } from "./coroutines.js";
import { stackFormatter } from "./errors.js";
import { EventLoop } from "./event-loop.js";
import { installGlobals } from "../globals/globals.js";
import type { Linker } from "./linker.js";
import { Loader } from "./loader.js";
import { Probe, type Observer } from "./probe.js";
import { define, inCleanRealm } from "./realm.js";

/** Enough for ten of the program's frames among the debugger's own. */
const FRAMES_CAPTURED = 40;

const NEVER_SETTLES = "This waits for a promise that nothing is left to settle.";
const INPUT_HAS_ENDED = "The program still waits, but its input has ended.";

/** What a run leaves: its default export, or what it threw. */
export interface Outcome {
  readonly value: unknown;
  readonly hasThrown: boolean;
}

/** One run of a program, with modules, globals and a clock of its own. */
export class Run {
  readonly program: Program;
  readonly probe: Probe;
  readonly loop: EventLoop;
  readonly clock: Clock;
  readonly coroutines: Coroutines;
  readonly keyboard: Keyboard;
  readonly disk: Disk;
  readonly loader = new Loader(this);
  /** Is there once the program has asked for one. */
  testRunner: TestRunner | undefined;
  private library: NodeLibrary | undefined;
  /** Whether the program has ended itself, and well. */
  hasExited = false;
  /** What the program has put into `process.exitCode`, and at which step. */
  exitCode: { readonly status?: number | string; readonly step: number } = { step: 0 };

  /** Runs nothing yet. Throws a `SourceError` if the modules do not fit together. */
  constructor(
    readonly linker: Linker,
    observer: Observer = { visit: () => Infinity },
    readonly answers = new Answers(),
  ) {
    this.program = linker.program;
    this.probe = new Probe(observer, linker.isOwn);
    this.loop = new EventLoop(this.probe);
    this.clock = new Clock(this.loop.timers, this.probe);
    this.coroutines = new Coroutines(this.loop);
    this.keyboard = new Keyboard(this.probe, this.program.input);
    this.disk = new Disk(answers, this.probe, this.program.currentFolder);
    this.loader.link(this.program.entry);
  }

  /** Node's own modules, which are loaded when the first of them is wanted. */
  get nodeLibrary(): NodeLibrary {
    return (this.library ??= new NodeLibrary(this));
  }

  /** Runs the program, and lets some work look at what it left while its globals are still there. */
  execute<T>(atEnd: (outcome: Outcome) => T): T {
    const removeViews = addViews(Error, comparisonViews, "comparison");
    try {
      return inCleanRealm(() => {
        installGlobals(this);
        const prepareStackTrace = stackFormatter((url, line) => this.placeOf(url, line));
        define(Error, { prepareStackTrace, stackTraceLimit: FRAMES_CAPTURED });
        const outcome = this.outcome();
        return this.probe.runUntraced(() => atEnd(outcome));
      });
    } finally {
      removeViews();
    }
  }

  /** The absolute path of one of the program's files. */
  pathOf(file: string): string {
    return posix.resolve(this.program.folder ?? "/", file);
  }

  /** Stands in for `process.exit`. */
  exit(status = this.exitCode.status ?? 0): never {
    if (this.probe.isLive) this.hasExited = Number(status) === 0;
    this.probe.refuse(`The program exits with status ${status}.`);
  }

  private outcome(): Outcome {
    const { probe, program } = this;
    try {
      if (!program.vitest) return { value: this.evaluateEntry(), hasThrown: false };
      const vitest = (this.testRunner = new Vitest(this, program.vitest));
      vitest.runTests();
      return { value: undefined, hasThrown: false };
    } catch (error) {
      return { value: probe.stopped ? undefined : error, hasThrown: !probe.stopped };
    }
  }

  /** Runs the entry as Node would, and answers with its default export. */
  private evaluateEntry(): unknown {
    const { loader, loop, coroutines, probe, program } = this;
    let isEvaluated = false;
    const main = (): void => {
      const pending = loader.evaluate(program.entry);
      void coroutines.start(function* () {
        if (pending) yield* coroutines.await(pending);
        isEvaluated = true;
      });
    };
    // Node evaluates an ES module in a microtask, so its promises come before its ticks.
    const { compiled } = this.linker.modules.get(program.entry) ?? {};
    if (compiled?.isCommonJs || compiled?.format.becomesCommonJs) main();
    else loop.queueMicrotask(main);
    loop.run();
    this.testRunner?.beforeExit?.();
    if (!isEvaluated) probe.refuse(this.keyboard.hasEnded ? INPUT_HAS_ENDED : NEVER_SETTLES);
    return loader.link(program.entry).exports.getterOf("default")?.();
  }

  private placeOf(url: string, line: number): string | undefined {
    const compiled = this.linker.modules.get(decodeURI(url))?.compiled;
    const isShown = compiled && !isHidden(compiled.file, this.program);
    return isShown ? `${compiled.file}:${compiled.lineFor(line)}` : undefined;
  }
}
