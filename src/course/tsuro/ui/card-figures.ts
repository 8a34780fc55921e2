import { html } from "lit-html";
import { ALL_PAIRINGS, ARRANGEMENTS, drawPairings, joined } from "../figures/card-pictures.js";
import type { Arrangement } from "../figures/card-pictures.js";
import { Card } from "../../../games/tsuro/card.js";
import { drawPortMap } from "../../../games/tsuro/drawing/card.js";
import { PORTS, turnPort, TURNS, type Port } from "../../../games/tsuro/port.js";
import { renderCard } from "../../../games/tsuro/text-card.js";
import { counted } from "../../../moldable/label.js";
import { drawn, figure } from "../../../ui/figure.js";
import { choice } from "../../../ui/controls.js";

/** A card whose paths the reader lays, port by port, with its text beside it. */
export function cardEditor(first: Card): HTMLElement {
  let card = first;
  let from: Port | undefined;
  const pick = (port: Port): void => {
    if (from) card = joined(card, from, port);
    from = from ? undefined : port;
  };
  return figure(
    () =>
      html`<div class="pair narrow">
        ${drawn(drawPortMap(card), String(card))}
        <div class="knobs">
          ${choice(from ? "to port" : "Join port", PORTS, from, pick)}
          <div class="bg-pre text-board" .textContent=${renderCard(card).join("\n")}></div>
          <p role="status">This is <code>Card.parse("${card.code}")</code>.</p>
        </div>
      </div>`,
  );
}

/** A card to turn, with the arithmetic of where each printed port lies. */
export function rotationFigure(first: Card): HTMLElement {
  let card = first;
  return figure(() => {
    const cells = (valueOf: (port: Port) => number): unknown =>
      PORTS.map((port) => html`<td>${valueOf(port)}</td>`);
    return html`<div class="pair narrow">
      ${drawn(drawPortMap(card), String(card))}
      <div class="knobs">
        ${choice("Quarter turns", TURNS, card.turns, (turns) => (card = first.rotated(turns)))}
        <table class="ports">
          <tr>
            <th scope="row">Printed port</th>
            ${cells((port) => port)}
          </tr>
          <tr>
            <th scope="row">lies at</th>
            ${cells((port) => turnPort(port, card.turns))}
          </tr>
        </table>
        <div class="bg-pre text-board" .textContent=${renderCard(card).join("\n")}></div>
      </div>
    </div>`;
  });
}

/** The 105 pairings, which the reader sorts into 35 piles. */
export function pairingsFigure(): HTMLElement {
  let arrangement: Arrangement = "as found";
  let chosen = ALL_PAIRINGS[22] as Card;
  const open = (card: unknown): unknown => card instanceof Card && (chosen = card);
  let width = innerWidth;
  let redraw: () => void;
  const element = figure((again) => {
    redraw = again;
    const rotations = ALL_PAIRINGS.filter(({ shape }) => shape === chosen.shape);
    return html`<div class="knobs">
      ${choice("Show them", ARRANGEMENTS, arrangement, (value) => (arrangement = value))}
      ${drawn(drawPairings(arrangement, chosen, width), "All pairings", { open })}
      <p role="status" class="codes">
        The framed card stands for ${counted(rotations.length, "pairing")}:
        ${rotations.map(({ code }, index) => html`${index ? ", " : ""}<code>${code}</code>`)}.
      </p>
    </div>`;
  });
  new ResizeObserver(() => {
    width = element.clientWidth;
    // The picture's height changes with its columns, which an observer must not cause at once.
    requestAnimationFrame(redraw);
  }).observe(element);
  return element;
}
