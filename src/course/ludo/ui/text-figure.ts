import { html } from "lit-html";
import { playOn, randomBot } from "../../../games/bot.js";
import { cellOf } from "../../../games/ludo/cross.js";
import { drawSquareOnBoard } from "../../../games/ludo/drawing/scenes.js";
import { Game } from "../../../games/ludo/game.js";
import { Square } from "../../../games/ludo/square.js";
import { renderBoard, renderSquare } from "../../../games/ludo/text-board.js";
import { Token } from "../../../games/ludo/token.js";
import { drawn, figure } from "../../../ui/figure.js";
import { slider } from "../../../ui/controls.js";

/** One game as a picture and as text, with one square pointed out in both. */
export function textFigure(): HTMLElement {
  const whole = playOn(new Game(), randomBot());
  let [moveCount, chosen] = [Math.floor(whole.moveCount / 2), 0];

  return figure(() => {
    const game = whole.at(moveCount);
    const { squares } = game.board;
    const square = squares[chosen] as Square;
    const [row, column] = cellOf(square);
    const rows = renderBoard(game).trimEnd().split("\n");
    const lines = rows.map((line, index) => {
      if (index !== row) return html`<div>${line}</div>`;
      const [left, right] = [line.slice(0, column), line.slice(column + 1)];
      return html`<div>${left}<mark>${line[column]}</mark>${right}</div>`;
    });
    const open = (clicked: unknown): void => {
      const target = clicked instanceof Token ? clicked.square : clicked;
      if (target instanceof Square) chosen = squares.indexOf(target);
    };
    return html`<div class="pair">
      ${drawn(drawSquareOnBoard(square), "The board", { open })}
      <div class="knobs">
        ${slider("Move", moveCount, { min: 0, max: whole.moveCount }, (value) => (moveCount = value))}
        <div class="bg-pre text-board">${lines}</div>
        <p role="status">
          ${String(square)}: <code>renderSquare</code> gives <code>"${renderSquare(square)}"</code>,
          and <code>cellOf</code> gives <code>[${row}, ${column}]</code>.
        </p>
      </div>
    </div>`;
  });
}
