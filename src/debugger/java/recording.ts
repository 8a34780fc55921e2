import type { Program } from "../program.js";
import {
  INTERRUPTED,
  type Ending,
  type Printed,
  type Recorded,
  type TestResult,
} from "../recorded.js";
import { STOPPED_AT } from "../recording/limits.js";
import type { Log } from "../recording/log-reader.js";
import type { Site } from "../site.js";
import type { Trace } from "../trace.js";
import { Classes } from "./classes.js";
import type { Description, JavaSite } from "./description.js";
import { JavaHistory } from "./history.js";
import { Events } from "./read-log.js";

/** A recorded run of a Java program, with every value at every step. */
export class JavaRecording implements Recorded {
  readonly program: Program;
  readonly files: readonly string[];
  readonly trace: Trace;
  readonly beginning: number;
  readonly ending: Ending;
  readonly output: readonly Printed[];
  readonly tests?: readonly TestResult[];
  readonly warnings: readonly string[];
  readonly history: JavaHistory;
  readonly classes: Classes;

  constructor(
    readonly description: Description,
    log: Log,
    format: number,
  ) {
    const { files, entry, sites, unrecorded } = description;
    const lines = new Map(Object.entries(files).map(([file, text]) => [file, text.split("\n")]));
    this.classes = new Classes(description.classes);
    const events = new Events(
      log,
      sites.map((site) => siteOf(site, lines.get(site.file)?.[site.line - 1])),
      new JavaHistory(),
      format,
      this.classes,
    );
    this.history = events.history;
    this.program = { files, entry };
    this.files = Object.keys(files);
    this.trace = events.steps.build();
    this.beginning = this.firstStepInEntry();
    const overruled = events.verdicts.overrule(description.plainVerdicts ?? [], this.trace.length);
    const failure = events.failures.find((each) => !overruled.withdrawn.includes(each));
    this.ending = endingOf(events, description, failure);
    this.output = events.output.lines;
    this.tests = events.verdicts.results(this.ending, this.trace.length, (step) =>
      this.makesInstance(step),
    );
    const unseen = new Set(
      this.history.objects.filter(({ gaps }) => gaps).map(({ className }) => className),
    );
    const { status } = description;
    this.warnings = [
      ...(description.warnings ?? []),
      ...(this.ending.kind === "finished" && status
        ? [`The program exits with status ${status}.`]
        : []),
      ...listing(
        overruled.names,
        "Recording slowed or stopped these tests, so their verdicts are from a second run without steps",
      ),
      ...unrecorded.map((what) => `${what} is too large to record, so it ran without steps.`),
      ...listing(
        events.missedThreads,
        "This recording has one thread at a time. These have steps that are missing",
      ),
      ...listing(
        [...unseen],
        "Unrecorded code, such as a library, changed objects of these classes",
      ),
    ];
  }

  /** What the Java side knows of the place of a step. */
  siteAt(step: number): JavaSite {
    return this.description.sites[
      this.trace.siteNumberAt(this.trace.anchorOf(step)) - 1
    ] as JavaSite;
  }

  private firstStepInEntry(): number {
    for (let step = 0; step < this.trace.length; step++) if (this.isInEntry(step)) return step;
    return 0;
  }

  private makesInstance(step: number): boolean {
    return this.trace.depthAt(step) === 1 && this.siteAt(step).owner.startsWith("new ");
  }

  private isInEntry(step: number): boolean {
    const { file, owner } = this.siteAt(step);
    return (
      file === this.program.entry &&
      this.trace.depthAt(step) === 1 &&
      !/^new |\.static$/.test(owner)
    );
  }
}

function siteOf({ file, line, owner, kind, variables }: JavaSite, text = ""): Site {
  const local = variables.map(([name]) => name).filter((name) => name !== "this");
  const columns = [Math.max(0, text.search(/\S/)), text.trimEnd().length] as const;
  return { file, line, columns, owner, kind, names: { local, outer: [] } };
}

function endingOf(
  { ending, steps, verdicts }: Events,
  { status }: Description,
  failure?: Events["failures"][number],
): Ending {
  const step = steps.length - 1;
  if (ending && ending !== "exit") return { kind: "stopped", step, message: STOPPED_AT[ending] };
  if (failure) return { kind: "threw", step: failure.step, message: failure.message };
  if (status === null) return { kind: "stopped", step, message: INTERRUPTED };
  if (!ending)
    return {
      kind: "stopped",
      step,
      message: "The JVM ended abruptly, so the last steps are missing.",
    };
  if (verdicts.isCutShort)
    return { kind: "stopped", step, message: "System.exit was called during a test." };
  return { kind: "finished", step, message: "" };
}

function listing(names: readonly string[], heading: string): string[] {
  const shown = names.length > 5 ? [...names.slice(0, 5), "…"] : names;
  return names.length > 0 ? [`${heading}: ${shown.join(", ")}.`] : [];
}
