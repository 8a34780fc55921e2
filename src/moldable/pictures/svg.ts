import type { Drawing, Mark, Role } from "../drawing.js";
import { paint, type Medium, type Paint } from "./paint.js";

/** The SVG element that stands for one mark, without its children. */
export interface SvgElement {
  readonly tag: "circle" | "rect" | "path" | "text" | "image" | "g";
  readonly attributes: Record<string, string | number>;
  readonly paint: Paint;
}

const DEFAULT_ROLES: Record<Exclude<Mark["shape"], "group" | "image">, Role> = {
  circle: "cell",
  rect: "cell",
  path: "line",
  label: "ink",
};

/** What every drawing's root element passes down to its marks. */
export const ROOT_ATTRIBUTES = {
  "font-family": "Inter, system-ui, sans-serif",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/** The letters of these fonts are equally wide. Those of Consolas are narrower. */
const MONOSPACE = {
  "font-family": "DejaVu Sans Mono, Menlo, Lucida Console, monospace",
  "xml:space": "preserve",
};

/** Translates a mark to SVG. The live renderer and the file writer share it. */
export function svgElement(mark: Mark, medium: Medium): SvgElement {
  if (mark.shape === "group") {
    const transform = `translate(${mark.at}) scale(${mark.scale ?? 1})`;
    return { tag: "g", attributes: { transform }, paint: {} };
  }
  if (mark.shape === "image") {
    const [[x, y], [width, height]] = [mark.at, mark.size];
    const href = `data:image/svg+xml,${encodeURIComponent(mark.svg)}`;
    return { tag: "image", attributes: { x, y, width, height, href }, paint: {} };
  }
  const painted = paint(mark.role ?? DEFAULT_ROLES[mark.shape], mark.tone, medium);
  if (mark.colour) painted[painted.fill === "none" ? "stroke" : "fill"] = mark.colour;
  if (mark.shape === "path") {
    if (mark.width !== undefined) painted["stroke-width"] = mark.width;
    return { tag: "path", attributes: { d: mark.d }, paint: painted };
  }
  const [x, y] = mark.at;
  switch (mark.shape) {
    case "circle":
      return { tag: "circle", attributes: { cx: x, cy: y, r: mark.radius }, paint: painted };
    case "rect": {
      const [width, height] = mark.size;
      const attributes = { x, y, width, height, rx: mark.corner ?? 0 };
      return { tag: "rect", attributes, paint: painted };
    }
    case "label": {
      const font = { "font-size": mark.size ?? 14, "text-anchor": mark.anchor ?? "middle" };
      if (mark.monospace) Object.assign(font, MONOSPACE);
      if (mark.weight !== undefined) painted["font-weight"] = mark.weight;
      return { tag: "text", attributes: { x, y, dy: "0.35em", ...font }, paint: painted };
    }
  }
}

/** A drawing as the text of an SVG file, in the colours of a light page. */
export function toSvg({ width, height, marks }: Drawing): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, ...ROOT_ATTRIBUTES };
  const viewBox = `0 0 ${width} ${height}`;
  return `<svg${attributeText({ ...root, viewBox })}>${marks.map(markText).join("")}</svg>\n`;
}

function markText(mark: Mark): string {
  const element = svgElement(mark, "paper");
  const title = mark.name ? `<title>${escapeXml(mark.name)}</title>` : "";
  const text = mark.shape === "label" ? escapeXml(mark.text) : "";
  const children = mark.shape === "group" ? mark.marks.map(markText).join("") : "";
  const attributes = attributeText({ ...element.attributes, ...element.paint });
  return `<${element.tag}${attributes}>${title}${text}${children}</${element.tag}>`;
}

function attributeText(attributes: Record<string, string | number>): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join("");
}

/** Makes any text safe inside an XML element or attribute. XML cannot hold control characters. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
