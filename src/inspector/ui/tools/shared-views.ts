// The page's side of the views in a project's file. They run only once the reader has agreed.
import { html, render } from "lit-html";
import { counted } from "../../../moldable/label.js";
import type { CustomView } from "../../../moldable/presenting/presentation.js";
import { notify } from "../../../ui/notice.js";
import { haveSameTab, isSameView } from "../../custom-views/custom-views.js";
import { customViewStore, earlierViews, replaceCustomView } from "./custom-view-store.js";

let address: string | undefined;

/** Whether a command serves this page for a project. */
export function canShareViews(): boolean {
  return address !== undefined;
}

/** Asks a command for its project's views, and offers those that the reader does not have. */
export async function offerSharedViews(at: string, parent: HTMLElement): Promise<void> {
  address = at;
  try {
    const { file, views } = await request();
    const news = views.filter(
      (view) => !customViewStore().value.some((own) => isSameView(own, view)),
    );
    if (news.length === 0) return;
    notify(`This project comes with ${counted(news.length, "view")} that you have not agreed to.`, {
      offer: { title: "Read the code", run: () => askAbout(news, file, parent) },
    });
  } catch (error) {
    notify(`The project's views cannot be read. ${(error as Error).message}`);
  }
}

/** Writes a view into the project's file, whose name it gives. The version there is set aside. */
export async function shareView(view: CustomView): Promise<string> {
  const old = (await request()).views.find((other) => haveSameTab(view, other));
  if (old && old.code !== view.code) earlierViews().add(old.title, old);
  return (await request({ method: "POST", body: JSON.stringify(view) })).file;
}

async function request(options?: RequestInit): Promise<{ file: string; views: CustomView[] }> {
  const response = await fetch(address ?? "", options).catch(() =>
    Promise.reject(new Error("Is `boardglass debug` still running?")),
  );
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function askAbout(views: readonly CustomView[], file: string, parent: HTMLElement): void {
  const dialog = parent.appendChild(document.createElement("dialog"));
  const agree = (): void => views.forEach((view) => replaceCustomView(undefined, view));
  const parts = views.map((view) => {
    const isTaken = customViewStore().value.some((own) => haveSameTab(own, view));
    return html`<h4>
        ${view.className} › ${view.title} ${isTaken ? "(in place of your own)" : ""}
      </h4>
      <pre .textContent=${view.code}></pre>`;
  });
  render(
    html`<p>
        These views are in <code>${file}</code>. They are code, which can read everything on this
        page, send it elsewhere, and run Java through the command. Agree only if you trust them.
      </p>
      ${parts}
      <form method="dialog">
        <button @click=${agree}>Run these views</button> <button autofocus>Not now</button>
      </form>`,
    dialog,
  );
  Object.assign(dialog, { className: "bg-shared-views", ariaLabel: "The project's views" });
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}
