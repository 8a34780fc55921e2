import { html, nothing, type TemplateResult } from "lit-html";
import { paint } from "../../moldable/pictures/paint.js";
import { present } from "../../moldable/presenting/present.js";
import { picture } from "../../moldable/view.js";
import { livePicture } from "../../ui/pictures/picture-directive.js";
import { controlsTemplate } from "./controls.js";
import type { LiveTable } from "./live-table.js";
import type { Button, TableScene } from "../play/table.js";

/** Whose turn it is, the board, and the controls under it. */
export function tableTemplate(table: LiveTable): TemplateResult {
  const { game } = table.timeline;
  const bot = table.seating.botOf(game.toMove);
  const scene = table.design.scene(game, !bot && !table.isAutoplaying);
  const wake = { title: `Let ${game.toMove} play`, run: () => table.stepBot() };
  const buttons = bot && !table.isBusy ? [wake] : scene.buttons;
  return html`<div class="turn" tabindex="-1">
      ${statusTemplate(table, scene)}
      <div class="choices">${buttons.map((it) => buttonTemplate(onTable(table, it)))}</div>
    </div>
    ${boardTemplate(table, scene)}
    <p class="legend">
      <span><i class="legend-play"></i> Click a gold mark to play</span>
      ${scene.drawing && html`<span><i class="legend-inspect"></i> Click anything else to inspect it</span>`}
    </p>
    ${controlsTemplate(table)}`;
}

function boardTemplate(table: LiveTable, { drawing, gestures = new Map() }: TableScene): unknown {
  const { definition, timeline } = table;
  if (!drawing)
    return html`<pre tabindex="0" .textContent=${definition.render(timeline.game)}></pre>`;
  const board = present(picture("Board", () => drawing));
  if (board.kind !== "picture") throw new Error("The board cannot be drawn.", { cause: board });
  return livePicture(board.drawing, `${definition.title} board`, {
    open: (step) => table.onInspect?.(step),
    gestures: new Map([...gestures].map(([key, gesture]) => [key, onTable(table, gesture)])),
  });
}

/** A gesture after which the table redraws, and the bots take their turns. */
function onTable(table: LiveTable, gesture: Button): Button {
  return { ...gesture, run: () => table.play(gesture.run) };
}

/** A dot in a player's colour. */
export function colourTemplate({ design, timeline }: LiveTable, name: string): TemplateResult {
  const tone = design.toneOf(timeline.game, name);
  return html`<i
    class="turn-colour"
    style="background: ${paint("piece", tone, "screen").fill}"
  ></i>`;
}

function buttonTemplate({ title, sign, isDisabled, repeats, run }: Button): TemplateResult {
  const name = sign ? title : nothing;
  // prettier-ignore
  return html`<button class="choice" title=${name} aria-label=${name} ?disabled=${isDisabled} ?data-repeats=${repeats} @click=${run}>${sign ?? title}</button>`;
}

function statusTemplate(table: LiveTable, { hint }: TableScene): TemplateResult {
  const { game } = table.timeline;
  const name = game.toMove ?? game.winners[0];
  const detail = hint ?? game.moves.at(-1)?.toString() ?? "No move yet";
  return html`${name && colourTemplate(table, name)}
    <p role="status" aria-live=${table.isAutoplaying ? "off" : "polite"}>
      <strong>${game.status}</strong>
      <small title=${detail}>${detail}</small>
    </p>`;
}
