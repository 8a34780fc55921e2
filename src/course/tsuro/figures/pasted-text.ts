import { InputError } from "../../../input/input-error.js";
import type { PastedLine } from "../../../input/pasted-lines.js";
import type { TextPlace } from "../../../games/tsuro/text-card.js";

/** Some pasted lines, each without its indentation. Faults are told by their place as it was pasted. */
export class PastedText {
  private readonly rows: readonly (readonly string[])[];

  constructor(private readonly lines: readonly PastedLine[]) {
    this.rows = lines.map(({ text }) => [...text.trimStart()]);
  }

  /** How many lines there are. */
  get height(): number {
    return this.rows.length;
  }

  /** The lines whose first character is this one. */
  linesBeginningWith(character: string): number[] {
    return this.rows.flatMap(([first], line) => (first === character ? [line] : []));
  }

  /** The characters of a line. */
  textOf(line: number): string {
    return this.rows[line]?.join("") ?? "";
  }

  /** The places of a line's characters. */
  placesIn(line: number): TextPlace[] {
    return (this.rows[line] ?? []).map((_, column) => [line, column]);
  }

  /** The character at a place. Beyond the end of a line there are spaces. */
  at([line, column]: TextPlace): string {
    return this.rows[line]?.[column] ?? " ";
  }

  /** A place as an editor counts it, such as "line 3, column 9". */
  describe([line, column]: TextPlace): string {
    const { number = 1, text = "" } = this.lines[line] ?? {};
    return `line ${number}, column ${Math.max(text.search(/\S/), 0) + column + 1}`;
  }

  /** What is wrong at a place, as the reader is told it. */
  fault(place: TextPlace, cause: string): InputError {
    return new InputError(`${this.describe(place).replace("line", "Line")}: ${cause}.`);
  }

  /** The fault that something else belongs at a place. */
  unexpected(place: TextPlace, expected: string): InputError {
    return this.fault(place, `expected ${expected}, but found ${quoted(this.at(place))}`);
  }

  /** Refuses any other character at a place. */
  expect(place: TextPlace, character: string): void {
    if (this.at(place) !== character) throw this.unexpected(place, quoted(character));
  }
}

function quoted(character: string): string {
  return character === " " ? "a blank" : `"${character}"`;
}
