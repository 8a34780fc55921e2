import { readFile } from "node:fs/promises";
import { diagramOf, type Diagram, type Presentation } from "../diagram.js";
import type { Model } from "../model.js";
import { adviceOnMermaid, adviceOnPicture, adviceOnPages, remedyAt } from "../advice.js";
import type { DiagramScene, Places } from "../picture/scene.js";
import type { LoadAsset } from "../assets.js";
import { toJson } from "../writing/json.js";
import { toMermaid } from "../writing/mermaid.js";
import { toPlantUml } from "../writing/plantuml.js";
import { toSvg } from "../writing/svg.js";
import type { Format } from "./formats.js";

/** The most pixels in a PNG. A larger diagram gets fewer to the unit. */
const MAX_PIXELS = 60_000_000;

/** How a picture is put on paper. */
export interface PageOptions {
  /** Whether a PDF is one page, however small its print. */
  readonly onePage?: boolean;
  /** The boxes that stand where the user put them. */
  readonly pins?: Places;
}

/** Reads a grammar or a font from the disk. */
export const readAsset: LoadAsset = (address) => readFile(new URL(address));

/** A model in one format, with warnings. The layout and the exporters are loaded only if needed. */
export async function render(
  model: Model,
  format: Format,
  presentation: Presentation & PageOptions,
): Promise<{ content: string | Uint8Array; warnings: string[]; pages?: number }> {
  if (format === "json") return { content: toJson(model), warnings: [] };
  const diagram = diagramOf(model, presentation);
  if (format === "plantuml") return { content: toPlantUml(diagram), warnings: [] };
  if (format === "mermaid" || format === "markdown") {
    const text = toMermaid(diagram);
    const content = format === "markdown" ? `\`\`\`mermaid\n${text}\`\`\`\n` : text;
    return { content, warnings: adviceOnMermaid(diagram, text) };
  }

  const { pins } = presentation;
  if (format === "drawio") return { content: await exportForDrawio(diagram, pins), warnings: [] };
  if (format === "pdf" && !presentation.onePage) {
    const pages = (await import("../picture/pages/pages.js")).layOutPages(diagram, pins);
    const content = await (await import("../writing/pdf.js")).toPdf(pages, readAsset);
    return { content, warnings: adviceOnPages(pages), pages: pages.length };
  }
  const scene = await (await import("../picture/layout.js")).layOut(diagram, pins);
  const inPages = format === "pdf" ? "leave out --one-page" : "write a PDF, which takes more pages";
  const warnings = adviceOnPicture(scene, `${inPages}, or ${remedyAt(model.detail)}`);
  return { content: await exportScene(scene, format), warnings };
}

/** A diagram as the content of a draw.io file. */
export async function exportForDrawio(diagram: Diagram, pins?: Places): Promise<string> {
  const { arrangementOf } = await import("../picture/layout.js");
  return (await import("../writing/drawio.js")).toDrawio(arrangementOf(diagram, pins));
}

/** A picture as the content of a file. */
export async function exportScene(
  scene: DiagramScene,
  format: "svg" | "png" | "pdf",
): Promise<string | Uint8Array> {
  if (format === "svg") return toSvg(scene);
  if (format === "pdf") return (await import("../writing/pdf.js")).toPdf(scene, readAsset);
  const { svgToPng } = await import("./png.js");
  const scale = Math.min(2, Math.sqrt(MAX_PIXELS / (scene.width * scene.height)));
  // Inter would join `=>` into an arrow, and this renderer cannot be told not to. A non-joiner does it.
  return svgToPng(toSvg(scene).replace(/[=-](?=&#62;)/g, "$&\u200c"), scale);
}
