import { EditableObjectSource } from "../../inspector/editable-object-source.js";
import type { Pane, PaneRequest, Path, Tools } from "../../moldable/presenting/presentation.js";
import { expressionIn } from "../paths.js";
import { asReplayed, locate } from "../replayed-value.js";
import type { FrameSnapshot, Moment, SnapshotRequest } from "../session.js";
import type { RecordingSession } from "./session.js";

/**
 * Runs the reader's TypeScript on a recording's objects: custom views and the playground. Each pane
 * has objects of its own, so code that changes them misleads no other. One question at a time may
 * be open, as all share the session's playback.
 */
export class CustomCodeRunner {
  constructor(private readonly session: RecordingSession) {}

  /** The session's snapshot, with panes that may lead through the reader's code. */
  async snapshot(moment: Moment, request: SnapshotRequest): Promise<FrameSnapshot> {
    const panes: Pane[] = [];
    for (const each of request.panes ?? []) panes.push(await this.pane(moment, each));
    return { ...this.session.snapshot(moment, { ...request, panes: [] }), panes };
  }

  /** What one of an inspector's tools answers about the value at a path. */
  async useTool(moment: Moment, tool: keyof Tools, way: Path, values: unknown[]): Promise<unknown> {
    const { source, path } = await this.open(moment, way);
    return Reflect.apply(source[tool], source, [path, ...values]);
  }

  private async pane(moment: Moment, request: PaneRequest): Promise<Pane> {
    const found =
      request.path.length > 0 && (await this.open(moment, request.path).catch(() => undefined));
    // The session shows a frame's variables, and says why an expression has no value.
    if (!found) return this.session.snapshot(moment, { panes: [request] }).panes[0] as Pane;
    return asReplayed(await found.source.present({ ...request, path: found.path }));
  }

  /** Each step has new objects, so the playground's code along a path is run anew. */
  private async open(
    moment: Moment,
    way: Path,
  ): Promise<{ source: EditableObjectSource; path: Path }> {
    const root = this.session.rebuild(moment, expressionIn(way) ?? "");
    const { source: objects, path } = locate(root, way.slice(1));
    const source = new EditableObjectSource(objects);
    for (const [index, step] of path.entries())
      if ("ask" in step) await source.ask(path.slice(0, index + 1));
    return { source, path };
  }
}
