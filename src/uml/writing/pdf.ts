import PDFDocument from "pdfkit";
import { sumOf } from "../../moldable/collections.js";
import { FONT_FILES, type LoadAsset } from "../assets.js";
import { runsOf, type Font, type Run } from "../picture/fonts.js";
import { paperFor } from "../picture/page.js";
import type { Page } from "../picture/pages/pages.js";
import { boundsIn, DASHES, textsIn } from "../picture/scene.js";
import type { Outline, Shape, Text } from "../picture/scene.js";

/** Inter would turn `=>` and `->` into arrows. */
const AS_TYPED = optionsWithout("calt");
/** ASCII needs no shaping at all, and reading a font's tables for it takes longer than all else. */
const UNSHAPED = optionsWithout(
  "calt kern ccmp locl mark mkmk liga clig rlig rclt rvrn curs frac numr dnom ltra ltrm",
);

function optionsWithout(features: string): PDFKit.Mixins.TextOptions {
  // The library takes more than its types admit.
  const off = Object.fromEntries(features.split(" ").map((name) => [name, false])) as unknown as [];
  return { features: off, lineBreak: false, baseline: "alphabetic" };
}

/** A document whose lines of text are broken and placed already. */
class Pdf extends PDFDocument {
  /** The library measures each text twice, to break and to underline it, which is not asked of it. */
  override widthOfString(): number {
    return 0;
  }

  measure({ font, text }: Run): number {
    this.font(font);
    return super.widthOfString(text, optionsFor(text));
  }
}

function optionsFor(text: string): PDFKit.Mixins.TextOptions {
  return /^[ -~«»·…]*$/.test(text) ? UNSHAPED : AS_TYPED;
}

/**
 * A scene, or several, as A4 pages of lines and selectable text, with their links and bookmarks.
 * The file holds no date, so its bytes never vary.
 */
export async function toPdf(content: Page | readonly Page[], load: LoadAsset): Promise<Uint8Array> {
  const pages = [content].flat();
  const pdf = new Pdf({
    autoFirstPage: false,
    font: "",
    displayTitle: true,
    info: { Title: pages[0]?.title, Creator: "Boardglass", CreationDate: new Date(0) },
  });
  // The library needs a date for the file's id, but writes only what it can list.
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  for (const font of fontsIn(pages)) pdf.registerFont(font, await load(FONT_FILES[font]));

  const chunks: BlobPart[] = [];
  const ended = new Promise((resolve, reject) => pdf.on("end", resolve).on("error", reject));
  pdf.on("data", (chunk) => chunks.push(chunk));
  pages.forEach((page, index) => addPage(pdf, page, index + 1));
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function fontsIn(pages: readonly Page[]): Set<Font> {
  const texts = pages.flatMap(({ shapes }) => textsIn(shapes));
  return new Set(texts.flatMap(({ text, cut }) => runsOf(text, cut).map(({ font }) => font)));
}

function addPage(pdf: Pdf, page: Page, number: number): void {
  const { width, height, margin, scale } = paperFor(page);
  pdf.addPage({ size: [width, height], margin: 0 });
  if (page.bookmark) {
    pdf.addNamedDestination(`page${number}`, "Fit");
    const bookmark = pdf.outline.addItem(page.bookmark.name);
    for (const name of page.bookmark.classes) bookmark.addItem(name);
  }
  pdf.translate((width - page.width * scale) / 2, margin).scale(scale);
  pdf.lineJoin("round");
  for (const shape of page.shapes) draw(pdf, shape, page.links);
}

function draw(pdf: Pdf, shape: Shape, links: Page["links"]): void {
  pdf.save();
  if (shape.shape === "outline") drawOutline(pdf, shape);
  else if (shape.shape === "text") drawText(pdf, shape);
  else {
    const target = links?.[shape.id ?? ""];
    if (target) addLink(pdf, shape, target);
    pdf.translate(...shape.at);
    const { clip } = shape;
    if (clip) pdf.rect(...clip.at, clip.width, clip.height).clip();
    for (const inner of shape.shapes) draw(pdf, inner, links);
  }
  pdf.restore();
}

/** The first shape of a box is its ground. */
function addLink(pdf: Pdf, box: Shape, page: number): void {
  for (const [left, top, right, bottom] of boundsIn(box, [0, 0]).slice(0, 1))
    pdf.goTo(left, top, right - left, bottom - top, `page${page}`);
}

function drawOutline(pdf: Pdf, { points, isClosed, fill, stroke, isDashed }: Outline): void {
  if (isDashed) pdf.dash(DASHES[0], { space: DASHES[1] });
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke);
  points.forEach(([x, y], index) => (index === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
  if (isClosed) pdf.closePath();
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
}

function drawText(pdf: Pdf, { at, text, size, fill, cut, isCentred, decoration }: Text): void {
  const [x, y] = at;
  pdf.fontSize(size).fillColor(fill);
  const plain = runsOf(text, cut);
  const needsWidths = isCentred || decoration || plain.length > 1;
  const runs = plain.map((run) => ({ ...run, width: needsWidths ? pdf.measure(run) : 0 }));
  const width = sumOf(runs, (run) => run.width);
  const start = isCentred ? x - width / 2 : x;
  let next = start;
  for (const run of runs) {
    pdf.font(run.font).text(run.text, next, y, optionsFor(run.text));
    next += run.width;
  }
  if (!decoration) return;
  const level = y + size * (decoration === "underline" ? 0.15 : -0.3);
  pdf.lineWidth(0.7).strokeColor(fill).moveTo(start, level).lineTo(next, level).stroke();
}
