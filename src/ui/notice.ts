import { html, nothing, render } from "lit-html";
import { adoptStyles } from "./styles.js";

const BRIEF_MILLISECONDS = 2500;
const UNDO_MILLISECONDS = 10_000;

/** How a notice behaves. */
export interface NoticeOptions {
  /** Whether it goes by itself. */
  readonly briefly?: boolean;
  /** Gives it an Undo button. It goes after a while, so the page must offer another way back. */
  undo?(): void;
  /** Gives it another button. */
  readonly offer?: { readonly title: string; run(): void };
}

/** Tells the reader something, in a corner of the page, until it is dismissed or said again. */
export function notify(
  message: string,
  { briefly = false, undo, offer }: NoticeOptions = {},
): void {
  adoptStyles();
  const list = document.querySelector(".bg-notices") ?? document.createElement("div");
  list.className = "bg-notices";
  if (!list.isConnected) document.body.append(list);
  for (const earlier of list.querySelectorAll("p")) {
    if (earlier.textContent === message) earlier.parentElement?.remove();
  }
  const notice = list.appendChild(document.createElement("div"));
  notice.role = "alert";
  const dismiss = (): void => notice.remove();
  const button = undo ? { title: "Undo that", run: undo } : offer;
  const press = (): void => {
    dismiss();
    button?.run();
  };
  render(
    html`<p .textContent=${message}></p>
      ${button ? html`<button class="bg-undo" @click=${press}>${button.title}</button>` : nothing}
      <button aria-label="Dismiss" @click=${dismiss}>×</button>`,
    notice,
  );
  if (briefly || undo) setTimeout(dismiss, undo ? UNDO_MILLISECONDS : BRIEF_MILLISECONDS);
}
