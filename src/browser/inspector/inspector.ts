import { html, render, type TemplateResult } from "lit-html";
import type { Pane, Path, Settings, Source, Step } from "../../moldable/presentation.js";
import { paneTemplate, type PaneHands } from "./pane.js";
import { adoptStyles } from "./styles.js";

/** What the reader has chosen in one column. */
export interface Column {
  /** How its object is reached from the column before. The first column has no step. */
  readonly step?: Step;
  readonly view?: string;
  readonly settings?: Readonly<Record<string, Settings>>;
}

/** Columns of panes. It holds only paths and choices, and asks its source for all that it shows. */
export class Inspector {
  readonly element = document.createElement("div");
  private columns: readonly Column[];
  private panes: readonly Pane[] = [];
  private latestRequest = 0;
  private shouldReveal = false;

  constructor(
    private readonly source: Source,
    columns: readonly Column[] = [{}],
  ) {
    adoptStyles();
    this.element.className = "bg-inspector";
    this.columns = columns;
    source.onChange(() => void this.refresh());
    void this.refresh();
  }

  /** Opens an object next to a column, in place of all that was open there. */
  async open(index: number, step: Step): Promise<void> {
    const columns = [...this.columns.slice(0, index + 1), { step }];
    if ("ask" in step && !(await this.source.ask(pathOf(columns)))) return;
    this.shouldReveal = true;
    await this.show(columns);
  }

  /** Replaces all columns. */
  show(columns: readonly Column[]): Promise<void> {
    this.columns = columns;
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    const request = ++this.latestRequest;
    const { columns } = this;
    const panes = await Promise.all(
      columns.map(({ view, settings }, index) =>
        this.source.present({ path: pathOf(columns.slice(0, index + 1)), view, settings }),
      ),
    );
    if (request !== this.latestRequest) return;
    this.panes = panes;
    render(this.template(), this.element);
    if (this.shouldReveal) this.reveal(panes.length - 1);
    this.shouldReveal = false;
  }

  private template(): TemplateResult {
    const crumbs = this.panes.map(
      ({ label }, index) =>
        html`<li><button @click=${() => this.reveal(index)}>${label}</button></li>`,
    );
    return html`<ol class="bg-crumbs" aria-label="Open objects">
        ${crumbs}
      </ol>
      <div class="bg-panes">
        ${this.panes.map((pane, index) => paneTemplate(pane, this.handsFor(index, pane)))}
      </div>`;
  }

  private handsFor(index: number, pane: Pane): PaneHands {
    const { settings = {} } = this.columns[index] ?? {};
    const openStep = JSON.stringify(this.columns[index + 1]?.step);
    const change = (choices: Column): void =>
      void this.show(this.columns.with(index, { ...this.columns[index], ...choices }));
    return {
      title: pane.view,
      open: (step) => void this.open(index, step),
      isOpen: (step) => JSON.stringify(step) === openStep,
      settingsOf: (part) => settings[part] ?? {},
      adjust: (part, more) =>
        change({ settings: { ...settings, [part]: { ...settings[part], ...more } } }),
      showView: (view) => change({ view, settings: undefined }),
      close: index === 0 ? undefined : () => void this.show(this.columns.slice(0, index)),
    };
  }

  private reveal(index: number): void {
    const pane = this.element.querySelectorAll(".bg-pane")[index];
    pane?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

function pathOf(columns: readonly Column[]): Path {
  return columns.flatMap(({ step }) => (step ? [step] : []));
}
