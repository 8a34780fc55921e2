import type { Content, Settings, Step } from "../../moldable/presenting/presentation.js";
import type { Column } from "./column.js";

/** What the parts of a view can ask of their inspector. */
export interface Callbacks {
  /** The label of the object that is shown. */
  readonly subject: string;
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
  /** One part of the view with all of its rows. */
  whole(part: string): Promise<Content | undefined>;
  /** Asks the question that leads to this pane, which a link has brought along unanswered. */
  askAgain(): void;
}

/** What a pane as a whole can ask of its inspector. */
export interface PaneCallbacks extends Callbacks {
  readonly column: Column;
  /** Settles once the next pane is drawn, or the step has turned out to open nothing. */
  open(step: Step): Promise<void>;
  /** What is typed into the pane's search box. */
  readonly query: string;
  /** Changes the tab or the drawer. */
  change(choices: Column): Promise<void>;
  /** Closes the panes after this one. */
  closeRest(): void;
  /** Absent for the first pane, which stays. */
  readonly close?: () => void;
  /** Present where a pane can be kept in sight. */
  readonly pin?: () => void;
}
