import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Pane } from "../../moldable/presenting/presentation.js";
import { moveFocus } from "../../ui/pictures/arrow-keys.js";
import type { Column } from "./column.js";
import { contentTemplate } from "./content/content.js";
import type { PaneCallbacks } from "./callbacks.js";
import { waitsForApply } from "./waiting.js";

const WAITS_FOR_APPLY =
  "The link needs a view that is not applied yet. Read its code below, and press Apply.";

const TOOLS = { playground: "Playground", source: "Edit view", "new view": "New view" } as const;

/** One column: an object's label, its actions, a tab for each view, and the chosen view. */
export function paneTemplate(
  pane: Pane,
  callbacks: PaneCallbacks,
  footer: unknown,
): TemplateResult {
  const { close, pin } = callbacks;
  const closer = html`<button class="bg-small" aria-label="Close ${pane.label}" @click=${close}>
    ×
  </button>`;
  const pinner = html`<button class="bg-button" aria-label="Pin ${pane.label}" @click=${pin}>
    Pin
  </button>`;
  const closeOnEscape = (event: KeyboardEvent): void => {
    const isTyping = (event.target as Element).closest("input, .cm-editor");
    if (event.key === "Escape" && !isTyping) close?.();
  };
  return html`<div
    class="bg-pane"
    data-drawer=${callbacks.column.drawer ?? ""}
    role="group"
    aria-label=${pane.label}
    @keydown=${closeOnEscape}
  >
    <header>
      <h3 title=${pane.label}><small>${pane.className}</small> <span>${pane.label}</span></h3>
      ${pin ? pinner : ""}${close ? closer : ""}
    </header>
    ${tabsTemplate(pane, callbacks)}
    ${pane.gone ? html`<p class="bg-note">This object is no longer at the place where you opened it.</p>` : ""}
    ${pane.note ? html`<p class="bg-note">${pane.note}</p>` : ""}
    ${waitsForApply(callbacks.column, pane) ? html`<p class="bg-note">${WAITS_FOR_APPLY}</p>` : ""}
    <div class="bg-view" role="tabpanel" aria-label=${pane.view || "Result"} tabindex="0">
      ${keyed(pane.view, contentTemplate(pane.content, callbacks))}
    </div>
    ${actionsTemplate(pane, callbacks)} ${footer}
  </div>`;
}

/** The buttons that open a pane's drawer, and the drawer if it is open. */
export function toolsTemplate(
  callbacks: PaneCallbacks,
  drawer: HTMLElement | undefined,
): TemplateResult {
  const buttons = Object.entries(TOOLS).map(([tool, caption]) => {
    const isOpen = callbacks.column.drawer === tool;
    const toggle = (): unknown =>
      callbacks.change({
        drawer: isOpen ? undefined : (tool as Column["drawer"]),
        draft: undefined,
      });
    return html`<button aria-expanded=${isOpen} @click=${toggle}>${caption}</button>`;
  });
  return html`<div class="bg-tools">${buttons}</div>
    ${drawer}`;
}

function tabsTemplate(
  { titles, view, ownViews, edited = [] }: Pane,
  callbacks: PaneCallbacks,
): TemplateResult | "" {
  if (titles.length === 0) return "";
  const tabs = titles.map(
    (title, index) =>
      html`<button
        role="tab"
        class=${index < ownViews ? "bg-own" : ""}
        aria-selected=${title === view}
        tabindex=${title === view ? 0 : -1}
        @click=${() => callbacks.change({ view: title, settings: undefined, draft: undefined })}
      >
        ${title}${edited.includes(title) ? html` <em class="bg-tag">edited</em>` : ""}
      </button>`,
  );
  const select = (event: KeyboardEvent): void =>
    (moveFocus(event, "[role=tab]") as HTMLElement | undefined)?.click();
  return html`<div class="bg-tabs" role="tablist" aria-label="Views" @keydown=${select}>
    ${tabs.slice(0, ownViews)}<span>${tabs.slice(ownViews)}</span>
  </div>`;
}

function actionsTemplate(
  { actions, searches }: Pane,
  callbacks: PaneCallbacks,
): TemplateResult | "" {
  if (actions.length + searches.length === 0) return "";
  const buttons = actions.map(({ title, enabled }) => {
    const run = (): unknown => enabled && callbacks.open({ ask: "action", text: title });
    return html`<button class="bg-button" aria-disabled=${!enabled} @click=${run}>
      ${title}
    </button>`;
  });
  const find = (event: Event): void => {
    const search = (event.target as HTMLInputElement).value;
    if (search.trim() === "") callbacks.closeRest();
    else callbacks.open({ search });
  };
  const invitation = `Find ${searches.join(", ").toLowerCase()}`;
  const box = html`<input
    type="search"
    placeholder=${invitation}
    aria-label=${invitation}
    .value=${callbacks.query}
    @input=${find}
  />`;
  return html`<div class="bg-buttons">${buttons}${searches.length > 0 ? box : ""}</div>`;
}
