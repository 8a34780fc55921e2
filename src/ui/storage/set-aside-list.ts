// The two ways in which a page offers back what was set aside: at once, and at any later time.
import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { notify } from "../notice.js";
import type { Entry, SetAside } from "./set-aside.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** A long list shows this many entries at first, and as many more at each click. */
const PAGE = 50;
const lengthsShown = signal<ReadonlyMap<object, number>>(new Map());

/** Says what has just happened to some work, with a button that undoes it. */
export function offerUndo<Work>(message: string, list: SetAside<Work>, entry: Entry<Work>): void {
  notify(message, { undo: () => list.bringBack(entry) });
}

/** A folded list with buttons for each entry, or nothing. Render it inside an `effect`. */
export function setAsideTemplate<Work>(
  summary: string,
  list: SetAside<Work>,
  entries = list.entries,
): unknown {
  if (entries.length === 0) return nothing;
  const length = lengthsShown.value.get(list) ?? PAGE;
  const showMore = (): void => {
    lengthsShown.value = new Map(lengthsShown.value).set(list, length + PAGE);
  };
  const deleteAll = (): void => {
    if (!confirm(`Delete all ${entries.length} entries of “${summary}” for good?`)) return;
    notify(`${entries.length} entries are deleted.`, { undo: list.delete(entries) });
  };
  const more = html`<button type="button" class="bg-button" @click=${showMore}>Show older</button>`;
  const all = html`<button type="button" class="bg-button" @click=${deleteAll}>
    Delete all…
  </button>`;
  return html`<details class="bg-set-aside">
    <summary>${summary} (${entries.length})</summary>
    <ul>
      ${entries.slice(0, length).map((entry) => entryTemplate(list, entry))}
      ${entries.length > length ? html`<li>${more}</li>` : nothing}
    </ul>
    ${entries.length > 1 ? all : nothing}
  </details>`;
}

function entryTemplate<Work>(list: SetAside<Work>, entry: Entry<Work>): unknown {
  const { label, time } = entry;
  return html`<li>
    <span>${label} <small>${WHEN.format(time)}</small></span>
    <button
      type="button"
      class="bg-button"
      aria-label="Bring back: ${label}"
      @click=${() => list.bringBack(entry)}
    >
      Bring back
    </button>
    <button
      type="button"
      class="bg-button"
      aria-label="Delete: ${label}"
      @click=${() => notify(`“${label}” is deleted.`, { undo: list.delete([entry]) })}
    >
      Delete
    </button>
  </li>`;
}
