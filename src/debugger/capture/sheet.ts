import { clip } from "../../moldable/label.js";
import { escapeXml } from "../../moldable/svg.js";

/** The colours of a capture, which is made for paper. */
export const INK = { plain: "#23272f", faint: "#5f6570", value: "#1a5bbd", alarm: "#b81f29" };

/** The space around and between sheets. */
export const MARGIN = 16;

const LINE = 19;
const CHARACTER = 13 * 0.602;

/** Some text in one colour. */
export type Run = readonly [text: string, colour: string];

/** One column of a picture, filled from the top down. */
export class Sheet {
  private readonly parts: string[] = [];

  constructor(
    readonly left: number,
    /** Where the next thing goes. */
    public bottom: number,
    readonly width: number,
  ) {}

  heading(text: string): void {
    this.bottom += 10;
    const font = `font-family="Inter, system-ui, sans-serif" font-weight="700" fill="${INK.plain}"`;
    const shown = escapeXml(clip(text, Math.floor(this.width / 7.5)));
    this.parts.push(`<text x="${this.left}" y="${this.bottom + 14}" ${font}>${shown}</text>`);
    this.bottom += LINE + 2;
    this.parts.push(`<path d="M${this.left} ${this.bottom}h${this.width}" stroke="#ddd8cc"/>`);
    this.bottom += 4;
  }

  /** A line in a fixed-width font, cut where the column ends. */
  line(runs: readonly Run[], ground?: string): void {
    const { left, bottom, width } = this;
    if (ground)
      this.parts.push(
        `<rect x="${left}" y="${bottom}" width="${width}" height="${LINE}" fill="${ground}"/>`,
      );
    let room = Math.floor(width / CHARACTER);
    const spans = runs.map(([text, colour]) => {
      const shown = room > 0 ? clip(text.replaceAll("\t", "  ").replaceAll("\n", "⏎"), room) : "";
      room -= shown.length;
      return shown && `<tspan fill="${colour}">${escapeXml(shown)}</tspan>`;
    });
    this.parts.push(
      `<text x="${left}" y="${bottom + 14}" xml:space="preserve">${spans.join("")}</text>`,
    );
    this.bottom += LINE;
  }

  /** An SVG picture, made smaller if it is too wide or too high. */
  picture(svg: string, width: number, height: number): void {
    const scale = Math.min(1, this.width / width, this.width / height);
    this.parts.push(
      `<g transform="translate(${this.left} ${this.bottom + 4}) scale(${scale.toFixed(3)})">${svg}</g>`,
    );
    this.bottom += Math.ceil(height * scale) + 8;
  }

  toString(): string {
    return this.parts.join("\n");
  }
}

/** An SVG file that is just large enough for some sheets. */
export function pageOf(sheets: readonly Sheet[]): string {
  const width = Math.max(...sheets.map((sheet) => sheet.left + sheet.width)) + MARGIN;
  const height = Math.max(...sheets.map((sheet) => sheet.bottom)) + MARGIN;
  const size = `width="${width}" height="${height}"`;
  const font = `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13"`;
  const content = `<rect ${size} fill="white"/>${sheets.join("\n")}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${content}</svg>\n`;
}
