import { html } from "lit-html";
import { Card } from "../../../games/tsuro/card.js";
import { drawBoard } from "../../../games/tsuro/drawing/board.js";
import { cardMarks } from "../../../games/tsuro/drawing/card.js";
import { cornerOf, pathBetween, pointOf } from "../../../games/tsuro/drawing/curves.js";
import { gameWith, newGame } from "../../../games/tsuro/examples/playing.js";
import { followPath } from "../../../games/tsuro/journey.js";
import { TURNS } from "../../../games/tsuro/port.js";
import { Spot } from "../../../games/tsuro/spot.js";
import { renderGrid } from "../../../games/tsuro/text-grid.js";
import { circle, group, path } from "../../../moldable/drawing.js";
import { drawn, figure } from "../../../ui/figure.js";
import { choice, slider } from "../../../ui/controls.js";

const FIRST_CELL = cornerOf({ row: 1, col: 1 });

/** The assignment's worked example, in which the reader may turn the card before laying it. */
export function workedExample(): HTMLElement {
  let game = newGame.run();
  const card = game.currentPlayer?.hand.cards[0] as Card;
  let turns = 0;
  const restart = (nextTurns: number): void => {
    turns = nextTurns;
    game = newGame.run();
  };
  return figure(() => {
    const lay = html`<button class="play" @click=${() => game.attempt(card.rotated(turns), 1, 1)}>
      Lay the card
    </button>`;
    const back = html`<button @click=${() => restart(turns)}>Undo the move</button>`;
    const fates = game.tokens.map((t) => `${t.name} ${t.isOut ? "is " : ""}${t.fate}. `);
    const preview = group(FIRST_CELL, cardMarks(card.rotated(turns)), { key: "next" });
    const under = game.moveCount === 0 ? [preview] : [];
    return html`<div class="pair">
      <div class="knobs">
        ${drawn(drawBoard(game, { under }), "The grid")} ${choice("Turns", TURNS, turns, restart)}
        ${game.moveCount === 0 ? lay : back}
      </div>
      <div class="knobs">
        <div class="bg-pre" tabindex="0" .textContent=${renderGrid(game)}></div>
        <p role="status">${fates}<b>${game.status}.</b></p>
      </div>
    </div>`;
  });
}

/** The row, column and turns of some cards, so that one more in the corner sends X a long way. */
// prettier-ignore
const LAID = [[1, 2, 0], [1, 3, 0], [2, 1, 3], [2, 2, 2], [2, 3, 3], [3, 2, 2]] as const;

/** A long path, followed one card at a time. */
export function pathFigure(): HTMLElement {
  const onlyCard = Card.parse("12 36 48 57");
  const game = gameWith(onlyCard.code, new Spot(1, 1, 8), new Spot(3, 3, 5));
  for (const [row, col, turns] of LAID) game.attempt(onlyCard.rotated(turns), row, col);
  const { token } = game.playerNamed("X");
  let [turns, steps] = [0, 1];
  return figure(() => {
    const card = onlyCard.rotated(turns);
    const { crossings, outcome } = followPath(token, card);
    const walked = crossings.slice(0, steps);
    const trail = walked.map(({ entry, exit }) =>
      pathBetween(entry.port, exit.port, cornerOf(entry)),
    );
    const under = [
      group(FIRST_CELL, cardMarks(card), { key: "next" }),
      path(trail.join(""), { key: "walked", role: "trail", tone: 0, width: 5 }),
    ];
    const last = walked.at(-1);
    const over = last ? [circle(pointOf(last.exit), 6, { role: "piece", tone: 0 })] : [];
    const lines = walked.map(
      ({ entry, exit }) =>
        html`<li>Cell ${entry.row},${entry.col}: in at ${entry.port}, out at ${exit.port}</li>`,
    );
    return html`<div class="pair">
      ${drawn(drawBoard(game, { under, over }), "The path of X")}
      <div class="knobs">
        ${choice("Turn the first card", TURNS, turns, (value) => (turns = value))}
        ${slider("Cards crossed", walked.length, { min: 1, max: crossings.length }, (value) => (steps = value))}
        <ol>
          ${lines}
        </ol>
        <p role="status">
          ${walked.length === crossings.length ? `X ${outcome}.` : "A card lies ahead, so X goes on."}
        </p>
      </div>
    </div>`;
  });
}
