import { computed } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit-html";
import { emptyPane } from "../../moldable/object-source.js";
import type {
  Content,
  Pane,
  Path,
  Source,
  Step,
  EditableSource,
} from "../../moldable/presenting/presentation.js";
import { pathOf, pathsOf, type Column, type OpenPane } from "./column.js";
import { Drawer } from "./tools/drawer.js";
import type { PaneCallbacks } from "./callbacks.js";
import { customViewBehind, customViewStore } from "./tools/custom-view-store.js";
import { paneTemplate, toolsTemplate } from "./pane.js";
import { ProgramEnded } from "./live/server.js";
import { withWaitingExplained } from "./waiting.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { adoptStyles } from "../../ui/styles.js";

export type { Column } from "./column.js";

const LAST_SEEN = "This is how it was last seen, before the program ended.";

/** Columns of panes. It holds only paths and choices, and asks its source for all that it shows. */
export class Inspector {
  readonly element = document.createElement("div");
  /** Called after every drawing of the panes. */
  onShown?: () => void;
  /** If this is set, the inspector has a button that calls it, to copy a link. */
  onShare?: () => void;
  /** If this is set, each pane but the first has a button that calls it, to keep it in sight. */
  onPin?: (pane: OpenPane) => void;
  /** Hears that the reader has opened something. */
  onOpen?: (path: Path) => void;

  private chosen: readonly Column[];
  private shown: readonly Column[] = [];
  private panes: readonly Pane[] = [];
  private readonly drawers: Drawer[] = [];
  private refreshing: Promise<void> | undefined;
  private isStale = false;
  private shownPath = "";

  constructor(
    private readonly source: Source | EditableSource,
    columns: readonly Column[] = [{}],
  ) {
    adoptStyles();
    this.element.className = "bg-inspector";
    guardDoubleClicks(this.element);
    this.chosen = columns;
    this.followWidth();
    source.onChange(() => void this.refresh());
    // Subscribing also draws the panes for the first time.
    const store = "defineView" in source ? customViewStore() : undefined;
    computed(() => store?.value).subscribe(() => void this.refresh());
  }

  /** What is open. A pane that needs a view of the reader's own has that view's code as its draft. */
  get columns(): Column[] {
    return this.chosen.map((column, index) => {
      const pane = this.panes[index];
      if (!pane || column.draft !== undefined) return column;
      const { customView } = pane;
      if (customView) return { ...column, view: customView.title, draft: customView.code };
      return { ...column, draft: customViewBehind(pane, this.chosen[index + 1]?.step)?.code };
    });
  }

  /** The panes that are on show. */
  get openPanes(): OpenPane[] {
    return pathsOf(this.chosen).flatMap((path, index) => {
      const pane = this.panes[index];
      return pane ? { path, settings: this.chosen[index]?.settings, pane } : [];
    });
  }

  /** Opens an object next to a column, in place of all that was open there. */
  async open(index: number, step: Step): Promise<void> {
    const columns = [...this.chosen.slice(0, index + 1), { step }];
    const focused = document.activeElement;
    const isTyping = focused?.closest("input, .cm-editor");
    const byKeyboard = this.element.contains(focused) && focused?.matches(":focus-visible");
    if ("ask" in step && !(await this.source.ask(pathOf(columns)))) return;
    await this.show(columns);
    // Where only one pane fits, the results of a search must not push its box out of sight.
    this.reveal(index + 1, { focus: byKeyboard && !isTyping });
    if ("search" in step) this.reveal(index);
    this.onOpen?.(pathOf(columns));
  }

  /** Replaces all columns. */
  show(columns: readonly Column[]): Promise<void> {
    this.chosen = columns;
    return this.refresh();
  }

  /** Scrolls to a column. */
  reveal(index: number, { focus = false } = {}): void {
    const pane = this.element.querySelectorAll(".bg-pane")[index];
    pane?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const target = pane?.querySelector<HTMLElement>("[aria-selected=true], .bg-view");
    if (focus) target?.focus({ preventScroll: true });
  }

  /** The panes may be drawn before they are in the page, and fewer fit when it narrows. */
  private followWidth(): void {
    let width = 0;
    new ResizeObserver(() => {
      if (this.element.clientWidth !== width) this.scrollToNewest("instant");
      width = this.element.clientWidth;
    }).observe(this.element);
  }

  /** Scrolls the panes to the last one, and leaves the page where it is. */
  private scrollToNewest(behavior?: ScrollBehavior): void {
    const panes = this.element.querySelector(".bg-panes");
    panes?.scrollTo({ left: panes.scrollWidth, top: panes.scrollHeight, behavior });
  }

