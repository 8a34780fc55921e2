import { effect, signal } from "@preact/signals-core";
import { html, render } from "lit-html";
import { InputError } from "../../../input/input-error.js";
import { parseJson } from "../../../input/json.js";
import { download } from "../../../ui/download.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { askToPersist } from "../../../ui/storage/store.js";
import { adoptStyles } from "../../../ui/styles.js";
import { backupText, readBackup } from "../backup.js";
import { displacedWork, restore, storedWork } from "./browser-storage.js";

/** Several times what a browser will store. */
const MAX_MEGABYTES = 64;

const PERSISTS = "This browser has agreed to keep your work until you clear the site's data.";
const MAY_CLEAR = "This browser was asked to keep your work, and has not promised to.";

/** Buttons that save all of the reader's work as one file, and that restore such a file. */
export function backupPanel(): HTMLElement {
  const element = document.createElement("div");
  const [promise, news] = [signal(""), signal("")];

  const restoreChosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (file) news.value = await restoreFile(file);
  };

  adoptStyles();
  void askToPersist().then((persists) => (promise.value = persists ? PERSISTS : MAY_CLEAR));
  effect(() => {
    render(
      html`<p>${promise.value}</p>
        <p>
          <button class="primary" @click=${() => (news.value = backUp())}>Back up my work</button>
          <button @click=${() => element.querySelector("input")?.click()}>Restore a backup…</button>
          <input type="file" accept=".json,application/json" hidden @change=${restoreChosen} />
        </p>
        <p role="status">${news.value}</p>
        ${setAsideTemplate("Set aside by restoring", displacedWork)}`,
      element,
    );
  });
  return element;
}

/** Saves the file, and tells what happened. */
function backUp(): string {
  try {
    const work = storedWork();
    if (Object.keys(work).length === 0) return "This browser has no work of yours yet.";
    const name = `boardglass-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, backupText(work), "application/json");
    return `Your work is in ${name}, among your downloads.`;
  } catch {
    return "This browser's storage is blocked, so it keeps no work.";
  }
}

/** Restores a file, and tells what happened. */
async function restoreFile(file: File): Promise<string> {
  try {
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new InputError(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
    }
    const { decodeText } = await import("../../../input/decode-text.js");
    const backup = readBackup(parseJson(decodeText(new Uint8Array(await file.arrayBuffer()))));
    const done = `${file.name} is restored.`;
    if (!restore(backup, file.name)) return done;
    return `${done} Some of your work had to make way for it, and is set aside below.`;
  } catch (error) {
    return `${file.name} was not restored: ${(error as Error).message}. Your work is as it was.`;
  }
}
