// What the squares of a board show: their own text, or who stands on them, or their state.
import { withoutCodes } from "../../inspector/terminal-text.js";
import { countsOf } from "../../moldable/collections.js";
import { roleOf, sideOf } from "../labels/field-roles.js";
import { SQUARE } from "../labels/labels.js";
import type { LiveObjects } from "../labels/live-objects.js";
import { colourIn, toneFor, type Colour } from "./colours.js";
import { HOLDS_A_PIECE, isThere, occupantsOf } from "./occupants.js";

const COORDINATE = /^(row|col|column|x|y|i|j|r|c|id|index|idx|number|num|nr|pos|position)$/;

const SAYS_NOTHING = /^(token|piece|figure?|player|of|at)$/i;
/** Such as `W`, `Ann` or `WP1`, but no number, and no square such as `e4`. */
const SIDE = /^\p{L}(?!\d)/u;
const PLAIN = /^(standard|normal|regular|plain|simple|basic|ordinary)/i;
const FILLER = /^(fill|void|unused|outside)/i;

/** An own text that is longer describes a square, rather than drawing it. */
const LONGEST_SYMBOL = 8;

/** Something that stands on a square. */
export interface Piece {
  readonly value: unknown;
  readonly label: string;
  /** What it is called whatever its state, so that it is known again at the next step. */
  readonly name: string;
  /** The words of its label that tell it from the other pieces. */
  readonly words: readonly string[];
  /** The word that tells whose it is, such as `RED`, or `W` in `Pawn W`. */
  readonly side?: string;
  readonly colour: Colour;
}

/** A square, as it is drawn. */
export interface Square {
  readonly value: unknown;
  readonly label: string;
  /** Empty for a square that has nothing to say. */
  readonly text: string;
  /** Its class, if that is a special one, such as `Star`. */
  readonly kind?: string;
  /** Whether it only fills the room between the real squares. */
  readonly isFiller?: boolean;
  /** Whether the text already tells who stands there. */
  readonly textShowsPieces?: boolean;
  readonly colour?: Colour;
  readonly pieces: readonly Piece[];
}

/** Reads the squares of one board. What a square shows depends on how the others differ from it. */
export class SquareReader {
  constructor(private readonly live: LiveObjects) {}

  /** A board's cells, which may be squares, pieces, lists of pieces, plain values or empty. */
  read(cells: readonly unknown[]): Square[] {
    const { live } = this;
    const { reader } = live;
    const instances = cells.filter((cell) => live.isInstance(cell));
    const holdsPieces = instances.length < cells.length && !this.areSquares(instances);
    const squares = holdsPieces ? [] : instances;
    const occupants = occupantsOf(squares, live);
    const symbols = squares.map((square) => live.labels.shortTextOf(square));
    const hasSymbols = symbols.every((it) => it !== undefined && it.length <= LONGEST_SYMBOL);
    const said = hasSymbols ? symbols : withoutCommonWord(this.statesOf(squares));
    const texts = new Map(squares.map((square, index) => [square, said[index]]));
    const usualClass = commonestOf(squares.map((square) => reader.classOf(square)));
    const free = squares.filter((it) => !occupants.get(it)?.length).map((it) => texts.get(it));
    const freeTexts = new Set(free);
    return cells.map((value): Square => {
      const label = reader.textOf(value);
      if (reader.idOf(value) === undefined)
        return { value, label, pieces: [], ...this.plain(value) };
      if (reader.isUnknown?.(value)) return { value, label, text: "?", pieces: [] };
      const standing = reader.isCollection(value) ? reader.itemsOf(value) : [value];
      const pieces = (occupants.has(value) ? [...new Set(occupants.get(value))] : standing)
        .filter(isThere)
        .map((it) => this.piece(it));
      const text = texts.get(value) ?? "";
      const textShowsPieces = text !== "" && !freeTexts.has(text) && freeTexts.size < free.length;
      const colour = occupants.has(value) && !pieces.length ? this.colourOf(value) : undefined;
      const className = occupants.has(value) ? reader.classOf(value) : "";
      const isPlain = hasSymbols || className === usualClass || PLAIN.test(className);
      const kind = isPlain ? undefined : className.replace(SQUARE, "") || className;
      const isFiller = FILLER.test(className);
      return {
        value,
        label,
        text,
        kind: isFiller ? undefined : kind,
        isFiller,
        textShowsPieces,
        colour,
        pieces,
      };
    });
  }

  /** Whether some objects are places on a board, rather than things that stand there. */
  areSquares(instances: readonly unknown[]): boolean {
    const { live } = this;
    return instances.some(
      (each) =>
        SQUARE.test(live.reader.classOf(each)) ||
        [...live.fieldsOf(each).keys()].some((field) => HOLDS_A_PIECE.test(field)),
    );
  }

  /** The number of each square, if they have a field such as `position` in which no two agree. */
  numbersOf(squares: readonly unknown[]): unknown[] | undefined {
    const { live } = this;
    return [...live.fieldsOf(squares[0]).keys()]
      .filter((name) => COORDINATE.test(roleOf(name, live.reader.classOf(squares[0]))))
      .map((name) => squares.map((square) => live.fieldsOf(square).get(name)))
      .find((all) => all.every(Number.isInteger) && new Set(all).size === squares.length);
  }

