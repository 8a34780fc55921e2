import { html, nothing, type TemplateResult } from "lit-html";
import type { Content, Row } from "../../../moldable/presenting/presentation.js";
import { moveFocus } from "../../../ui/pictures/arrow-keys.js";
import { cellTemplate, pagerTemplate } from "./cell.js";
import type { Callbacks } from "../callbacks.js";

type Table = Extract<Content, { kind: "table" }>;

/** A table this short is taken in at a glance, and needs no filter. */
const FEW_ROWS = 8;

/** A table whose rows open, whose headings sort, and which can be filtered. */
export function tableTemplate(table: Table, callbacks: Callbacks): TemplateResult {
  const { columns, rows, part, paging } = table;
  const { filter = "" } = callbacks.settingsOf(part);
  const refilter = (event: Event): void =>
    callbacks.adjust(part, { filter: (event.target as HTMLInputElement).value, page: 0 });
  const filterBox = html`<input
    class="bg-filter"
    type="search"
    placeholder="Filter rows"
    aria-label="Filter rows"
    .value=${filter}
    @input=${refilter}
  />`;
  const grid = html`<table class="bg-table">
    <thead>
      <tr>
        ${columns.map((column) => headingTemplate(column, table, callbacks))}
      </tr>
    </thead>
    <tbody @keydown=${(event: KeyboardEvent) => moveFocus(event, "tr")}>
      ${rows.map((row, index) => rowTemplate(row, index, callbacks))}
    </tbody>
  </table>`;
  return html`${filter || paging.total > FEW_ROWS ? filterBox : ""}
  ${pagerTemplate(paging, part, callbacks)}
  ${rows.length > 0 ? grid : html`<p class="bg-note">${filter ? "No row matches." : "None."}</p>`}`;
}

function headingTemplate(column: string, { part }: Table, callbacks: Callbacks): TemplateResult {
  const { sort } = callbacks.settingsOf(part);
  const order = sort?.column !== column ? undefined : sort.descending ? "descending" : "ascending";
  const next = order === "descending" ? undefined : { column, descending: order === "ascending" };
  return html`<th scope="col" aria-sort=${order ?? nothing}>
    <button
      title="Sort by ${column}"
      @click=${() => callbacks.adjust(part, { sort: next, page: 0 })}
    >
      ${column}
    </button>
  </th>`;
}

function rowTemplate({ cells, opens }: Row, index: number, callbacks: Callbacks): TemplateResult {
  const openOnEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.target === event.currentTarget) callbacks.open(opens);
  };
  return html`<tr
    tabindex=${index === 0 ? 0 : -1}
    aria-current=${callbacks.isOpen(opens)}
    @click=${() => callbacks.open(opens)}
    @keydown=${openOnEnter}
  >
    ${cells.map((cell) => html`<td>${cellTemplate(cell, callbacks)}</td>`)}
  </tr>`;
}
