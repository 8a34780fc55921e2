// The styles travel with the code, so that an inspector looks right in any page.

const CSS = /* css */ `
:root {
  --bg-paper: light-dark(#ffffff, #1b1e25);
  --bg-shade: light-dark(#f5f3ee, #242832);
  --bg-rule: light-dark(#ddd8cc, #3a404d);
  --bg-ink: light-dark(#23272f, #e8eaee);
  --bg-faint: light-dark(#5f6570, #a3a9b5);
  --bg-link: light-dark(#1a5bbd, #82baff);
  --bg-chosen: light-dark(#e6effc, #26364f);
  --bg-gold: light-dark(#fff0c2, #4d4015);
  --bg-alarm: light-dark(#b81f29, #ff9a92);
  --bg-sans: Inter, system-ui, sans-serif;
  --bg-mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
.bg-inspector {
  display: flex; flex-direction: column; min-width: 0; height: var(--bg-height, 30rem);
  border: 1px solid var(--bg-rule); border-radius: 12px; overflow: hidden;
  background: var(--bg-shade); color: var(--bg-ink); font: 13px/1.45 var(--bg-sans);
  font-variant-ligatures: none; container-type: inline-size;
}
.bg-inspector, .bg-inspector * { box-sizing: border-box; }
.bg-inspector :where(p, ol, ul, dl, dd, h3, h4, table) { margin: 0; padding: 0; max-width: none; }
.bg-inspector :where(button) {
  padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: left;
  cursor: pointer;
}
.bg-inspector :where(input, select) {
  padding: 3px 8px; border: 1px solid var(--bg-rule); border-radius: 6px;
  background: var(--bg-paper); color: inherit; font: inherit;
}
.bg-inspector :focus-visible { outline: 2px solid var(--bg-link); outline-offset: -2px; }

.bg-top { display: flex; gap: 12px; padding: 3px 12px; border-bottom: 1px solid var(--bg-rule); font-size: 12px; }
.bg-share { flex: none; color: var(--bg-link); }
.bg-share:hover { text-decoration: underline; }
.bg-crumbs { display: flex; flex: 1; min-width: 0; overflow: hidden; list-style: none; color: var(--bg-faint); }
.bg-crumbs li { display: flex; align-items: center; min-width: 2.5em; }
.bg-crumbs li + li::before { content: "›"; padding: 0 7px; }
.bg-crumbs li:last-child { color: var(--bg-ink); }
.bg-crumbs button { min-height: 24px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bg-crumbs button:hover { text-decoration: underline; }

.bg-panes { display: flex; flex: 1; min-height: 0; overflow-x: auto; scrollbar-width: thin; }
.bg-pane {
  display: flex; flex: 1 0 100%; flex-direction: column; min-width: 0; position: relative;
  background: var(--bg-paper);
}
@container (min-width: 500px) { .bg-pane { flex-basis: 50%; } }
@container (min-width: 960px) { .bg-pane { flex-basis: 33.33%; } }
.bg-pane:is([data-drawer=source], [data-drawer="new view"]) { flex-basis: 100%; }
@container (min-width: 960px) { .bg-pane:is([data-drawer=source], [data-drawer="new view"]) { flex-basis: 66.67%; } }
.bg-pane + .bg-pane { border-left: 1px solid var(--bg-rule); }
.bg-pane > header { display: flex; align-items: start; gap: 4px; padding: 9px 8px 2px 12px; }
.bg-pane h3 { flex: 1; min-width: 0; color: inherit; font: 600 15px/1.3 var(--bg-sans); }
.bg-pane h3 > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bg-pane h3 small { color: var(--bg-faint); font: 11px/1.4 var(--bg-mono); }
.bg-pane h4 { padding-bottom: 3px; color: var(--bg-faint); font: 600 12px/1.5 var(--bg-sans); }
.bg-pane > .bg-note { padding: 4px 12px; background: var(--bg-gold); color: inherit; }
.bg-note { color: var(--bg-faint); }

.bg-tabs { display: flex; flex-wrap: wrap; padding: 0 6px; border-bottom: 1px solid var(--bg-rule); }
.bg-tabs [role=tab] { padding: 4px 6px; color: var(--bg-faint); font-size: 12px; }
.bg-tabs > span { display: flex; flex-wrap: wrap; }
.bg-tabs .bg-own { color: var(--bg-ink); font-weight: 600; }
.bg-tabs [role=tab]:hover { color: var(--bg-link); }
.bg-tabs [role=tab][aria-selected=true] { color: var(--bg-link); box-shadow: inset 0 -2px; }
.bg-view { flex: 1; min-height: 0; padding: 10px 12px; overflow: auto; scrollbar-width: thin; container-type: size; }
.bg-view .bg-compact { max-height: max(15rem, 100cqh - 1.5rem); }
.bg-stack { display: flex; flex-wrap: wrap; gap: 14px; }
.bg-part { flex: 100%; min-width: 0; }
.bg-stack:has(> .bg-part > .bg-square) > .bg-part:has(> .bg-square, > .bg-fields) { flex-basis: 17rem; }
.bg-small { min-width: 24px; height: 24px; border-radius: 6px; color: var(--bg-faint); }
.bg-inspector .bg-small { font-size: 16px; line-height: 1; text-align: center; }
.bg-small:hover { background: var(--bg-shade); color: var(--bg-ink); }
.bg-small[aria-disabled=true] { opacity: 0.35; cursor: default; }

.bg-buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.bg-pane > .bg-buttons { padding: 6px 12px; border-top: 1px solid var(--bg-rule); }
.bg-inspector .bg-buttons input { flex: 1; width: 7em; text-overflow: ellipsis; }
.bg-inspector .bg-button { padding: 3px 9px; border: 1px solid var(--bg-rule); border-radius: 6px; background: var(--bg-paper); }
.bg-inspector .bg-button:hover { border-color: var(--bg-link); }
.bg-inspector .bg-main { border-color: var(--bg-link); background: var(--bg-link); color: var(--bg-paper); font-weight: 600; }
.bg-button[aria-disabled=true] { opacity: 0.45; pointer-events: none; }
.bg-tools { display: flex; padding: 0 6px; border-top: 1px solid var(--bg-rule); background: var(--bg-shade); font-size: 12px; }
.bg-tools button { padding: 5px 7px; color: var(--bg-faint); }
.bg-tools button:hover, .bg-tools [aria-expanded=true] { color: var(--bg-link); }
.bg-tools [aria-expanded=true] { box-shadow: inset 0 2px; font-weight: 600; }
.bg-drawer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 2px 10px 8px; background: var(--bg-shade); font-size: 12px; }
.bg-drawer:empty::before { content: "Loading the editor…"; color: var(--bg-faint); }
.bg-drawer .cm-editor { max-height: 13rem; font-size: 12px; }
.bg-drawer .cm-gutters { display: none !important; }
.bg-drawer .cm-content { min-height: 3.6rem; }
.bg-drawer .bg-note { flex: 1; }
.bg-question { margin: 8px 0; white-space: pre-wrap !important; overflow-wrap: anywhere; }
.bg-save { display: flex; justify-content: end; gap: 10px; margin-bottom: -10px; color: var(--bg-faint); font-size: 11px; }
.bg-save button { min-height: 22px; }
.bg-save button:hover { color: var(--bg-link); }

.bg-value { max-width: 100%; overflow-wrap: break-word; white-space: pre-wrap; }
.bg-fields .bg-value { overflow-wrap: anywhere; }
.bg-object { color: var(--bg-link); }
button.bg-value:hover { text-decoration: underline; }
button.bg-value[aria-current=true] { border-radius: 3px; background: var(--bg-chosen); font-weight: 600; }
.bg-number { font-variant-numeric: tabular-nums; }
.bg-other { color: var(--bg-faint); }
.bg-error { color: var(--bg-alarm); }
.bg-inspector .bg-failure { padding: 8px 10px; border-left: 3px solid var(--bg-alarm); background: var(--bg-shade); }
.bg-tag { margin-left: 8px; color: var(--bg-ink); font-size: 11px; }

.bg-table { width: 100%; border-collapse: collapse; font: inherit; }
.bg-table :is(th, td) { padding: 4px 6px; text-align: left; vertical-align: middle; }
.bg-table tr { border-bottom: 1px solid var(--bg-rule); }
.bg-table th { color: var(--bg-faint); font-size: 12px; font-weight: 600; white-space: nowrap; }
.bg-table th[aria-sort=ascending] button::after { content: "↑" / ""; }
.bg-table th[aria-sort=descending] button::after { content: "↓" / ""; }
.bg-table tbody tr, .bg-fields > div { cursor: pointer; }
.bg-table tbody tr:hover, .bg-fields > div:hover { background: var(--bg-shade); }
.bg-table tbody tr[aria-current=true] { background: var(--bg-chosen); }
.bg-inspector .bg-filter { width: 100%; margin-bottom: 6px; }
.bg-pager { display: flex; align-items: center; justify-content: center; gap: 4px; color: var(--bg-faint); }
.bg-fields { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); }
.bg-fields > div { display: grid; grid-column: span 2; grid-template-columns: subgrid; gap: 12px; padding: 3px 6px; }
@container (max-width: 220px) { .bg-fields > div { display: flex; flex-wrap: wrap; gap: 0 8px; } }
.bg-fields dt { color: var(--bg-faint); overflow-wrap: anywhere; }
.bg-fields > .bg-changed { background: var(--bg-gold); }
.bg-tree li { display: flex; align-items: center; padding-left: calc(var(--depth) * 16px); }
.bg-fold { flex: none; width: 24px; height: 24px; color: var(--bg-faint); }
button.bg-fold::before { content: "›"; display: block; font-size: 16px; text-align: center; }
button.bg-fold[aria-expanded=true]::before { rotate: 90deg; }
.bg-inspector .bg-depth input { width: 9rem; padding: 0; }
.bg-depth { display: flex; align-items: center; gap: 8px; margin-bottom: 8px; color: var(--bg-faint); }

.bg-pre {
  padding: 8px 10px; overflow-x: auto; border-radius: 8px; background: var(--bg-shade);
  font: 13px/1.35 var(--bg-mono); font-variant-ligatures: none; white-space: pre;
}
.bg-glyph { display: inline-flex; justify-content: center; }
.bg-differs { background: var(--bg-gold); box-shadow: 0 0 0 1px #f0a500; }
.bg-pre > div { min-height: 1.35em; }
.bg-pre mark, .bg-marked { background: var(--bg-gold); color: inherit; }
.bg-pre mark { box-shadow: 0 2px var(--bg-alarm); font-weight: 700; }
.bg-code { font-size: 12px; }
.bg-code > div::before { content: attr(data-line); display: inline-block; width: 4ch; color: var(--bg-faint); }
.bg-change { max-height: 15rem; overflow: auto; background: var(--bg-paper); font-size: 12px; }
.bg-change > div { width: max-content; min-width: 100%; }
.bg-change > [data-sign="+"] { background: var(--bg-chosen); }
.bg-change > [data-sign="-"] { color: var(--bg-alarm); }
.bg-diff { display: flex; flex-wrap: wrap; gap: 8px; }
.bg-diff > * { flex: auto; min-width: 0; }

.bg-picture { display: block; max-width: 100%; height: auto; margin: 0 auto; user-select: none; }
.bg-picture > :not([class]) { pointer-events: none; }
.bg-picture [role=button] { outline: none; -webkit-tap-highlight-color: transparent; }
.bg-picture g.bg-opens > rect { pointer-events: all; }
.bg-picture .bg-opens { cursor: zoom-in; }
.bg-picture .bg-plays { cursor: pointer; }
.bg-picture g.bg-opens:hover { filter: drop-shadow(0 0 2px var(--bg-link)); }
.bg-picture .bg-plays:hover { fill-opacity: 0.5 !important; }
.bg-picture [role=button]:focus-visible { outline: 3px solid var(--bg-link); outline-offset: 1px; }

.bg-notices { position: fixed; right: 12px; bottom: 12px; z-index: 10; max-width: min(28rem, 100vw - 24px); }
.bg-notices > div {
  display: flex; align-items: start; gap: 8px; margin-top: 8px; padding: 10px 8px 10px 14px;
  border-radius: 10px; background: var(--bg-ink); color: var(--bg-paper); font: 14px/1.45 var(--bg-sans);
}
.bg-notices p { margin: 0; overflow-wrap: anywhere; }
.bg-notices button { border: 0; background: none; color: inherit; font-size: 18px; cursor: pointer; }
.bg-notices .bg-undo { flex: none; font: inherit; font-weight: 600; text-decoration: underline; }
.bg-shared-views { width: min(46rem, 90vw); font: 14px/1.45 var(--bg-sans); overflow-wrap: anywhere; }
.bg-shared-views pre { max-width: none; margin: 4px 0 12px; white-space: pre-wrap; }
.bg-set-aside { font: 13px/1.45 var(--bg-sans); }
.bg-set-aside summary { min-height: 24px; cursor: pointer; }
.bg-set-aside ul { max-height: 12rem; margin: 0; padding: 0; overflow-y: auto; }
.bg-set-aside li { display: flex; align-items: center; gap: 8px; padding: 2px 0; }
.bg-set-aside span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.bg-set-aside small { color: var(--bg-faint); white-space: nowrap; }

@media (prefers-reduced-motion: no-preference) {
  .bg-panes { scroll-behavior: smooth; }
  .bg-picture .bg-plays { animation: bg-pulse 0.35s ease-in-out 2 alternate; }
}
@keyframes bg-pulse { to { stroke-opacity: 0.45; } }
`;

const ELEMENT_ID = "boardglass-styles";

/** Adds the inspector's styles to the page, once. */
export function adoptStyles(): void {
  const style = document.getElementById(ELEMENT_ID) ?? document.createElement("style");
  if (style.textContent !== CSS) Object.assign(style, { id: ELEMENT_ID, textContent: CSS });
  if (!style.isConnected) document.head.append(style);
}
