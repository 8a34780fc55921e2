import { html, render, type TemplateResult } from "lit-html";
import { moveOf } from "../../games/bot.js";
import type { Playable } from "../../games/playable.js";
import { Timeline } from "../../games/timeline.js";
import { ObjectSource } from "../../moldable/object-source.js";
import { paint } from "../../moldable/paint.js";
import { present } from "../../moldable/present.js";
import type { Step } from "../../moldable/presentation.js";
import { picture } from "../../moldable/view.js";
import { livePicture } from "../inspector/picture-directive.js";
import type { Gesture } from "../inspector/picture.js";
import { adoptStyles } from "../inspector/styles.js";
import { controlsTemplate } from "./controls.js";
import type { Scene, Tabletop } from "./tabletop.js";

const AUTOPLAY_MILLISECONDS = 750;

/** A game to play by hand or by bot, with undo and a history to scrub through. Any game will do. */
export class LiveTable<Game extends Playable<Move>, Move> {
  readonly element = document.createElement("div");
  /** The game on show, for an inspector. Whatever changes it through this source is redrawn. */
  readonly source: ObjectSource;
  /** Called when the reader clicks something on the board to look inside it. */
  onInspect?: (step: Step) => void;

  private history: Timeline<Game, Move>;
  private autoplay: number | undefined;

  constructor(
    readonly tabletop: Tabletop<Game, Move>,
    game: Game,
  ) {
    adoptStyles();
    this.element.className = "live-table";
    this.history = new Timeline(game);
    this.source = new ObjectSource(game);
    this.source.onChange(() => this.render());
    this.render();
  }

  get timeline(): Timeline<Game, Move> {
    return this.history;
  }

  get isAutoplaying(): boolean {
    return this.autoplay !== undefined;
  }

  /** Puts another game on the table, and shows it after so many moves. */
  load(game: Game, moveCount = game.moveCount): void {
    this.history = new Timeline(game);
    this.byHand(() => this.history.show(moveCount));
  }

  /** Makes a change that the reader asked for. It takes the game out of the bots' hands. */
  byHand(change: () => void): void {
    this.stopAutoplay();
    change();
    this.source.changed(this.history.game);
  }

  /** Lets the bot make the next move. */
  stepBot(): void {
    const { game } = this.history;
    if (!game.isOver) game.play(moveOf(this.tabletop.bot, game));
  }

  toggleAutoplay(): void {
    if (this.isAutoplaying) return this.byHand(() => undefined);
    this.autoplay = window.setInterval(() => this.tick(), AUTOPLAY_MILLISECONDS);
    this.tick();
  }

  private tick(): void {
    this.stepBot();
    if (this.history.game.isOver || !this.element.isConnected) this.stopAutoplay();
    this.source.changed(this.history.game);
  }

  private stopAutoplay(): void {
    window.clearInterval(this.autoplay);
    this.autoplay = undefined;
  }

  private render(): void {
    const scene = this.tabletop.scene(this.history.game);
    const template = html`${this.turnTemplate(scene)} ${this.boardTemplate(scene)}
      <p class="legend">
        <span><i class="legend-play"></i> Click gold to play</span>
        <span><i class="legend-inspect"></i> Click anything else to look inside</span>
      </p>
      ${controlsTemplate(this)}`;
    render(template, this.element);
  }

  private turnTemplate({ buttons, tone }: Scene): TemplateResult {
    const { game } = this.history;
    const choices = buttons.map(
      (gesture) =>
        html`<button class="choice" @click=${this.wrap(gesture).run}>${gesture.title}</button>`,
    );
    return html`<div class="turn">
      <i class="turn-colour" style="background: ${paint("piece", tone, "screen").fill}"></i>
      <p role="status" aria-live=${this.isAutoplaying ? "off" : "polite"}>
        <strong>${game.status}</strong>
        <small>${game.moves.at(-1)?.toString() ?? "No move yet"}</small>
      </p>
      <div class="choices">${choices}</div>
    </div>`;
  }

  private boardTemplate({ drawing, gestures }: Scene): unknown {
    const board = present(picture("Board", () => drawing));
    if (board.kind !== "picture") throw new Error("The board cannot be drawn.", { cause: board });
    return livePicture(board.drawing, `${this.tabletop.name} board`, {
      open: (step) => this.onInspect?.(step),
      gestures: new Map([...gestures].map(([key, gesture]) => [key, this.wrap(gesture)])),
    });
  }

  private wrap({ title, run }: Gesture): Gesture {
    return { title, run: () => this.byHand(run) };
  }
}
