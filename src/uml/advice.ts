// What a reader should know about a diagram that was drawn, but may not serve.
import { counted } from "../moldable/label.js";
import type { Diagram } from "./diagram.js";
import { DETAILS, type Detail } from "./model.js";
import { areaOfBoxes } from "./picture/boxes.js";
import { lettersWithoutFont } from "./picture/fonts.js";
import { pointsForArea, pointsOnA4, READABLE_POINTS, PAGE_TO_BOX_RATIO } from "./picture/page.js";
import type { Page } from "./picture/pages/pages.js";
import { textsIn, type DiagramScene } from "./picture/scene.js";

/** Mermaid is read on a screen, where it can be magnified, so it may be smaller than print. */
const LEGIBLE_POINTS = 6;
/** The characters that Mermaid draws with its own settings, as GitHub has them. */
const MAX_MERMAID_LENGTH = 50_000;

/** Warnings about a picture: print that is too small, and letters that no font has. */
export function adviceOnPicture(scene: DiagramScene, remedy: string): string[] {
  const points = Math.floor(pointsOnA4(scene) * 10) / 10;
  const small = `the diagram is too big to read on one A4 page, where its text is ${points} pt; ${remedy}`;
  return [...(points < READABLE_POINTS ? [small] : []), ...adviceOnFonts([scene])];
}

/** Warnings about the pages of a PDF. Only a huge name or a hundred pages make print too small. */
export function adviceOnPages(pages: readonly Page[]): string[] {
  const small = pages.findIndex(
    (page) => !page.isEnlargedLater && pointsOnA4(page) < READABLE_POINTS,
  );
  const warning = `the text of page ${small + 1} is under ${READABLE_POINTS} pt`;
  return [...(small >= 0 ? [warning] : []), ...adviceOnFonts(pages)];
}

/** A warning about letters that no font has. */
export function adviceOnFonts(scenes: readonly DiagramScene[]): string[] {
  const texts = scenes.flatMap(({ shapes }) => textsIn(shapes)).map(({ text }) => text);
  const missing = lettersWithoutFont(texts.join("")).slice(0, 8).join(" ");
  const remedy = "SVG and Mermaid use the fonts of whoever views them";
  return missing ? [`PNG and PDF have no font for ${missing}; ${remedy}`] : [];
}

/** Warnings about Mermaid text. It is not laid out here, so its size is estimated. */
export function adviceOnMermaid(diagram: Diagram, text: string): string[] {
  const { boxes, detail } = diagram;
  const tooLong = adviceOnMermaidLength(text, remedyAt(detail));
  if (tooLong.length > 0) return tooLong;
  if (pointsForArea(areaOfBoxes(diagram) * PAGE_TO_BOX_RATIO) >= LEGIBLE_POINTS) return [];
  const size = counted(boxes.length, "class");
  return [`with ${size} the diagram is too big to read on one page; ${remedyAt(detail)}`];
}

/** A warning if Mermaid text of any kind of diagram is longer than Mermaid draws. */
export function adviceOnMermaidLength(text: string, remedy: string): string[] {
  if (text.length <= MAX_MERMAID_LENGTH) return [];
  const limit = counted(MAX_MERMAID_LENGTH, "character");
  return [
    `the diagram is too big to read, and beyond ${limit} Mermaid draws it only with maxTextSize raised, so GitHub will not; ${remedy}`,
  ];
}

/** The flags that make a diagram of this detail smaller. */
export function remedyAt(detail: Detail): string {
  const coarser = DETAILS[DETAILS.indexOf(detail) - 1];
  return `try ${coarser ? `--detail ${coarser}, ` : ""}--focus CLASS, --include or --exclude`;
}
