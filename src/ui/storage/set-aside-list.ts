// The two ways in which a page offers back what was set aside: at once, and at any later time.
import { html, nothing } from "lit-html";
import { notify } from "../notice.js";
import type { Entry, SetAside } from "./set-aside.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Says what has just happened to some work, with a button that undoes it. */
export function offerUndo<Work>(message: string, list: SetAside<Work>, entry: Entry<Work>): void {
  notify(message, { undo: () => list.bringBack(entry) });
}

/** A folded list with a button for each entry, or nothing. Render it inside an `effect`. */
export function setAsideTemplate<Work>(
  summary: string,
  list: SetAside<Work>,
  entries = list.entries,
): unknown {
  if (entries.length === 0) return nothing;
  const items = entries.map(
    (entry) =>
      html`<li>
        <span>${entry.label} <small>${WHEN.format(entry.time)}</small></span>
        <button
          type="button"
          class="bg-button"
          aria-label="Bring back: ${entry.label}"
          @click=${() => list.bringBack(entry)}
        >
          Bring back
        </button>
      </li>`,
  );
  return html`<details class="bg-set-aside">
    <summary>${summary} (${entries.length})</summary>
    <ul>
      ${items}
    </ul>
    <small>The oldest make way when this list is full.</small>
  </details>`;
}
