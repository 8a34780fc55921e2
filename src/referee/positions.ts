// A position in the referee's words, drawn on our own board.
import { InputError } from "../input/input-error.js";
import type { Drawing, Mark } from "../moldable/drawing.js";
import { POSITION_DRAWERS } from "./catalogue.js";
import type { Build } from "./protocol.js";

/** An answer, with what the lines before it say. */
export interface WrittenPosition extends Build {
  readonly words: readonly string[];
  /** The words of each `lay` line, after that word. */
  readonly lays: readonly (readonly string[])[];
}

/** How one game draws its positions. */
export interface PositionDrawer {
  readonly game: string;
  /** What its answers look like. */
  readonly answer: RegExp;
  draw(position: WrittenPosition): Drawing;
}

const EARLIER_LINE = /^(lay( \d+){7}|((--rules \w+|--(size|ring|lap|goal|tokens) \d+)( |$))+)$/;

/**
 * The board for a text that ends in an answer, or undefined for any other text. Before the answer it
 * may name the referee's flags for the rules and the board, and lay cards. A position that is amiss is refused with its cause.
 */
export function drawPosition(text: string): Drawing | undefined {
  const lines = text.split("\n").flatMap((line) => line.trim().replace(/\s+/g, " ") || []);
  const answer = lines.pop() ?? "";
  if (!lines.every((line) => EARLIER_LINE.test(line))) return undefined;
  const lays = lines.filter((line) => line.startsWith("lay")).map((it) => it.split(" ").slice(1));
  const flag = (name: string): string | undefined =>
    new RegExp(`--${name} (\\w+)`).exec(lines.join(" "))?.[1];
  const [size, ring, lap, goal, tokens] = ["size", "ring", "lap", "goal", "tokens"]
    .map(flag)
    .map((value) => (value === undefined ? undefined : Number(value)));
  const build = { rules: flag("rules"), size, ring, lap, goal, tokens };
  const position = { words: answer.split(" "), lays, ...build };
  // Where all tokens are `-`, only a card tells the games apart.
  const drawer = POSITION_DRAWERS.filter((each) => each.answer.test(answer)).at(
    lays.length > 0 ? -1 : 0,
  );
  if (!drawer) return undefined;
  try {
    const drawing = drawer.draw(position);
    return { ...drawing, marks: drawing.marks.map(withoutObjects) };
  } catch (error) {
    throw new InputError(
      `"${answer}" is no position of ${drawer.game}: ${(error as Error).message}`,
    );
  }
}

/** The objects behind the marks are ours, and not the program's, so a click opens none. */
function withoutObjects({ opens, ...mark }: Mark): Mark {
  const named = opens === undefined ? mark : { name: String(opens), ...mark };
  return named.shape === "group" ? { ...named, marks: named.marks.map(withoutObjects) } : named;
}
