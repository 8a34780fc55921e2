// A program chooses its colours for a dark terminal. Here they must be read on any page.
import type Anser from "anser";

/** How some text is painted, in CSS colours. Without any, it is painted as the text around it. */
export interface Colouring {
  readonly onLight?: string;
  readonly onDark?: string;
  readonly ground?: string;
  readonly isBold?: boolean;
}

type Rgb = readonly number[];

/** The luminances at which text has a contrast of 4.5 with our light and our dark grounds. */
const LUMINANCE = { mostOnLight: 0.145, leastOnDark: 0.3 };
const [BLACK, WHITE] = [0, 255];

/** The colouring that some codes ask for. Text without a ground of its own is made readable. */
export function colouringOf({ fg, bg, decorations }: Anser.AnserJsonEntry): Colouring {
  const isBold = decorations.includes("bold");
  if (bg) {
    const colour = `rgb(${fg ?? Array(3).fill(luminanceOf(rgbOf(bg)) > 0.18 ? BLACK : WHITE)})`;
    return { onLight: colour, onDark: colour, ground: `rgb(${bg})`, isBold };
  }
  if (!fg) return { isBold };
  return {
    onLight: blended(rgbOf(fg), BLACK, (luminance) => luminance <= LUMINANCE.mostOnLight),
    onDark: blended(rgbOf(fg), WHITE, (luminance) => luminance >= LUMINANCE.leastOnDark),
    isBold,
  };
}

function rgbOf(channels: string): Rgb {
  return channels.split(",").map(Number);
}

/** A colour, moved towards black or white until it can be read. */
function blended(colour: Rgb, goal: number, isReadable: (luminance: number) => boolean): string {
  while (!isReadable(luminanceOf(colour))) colour = colour.map((it) => it + (goal - it) / 20);
  return `rgb(${colour.map(Math.round)})`;
}

function luminanceOf(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
