import type { Settings, Step } from "../../moldable/presentation.js";

/** What the parts of a pane can ask of their inspector. */
export interface Hands {
  /** The title of the view that is shown. */
  readonly title: string;
  /** Opens an object in the next pane. */
  open(step: Step): void;
  /** Whether the next pane shows what this step opens. */
  isOpen(step: Step): boolean;
  /** What the reader has chosen in one part of the view. */
  settingsOf(part: string): Settings;
  /** Changes some of those choices. */
  adjust(part: string, change: Settings): void;
}
