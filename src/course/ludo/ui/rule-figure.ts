import { html, type TemplateResult } from "lit-html";
import { position } from "../../../games/ludo/examples/support/positions.js";
import { course } from "../../../games/ludo/rules.js";
import type { Situation } from "../figures/situations.js";
import { FACES } from "../../../games/ludo/die.js";
import { drawBoard } from "../../../games/ludo/drawing/board.js";
import { advanceHighlights } from "../../../games/ludo/drawing/scenes.js";
import type { Game } from "../../../games/ludo/game.js";
import { Move } from "../../../games/ludo/move.js";
import type { Turn } from "../../../games/ludo/turn.js";
import type { Drawing } from "../../../moldable/drawing.js";
import { drawn, figure } from "../../../ui/figure.js";
import { choice } from "../../../ui/controls.js";

/** One rule at work: the reader picks the roll, reads the verdicts, and plays one. */
export function ruleFigure(situation: Situation): HTMLElement {
  const readings = Object.keys(situation.readings ?? {});
  let [reading] = readings;
  let roll = situation.roll;
  let game: Game;
  const restart = (nextReading = reading, nextRoll = roll): void => {
    [reading, roll] = [nextReading, nextRoll];
    game = position(situation.readings?.[reading ?? ""] ?? course(), situation.placing);
    game.roll(roll);
  };
  restart();

  return figure(() => {
    const { turn, lastMove, status } = game;
    const after = html`<p>${lastMove?.outcome}. <b>${status}.</b></p>
      <button @click=${() => restart()}>Undo the move</button>`;
    return html`<div class="pair">
      ${drawn(drawTurn(game), "The board")}
      <div class="knobs">
        ${readings.length > 0 ? choice("Rules", readings, reading, (name) => restart(name)) : ""}
        ${choice("A rolls", FACES, roll, (face) => restart(reading, face))}
        <div role="status" class="knobs">${turn ? verdictsTemplate(game, turn) : after}</div>
      </div>
    </div>`;
  });
}

function drawTurn(game: Game): Drawing {
  const advances = game.turn?.choices.flatMap(({ advance }) => advance ?? []) ?? [];
  const under = advances.map((advance) => advanceHighlights(game, advance).way);
  return drawBoard(game, { under });
}

function verdictsTemplate(game: Game, turn: Turn): TemplateResult {
  // The tokens that wait in the corner all get the same verdict, so one of them speaks for the rest.
  const [, ...spokenFor] = turn.player.waiting;
  const tokens = turn.player.tokens.filter((token) => !spokenFor.includes(token));
  const lines = tokens.map((token) => {
    const verdict = turn.verdictOn(token.number);
    return verdict instanceof Move
      ? html`<button class="play" @click=${() => game.play(verdict)}>${verdict.outcome}</button>`
      : html`<p><b>${token.name}</b> may not move: ${verdict.reason}.</p>`;
  });
  const pass = html`<button class="play" @click=${() => game.play(turn.choices[0] as Move)}>
    Pass
  </button>`;
  return html`${lines}${turn.mustPass ? pass : ""}`;
}
