import { InputError } from "../../input/input-error.js";

/** The complaint about a log that no recorder can have written. */
export function damaged(): InputError {
  return new InputError("the recording is damaged; ask for it again, or record the run anew");
}

/** An item that a log has referred to, and that must therefore be there. */
export function required<Item>(item: Item | undefined): Item {
  if (item === undefined) throw damaged();
  return item;
}

/** The bytes of a log. A long one may come in pieces, each of which lasts until the next is taken. */
export type Log = Uint8Array | Iterable<Uint8Array>;

/** A log as pieces, however it came. */
export function piecesOf(log: Log): Iterable<Uint8Array> {
  return log instanceof Uint8Array ? [log] : log;
}

/** Reads the numbers, lists and texts of which a log is made. */
export class LogReader {
  private position = 0;
  private readonly texts: string[] = [];
  private bytes: Uint8Array = new Uint8Array();
  private readonly pieces: Iterator<Uint8Array>;

  constructor(log: Log) {
    this.pieces = piecesOf(log)[Symbol.iterator]();
  }

  get isOver(): boolean {
    return this.position === this.bytes.length && !this.takePiece();
  }

  /** Up to 32 bits, seven in each byte and the lowest first. The eighth bit says that more follow. */
  number(): number {
    const first = this.position < this.bytes.length ? (this.bytes[this.position] as number) : 128;
    if (first >= 128) return this.longNumber();
    this.position++;
    return first;
  }

  /** Some items, whose number stands before them. */
  list<Item>(read: () => Item): Item[] {
    const count = this.number();
    // An array that grows keeps room for sixteen more items. But a damaged count may be huge.
    const items = new Array<Item>(Math.min(count, 1024));
    for (let i = 0; i < count; i++) items[i] = read();
    return items;
  }

  /** Texts are numbered, and only the first use of one is followed by its characters. */
  text(): string {
    const index = this.number();
    if (index === this.texts.length)
      this.texts.push(this.list(() => String.fromCharCode(this.number())).join(""));
    return required(this.texts[index]);
  }

  private longNumber(): number {
    for (let number = 0, shift = 0; shift < 35 && !this.isOver; shift += 7) {
      const byte = this.bytes[this.position++] as number;
      number |= (byte & 127) << shift;
      if (byte < 128) return number >>> 0;
    }
    throw damaged();
  }

  private takePiece(): boolean {
    const piece = this.pieces.next();
    if (piece.done) return false;
    this.bytes = piece.value;
    this.position = 0;
    return !this.isOver;
  }
}
