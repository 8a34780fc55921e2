import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { columnsOf, terminalLines, type TextRun } from "../../../inspector/terminal-text.js";
import type { Callbacks } from "../../../inspector/ui/callbacks.js";
import { contentTemplate } from "../../../inspector/ui/content/content.js";
import { terminalTemplate } from "../../../inspector/ui/terminal.js";
import type { Pane, Path, Settings } from "../../../moldable/presenting/presentation.js";
import { withCode } from "../../../ui/prose.js";
import { markChanges } from "../../board/changes.js";
import { parseScoped } from "../../board/scopes.js";
import { titleOf, type CapturedState } from "../../capture/picture.js";
import type { Turns } from "../../overview/turns.js";
import { fieldAt } from "../../paths.js";
import { printedBoards, visibleTexts, type PrintedBoard } from "../../board/printed-boards.js";
import { countBefore } from "../../count-before.js";
import type { DebuggerController } from "../controller.js";
import { panelTemplate } from "../layout/panel.js";
import { BoardStates, type BoardState } from "./board-states.js";

const PRINTED = "What the turn printed";
const NO_BOARD = "The board does not exist at this step.";
const HINT = "Click a token or a square to see which lines changed it.";

/** The size of a letter that is easy to read. */
const LETTER = { width: 6, height: 12 };

/** A small board is made larger by at most so much. */
export const MAX_ZOOM = 2;

/** The board as it is to be drawn. */
interface Shown {
  readonly title: string;
  readonly pane?: Pane;
  /** If it is text. */
  readonly lines?: TextRun[][];
  /** If it was printed, the step that printed each piece. */
  readonly steps?: readonly number[];
  readonly isToCome?: boolean;
}

/** What stays in sight at every step: a pinned pane, the board that was found, or what was printed. */
export class BoardPane {
  /** In pixels, the most that it has measured in this run, so that its pane can keep one size. */
  size = { width: 0, height: 0 };
  private readonly states: BoardStates;
  private settings: Record<string, Settings> = {};
  private printed: { turns?: Turns; boards: PrintedBoard[] } = { boards: [] };
  private shown: Shown | undefined;
  private measured: DebuggerController["board"];
  private shownFrom: readonly unknown[] = [];

  constructor(
    private readonly controller: DebuggerController,
    onChange: () => void,
    /** Opens what the reader has clicked on the board. */
    private readonly open: (path: Path) => void,
  ) {
    this.states = new BoardStates(controller, onChange);
    controller.source.onChange(() => this.load());
  }

  /** The board for a capture. */
  get captured(): CapturedState["board"] {
    const { title = "", lines, pane, isToCome } = this.shown ?? {};
    const shows = lines ?? pane?.content;
    return shows && !isToCome ? { title, shows } : undefined;
  }

  /** Works out what is to be drawn, if that has changed. */
  follow(): void {
    const { session, moment, board } = this.controller;
    const { state } = this.states;
    const { printedBoards } = this;
    const finished = countBefore(printedBoards, moment.step);
    const from = [session, board ? state : finished, printedBoards];
    if (from.every((part, index) => part === this.shownFrom[index])) return;
    if (session !== this.shownFrom[0] || board !== this.measured)
      this.size = { width: 0, height: 0 };
    this.measured = board;
    this.shownFrom = from;
    this.shown = board ? state && shownOf(state) : lastOf(printedBoards, finished);
    const { width, height } = sizeOf(this.shown);
    this.size = {
      width: Math.max(this.size.width, width),
      height: Math.max(this.size.height, height),
    };
  }

  /** Nothing, if the run has no board. */
  template(): unknown {
    const { shown, controller } = this;
    const { board, choices } = controller;
    if (!shown && !board && !choices.pinned) return nothing;
    const unpin = html`<button @click=${() => controller.choose({ pinned: undefined })}>
      Unpin
    </button>`;
    const content = html`<div
      class="dbg-board ${shown?.isToCome ? "dbg-preview" : ""}"
      style="--widest: ${this.size.width * MAX_ZOOM}px"
    >
      ${shown && this.contentTemplate(shown)}
    </div>`;
    return panelTemplate("Board", content, {
      heading: shown?.pane ? headingOf(shown.pane, board?.path ?? []) : shown?.title,
      foot: this.hintTemplate(),
      controls: [this.viewsTemplate(), choices.pinned ? unpin : nothing],
    });
  }

  /** Fetches the board anew. */
  load(): void {
    const { board } = this.controller;
    if (board)
      void this.states.load({ path: board.path, view: board.view, settings: this.settings });
  }

  private get printedBoards(): PrintedBoard[] {
    const { overview, turns } = this.controller;
    if (turns !== this.printed.turns) {
      // What a test prints is no board.
      const list = turns.list.filter(({ title }) => !title);
      this.printed = { turns, boards: printedBoards(overview?.output ?? [], list) };
    }
    return this.printed.boards;
  }

