import { effect, signal } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit-html";
import { parseJson } from "../../../input/json.js";
import { download, fileNameFor } from "../../../ui/download.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { readExport, writeWork } from "../work.js";
import { previewed, preview, merge, mergeIfOwn, replace, replacedWork } from "./importing.js";
import { showOwnWork, type ImportedFile } from "./importing.js";
import { openWorkbook, ownName, ownWork } from "./workbook.js";

/** Does something with a file, and tells what happened. */
type Use = (imported: ImportedFile) => string;

/** The reader's name, and the buttons that export and import work. */
export class Transfer {
  readonly element = document.createElement("div");
  private readonly news = signal("");
  /** What the file that is being chosen is for. */
  private use: Use | undefined;

  constructor() {
    this.element.className = "exercise-transfer";
    // News of one workbook must not outlive it, as it would after an undo.
    openWorkbook.subscribe(() => (this.news.value = ""));
    effect(() => void render(this.template(), this.element));
  }

  private template(): TemplateResult {
    return html`${previewed.value ? this.previewTemplate(previewed.value) : this.ownTemplate()}
      <input type="file" accept=".json,application/json" hidden @change=${this.importChosen} />
      <p role="status">${this.news.value}</p>
      ${setAsideTemplate("Work that was replaced", replacedWork)}`;
  }

  private ownTemplate(): TemplateResult {
    const rename = ({ target }: Event): void =>
      ownName.update(() => (target as HTMLInputElement).value);
    return html`<div class="exercise-buttons">
        <label>
          Your name <input autocomplete="name" .value=${ownName.value} @input=${rename} />
        </label>
        <button @click=${exportWork}>Export my work</button>
      </div>
      <div class="exercise-buttons">
        <button @click=${() => this.choose(mergeIfOwn)}>Import work…</button>
        <button @click=${() => this.choose(replace)}>Replace my work…</button>
        <button @click=${() => this.choose(preview)}>Preview a student’s file…</button>
      </div>`;
  }

  private previewTemplate(imported: ImportedFile): TemplateResult {
    const { file, name } = imported;
    return html`<div class="exercise-preview">
      <p>
        You are previewing <strong><bdi>${name ?? file}</bdi></strong
        >${name ? html` (<bdi>${file}</bdi>)` : ""}. Your own work is untouched. An exercise counts
        as solved once you have checked it. What you change here is not saved.
      </p>
      <div class="exercise-buttons">
        <button class="primary" @click=${showOwnWork}>Back to my own work</button>
        <button @click=${() => this.choose(preview)}>Preview another file…</button>
        <button @click=${() => (this.news.value = merge(imported))}>Merge it into my work</button>
      </div>
    </div>`;
  }

  private choose(use: Use): void {
    this.use = use;
    this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  private readonly importChosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    const use = previewed.value ? preview : (this.use ?? mergeIfOwn);
    this.use = undefined;
    input.value = "";
    if (file) this.news.value = await importFile(file, use);
  };
}

function exportWork(): void {
  const text = `${JSON.stringify(writeWork(ownWork.value, ownName.value), null, 2)}\n`;
  download(fileNameFor(`boardglass exercises ${ownName.value}`, "json"), text, "application/json");
}

async function importFile(file: File, use: Use): Promise<string> {
  try {
    const { decodeText } = await import("../../../input/decode-text.js");
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    return use({ file: file.name, ...readExport(parseJson(text)) });
  } catch (error) {
    const onShow = previewed.value
      ? `This is still ${previewed.value.file}`
      : "Your work is as it was";
    return `${file.name} was not imported: ${(error as Error).message}. ${onShow}.`;
  }
}
