import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Pane } from "../../moldable/presentation.js";
import { moveFocus } from "./arrow-keys.js";
import { contentTemplate } from "./content.js";
import type { Hands } from "./hands.js";

/** What a pane as a whole can ask of its inspector. */
export interface PaneHands extends Hands {
  showView(title: string): void;
  /** Absent for the first pane, which stays. */
  readonly close?: () => void;
}

/** One column: an object's label, a tab for each view, and the chosen view. */
export function paneTemplate(pane: Pane, hands: PaneHands): TemplateResult {
  const close = html`<button
    class="bg-small"
    aria-label="Close ${pane.label}"
    @click=${hands.close}
  >
    ×
  </button>`;
  return html`<div class="bg-pane" role="group" aria-label=${pane.label}>
    <header>
      <h3 title=${pane.label}><small>${pane.className}</small> <span>${pane.label}</span></h3>
      ${hands.close ? close : ""}
    </header>
    ${tabsTemplate(pane, hands)}
    ${pane.gone ? html`<p class="bg-note">This is no longer where you found it.</p>` : ""}
    <div class="bg-view" role="tabpanel" aria-label=${pane.view} tabindex="0">
      ${keyed(pane.view, contentTemplate(pane.content, hands))}
    </div>
  </div>`;
}

function tabsTemplate({ titles, view, ownViews }: Pane, hands: PaneHands): TemplateResult | "" {
  if (titles.length === 0) return "";
  const tabs = titles.map(
    (title, index) =>
      html`<button
        role="tab"
        class=${index < ownViews ? "bg-own" : ""}
        aria-selected=${title === view}
        tabindex=${title === view ? 0 : -1}
        @click=${() => hands.showView(title)}
      >
        ${title}
      </button>`,
  );
  const select = (event: KeyboardEvent): void =>
    (moveFocus(event, "[role=tab]") as HTMLElement | undefined)?.click();
  return html`<div class="bg-tabs" role="tablist" aria-label="Views" @keydown=${select}>
    ${tabs}
  </div>`;
}
