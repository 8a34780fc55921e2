import type { Holder } from "./history.js";

/** The kinds of number that a language keeps in objects, such as chars and longs. There may be seven. */
export interface Numerals<Value> {
  /** A value's kind, from 1, or 0 if a double cannot stand for it. */
  kindOf(value: unknown): number;
  toNumber(value: Value): number;
  fromNumber(number: number, kind: number): Value;
}

/** The cells of all holders that have none. A change puts others in their place. */
export const NO_CELLS = Object.freeze([]) as never[];

/** The lowest three bits of a code say what its others are. `ONLY_HOLDER` is cells that are one holder. */
const [INTEGER, HOLDER, CONSTANT, NUMBER, OTHER, ONLY_HOLDER] = [0, 1, 2, 3, 4, 5];
const CONSTANTS: readonly unknown[] = [undefined, null, false, true, NO_CELLS];
const BITS = 14;
const MASK = (1 << BITS) - 1;

/**
 * The value that each change of a history has in hand. Most take a code of four bytes, and numbers
 * eight more. Only the rest are objects, which take much more and slow the garbage collector down.
 */
export class ChangeValues<Value> {
  private readonly codes: Int32Array[] = [];
  private readonly numbers: Float64Array[] = [];
  private readonly others: unknown[] = [];
  private numberCount = 0;

  constructor(
    private readonly holders: readonly Holder<Value>[],
    private readonly numerals?: Numerals<Value>,
  ) {}

  /** Gives the next change a value, and room for the other one that it will hold in turn. */
  add(change: number, value: unknown, other: unknown): void {
    const codes = (this.codes[change >>> BITS] ??= new Int32Array(MASK + 1));
    const code = this.codeOf(value);
    const otherCode = this.codeOf(other);
    if (code !== OTHER && otherCode !== OTHER) {
      codes[change & MASK] = code;
    } else if (this.isNumeral(value, code) && this.isNumeral(other, otherCode)) {
      this.numbers[this.numberCount >>> BITS] ??= new Float64Array(MASK + 1);
      codes[change & MASK] = this.setNumber(this.numberCount++, value);
    } else {
      codes[change & MASK] = ((this.others.push(value) - 1) << 3) | OTHER;
    }
  }

  get(change: number): unknown {
    const code = (this.codes[change >>> BITS] as Int32Array)[change & MASK] as number;
    if ((code & 7) !== NUMBER) return this.valueOf(code);
    const slot = code >>> 6;
    const kind = (code >>> 3) & 7;
    const number = (this.numbers[slot >>> BITS] as Float64Array)[slot & MASK] as number;
    return kind === 0 ? this.valueOf(number) : this.numerals?.fromNumber(number, kind);
  }

  set(change: number, value: unknown): void {
    const codes = this.codes[change >>> BITS] as Int32Array;
    const code = codes[change & MASK] as number;
    if ((code & 7) === OTHER) this.others[code >>> 3] = value;
    else if ((code & 7) === NUMBER) codes[change & MASK] = this.setNumber(code >>> 6, value);
    else codes[change & MASK] = this.codeOf(value);
  }

  private isNumeral(value: unknown, code: number): boolean {
    return code !== OTHER || Boolean(this.numerals?.kindOf(value));
  }

  /** A value of no such kind is kept as its code. */
  private setNumber(slot: number, value: unknown): number {
    const kind = this.numerals?.kindOf(value) ?? 0;
    const number = kind ? this.numerals?.toNumber(value as Value) : this.codeOf(value);
    (this.numbers[slot >>> BITS] as Float64Array)[slot & MASK] = number as number;
    return (slot << 6) | (kind << 3) | NUMBER;
  }

  private codeOf(value: unknown): number {
    if (typeof value === "number") return Object.is((value << 3) >> 3, value) ? value << 3 : OTHER;
    if (typeof value === "object" && value !== null && value !== NO_CELLS) {
      return Array.isArray(value) && value.length === 1
        ? this.holderCodeOf(value[0], ONLY_HOLDER)
        : this.holderCodeOf(value, HOLDER);
    }
    const constant = CONSTANTS.indexOf(value);
    return constant < 0 ? OTHER : (constant << 3) | CONSTANT;
  }

  private holderCodeOf(value: unknown, kind: number): number {
    const number = (value as Holder<Value> | null)?.holderNumber;
    return number !== undefined && this.holders[number] === value ? (number << 3) | kind : OTHER;
  }

  private valueOf(code: number): unknown {
    const kind = code & 7;
    const rest = code >> 3;
    if (kind === INTEGER) return rest;
    if (kind === ONLY_HOLDER) return [this.holders[rest]];
    return (kind === HOLDER ? this.holders : kind === CONSTANT ? CONSTANTS : this.others)[rest];
  }
}
