import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import * as v from "valibot";
import type { Card } from "../../../games/tsuro/card.js";
import { drawPortMap } from "../../../games/tsuro/drawing/card.js";
import type { Game } from "../../../games/tsuro/game.js";
import { renderGrid } from "../../../games/tsuro/text-grid.js";
import type { LiveTable } from "../../../games/ui/live-table.js";
import { describePath, drawPaths, isOn, pathsOn } from "../figures/grid-paths.js";
import { gameIn, gameOn } from "../figures/playable-grid.js";
import { readPasted, type PrintedGrid } from "../figures/read-pasted.js";
import { InputError } from "../../../input/input-error.js";
import { counted } from "../../../moldable/label.js";
import { choice } from "../../../ui/controls.js";
import { drawn, figure } from "../../../ui/figure.js";
import { Store } from "../../../ui/storage/store.js";
import { EarlierTexts, textBox } from "../../../ui/text-box.js";

/** A box for a card or a grid as text, which the browser keeps, and a picture of its paths. A grid goes onto a table. */
export class PathsEditor {
  readonly element: HTMLElement;
  private readonly store: Store<string>;
  private readonly earlier = new EarlierTexts("tsuro-editor", (text) => this.replace(text));
  /** The path that the reader has clicked, in words. */
  private chosen: string | undefined;
  /** The position of the latest text that gave one. */
  private lastRead: Game | undefined;

  /** `samples` are texts to begin from, by name. The first is there until the reader types. */
  constructor(
    private readonly table: LiveTable,
    private readonly samples: Readonly<Record<string, string>>,
  ) {
    this.store = new Store({
      name: "tsuro-editor",
      version: 1,
      description: "the card or grid that you typed",
      initial: Object.values(samples)[0] ?? "",
      read: (data) => v.parse(v.string(), data),
    });
    let redraw = (): void => undefined;
    this.element = figure((again) => {
      redraw = again;
      return this.template();
    });
    table.source.onChange(() => redraw());
    computed(() => [this.store.value, this.earlier.entries]).subscribe(redraw);
  }

  private template(): TemplateResult {
    const text = this.store.value;
    const names = Object.keys(this.samples);
    const shown = names.find((name) => this.samples[name] === text);
    return html`<div class="pair wide paths-editor">
      <div class="knobs">
        ${textBox("A card or a grid as text", text, { rows: 20 }, (typed) => this.change(typed))}
        ${choice("Examples", names, shown, (name) => this.replace(this.samples[name] ?? ""))}
        ${this.earlier.template()}
      </div>
      <div class="knobs">${this.resultTemplate(text)}</div>
    </div>`;
  }

  private resultTemplate(text: string): TemplateResult {
    try {
      const pasted = readPasted(text);
      return Array.isArray(pasted) ? cardsTemplate(pasted) : this.gridTemplate(pasted);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return html`<p role="alert" class="fault">${error.message}</p>`;
    }
  }

  private gridTemplate(printed: PrintedGrid): TemplateResult {
    const { grid, tokens } = printed;
    const paths = pathsOn(grid);
    const chosen = paths.map((each) => describePath(each, grid)).find((it) => it === this.chosen);
    const open = (name: unknown): unknown => (this.chosen = String(name));
    const places = tokens.map((token) => {
      const path = paths.find((each) => isOn(each, token));
      const place = path ? `is on ${describePath(path, grid)}` : `faces ${token.spot.across()}`;
      return html`<p><b>${token.name}</b> ${place}.</p>`;
    });
    return html`${drawn(drawPaths(printed, chosen), "The paths of the grid", { open })}
      <p role="status">
        ${chosen ? `You chose ${chosen}.` : `${counted(grid.cards.length, "card")}, ${counted(paths.length, "path")}.`}
        ${paths.length > 0 && !chosen ? "Click a path to follow it." : nothing}
      </p>
      ${places} ${this.playTemplate(printed)}`;
  }

  private playTemplate(printed: PrintedGrid): TemplateResult {
    try {
      const game = gameOn(printed);
      const onTable = this.table.timeline.game as Game;
      const load = (toMove?: string): void => this.table.load(gameOn(printed, toMove));
      if (renderGrid(game) === renderGrid(onTable))
        return html`${choice("To move", game.names.toSorted(), onTable.toMove ?? undefined, load)}`;
      return html`<p>
        The game below is in a different position from this text.
        <button @click=${() => load()}>Play from this position</button>
      </p>`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return html`<p>${error.message}</p>`;
    }
  }

  /** A text with a new position puts that on the table. A mere new line leaves the table alone. */
  private change(text: string): void {
    const before = (this.lastRead = gameIn(this.store.value) ?? this.lastRead);
    this.store.update(() => text);
    const game = gameIn(text);
    if (game && (!before || renderGrid(game) !== renderGrid(before))) this.table.load(game);
  }

  /** Puts another text into the box. One that the reader typed can be brought back. */
  private replace(text: string): void {
    const before = this.store.value;
    if (!Object.values(this.samples).includes(before)) this.earlier.keep(before);
    this.change(text);
  }
}

function cardsTemplate(cards: readonly Card[]): TemplateResult {
  const pictures = cards.map(
    (card) =>
      html`<div>
        ${drawn(drawPortMap(card), String(card))}
        <p>${String(card)}</p>
      </div>`,
  );
  return html`<div class="cards">${pictures}</div>`;
}
