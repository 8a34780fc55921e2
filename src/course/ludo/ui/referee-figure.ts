import { html, type TemplateResult } from "lit-html";
import { choice } from "../../../ui/controls.js";
import { drawn, figure } from "../../../ui/figure.js";
import { FACES } from "../../../games/ludo/die.js";
import { drawBoard } from "../../../games/ludo/drawing/board.js";
import { Engine } from "../../../referee/ludo/engine.js";
import { rollLine } from "../../../referee/ludo/lines.js";
import { RollStep } from "../../../referee/ludo/roll-step.js";
import { course, SIX } from "../../../games/ludo/rules.js";

const CHOICES = [1, 2, 0];
const LINES_SHOWN = 6;

/** The reader sends the referee's lines, and sees what an adapter has to answer. */
export function refereeFigure(): HTMLElement {
  const beginning = new RollStep(new Engine(course(), []));
  let steps = [beginning];
  let roll: number = SIX;

  return figure(() => {
    const last = steps.at(-1) ?? beginning;
    const next = CHOICES.flatMap((token) => last.next(rollLine(roll, token)) ?? []);
    const send = (step: RollStep): TemplateResult =>
      html`<button @click=${() => steps.push(step)}>${step.line}</button>`;
    return html`<div class="pair">
      ${drawn(drawBoard(last.position.toGame()), "The board")}
      <div class="knobs">
        ${choice("Die", FACES, roll, (face) => (roll = face))}
        <div class="choice-row" role="group" aria-label="Send">
          <span>Send</span>${next.map(send)}
          <button @click=${() => (steps = [beginning])}>new</button>
        </div>
        <div role="status">${transcriptTemplate(steps.slice(-LINES_SHOWN))}</div>
      </div>
    </div>`;
  });
}

function transcriptTemplate(steps: readonly RollStep[]): TemplateResult {
  const rows = steps.map(
    ({ line, answer, story }) =>
      html`<tr>
        <td><code>${line}</code></td>
        <td><code>${answer}</code></td>
        <td>${story}</td>
      </tr>`,
  );
  return html`<table class="transcript">
    <tr>
      <th>Line</th>
      <th>Answer</th>
      <th>Because</th>
    </tr>
    ${rows}
  </table>`;
}
