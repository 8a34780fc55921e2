import { html, type TemplateResult } from "lit-html";
import { toCsv } from "../../../moldable/presenting/csv.js";
import type { Drawing } from "../../../moldable/drawing.js";
import { toSvg } from "../../../moldable/pictures/svg.js";
import { download, fileNameFor, pngOf } from "../../../ui/download.js";
import type { Callbacks } from "../callbacks.js";

/** Buttons that save a picture. */
export function savePictureTemplate(
  drawing: Drawing,
  { subject, title }: Callbacks,
): TemplateResult {
  const name = (ending: string): string => fileNameFor(`${subject} ${title}`, ending);
  return buttonsTemplate({
    SVG: () => download(name("svg"), toSvg(drawing), "image/svg+xml"),
    PNG: async () => download(name("png"), await pngOf(toSvg(drawing)), "image/png"),
  });
}

/** A button that saves all of a table's rows, as they are sorted and filtered. */
export function saveTableTemplate(part: string, callbacks: Callbacks): TemplateResult {
  const save = async (): Promise<void> => {
    const table = await callbacks.whole(part);
    const name = fileNameFor(`${callbacks.subject} ${callbacks.title}`, "csv");
    if (table?.kind === "table") download(name, toCsv(table), "text/csv");
  };
  return buttonsTemplate({ CSV: save });
}

/** A button for each format. */
export function buttonsTemplate(formats: Record<string, () => unknown>): TemplateResult {
  const buttons = Object.entries(formats).map(
    ([format, save]) =>
      html`<button aria-label="Save as ${format}" title="Save as ${format}" @click=${save}>
        ↓ ${format}
      </button>`,
  );
  return html`<div class="bg-save">${buttons}</div>`;
}
