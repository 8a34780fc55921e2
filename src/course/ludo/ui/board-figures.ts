import { html, type TemplateResult } from "lit-html";
import { drawMatrix, drawNumbered, morphedLayout } from "../figures/board-models.js";
import { cellOf } from "../../../games/ludo/cross.js";
import { Game } from "../../../games/ludo/game.js";
import { classic, SEATS, type Seat } from "../../../games/ludo/rules.js";
import type { Token } from "../../../games/ludo/token.js";
import { drawn, figure } from "../../../ui/figure.js";
import { choice, slider } from "../../../ui/controls.js";

const SIDES = { min: 5, max: 25, step: 2 };

/** A seat's first token on a new board, so far along its route, or at the end of it. */
function tokenAt(size: number, seat: Seat, progress: number): Token {
  const { tokens, route } = new Game(classic({ size })).playerAt(seat);
  const token = tokens[0] as Token;
  token.placeAt(Math.min(progress, route.squares.length - 1));
  return token;
}

function progressSlider(token: Token, set: (progress: number) => void): TemplateResult {
  const max = token.player.route.squares.length - 1;
  return slider("Progress", token.progress ?? 0, { min: 0, max }, set);
}

/** The board as a matrix: most cells are unused, and most steps are wrong. */
export function matrixFigure(): HTMLElement {
  let [size, progress] = [11, 4];
  return figure(() => {
    const token = tokenAt(size, "A", progress);
    const { squares } = token.player.board;
    const place = token.square && cellOf(token.square);
    return html`<div class="pair">
      ${drawn(drawMatrix(token), "The board as a matrix")}
      <div class="knobs">
        ${slider("Side", size, SIDES, (value) => (size = value))}
        ${progressSlider(token, (value) => (progress = value))}
        <p>
          The token is at <code>board[${place?.[0]}][${place?.[1]}]</code>. Of the ${size * size}
          cells, <b>${size * size - squares.length}</b> are places where no token may ever be.
        </p>
      </div>
    </div>`;
  });
}

/** The cross unfolding into a circle, with the formulas of the ring worked out for one token. */
export function ringFigure(): HTMLElement {
  let [size, progress, share] = [11, 23, 0];
  let seat: Seat = "C";
  return figure(() => {
    const token = tokenAt(size, seat, progress);
    const { board } = token.player;
    const unfolded = { min: 0, max: 1, step: 0.01, shown: `${Math.round(share * 100)} %` };
    return html`<div class="pair wide">
      ${drawn(drawNumbered(board, morphedLayout(board.rules, share)), "The board as a ring")}
      <div class="knobs">
        ${slider("Unfold", share, unfolded, (value) => (share = value))}
        ${slider("Side", size, SIDES, (value) => (size = value))}
        ${choice("Seat", SEATS, seat, (value) => (seat = value))}
        ${progressSlider(token, (value) => (progress = value))} ${formulasTemplate(token)}
      </div>
    </div>`;
  });
}

/** The results are read off the real objects, so a wrong formula would show. */
function formulasTemplate({ player, progress, square, isInGoal }: Token): TemplateResult {
  const { size, goalSquares } = player.board.rules;
  const seat = SEATS.indexOf(player.seat);
  const start = player.route.start.index;
  const ring = player.board.ring.length;
  const where = isInGoal
    ? ["Goal index", "progress − ring", `${progress} − ${ring}`]
    : ["Ring index", "(start + progress) mod ring", `(${start} + ${progress}) mod ${ring}`];
  const rows = [
    ["Ring", "4 × (side − 1)", `4 × (${size} − 1)`, ring],
    ["Start", "seat × (side − 1)", `${seat} × (${size} − 1)`, start],
    ["Goal squares", "(side − 1) / 2 − 1", `(${size} − 1) / 2 − 1`, goalSquares],
    [...where, square?.index],
  ];
  const lines = rows.map(
    ([name, formula, numbers, result]) =>
      html`<dt>${name}</dt>
        <dd>
          ${formula}<br /><code>${numbers} = <b>${result}</b></code>
        </dd>`,
  );
  return html`<dl class="formulas">${lines}</dl>`;
}
