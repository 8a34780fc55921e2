import { html, type TemplateResult } from "lit-html";
import { destinationsOf, rearranged, type Destination } from "../figures/rearranging.js";
import { drawBoard } from "../../../games/ludo/drawing/board.js";
import {
  crossLayout,
  STEP,
  TOKEN_RADIUS,
  type Layout,
} from "../../../games/ludo/drawing/layout.js";
import { drawToken, pointOfToken } from "../../../games/ludo/drawing/token.js";
import type { Game } from "../../../games/ludo/game.js";
import type { Token } from "../../../games/ludo/token.js";
import { InputError } from "../../../input/input-error.js";
import { circle, group, type Mark, type Point } from "../../../moldable/drawing.js";
import type { Gesture } from "../../../ui/pictures/picture.js";
import type { LiveTable } from "../../../games/ui/live-table.js";
import { enableDragging } from "../../../ui/pictures/dragging.js";
import { drawn, figure } from "../../../ui/figure.js";
import { choice } from "../../../ui/controls.js";
import { BoardText } from "./board-text.js";

/** Sets up the position on a live table, by dragging, by clicks and keys, or from a text board. */
export class PositionEditor {
  readonly element: HTMLElement;
  private held: Token | undefined;
  private pointer: Point | undefined;
  private readonly text: BoardText;
  private fault = "";
  private redraw = (): void => undefined;

  /** `firstPosition` makes the game that the reader can always go back to. */
  constructor(
    private readonly table: LiveTable,
    private readonly firstPosition: () => Game,
  ) {
    this.text = new BoardText(table);
    this.element = figure((redraw) => {
      this.redraw = redraw;
      return this.template();
    });
    this.text.onChange(() => this.redraw());
    table.source.onChange(() => {
      [this.held, this.fault] = [undefined, ""];
      this.redraw();
    });
    enableDragging(this.element, {
      pickUp: (at) => this.tokenNear(at),
      drag: (token, at) => {
        [this.held, this.pointer] = [token, at];
        this.redraw();
      },
      drop: (token, at) => this.drop(token, at),
    });
  }

  private get game(): Game {
    return this.table.timeline.game as Game;
  }

  private get layout(): Layout {
    return crossLayout(this.game.rules);
  }

  private template(): TemplateResult {
    const { game } = this;
    const restart = (): void => this.replace(this.firstPosition);
    return html`<div class="pair wide editor ${this.text.isUnread ? "unread" : ""}">
      ${this.boardTemplate()}
      <div class="knobs">
        ${this.text.template()}
        ${choice("To move", game.rules.seats, game.toMove ?? undefined, (toMove) => this.load(() => rearranged(game, { toMove })))}
        <p><button @click=${restart}>Back to the first position</button></p>
        <p role="alert" class="fault">${this.fault}</p>
      </div>
    </div>`;
  }

  private boardTemplate(): unknown {
    const { game, held, pointer, layout } = this;
    const gestures = new Map<string, Gesture>();
    for (const token of game.tokens) {
      const run = (): unknown => (this.held = token === held ? undefined : token);
      const title = `${token === held ? "Put down" : "Pick up"} ${token}`;
      gestures.set(String(token), { title, run });
    }
    const under = (held ? destinationsOf(held, layout) : []).map((place) => {
      const key = `to ${place.name}`;
      const run = (): void => this.put(held as Token, place);
      gestures.set(key, { title: `Put it on ${place.name}`, run });
      return circle(place.at, TOKEN_RADIUS + 2, { key, role: "highlight" });
    });
    const piece = held && drawToken(held, layout);
    const over: Mark[] =
      pointer && piece?.shape === "group"
        ? [group(pointer, piece.marks, { key: `held ${pointer}`, scale: 1.2 })]
        : [];
    return drawn(drawBoard(game, { under, over }), "The position", { gestures });
  }

  private tokenNear(at: Point): Token | undefined {
    return this.game.tokens.find(
      (token) => distance(pointOfToken(token, this.layout), at) <= STEP / 2,
    );
  }

  /** A token that is dropped off the squares that it may go to returns to where it was. */
  private drop(token: Token, at: Point | undefined): void {
    const reach = ({ progress }: Destination): number =>
      progress === null ? 2 * STEP : STEP * 0.6;
    const gap = (place: Destination): number => (at ? distance(place.at, at) : Infinity);
    const [place] = destinationsOf(token, this.layout)
      .filter((each) => gap(each) <= reach(each))
      .sort((a, b) => reach(a) - reach(b) || gap(a) - gap(b));
    [this.held, this.pointer] = [undefined, undefined];
    if (place) this.put(token, place);
    this.redraw();
  }

  private put(token: Token, { progress }: Destination): void {
    this.replace(() => rearranged(this.game, { token, to: progress }));
  }

  /** Sets up a position that does not come from the text, which therefore makes way. */
  private replace(build: () => Game): void {
    this.text.setAside();
    this.load(build);
  }

  private load(build: () => Game): void {
    try {
      this.table.load(build());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error.message.replace(/^./, (letter) => letter.toUpperCase());
    }
  }
}

function distance([x0, y0]: Point, [x1, y1]: Point): number {
  return Math.hypot(x1 - x0, y1 - y0);
}
