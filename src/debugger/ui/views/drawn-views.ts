// Draws the texts that a recorded program's views return, where that takes a page or a game.
import type { Content, Pane } from "../../../moldable/presenting/presentation.js";
import { isMermaid, ownTextIn, svgDrawing, withPositionDrawn } from "../../board/notations.js";
import type { DrawPosition } from "../../board/notations.js";
import { MermaidRenderer } from "./mermaid.js";

/** What a page supplies. Each is fetched when a view first needs it. */
export interface Drawers {
  positions(): Promise<{ drawPosition: DrawPosition }>;
  /** The code of Mermaid. */
  mermaid(): Promise<string>;
}

/** The last line of a position begins with who is to move. */
const MAY_BE_A_POSITION = /(^|\n)\s*[A-H-] [-\d].*\s*$/;

let supplied: { drawers: Drawers; mermaid: MermaidRenderer } | undefined;

/** Lets all debuggers on this page draw positions and Mermaid. */
export function drawViewsWith(drawers: Drawers): void {
  supplied = { drawers, mermaid: new MermaidRenderer(drawers.mermaid) };
}

/** A pane with a picture in place of a text that stands for one. */
export async function drawn(pane: Pane): Promise<Pane> {
  const content = await contentOf(pane).catch(({ message }): Content => ({
    kind: "error",
    message,
  }));
  return { ...pane, content };
}

async function contentOf(pane: Pane): Promise<Content> {
  const text = ownTextIn(pane) ?? "";
  if (supplied && isMermaid(text)) {
    const drawing = svgDrawing(await supplied.mermaid.render(text), pane.view);
    return { kind: "picture", drawing: { ...drawing, text } };
  }
  if (supplied && MAY_BE_A_POSITION.test(text))
    return withPositionDrawn(pane, (await supplied.drawers.positions()).drawPosition);
  const marks = pane.content.kind === "picture" ? pane.content.drawing.marks : [];
  for (const mark of marks) if (mark.shape === "image") checkSvg(mark.svg);
  return pane.content;
}

/** An image with a fault would only stay blank. Parsing it runs nothing. */
function checkSvg(svg: string): void {
  const fault = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("parsererror");
  if (fault)
    throw new Error(`This is not valid SVG: ${(fault.querySelector("div") ?? fault).textContent}`);
}