  private contentTemplate({ lines, steps, pane }: Shown): unknown {
    if (pane?.content.kind === "error") {
      const { message } = pane.content;
      if (pane.view)
        return html`<p>The board cannot be drawn at this step: ${withCode(message)}</p>`;
      return html`<p>${this.controller.choices.pinned ? message : NO_BOARD}</p>`;
    }
    if (!lines) return pane && contentTemplate(pane.content, this.callbacksFor(pane));
    const click = ({ target }: Event): void => {
      const step = steps?.[Number((target as HTMLElement).dataset.piece)];
      if (step !== undefined && getSelection()?.isCollapsed) this.controller.goTo(step);
    };
    // prettier-ignore
    return html`<div class="dbg-terminal" title=${steps ? "Click to go to where it was printed" : nothing}
      style="--columns: ${this.size.width / LETTER.width}; --lines: ${this.size.height / LETTER.height}" @click=${click}>${terminalTemplate(lines)}</div>`;
  }

  private hintTemplate(): unknown {
    const { controller, shown } = this;
    if (canBeClicked(shown?.pane)) return html`<p class="dbg-hint">${HINT}</p>`;
    const pinned = controller.foundBoard?.structure;
    if (!pinned || controller.choices.pinned) return nothing;
    return html`<p class="dbg-hint">
      <button @click=${() => controller.choose({ pinned })}>
        Show your objects, to click on them
      </button>
    </p>`;
  }

  private viewsTemplate(): TemplateResult | "" {
    const { controller, shown } = this;
    const { board } = controller;
    if (!board || !shown?.pane?.titles.length) return "";
    const { titles, view } = shown.pane;
    const prints = this.printedBoards.length > 0;
    const choose = ({ target }: Event): void => {
      const view = titles[(target as HTMLSelectElement).selectedIndex];
      this.settings = {};
      controller.choose({ pinned: view === undefined ? "printed" : { path: board.path, view } });
    };
    return html`<select aria-label="View of the board" @change=${choose}>
      ${[...titles, ...(prints ? [PRINTED] : [])].map(
        (title) => html`<option .selected=${live(title === view)}>${title}</option>`,
      )}
    </select>`;
  }

  private callbacksFor(pane: Pane): Callbacks {
    const { board: { path = [] } = {}, source } = this.controller;
    return {
      subject: pane.label,
      title: pane.view,
      open: (step) => this.open([...path, step]),
      isOpen: () => false,
      settingsOf: (part) => this.settings[part] ?? {},
      adjust: (part, change) => {
        this.settings = { ...this.settings, [part]: { ...this.settings[part], ...change } };
        this.load();
      },
      whole: async () => undefined,
      askAgain: () => source.changed(),
    };
  }
}

/** A collection's label, such as `Square[3][20]`, says less than the name of its field. */
function headingOf({ label, view }: Pane, path: Path): string {
  if (!view) return "Board";
  const field = fieldAt(path);
  const isCollection = /^(\w+(\(\d+\)|(\[\d*\])+)|\[.*\])$/.test(label);
  return parseScoped(isCollection && field && !field.startsWith("[") ? field : label).code;
}

function canBeClicked(pane: Pane | undefined): boolean {
  return pane?.content.kind === "picture" && pane.content.drawing.marks.some(({ opens }) => opens);
}

/** A table or a list has no size of its own. */
function sizeOf(shown: Shown | undefined): BoardPane["size"] {
  const { lines, pane } = shown ?? {};
  if (lines)
    return { width: columnsOf(lines) * LETTER.width, height: lines.length * LETTER.height };
  return pane?.content.kind === "picture" ? pane.content.drawing : { width: 0, height: 0 };
}

/** The last of the boards that are finished, or until there is one, the first. */
function lastOf(boards: readonly PrintedBoard[], finished: number): Shown | undefined {
  const [shown = boards[0], earlier] = [boards[finished - 1], boards[finished - 2]];
  if (!shown) return undefined;
  const isToCome = finished === 0;
  return {
    title: `What turn ${(shown.turn + 1).toLocaleString("en")} ${isToCome ? "will print" : "printed"}`,
    lines: terminalLines(visibleTexts(shown), earlier && visibleTexts(earlier)),
    steps: shown.pieces.map(({ cause }) => cause),
    isToCome,
  };
}

function shownOf({ pane, earlier }: BoardState): Shown {
  const textOf = (shown?: Pane): string[] | undefined =>
    shown?.content.kind === "text" ? [shown.content.text] : undefined;
  const text = textOf(pane);
  return {
    title: titleOf(pane),
    pane: markChanges(pane, earlier),
    lines: text && terminalLines(text, textOf(earlier)),
  };
}
