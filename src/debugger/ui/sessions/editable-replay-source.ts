import { customViewStore } from "../../../inspector/ui/tools/custom-view-store.js";
import type {
  EditableSource,
  Pane,
  PaneRequest,
  Tools,
} from "../../../moldable/presenting/presentation.js";
import { ReplaySource, type Replay } from "./replay-source.js";

/** A replay source with New view and the playground, for the sessions that have such tools. */
export class EditableReplaySource extends ReplaySource implements EditableSource {
  constructor(
    replay: Replay,
    /** The tools at the moment on show. */
    private readonly toolsNow: () => Tools | undefined,
  ) {
    super(replay);
  }

  /** A capture asks too, and must show the reader's views as the inspector does. */
  override async present(request: PaneRequest): Promise<Pane> {
    const pane = await super.present({ ...request, customViews: customViewStore().value });
    return { ...pane, hasNoTools: request.path.length === 0 || !this.toolsNow() };
  }

  readonly membersAt: Tools["membersAt"] = (...values) => this.tools.membersAt(...values);
  readonly sourceOf: Tools["sourceOf"] = (...values) => this.tools.sourceOf(...values);
  readonly defineView: Tools["defineView"] = (...values) => this.tools.defineView(...values);

  private get tools(): Tools {
    const tools = this.toolsNow();
    if (!tools) throw new Error("This run has been closed.");
    return tools;
  }
}
