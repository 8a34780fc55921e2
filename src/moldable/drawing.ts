/** A place in a drawing: x grows to the right, y downwards. */
export type Point = readonly [x: number, y: number];

/** What a mark is for. The renderer turns a role into colours that suit light and dark. */
export type Role =
  | "board"
  | "area"
  | "cell"
  | "home"
  | "card"
  | "tile"
  | "track"
  | "piece"
  | "on-piece"
  | "on-colour"
  | "ghost"
  | "ink"
  | "faint"
  | "line"
  | "trail"
  | "dashed"
  | "highlight"
  | "warning";

/** The way that a group travels to its place when a drawing is redrawn. */
export interface Glide {
  /** Every point of the way, from the old place to the new one. */
  readonly through: readonly Point[];
  /** Milliseconds for the whole way. */
  readonly duration: number;
  /** Milliseconds to wait first. */
  readonly delay?: number;
  /** Whether the group may set out from any point of the way. The duration is then for each leg. */
  readonly isRoute?: boolean;
}

/** What every mark may carry. */
export interface MarkOptions {
  /** Tells the mark from all others in its drawing, and from one redrawing to the next. */
  readonly key?: string;
  /** What the mark is for, which decides its colours. */
  readonly role?: Role;
  /** Whose mark it is: one of eight colours, counted from 0. */
  readonly tone?: number;
  /** Any CSS colour, for the fill, or for the line of a mark without one. It ignores the theme. */
  readonly colour?: string;
  /** What a screen reader and a tooltip call the mark. */
  readonly name?: string;
  /** The object that a click on the mark opens. */
  readonly opens?: unknown;
}

/** How the text of a label is set. */
export interface TextStyle {
  /** The size of the font; 14 by default. */
  readonly size?: number;
  /** The part of the text that lies on the label's point; the middle by default. */
  readonly anchor?: "start" | "middle" | "end";
  /** 400 is regular and 700 is bold. By default, the role decides. */
  readonly weight?: number;
  /** Whether spaces are kept, and each letter is 0.602 times the size wide. */
  readonly monospace?: boolean;
}

/** The geometry of a mark. */
export type Shape =
  | { readonly shape: "circle"; readonly at: Point; readonly radius: number }
  | { readonly shape: "rect"; readonly at: Point; readonly size: Point; readonly corner?: number }
  | { readonly shape: "path"; readonly d: string; readonly width?: number }
  | { readonly shape: "image"; readonly at: Point; readonly size: Point; readonly svg: string }
  | ({ readonly shape: "label"; readonly at: Point; readonly text: string } & TextStyle)
  | {
      readonly shape: "group";
      readonly at: Point;
      readonly marks: readonly Mark[];
      readonly scale?: number;
      readonly glide?: Glide;
    };

/** One element of a drawing. */
export type Mark = Shape & MarkOptions;

/** A picture as data: a size, the marks from back to front, and the same thing as text. */
export interface Drawing {
  /** The width, in units of about one pixel. */
  readonly width: number;
  /** The height, in the same units. */
  readonly height: number;
  /** The marks, from back to front. */
  readonly marks: readonly Mark[];
  /** What a terminal shows instead. */
  readonly text?: string;
}

/** A circle around a centre. */
export function circle(at: Point, radius: number, options: MarkOptions = {}): Mark {
  return { shape: "circle", at, radius, ...options };
}

/** A rectangle from its top left corner, with corners rounded by `corner`. */
export function rect(
  at: Point,
  size: Point,
  options: MarkOptions & { corner?: number } = {},
): Mark {
  return { shape: "rect", at, size, ...options };
}

/** A line through some points, or any SVG path data. */
export function path(
  way: string | readonly Point[],
  options: MarkOptions & { width?: number } = {},
): Mark {
  const d = typeof way === "string" ? way : way.map((at, i) => (i ? "L" : "M") + at).join("");
  return { shape: "path", d, ...options };
}

/** One line of text, centred on a point unless `anchor` says otherwise. */
export function label(at: Point, text: string, options: MarkOptions & TextStyle = {}): Mark {
  return { shape: "label", at, text, ...options };
}

/** Marks that move, scale and are clicked as one. Their coordinates count from `at`. */
export function group(
  at: Point,
  marks: readonly Mark[],
  options: MarkOptions & { scale?: number; glide?: Glide } = {},
): Mark {
  return { shape: "group", at, marks, ...options };
}

/** A line through at least two points, with a head at the last. */
export function arrow(points: readonly Point[], options: MarkOptions & { width?: number }): Mark {
  const [[fromX, fromY] = [0, 0], tip = [0, 0]] = points.slice(-2);
  const heading = Math.atan2(tip[1] - fromY, tip[0] - fromX);
  const length = 5 + 2 * (options.width ?? 1.5);
  const barb = (turn: number): Point => [
    round(tip[0] - length * Math.cos(heading + turn)),
    round(tip[1] - length * Math.sin(heading + turn)),
  ];
  return path(`M${points.join("L")}M${barb(0.55)}L${tip}L${barb(-0.55)}`, options);
}

/** Keeps a computed coordinate short, and the same on every machine. */
export function round(coordinate: number): number {
  return Math.round(coordinate * 100) / 100;
}
