import { ByteReader, u2, u4 } from "./bytes.js";

const TAG = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8, method: 10 };
const [NAME_AND_TYPE, METHOD_HANDLE] = [12, 15];

/** How many bytes follow each tag. A text says so itself. */
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** A field or method that an instruction names. */
export interface Reference {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

/** A class has grown past a limit of the format. */
export class TooLarge extends Error {}

/** The names and numbers of a class. Instructions refer to them by index. */
export class ConstantPool {
  /** Each with its tag. The first is empty, and so is the one after a long or a double. */
  private readonly entries: Uint8Array[] = [new Uint8Array()];
  private readonly indexes = new Map<string, number>();
  private readonly texts: string[] = [];
  private readonly references: Reference[] = [];

  constructor(reader: ByteReader) {
    for (const count = reader.u2(); this.entries.length < count;) {
      const start = reader.position;
      const tag = reader.u1();
      reader.take(tag === TAG.text ? reader.u2() : (SIZES[tag] ?? 0));
      this.add(reader.bytes.subarray(start, reader.position), true);
      if (tag === TAG.long || tag === TAG.double) this.entries.push(new Uint8Array());
    }
  }

  text(index: number): string {
    return (this.texts[index] ??= this.decode(index));
  }

  /** The JVM encodes each UTF-16 unit by itself, so a decoder of UTF-8 would not do. */
  private decode(index: number): string {
    const reader = this.at(index);
    let text = "";
    for (const end = reader.u2() + 3; reader.position < end;) {
      let unit = reader.u1();
      if (unit >= 0xe0) unit = ((unit & 15) << 12) | ((reader.u1() & 63) << 6) | (reader.u1() & 63);
      else if (unit >= 0xc0) unit = ((unit & 31) << 6) | (reader.u1() & 63);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  className(index: number): string {
    return this.text(this.at(index).u2()).replaceAll("/", ".");
  }

  reference(index: number): Reference {
    return (this.references[index] ??= {
      owner: this.className(this.at(index).u2()),
      ...this.nameAndType(index),
    });
  }

  /** Which of the class's bootstrap methods an invokedynamic names. */
  bootstrapOf(index: number): number {
    return this.at(index).u2();
  }

  /** The member behind a constant, if that is a method handle. */
  handle(index: number): Reference | undefined {
    const reader = this.at(index);
    if (reader.bytes[0] !== METHOD_HANDLE) return undefined;
    reader.u1();
    return this.reference(reader.u2());
  }

  /** A number or a string, as text. */
  literal(index: number): string {
    const { bytes } = this.at(index);
    const view = new DataView(bytes.buffer, bytes.byteOffset + 1);
    if (bytes[0] === TAG.string) return this.text(view.getUint16(0));
    if (bytes[0] === TAG.long) return String(view.getBigInt64(0));
    if (bytes[0] === TAG.int) return String(view.getInt32(0));
    const real = bytes[0] === TAG.float ? view.getFloat32(0) : view.getFloat64(0);
    return Object.is(real, -0) ? "-0" : String(real);
  }

  /** A constant, if it is a string or an int. */
  stringOrInt(index: number): string | number | undefined {
    const tag = this.entries[index]?.[0];
    if (tag === TAG.int) return Number(this.literal(index));
    return tag === TAG.string ? this.literal(index) : undefined;
  }

  addText(text: string): number {
    const bytes = text.split("").flatMap((character) => {
      const unit = character.charCodeAt(0);
      const rest = (shift: number): number => 0x80 | ((unit >> shift) & 63);
      if (unit > 0 && unit < 0x80) return [unit];
      return unit < 0x800 ? [0xc0 | (unit >> 6), rest(0)] : [0xe0 | (unit >> 12), rest(6), rest(0)];
    });
    return this.add([TAG.text, ...u2(bytes.length), ...bytes]);
  }

  addInt(number: number): number {
    return this.add([TAG.int, ...u4(number)]);
  }

  addString(text: string): number {
    return this.add([TAG.string, ...u2(this.addText(text))]);
  }

  addClass(name: string): number {
    return this.add([TAG.class, ...u2(this.addText(name.replaceAll(".", "/")))]);
  }

  addMethod({ owner, name, descriptor }: Reference): number {
    const type = this.add([
      NAME_AND_TYPE,
      ...u2(this.addText(name)),
      ...u2(this.addText(descriptor)),
    ]);
    return this.add([TAG.method, ...u2(this.addClass(owner)), ...u2(type)]);
  }

  toBytes(): number[] {
    if (this.entries.length > 0xffff) throw new TooLarge();
    return [...u2(this.entries.length), ...this.entries.flatMap((entry) => [...entry])];
  }

  private add(entry: Uint8Array | number[], evenIfKnown = false): number {
    const key = entry.join();
    if (evenIfKnown || !this.indexes.has(key)) {
      this.indexes.set(key, this.entries.push(Uint8Array.from(entry)) - 1);
    }
    return this.indexes.get(key) as number;
  }

  nameAndType(index: number): { name: string; descriptor: string } {
    const reference = this.at(index);
    reference.u2();
    const reader = this.at(reference.u2());
    return { name: this.text(reader.u2()), descriptor: this.text(reader.u2()) };
  }

  /** A reader that stands after an entry's tag. */
  private at(index: number): ByteReader {
    const reader = new ByteReader(this.entries[index] as Uint8Array);
    reader.u1();
    return reader;
  }
}
