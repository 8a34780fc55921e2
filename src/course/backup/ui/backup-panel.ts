import { effect, signal } from "@preact/signals-core";
import { html, render } from "lit-html";
import { InputError } from "../../../input/input-error.js";
import { parseJson } from "../../../input/json.js";
import { download } from "../../../ui/download.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { askToPersist } from "../../../ui/storage/database.js";
import { storedWork } from "../../../ui/storage/stored-work.js";
import { adoptStyles } from "../../../ui/styles.js";
import { backupText, readBackup } from "../backup.js";
import { displacedWork, restore } from "./restoring.js";

/** About the longest text that a browser can hold. */
const MAX_MEGABYTES = 512;

const PERSISTS = "This browser has agreed to keep your work until you clear the site's data.";
const MAY_CLEAR = "This browser may delete your work when its disk gets full, so keep a backup.";

/** Buttons that save all of the reader's work as one file, and that restore such a file. */
export function backupPanel(): HTMLElement {
  const element = document.createElement("div");
  const [promise, news] = [signal(""), signal("")];

  const restoreChosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    news.value = `Restoring ${file.name}…`;
    news.value = await restoreFile(file);
  };

  adoptStyles();
  void askToPersist().then((persists) => (promise.value = persists ? PERSISTS : MAY_CLEAR));
  effect(() => {
    render(
      html`<p>${promise.value}</p>
        <p>
          <button class="primary" @click=${async () => (news.value = await backUp())}>
            Back up my work
          </button>
          <button @click=${() => element.querySelector("input")?.click()}>Restore a backup…</button>
          <input type="file" accept=".json,application/json" hidden @change=${restoreChosen} />
        </p>
        <p role="status">${news.value}</p>
        ${setAsideTemplate("Work that was replaced", displacedWork)}`,
      element,
    );
  });
  return element;
}

/** Saves the file, and tells what happened. */
async function backUp(): Promise<string> {
  try {
    const work = await storedWork().all();
    if (Object.keys(work).length === 0) return "This browser has no work of yours yet.";
    const name = `boardglass-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, backupText(work), "application/json");
    return `Your work is in ${name}, among your downloads.`;
  } catch (error) {
    if (!(error instanceof RangeError)) return `No backup was made. ${(error as Error).message}.`;
    return `No backup was made: your work is larger than the limit of ${MAX_MEGABYTES} MB. Delete some captures.`;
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
    const { withoutDamage } = await import("../damage.js");
    const { sound, damaged } = withoutDamage(backup);
    const done =
      damaged.length === 0
        ? `${file.name} is restored.`
        : `${file.name} is restored only in part. Damaged, and left out: ${damaged.join("; ")}.`;
    if (!(await restore(sound, file.name))) return done;
    return `${done} It replaced some of your work, which you can bring back below.`;
  } catch (error) {
    return `${file.name} was not restored: ${(error as Error).message}. Your work is as it was.`;
  }
}
