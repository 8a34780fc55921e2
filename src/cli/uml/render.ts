import { readFile } from "node:fs/promises";
import { diagramOf, type Presentation } from "../../uml/diagram.js";
import type { Model } from "../../uml/model.js";
import { adviceOnMermaid, adviceOnPicture } from "../../uml/advice.js";
import type { LoadAsset } from "../../uml/reading/languages.js";
import { toJson } from "../../uml/writing/json.js";
import { toMermaid } from "../../uml/writing/mermaid.js";
import { toSvg } from "../../uml/writing/svg.js";
import { shippedFile } from "../images/shipped-file.js";
import type { Format } from "./formats.js";

/** The most pixels in a PNG. A larger diagram gets fewer to the unit. */
const MOST_PIXELS = 60_000_000;

/** Reads a grammar or a font from the disk. */
export const loadShipped: LoadAsset = (specifier) => readFile(shippedFile(specifier));

/** The content of a file, and what its reader should be warned of. */
export interface Rendered {
  readonly content: string | Uint8Array;
  readonly warnings: readonly string[];
}

/** A model in one format. The layout engine and the exporters are loaded only if it needs them. */
export async function render(
  model: Model,
  format: Format,
  presentation: Presentation,
): Promise<Rendered> {
  if (format === "json") return { content: toJson(model), warnings: [] };
  const diagram = diagramOf(model, presentation);
  if (format === "mermaid" || format === "markdown") {
    const text = toMermaid(diagram);
    const content = format === "markdown" ? `\`\`\`mermaid\n${text}\`\`\`\n` : text;
    return { content, warnings: adviceOnMermaid(diagram, text) };
  }

  const { layOut } = await import("../../uml/picture/layout.js");
  const scene = await layOut(diagram);
  const warnings = adviceOnPicture(scene, model.detail);
  if (format === "svg") return { content: toSvg(scene), warnings };
  if (format === "pdf") {
    const { toPdf } = await import("../../uml/writing/pdf.js");
    return { content: await toPdf(scene, loadShipped), warnings };
  }
  const { svgToPng } = await import("../images/png.js");
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (scene.width * scene.height)));
  return { content: svgToPng(toSvg(scene), scale), warnings };
}
