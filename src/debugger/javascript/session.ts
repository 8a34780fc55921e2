import type { Pane, PaneRequest, Path } from "../../moldable/presenting/presentation.js";
import { attempt } from "../../moldable/reflect.js";
import type { Candidate } from "../breakpoints.js";
import type { Write, WritesWanted } from "../overview/history.js";
import { expressionIn } from "../paths.js";
import type { Program } from "../program.js";
import { paneOf } from "../replayed-value.js";
import { Session, type FrameSnapshot, type Moment, type SnapshotRequest } from "../session.js";
import type { Destination } from "../trace.js";
import type { Visitor } from "../values.js";
import { asJavaScript } from "./compile/watch.js";
import { warningAbout } from "./replay/effects.js";
import { asWritten, fieldsIn, locationIn } from "./replay/presenting.js";
import { Recording, type Supervision } from "./recording.js";
import { findWhere } from "./replay/search.js";
import { snapshot } from "./replay/snapshot.js";
import { visit } from "./replay/visit.js";
import { writesTo } from "./replay/writes.js";

/** A session on TypeScript or JavaScript. It finds every value by running the program again. */
export class JavaScriptSession extends Session {
  readonly recording: Recording;

  /** Runs the program. Throws a `SourceError` if it cannot be run. */
  constructor(program: Program, supervision?: Supervision) {
    super();
    this.recording = new Recording(program, supervision);
  }

  snapshot(moment: Moment, request: SnapshotRequest): FrameSnapshot {
    return snapshot(this.recording, moment, request);
  }

  override warningAbout(condition: string): string | undefined {
    return warningAbout(condition);
  }

  writesTo({ step, frame }: Moment, path: Path, { until, ofObject }: WritesWanted): Write[] {
    const expression = expressionIn(path) ?? "0";
    asJavaScript(expression); // Compiled now, and not within the replay.
    const find = ofObject ? fieldsIn : locationIn;
    return writesTo(this.recording, step, until, expression, (pause) => find(pause, frame, path));
  }

  findWhere(candidates: Iterable<Candidate>, which: "first" | "last"): Destination {
    return findWhere(this.recording, candidates, which);
  }

  visit(steps: readonly number[], frameCount: number, visitor: Visitor): void {
    visit(this.recording, steps, frameCount, visitor);
  }

  /** Panes on what the run left: the entry's default export, or what was thrown. */
  presentResult(requests: readonly PaneRequest[]): Pane[] {
    return this.withResult((value) => requests.map((request) => asWritten(paneOf(value, request))));
  }

  /** The entry's default export, as far as JSON can hold it. */
  data(): unknown {
    return this.withResult((value) => attempt(() => JSON.parse(JSON.stringify(value)), undefined));
  }

  private withResult<T>(work: (value: unknown) => T): T {
    const { kind, message } = this.recording.ending;
    if (kind === "stopped") return work(message);
    let answer: T | undefined;
    this.recording.replay({ visit: () => Infinity, onEnd: ({ value }) => (answer = work(value)) });
    return answer as T;
  }
}
