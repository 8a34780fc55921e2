import type { Role } from "../drawing.js";

/** One colour for a light page and one for a dark page. */
type Colour = readonly [light: string, dark: string];

/** How a mark is painted, as SVG presentation attributes. */
export type Paint = Record<string, string | number>;

/** Whether colours follow the reader's theme, or are fixed for paper and image files. */
export type Medium = "screen" | "paper";

const TONES: readonly Colour[] = [
  ["#cf3434", "#ff7b72"],
  ["#1f66d0", "#6cb0ff"],
  ["#1a7f45", "#56d08a"],
  ["#8144d0", "#c49bff"],
  ["#b4530a", "#ffa657"],
  ["#0b7c88", "#4fd0dc"],
  ["#c22f86", "#ff8cc8"],
  ["#5d6675", "#b4bdcb"],
];
const INK: Colour = ["#23272f", "#e8eaee"];
const FAINT: Colour = ["#656b76", "#a3a9b5"];
const BOARD: Colour = ["#f4ecda", "#23262e"];
const CELL: Colour = ["#fffdf8", "#343945"];
const EDGE: Colour = ["#c9bb9c", "#545b6b"];
const CARD: Colour = ["#e2d0a9", "#454c5c"];
const TILE: Colour = ["#85573a", "#4a382e"];
const TILE_EDGE: Colour = ["#5f3b25", "#1b1512"];
const TRACK: Colour = ["#fbf1d9", "#a8997f"];
const ON_PIECE: Colour = ["#ffffff", "#14161b"];
const GOLD: Colour = ["#f0a500", "#ffd75e"];
const ALARM: Colour = ["#d1242f", "#ff7b72"];

/** The one place that gives roles their look, for pages and exported pictures alike. */
export function paint(role: Role, tone: number | undefined, medium: Medium): Paint {
  const css = ([light, dark]: Colour): string =>
    medium === "paper" ? light : `light-dark(${light}, ${dark})`;
  const toned = tone === undefined ? undefined : TONES[tone % TONES.length];
  const own = (otherwise: Colour): string => css(toned ?? otherwise);
  const outline = (stroke: string, width: number): Paint => ({ stroke, "stroke-width": width });

  switch (role) {
    case "board":
      return { fill: css(BOARD), ...outline(css(EDGE), 1) };
    case "area":
      return { fill: css(toned ? blend(ON_PIECE, toned, 0.2) : blend(BOARD, FAINT, 0.08)) };
    case "cell":
      return { fill: css(CELL), ...outline(own(EDGE), 1.5) };
    case "home":
      return { fill: css(toned ? blend(ON_PIECE, toned, 0.24) : CELL), ...outline(own(EDGE), 1.5) };
    case "card":
      return { fill: css(CARD), ...outline(css(EDGE), 1) };
    case "tile":
      return { fill: css(TILE), ...outline(css(TILE_EDGE), 1) };
    case "track":
      return { fill: "none", ...outline(css(TRACK), 3), "stroke-linecap": "butt" };
    case "piece":
      return { fill: own(INK), ...outline(css(ON_PIECE), 2) };
    case "on-piece":
      return { fill: css(ON_PIECE), "font-weight": 700 };
    case "on-colour":
      // Dark letters with a light rim can be read on any colour, in either theme.
      return { fill: INK[0], ...outline(ON_PIECE[0], 2.5), "paint-order": "stroke" };
    case "ghost":
      return { fill: css(CELL), ...outline(own(FAINT), 2), "stroke-dasharray": "3 4" };
    case "ink":
      return { fill: own(INK), "font-weight": toned ? 700 : 400 };
    case "faint":
      return { fill: css(FAINT) };
    case "line":
      return { fill: "none", ...outline(own(FAINT), 1.5) };
    case "trail":
      return { fill: "none", ...outline(own(INK), 4) };
    case "dashed":
      return { fill: "none", ...outline(own(FAINT), 3), "stroke-dasharray": "0.1 7" };
    case "highlight":
      return { fill: css(GOLD), "fill-opacity": 0.22, ...outline(css(GOLD), 3.5) };
    case "warning":
      return { fill: "none", ...outline(css(ALARM), 3.5) };
  }
}

function blend(base: Colour, tint: Colour, share: number): Colour {
  const mix = (theme: 0 | 1): string => {
    const channels = [1, 3, 5].map((at) => {
      const read = (colour: Colour): number => parseInt(colour[theme].slice(at, at + 2), 16);
      return Math.round(read(base) * (1 - share) + read(tint) * share);
    });
    return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  };
  return [mix(0), mix(1)];
}
