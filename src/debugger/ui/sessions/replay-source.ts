import { signal } from "@preact/signals-core";
import type { Pane, PaneRequest, Source } from "../../../moldable/presenting/presentation.js";
import { markChanges } from "../../board/changes.js";

/** Works out some panes, from one replay. */
export type Replay = (requests: readonly PaneRequest[]) => Promise<readonly Pane[]>;

/** A source for an inspector whose objects exist only while a worker replays their run. */
export class ReplaySource implements Source {
  private readonly changes = signal(0);
  private batch: { requests: PaneRequest[]; panes: Promise<readonly Pane[]> } | undefined;

  /** The panes of this moment and of the one that was shown before it, by their paths and views. */
  private shown = new Map<string, Pane>();
  private shownBefore = new Map<string, Pane>();

  constructor(private readonly replay: Replay) {}

  /** Tells inspectors that another moment is to be shown. */
  changed(): void {
    [this.shownBefore, this.shown] = [this.shown, new Map()];
    this.changes.value = this.changes.peek() + 1;
  }

  /** Marks nothing at the next moment, which belongs to another run. */
  forget(): void {
    this.shown = new Map();
  }

  onChange(listener: () => void): () => void {
    const before = this.changes.peek();
    return this.changes.subscribe((changes) => changes > before && listener());
  }

  /** A pane with nothing marked. Those that are asked for at once share a replay. */
  async fetch(request: PaneRequest): Promise<Pane> {
    const { requests, panes } = (this.batch ??= this.nextBatch());
    const index = requests.push(request) - 1;
    return (await panes)[index] as Pane;
  }

  /** A pane, with what the last move has changed. */
  async present(request: PaneRequest): Promise<Pane> {
    const { shown, shownBefore } = this;
    const pane = await this.fetch(request);
    const key = JSON.stringify([request.path, pane.view]);
    shown.set(key, pane);
    const earlier = shownBefore.get(key);
    // Under another label, it may well be another object.
    return markChanges(pane, earlier?.label === pane.label ? earlier : undefined);
  }

  /** Each replay answers the questions in its paths, so there is nothing to do beforehand. */
  async ask(): Promise<boolean> {
    return true;
  }

  private nextBatch(): NonNullable<ReplaySource["batch"]> {
    const requests: PaneRequest[] = [];
    const panes = Promise.resolve().then(() => {
      this.batch = undefined;
      return this.replay(requests);
    });
    return { requests, panes };
  }
}
