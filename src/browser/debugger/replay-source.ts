import type { Pane, PaneRequest, Source } from "../../moldable/presentation.js";

/** Works out some panes, from one replay. */
export type Replay = (requests: readonly PaneRequest[]) => Promise<readonly Pane[]>;

/** A source for an inspector whose objects exist only while a worker replays their run. */
export class ReplaySource implements Source {
  private readonly listeners = new Set<() => void>();
  private batch: { requests: PaneRequest[]; panes: Promise<readonly Pane[]> } | undefined;

  constructor(private readonly replay: Replay) {}

  /** Tells inspectors that another moment is to be shown. */
  changed(): void {
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** An inspector asks for all its panes at once, and they share a replay. */
  async present(request: PaneRequest): Promise<Pane> {
    const { requests, panes } = (this.batch ??= this.nextBatch());
    const index = requests.push(request) - 1;
    return (await panes)[index] as Pane;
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
