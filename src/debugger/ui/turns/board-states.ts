import { customViewStore } from "../../../inspector/ui/tools/custom-view-store.js";
import { emptyPane } from "../../../moldable/object-source.js";
import type { Pane, PaneRequest } from "../../../moldable/presenting/presentation.js";
import type { DebuggerController } from "../controller.js";
import type { RemoteSession } from "../sessions/remote-session.js";

const TURNS_KEPT = 8;

/** The board at the present step, and as it was before the latest turn that changed it. */
export interface BoardState {
  readonly pane: Pane;
  readonly earlier?: Pane;
}

/** Fetches the board. It keeps those of the turns just seen, so the next turn needs only its own. */
export class BoardStates {
  state: BoardState | undefined;
  private kept: { session?: RemoteSession; request?: string; panes: Map<number, Pane> } = {
    panes: new Map(),
  };
  private loads = 0;

  constructor(
    private readonly controller: DebuggerController,
    private readonly onChange: () => void,
  ) {}

  /** Brings the state to the present step. Its request shares a replay with the inspector's. */
  async load(wanted: PaneRequest): Promise<void> {
    const { session, source, moment, turns, turnIndex, location, overview } = this.controller;
    if (!session || !location) return;
    const load = ++this.loads;
    const request = { ...wanted, customViews: customViewStore().value };
    const panes = this.panesFor(session, JSON.stringify(request));
    const at = async (step: number): Promise<Pane> => {
      const ask = (): Promise<Pane | undefined> =>
        session.ask("snapshot", { step, frame: 0 }, { panes: [request] }).then((it) => it.panes[0]);
      const pane = panes.get(step) ?? ((await ask()) as Pane);
      return keep(step, pane);
    };
    const keep = (step: number, pane: Pane): Pane => {
      panes.delete(step);
      for (const oldest of [...panes.keys()].slice(0, -TURNS_KEPT)) panes.delete(oldest);
      panes.set(step, pane);
      return pane;
    };
    let state: BoardState;
    try {
      const { teardown = Infinity } = overview ?? {};
      const pane =
        moment.step > teardown
          ? await at(teardown)
          : keep(moment.step, await source.fetch(request));
      const [turn, previous] = [turns.list[turnIndex], turns.list[turnIndex - 1]];
      let earlier = turn && (await at(turn.step));
      // Until this turn has changed the board, the last one's changes stay marked.
      if (previous && earlier && looksAlike(pane, earlier)) earlier = await at(previous.step);
      state = { pane, earlier };
    } catch (error) {
      state = {
        pane: emptyPane("No answer", { kind: "error", message: (error as Error).message }),
      };
    }
    if (load === this.loads) this.state = state;
    this.onChange();
  }

  private panesFor(session: RemoteSession, request: string): Map<number, Pane> {
    if (session !== this.kept.session) this.state = undefined;
    if (session !== this.kept.session || request !== this.kept.request)
      this.kept = { session, request, panes: new Map() };
    return this.kept.panes;
  }
}

function looksAlike(one: Pane, other: Pane): boolean {
  return JSON.stringify(one.content) === JSON.stringify(other.content);
}
