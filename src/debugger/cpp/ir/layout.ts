import { LOCALS, NAME, splitList } from "./instruction.js";

interface Measure {
  readonly size: number;
  readonly alignment: number;
}

const DEFINITION = new RegExp(`^(%${NAME}) = type (.*)`);
const OWN_CLASS = /^%"?(class|struct|union)\.(?!std::|anon\b)/;
const SIZES: Readonly<Record<string, number>> = { ptr: 4, half: 2, float: 4, double: 8, fp128: 16 };

/** The sizes of the IR's types in WebAssembly's memory. */
export class Layout {
  private readonly definitions = new Map<string, string>();
  private readonly measures = new Map<string, Measure>();
  private readonly holders = new Map<string, boolean>();

  constructor(lines: readonly string[]) {
    for (const line of lines) {
      const [, name, definition = ""] = DEFINITION.exec(line) ?? [];
      if (name) this.definitions.set(name, definition);
    }
  }

  sizeOf(type: string): number {
    return this.measure(type).size;
  }

  /** Whether it is a class of the program's, or has one inside it. */
  holdsOwnClass(type: string): boolean {
    if (OWN_CLASS.test(type)) return true;
    let holds = this.holders.get(type);
    if (holds === undefined) {
      const parts = (this.definitions.get(type) ?? arrayOf(type)?.item)?.match(LOCALS) ?? [];
      this.holders.set(type, (holds = parts.some((part) => this.holdsOwnClass(part))));
    }
    return holds;
  }

  private measure(type: string): Measure {
    let measure = this.measures.get(type);
    if (!measure)
      this.measures.set(type, (measure = this.workOut(this.definitions.get(type) ?? type)));
    return measure;
  }

  private workOut(type: string): Measure {
    const array = arrayOf(type);
    if (array) {
      const { size, alignment } = this.measure(array.item);
      return { size: size * array.length, alignment };
    }
    const [, packed, members] = /^(<?)\{(.*)\}>?$/.exec(type) ?? [];
    if (members === undefined) {
      const bits = Number(/^i(\d+)$/.exec(type)?.[1] ?? 8);
      const size = SIZES[type] ?? 2 ** Math.ceil(Math.log2(Math.ceil(bits / 8)));
      return { size, alignment: size };
    }
    let [size, alignment] = [0, 1];
    for (const member of splitList(members).map((each) => this.measure(each))) {
      if (!packed) alignment = Math.max(alignment, member.alignment);
      size = roundedUp(size, packed ? 1 : member.alignment) + member.size;
    }
    return { size: roundedUp(size, alignment), alignment };
  }
}

/** The parts of a type such as `[8 x i32]`. */
export function arrayOf(type: string): { length: number; item: string } | undefined {
  const [, length, item] = /^[[<](\d+) x (.*)[\]>]$/.exec(type) ?? [];
  return item === undefined ? undefined : { length: Number(length), item };
}

export function roundedUp(number: number, unit: number): number {
  return Math.ceil(number / unit) * unit;
}
