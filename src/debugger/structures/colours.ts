// The colours that a program names, in words or in a terminal's codes.
import type { MarkOptions } from "../../moldable/drawing.js";

/** One of our tones, or a fixed colour where we have none. */
export type Colour = Pick<MarkOptions, "tone" | "colour">;

/** The first eight are in the order of a terminal's codes. */
const COLOURS: readonly (readonly [words: string, colour: Colour])[] = [
  ["black schwarz noir", { colour: "#8a8f98" }],
  ["red rot rouge", { tone: 0 }],
  ["green grün gruen vert", { tone: 2 }],
  ["yellow gelb jaune", { colour: "#f2c200" }],
  ["blue blau bleu", { tone: 1 }],
  ["purple magenta violet", { tone: 3 }],
  ["cyan", { tone: 5 }],
  ["white weiss weiß blanc", { colour: "#e2dfd6" }],
  ["orange", { tone: 4 }],
  ["pink", { tone: 6 }],
];
const BY_WORD = new Map(
  COLOURS.flatMap(([words, colour]) => words.split(" ").map((word) => [word, colour] as const)),
);

// eslint-disable-next-line no-control-regex -- That is what such codes begin with.
const CODE = /\u001b\[(?:\d;)?[349]([1-6])m/;

/** The first colour that a text names. */
export function colourIn(text: string): Colour | undefined {
  const words = text.slice(0, 200).match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? [];
  const named = words.map((word) => BY_WORD.get(word.toLowerCase())).find(Boolean);
  return named ?? COLOURS[Number(CODE.exec(text)?.[1])]?.[1];
}

/** A tone for a name without a colour, the same at every step. A1 and A2 share theirs, and R1 is red. */
export function toneFor(name: string): Colour {
  const letters = [...(name.replace(/\d/g, "") || name)];
  const initial = letters.join("").toLowerCase();
  const word = ["red", "green", "yellow", "blue"].find((each) => each[0] === initial);
  if (word) return BY_WORD.get(word) as Colour;
  // This makes 1 of both `A` and `1`, so that they get the tone of our first seat.
  const sum = letters.reduce((total, letter) => total + (letter.charCodeAt(0) % 16), 0);
  return { tone: (sum + 6) % 7 };
}