  piece(value: unknown): Piece {
    const { reader } = this.live;
    const isInstance = this.live.isInstance(value);
    const label = isInstance ? this.live.labels.labelOf(value) : this.plain(value).text;
    const name = isInstance ? this.live.labels.nameOf(value) : label;
    const telling = tellingWordsOf(label);
    const colour = reader.idOf(value) === undefined ? colourIn(label) : this.colourOf(value);
    const afterClass = isInstance && telling[0] === reader.classOf(value) ? telling.slice(1) : [];
    const side = telling.find(colourIn) ?? afterClass.find((word) => SIDE.test(word));
    return {
      value,
      label,
      name,
      words: telling.length > 0 ? telling : [label],
      side,
      colour: colour ?? toneFor(side?.[0] ?? telling[0] ?? label),
    };
  }

  private plain(value: unknown): Pick<Square, "text" | "colour"> {
    if (!isThere(value)) return { text: "" };
    if (this.live.reader.isAbsent?.(value)) return { text: "?" };
    const written = this.live.reader.textOf(value);
    // A constant of an enum may have a symbol of its own.
    const own = typeof value === "string" ? value : this.live.reader.ownTextOf(value);
    const text = own ?? written.replace(/^'(.)'$/, "$1").replace(/^'\\(u000)?0'$/, "");
    return { text: withoutCodes(text).trim(), colour: colourIn(text) ?? colourIn(written) };
  }

  /** By its own text, its fields, or those of its owner. */
  private colourOf(object: unknown): Colour | undefined {
    const { live } = this;
    const inFields = (holder: unknown): string[] =>
      [...live.fieldsOf(holder).values()]
        .filter((value) => isThere(value) && live.reader.idOf(value) === undefined)
        .map((value) => (typeof value === "string" ? value : live.reader.textOf(value)));
    const owners = [...live.fieldsOf(object)].filter(([name]) => /owner|player|team/i.test(name));
    return [
      ...[...live.fieldsOf(object)].flatMap(([name, value]) => sideOf(name, value) ?? []),
      ...inFields(object),
      live.reader.ownTextOf(object) ?? "",
      ...owners.flatMap(([, owner]) => inFields(owner)),
    ]
      .map(colourIn)
      .find(Boolean);
  }

  /** What the fields say in which the squares differ. */
  private statesOf(squares: readonly unknown[]): string[] {
    const { live } = this;
    const { reader } = live;
    const counts = countsOf(squares.flatMap((square) => [...live.fieldsOf(square).keys()]));
    // A number that only special squares have, such as a ladder's length, would pass for their own.
    const isSpecial = (name: string, value: unknown): boolean =>
      typeof value === "number" && counts.get(name) !== squares.length;
    const states = squares.map((square) => {
      const fields = [...live.fieldsOf(square)].filter(
        ([name, value]) =>
          reader.idOf(value) === undefined &&
          !isSpecial(name, value) &&
          !COORDINATE.test(roleOf(name, reader.classOf(square))),
      );
      const wordFor = (name: string, value: unknown): string =>
        typeof value === "boolean" ? (value ? name : "") : this.plain(value).text;
      return new Map(fields.map(([name, value]) => [name, wordFor(name, value)]));
    });
    const varying = [...new Set(states.flatMap((state) => [...state.keys()]))]
      .filter((name) => new Set(states.map((state) => state.get(name) ?? "")).size > 1)
      .sort((a, b) => Number(live.isAssigned(b)) - Number(live.isAssigned(a)));
    return states.map((state) =>
      varying
        .flatMap((name) => state.get(name) || [])
        .slice(0, 2)
        .join(" "),
    );
  }
}

/**
 * Cut to fit their squares, `square 1` and `square 2` would read alike. Only the word before a
 * number is left out, as `no mine` must not become `mine`.
 */
function withoutCommonWord(texts: string[]): string[] {
  const [word = ""] = /^\p{L}+ /u.exec(texts[0] ?? "") ?? [];
  return texts.every((it) => it.startsWith(word) && /^\d+$/.test(it.slice(word.length)))
    ? texts.map((it) => it.slice(word.length))
    : texts;
}

/** A serial number, as in `Token #2`, is left out if a word such as `Knight` says more. */
function tellingWordsOf(label: string): string[] {
  const wordsOf = (text: string): string[] =>
    text.split(/[^\p{L}\p{N}\p{So}]+/u).filter((word) => word && !SAYS_NOTHING.test(word));
  const unnumbered = wordsOf(label.replace(/ #\d+$/, ""));
  return unnumbered.some((word) => !colourIn(word)) ? unnumbered : wordsOf(label);
}

/** What a square says in a text. */
export function textOfSquare({ text, kind, textShowsPieces, pieces }: Square): string {
  if (pieces.length === 0 || textShowsPieces) return `${kind ?? ""} ${text}`.trim() || "·";
  return pieces.map(({ label }) => label).join(" + ");
}

function commonestOf(names: readonly string[]): string | undefined {
  return [...countsOf(names)].sort((a, b) => b[1] - a[1])[0]?.[0];
}
