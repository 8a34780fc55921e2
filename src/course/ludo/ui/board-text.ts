import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MEANINGS, type Reading } from "../figures/own-symbols.js";
import { interpret, readPastedBoard, writePastedBoard } from "../figures/pasted-board.js";
import type { Interpretation, PastedBoard } from "../figures/pasted-board.js";
import type { Game } from "../../../games/ludo/game.js";
import { renderBoard } from "../../../games/ludo/text-board.js";
import { Store } from "../../../ui/storage/store.js";
import { EarlierTexts, textBox } from "../../../ui/text-box.js";
import type { LiveTable } from "../../../games/ui/live-table.js";

/** The exercise's board is shown in large type. A longer line than this would not fit. */
const MAX_LARGE_LINE = 20;

/** The position editor's text box, with the legend of its symbols. The browser keeps both. */
export class BoardText {
  private readonly store = new Store<PastedBoard>({
    name: "ludo-editor",
    version: 1,
    description: "the board that you typed",
    initial: { text: null, legend: new Map() },
    read: readPastedBoard,
    write: writePastedBoard,
  });
  private readonly earlier = new EarlierTexts("ludo-editor", (text) => {
    this.setAside();
    this.change({ text });
  });

  /** While the text cannot be read, the position that it last gave. */
  private lastRead: Game | undefined;

  constructor(private readonly table: LiveTable) {}

  /** Whether the text waits to be mended or explained, so that the table does not show it. */
  get isUnread(): boolean {
    return !this.interpretation.game;
  }

  /** Calls a listener when the reader's work changes, in this tab or in another. */
  onChange(listener: () => void): void {
    computed(() => [this.store.value, this.earlier.entries]).subscribe(listener);
  }

  /** Lets the box show the table's board again. What was typed can be brought back. */
  setAside(): void {
    this.earlier.keep(this.store.value.text ?? "");
    this.store.update((work) => ({ ...work, text: null }));
  }

  template(): TemplateResult {
    const text = this.store.value.text ?? renderBoard(this.game);
    const { readings, fault, game } = this.interpretation;
    const isWide = text.split("\n").some((line) => line.trimEnd().length > MAX_LARGE_LINE);
    const look = { rows: 12, className: isWide ? "dense" : "", isInvalid: fault !== undefined };
    return html`${textBox("The board as text", text, look, (text) => this.change({ text }))}
      <p role="status" class="fault">${fault?.replace(/^./, (letter) => letter.toUpperCase())}</p>
      ${this.guessesTemplate(readings)} ${this.legendTemplate(readings)}
      ${game && !isSamePosition(game, this.game) ? this.differenceTemplate() : nothing}
      ${this.earlier.template()}`;
  }

  private get game(): Game {
    return this.table.timeline.game as Game;
  }

  private get interpretation(): Interpretation {
    const { text, legend } = this.store.value;
    if (text === null) return { readings: [], game: this.game };
    return interpret(text, legend, this.game.toMove ?? undefined);
  }

  private guessesTemplate(readings: readonly Reading[]): unknown {
    const guesses = readings.filter(({ isGuess }) => isGuess);
    if (guesses.length === 0) return nothing;
    return html`<p role="status">
      <b>This board is not read yet.</b> The meanings with a question mark are guesses. Correct any
      that are wrong.
      <button class="primary" @click=${() => this.define(guesses)}>These are right</button>
    </p>`;
  }

  private legendTemplate(readings: readonly Reading[]): unknown {
    if (readings.length === 0) return nothing;
    const entries = readings.map(({ symbol, meaning, isGuess }) => {
      const choose = (event: Event): void =>
        this.define([{ symbol, meaning: (event.target as HTMLSelectElement).value }]);
      const options = MEANINGS.map(
        (each) =>
          html`<option value=${each} .selected=${live(each === meaning)}>
            ${describe(each)}
          </option>`,
      );
      return html`<label>
        <code>${symbol || "blank"}</code>
        <select aria-label="Meaning of ${symbol || "a blank"}" @input=${choose}>
          ${options}
        </select>
        <b>${isGuess ? "?" : ""}</b>
      </label>`;
    });
    return html`<div class="legend" role="group" aria-label="What your symbols mean">
      ${entries}
    </div>`;
  }

  private differenceTemplate(): TemplateResult {
    return html`<p>
      The game below is in a different position from this text.
      <button @click=${() => this.putOnTable()}>Play from this position</button>
    </p>`;
  }

  private define(meanings: readonly Pick<Reading, "symbol" | "meaning">[]): void {
    const entries = meanings.map(({ symbol, meaning }) => [symbol, meaning] as const);
    this.change({ legend: new Map([...this.store.value.legend, ...entries]) });
  }

  private change(change: Partial<PastedBoard>): void {
    const before = this.lastRead ?? this.interpretation.game;
    this.store.update((work) => ({ ...work, ...change }));
    const { game } = this.interpretation;
    this.lastRead = game ? undefined : before;
    // A new line or a blank says nothing new, and must not take back the moves played since.
    const isOld =
      game && before && isSamePosition(game, before) && !isSamePosition(game, this.game);
    if (!isOld) this.putOnTable();
  }

  private putOnTable(): void {
    const { game } = this.interpretation;
    if (!game) return;
    if (!isSamePosition(game, this.game)) this.table.load(game);
    // The table keeps such a text to the letter, so the box can follow the table again.
    if (this.store.value.text === renderBoard(game))
      this.store.update((work) => ({ ...work, text: null }));
  }
}

function isSamePosition(one: Game, other: Game): boolean {
  return renderBoard(one) === renderBoard(other);
}

function describe(meaning: string): string {
  return meaning ? `token ${[...meaning].join(" or ")}` : "no token";
}
