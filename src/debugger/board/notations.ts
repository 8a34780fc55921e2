// Texts that a program's view returns in order to be drawn: SVG, Mermaid, or a position.
import { InputError } from "../../input/input-error.js";
import type { Drawing } from "../../moldable/drawing.js";
import type { Content, Pane } from "../../moldable/presenting/presentation.js";

const LONGEST_SVG = 2_000_000;
const USUAL_SIDE = 400;

/** A diagram's first line, after any front matter and comments. */
const MERMAID =
  /^\s*(---\n[^]*?\n---\s*)?(%%.*\s*)*((graph|flowchart) (TD|TB|BT|LR|RL)\b|(sequenceDiagram|classDiagram|stateDiagram(-v2)?|erDiagram|gantt|timeline|journey|gitGraph|(xychart|block)(-beta)?|pie( title.*| showData.*)?)\s*\n)/;

/** Draws a position in the referee's words, and no other text. The debugger knows no game. */
export type DrawPosition = (text: string) => Drawing | undefined;

export function isSvg(text: string): boolean {
  return /^\s*(<\?xml[^>]*>\s*)?(<!DOCTYPE[^>]*>\s*)?<svg[\s>]/.test(text);
}

export function isMermaid(text: string): boolean {
  return MERMAID.test(text.slice(0, 1000).replaceAll("\r", ""));
}

/** An SVG file as one image, in which a browser runs no script and from which it fetches nothing. */
export function svgDrawing(source: string, name: string): Drawing {
  if (source.length > LONGEST_SVG)
    throw new InputError(`an SVG picture may have ${LONGEST_SVG.toLocaleString("en")} characters`);
  const [root = ""] = /<svg[^>]*>/.exec(source) ?? [];
  const attribute = (key: string): string =>
    new RegExp(`\\s${key}\\s*=\\s*["']([^"']*)`).exec(root)?.[1] ?? "";
  const box = attribute("viewBox")
    .trim()
    .split(/[\s,]+/);
  const [width, height] = ["width", "height"].map((key, index) => {
    const sides = [attribute(key).replace(/px$/, ""), box[index + 2]].map(Number);
    return sides.find((side) => side > 0 && Number.isFinite(side)) ?? USUAL_SIDE;
  }) as [number, number];
  // A page needs no namespace, so it is often left out. An image does.
  const namespace = attribute("xmlns") ? "" : ' xmlns="http://www.w3.org/2000/svg"';
  const svg = source
    .trim()
    .replace("<svg", `<svg${namespace}`)
    .replace(/\p{Cs}/gu, "\uFFFD");
  const size = [width, height] as const;
  return {
    width,
    height,
    marks: [
      // Its colours were chosen for a light page.
      { shape: "rect", at: [0, 0], size, role: "area", colour: "white" },
      { shape: "image", at: [0, 0], size, svg, name },
    ],
    text: source,
  };
}

/** The text of a pane, if all of it is in sight and a view of the program's has made it. */
export function ownTextIn({ content, titles, ownViews, view }: Pane): string | undefined {
  const isOwn = titles.indexOf(view) < ownViews && view !== "Text" && view !== "Raw";
  const isWhole = content.kind === "text" && content.paging.total <= content.paging.pageSize;
  return isOwn && isWhole ? content.text : undefined;
}

/** A pane's content, with a board in place of a position. */
export function withPositionDrawn(pane: Pane, drawPosition: DrawPosition): Content {
  try {
    const drawing = drawPosition(ownTextIn(pane) ?? "");
    return drawing ? { kind: "picture", drawing } : pane.content;
  } catch (error) {
    return { kind: "error", message: (error as Error).message };
  }
}