  /** Changes that come while the source is still answering are served by one further round. */
  private refresh(): Promise<void> {
    this.isStale = true;
    return (this.refreshing ??= this.catchUp());
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.isStale) {
        this.isStale = false;
        const columns = this.chosen;
        const panes = await Promise.all(columns.map((_, index) => this.fetch(columns, index)));
        if (columns !== this.chosen) continue;
        this.shown = columns;
        this.panes = withWaitingExplained(columns, panes);
        render(this.template(), this.element);
        const path = JSON.stringify(pathOf(columns));
        if (path !== this.shownPath) this.scrollToNewest(this.shownPath ? "auto" : "instant");
        this.shownPath = path;
        this.onShown?.();
      }
    } finally {
      this.refreshing = undefined;
    }
  }

  private async fetch(columns: readonly Column[], index: number): Promise<Pane> {
    const { view, settings } = columns[index] ?? {};
    const path = pathOf(columns.slice(0, index + 1));
    const customViews = "defineView" in this.source ? customViewStore().value : undefined;
    try {
      return await this.source.present({ path, view, settings, customViews });
    } catch (error) {
      // What was last seen of a program that has ended is all that is left of it.
      const last = columns[index] === this.shown[index] && this.panes[index];
      if (last && error instanceof ProgramEnded) return { ...last, note: LAST_SEEN, actions: [] };
      return emptyPane("No answer", { kind: "error", message: (error as Error).message });
    }
  }

  private template(): TemplateResult {
    const crumbs = this.panes.map(
      ({ label }, index) =>
        html`<li><button @click=${() => this.reveal(index)}>${label}</button></li>`,
    );
    const panes = this.panes.map((pane, index) => {
      const callbacks = this.callbacksFor(index, pane);
      return paneTemplate(pane, callbacks, this.toolsFor(index, pane, callbacks));
    });
    this.drawers.length = panes.length;
    return html`<div class="bg-top">
        <ol class="bg-crumbs" aria-label="Open objects">
          ${crumbs}
        </ol>
        ${this.onShare ? html`<button class="bg-share" @click=${this.onShare}>Copy link</button>` : ""}
      </div>
      <div class="bg-panes">${panes}</div>`;
  }

  private toolsFor(index: number, pane: Pane, callbacks: PaneCallbacks): unknown {
    if (!("defineView" in this.source) || pane.titles.length === 0 || pane.hasNoTools) return "";
    const path = pathOf(this.chosen.slice(0, index + 1));
    const context = { source: this.source, path, column: callbacks.column, pane, callbacks };
    return toolsTemplate(callbacks, (this.drawers[index] ??= new Drawer()).update(context));
  }

  private callbacksFor(index: number, pane: Pane): PaneCallbacks {
    const [column = {}, { step: next } = {}] = this.chosen.slice(index);
    const { settings = {} } = column;
    const changed = (choices: Column): Column[] =>
      this.chosen.map((each, at) => (at === index ? { ...each, ...choices } : each));
    const adjusted: (...change: Parameters<PaneCallbacks["adjust"]>) => Column[] = (part, more) =>
      changed({ settings: { ...settings, [part]: { ...settings[part], ...more } } });
    const close = async (): Promise<void> => {
      await this.show(this.chosen.slice(0, index));
      this.reveal(index - 1, { focus: true });
    };
    return {
      column,
      subject: pane.label,
      title: pane.view,
      query: next && "search" in next ? next.search : "",
      open: (step) => this.open(index, step),
      isOpen: (step) => JSON.stringify(step) === JSON.stringify(next),
      settingsOf: (part) => settings[part] ?? {},
      adjust: (part, more) => void this.show(adjusted(part, more)),
      whole: async (part) => partOf(await this.fetch(adjusted(part, { whole: true }), index), part),
      askAgain: () => void this.source.ask(pathOf(this.chosen.slice(0, index + 1))),
      change: (choices) => this.show(changed(choices)).then(() => this.reveal(index)),
      closeRest: () => void this.show(this.chosen.slice(0, index + 1)),
      close: index > 0 ? close : undefined,
      pin:
        index > 0 && this.onPin ? () => this.onPin?.(this.openPanes[index] as OpenPane) : undefined,
    };
  }
}

function partOf({ content }: Pane, part: string): Content | undefined {
  const inside = (whole: Content | undefined, index: string): Content | undefined =>
    whole?.kind === "stack" ? whole.parts[Number(index)]?.content : whole;
  return part.split(".").reduce(inside, content);
}
