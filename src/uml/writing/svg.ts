import { round } from "../../moldable/drawing.js";
import { escapeXml } from "../../moldable/pictures/svg.js";
import { PAPER } from "../picture/colours.js";
import { DASHES } from "../picture/scene.js";
import type { DiagramScene, Outline, Shape, Text } from "../picture/scene.js";
import { element } from "./xml.js";

/** Text is measured for Inter. The others are narrower, and so fit its boxes as well. */
const FAMILY = "Inter, Helvetica, Arial, sans-serif";

/** A scene as the text of an SVG file. The group of each class has its id as `data-class`. */
export function toSvg({ width, height, title, shapes }: DiagramScene): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...{ width, height, viewBox: `0 0 ${width} ${height}` },
    ...{ "font-family": FAMILY, "stroke-linejoin": "round", style: "font-variant-ligatures: none" },
  };
  const content = [
    element("title", {}, escapeXml(title)),
    element("rect", { width, height, fill: PAPER }),
    ...shapes.map(shapeText),
  ];
  return `${element("svg", root, `\n${content.join("\n")}\n`)}\n`;
}

function shapeText(shape: Shape): string {
  if (shape.shape === "outline") return outlineText(shape);
  if (shape.shape === "text") return lineText(shape);
  const attributes = { transform: `translate(${shape.at.map(round)})`, "data-class": shape.id };
  return element("g", attributes, shape.shapes.map(shapeText).join("\n"));
}

function outlineText({ points, isClosed, fill = "none", stroke, isDashed }: Outline): string {
  const d = `M${points.map((point) => point.map(round)).join("L")}${isClosed ? "Z" : ""}`;
  return element("path", { d, fill, stroke, "stroke-dasharray": isDashed && DASHES.join(" ") });
}

function lineText({ at, text, size, fill, cut = "regular", isCentred, decoration }: Text): string {
  const [x, y] = at.map(round);
  const attributes = {
    ...{ x, y, fill, "font-size": size },
    "font-weight": cut.startsWith("bold") && "bold",
    "font-style": /italic/i.test(cut) && "italic",
    "text-anchor": isCentred && "middle",
    "text-decoration": decoration,
  };
  return element("text", attributes, escapeXml(text));
}
