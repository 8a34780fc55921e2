import { notify } from "../../ui/notice.js";
import { adviceOnMermaidLength } from "../advice.js";
import { pointsOnA4, READABLE_POINTS } from "../picture/page.js";
import type { Page } from "../picture/pages/pages.js";
import { toJson } from "../writing/json.js";
import { toMermaid } from "../writing/mermaid.js";
import { toPlantUml } from "../writing/plantuml.js";
import { toSvg } from "../writing/svg.js";
import { download, fileNameFor, pngOf } from "../../ui/download.js";
import { worker } from "./worker-client.js";
import type { DrawnDiagram } from "./diagram-state.js";

type Content = BlobPart | Promise<BlobPart>;

/** Offers the reader a diagram as a file. */
type Save = (drawn: DrawnDiagram) => Promise<void>;

function saving(ending: string, type: string, contentOf: (drawn: DrawnDiagram) => Content): Save {
  return async (drawn) =>
    download(fileNameFor(`${drawn.scene.title} classes`, ending), await contentOf(drawn), type);
}

function savingPdf(pagesOf: (drawn: DrawnDiagram) => Page | Promise<Page[]>): Save {
  return saving(
    "pdf",
    "application/pdf",
    async (drawn) => new Uint8Array(await worker().pdf(await pagesOf(drawn))),
  );
}

/** The formats in which a diagram can be saved, by their names. */
export function formatsFor(drawn: DrawnDiagram | undefined): Record<string, Save> {
  const pagesOf = (latest: DrawnDiagram): Page | Promise<Page[]> =>
    isTooLargeForA4(latest) ? worker().layOutPages(latest.diagram, latest.pins) : latest.scene;
  return {
    PDF: savingPdf(pagesOf),
    ...(drawn && isTooLargeForA4(drawn) && { "One-page PDF": savingPdf(({ scene }) => scene) }),
    ...OTHER_FORMATS,
  };
}

/** What the PDF will be, if that is not simply the picture on one page. */
export function noteOnPdf(drawn: DrawnDiagram | undefined): string | undefined {
  if (!drawn || !isTooLargeForA4(drawn)) return undefined;
  const pdf =
    Object.keys(drawn.pins).length > 0
      ? "The PDF shows it as you arranged it, and then enlarges its parts on more pages."
      : "The PDF divides the classes among several pages, and One-page PDF keeps this picture.";
  return `This diagram is too big to read on one A4 page. ${pdf}`;
}

function isTooLargeForA4({ scene }: DrawnDiagram): boolean {
  return pointsOnA4(scene) < READABLE_POINTS;
}

function mermaidOf({ diagram }: DrawnDiagram): string {
  const text = toMermaid(diagram);
  for (const warning of adviceOnMermaidLength(text, "choose less detail or fewer classes"))
    notify(`Saved, but ${warning}.`);
  return text;
}

const OTHER_FORMATS: Record<string, Save> = {
  PNG: saving("png", "image/png", ({ scene }) => pngOf(toSvg(scene))),
  SVG: saving("svg", "image/svg+xml", ({ scene }) => toSvg(scene)),
  "draw.io": saving("drawio", "application/xml", ({ diagram, pins }) =>
    worker().drawio(diagram, pins),
  ),
  Mermaid: saving("mmd", "text/plain", mermaidOf),
  PlantUML: saving("puml", "text/plain", ({ diagram }) => toPlantUml(diagram)),
  JSON: saving("json", "application/json", ({ model }) => toJson(model)),
};
