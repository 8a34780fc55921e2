import type { Type } from "../debug-info/types.js";
import { encodingOf, isChar } from "./basic-types.js";
import { contentOf, type Content } from "./contents.js";
import type { TypedMemory } from "./memory.js";
import { decoded, numberOf } from "./notation.js";
import { isPlace, NoValue, type Operand, type Place } from "./operand.js";
import { pointee } from "./pointers.js";
import { Absent, CppObject, Written, type Parts, type Shape, type Value } from "./value.js";

const MAX = {
  items: 100_000,
  text: 1_000_000,
  keptObjects: 200_000,
  copiedObjects: 10_000,
  copiedTexts: 200,
};

const NOTHING: Parts = { fields: [], inside: [], length: 0, itemAt: () => [] };
const STORAGES = { stack: "stack", heap: "heap", static: "static", library: undefined } as const;

/** What all readers of one run share, so that an object has one id and its class one shape. */
interface Register {
  readonly ids: Map<string, number>;
  readonly shapes: Map<string, Shape>;
}

/** Turns what is in memory into values that can be shown. */
export class ValueMaker {
  private objects = new Map<string, CppObject>();
  private step = -1;

  /** @param copy Set in a reader of a copy, whose objects must outlast it. */
  constructor(
    readonly memory: TypedMemory,
    private readonly register: Register = { ids: new Map(), shapes: new Map() },
    private readonly copy?: { texts: Map<number, string | undefined>; isOver: boolean },
  ) {}

  valueOf(operand: Operand): Value {
    return shown(() => {
      if ("bytes" in operand) return decoded(operand.bytes);
      const { type } = operand;
      if (isPlace(operand) && type.kind === "reference")
        return this.declared(type, operand.address);
      if (isPlace(operand) && !encodingOf(type)) return this.compound(operand);
      const value = isPlace(operand) ? this.memory.read(operand) : operand.value;
      return type.kind === "pointer"
        ? this.pointer(type.target, Number(value))
        : numberOf(type, value);
    });
  }

  /** A variable or a member of some declared type. */
  declared(type: Type, address: number): Value {
    return shown(() => this.valueOf(this.memory.place(type, address)));
  }

  /** `this`, which points at one object even if that begins an array. */
  self({ type, address }: Place): Value {
    return shown(() => this.valueOf(this.memory.at(type.target, this.memory.word(address))));
  }

  /** A value on a copy of memory, with all that it reaches read before the copy is gone. */
  fromCopy(operand: Operand, textOf: (object: Place) => string | undefined): Value {
    const copy = { texts: new Map<number, string | undefined>(), isOver: false };
    const root = new ValueMaker(this.memory, this.register, copy).valueOf(operand);
    const reached = new Set([root].filter((value) => value instanceof CppObject));
    for (const object of reached) {
      const parts = [...object.fields().map(([, value]) => value), ...object.entries().flat()];
      for (const part of parts)
        if (part instanceof CppObject && reached.size < MAX.copiedObjects) reached.add(part);
    }
    // A text may change the copy, so they come last.
    const instances = [...reached].filter(({ type }) => type.kind === "fields");
    for (const { id, place } of instances.slice(0, MAX.copiedTexts))
      copy.texts.set(id, textOf(place));
    copy.isOver = true;
    return root;
  }

  private compound(place: Place, isRow = false): Value {
    const { memory } = this;
    const { type } = place;
    if (type.kind === "void") return new Written("(no value)", undefined);
    if (type.kind === "function") return new Written("(a function)", undefined);
    if (type.kind === "opaque") return new Absent(type.plain.name);
    const text = type.kind === "array" && !isRow ? this.textIn(place) : undefined;
    if (text !== undefined) return text;
    const whole = memory.complete(place);
    // The parts of the program's own classes are read when they are needed.
    if (whole.type.class?.place) return this.object(whole, "fields");
    const content = contentOf(memory, whole);
    switch (content.kind) {
      case "string":
        return decoded(memory.text(content.address, Math.min(content.length, MAX.text)));
      case "pointer":
        return type.template?.includes("iter")
          ? this.target(memory.at(content.target, content.address))
          : this.pointer(content.target, content.address);
      case "optional":
        return content.value && this.valueOf(content.value);
      default:
        return this.object(whole, content.kind);
    }
  }

  /** An array of `char` is a text if nothing lies behind its zero that the text would hide. */
  private textIn({ type, address }: Place): string | undefined {
    const { memory } = this.memory.state;
    const text = isChar(type.target) ? this.memory.terminatedText(address, type.size) : undefined;
    if (text === undefined) return undefined;
    for (let rest = address + text.length; rest < address + type.size; rest++)
      if (memory.bytes[rest] !== 0 && memory.isSet(rest, 1)) return undefined;
    return decoded(text);
  }

  private pointer(type: Type, address: number): Value {
    if (address === 0) return null;
    if (type.kind === "function") return this.functionAt(address);
    const place = pointee(this.memory, type, address);
    if (place.type.kind === "void") return new Written(`0x${address.toString(16)}`, address);
    if (!isChar(type) || place.type.kind === "array") return this.target(place);
    const block = this.memory.blockOf(address, 1);
    const room = Math.min(MAX.text, block.address + block.size - address);
    const text = this.memory.terminatedText(address, room);
    return text === undefined ? this.target(place) : decoded(text);
  }

  /** An arrow needs a box to end at, so what is no object gets one. */
  private target(place: Place): Value {
    const isDirect = place.type.kind === "array" || place.type.class?.place;
    const value = isDirect || place.type.class ? this.valueOf(place) : undefined;
    const isItself = value instanceof CppObject && value.place.address === place.address;
    return isDirect || isItself ? value : this.object(place, "cell");
  }

  private functionAt(pointer: number): Value {
    const { functionPointers, debugInfo } = this.memory.state.description;
    const symbol = functionPointers.find(([, value]) => value === pointer)?.[0];
    const name = debugInfo.functions.find((each) => each.symbol === symbol)?.name;
    return new Written(name ? `&${name}` : "(a function)", name);
  }

  private object(place: Place, kind: Shape["kind"]): CppObject {
    const { state } = this.memory;
    if (this.step !== state.step && this.objects.size > MAX.keptObjects) this.objects = new Map();
    this.step = state.step;
    const block = state.blockAt(place.address);
    const where = `${place.address} ${block?.variable ?? ""} `;
    const key = where + keyOf(place.type);
    const known = this.objects.get(key);
    if (known) return known;

    const { copy, register } = this;
    const className = place.type.plain.name.replace(/^const |(?<=\[)\d+(?=\])/g, "");
    const shape = entry(register.shapes, className + keyOf(place.type), () => ({
      className,
      kind,
    }));
    const id = entry(register.ids, where + keyOf(firstBaseOf(place.type)), () => register.ids.size);
    let latest: { step: number; parts: Parts } | undefined;
    const parts = (): Parts => {
      if (copy?.isOver)
        return latest?.parts ?? { ...NOTHING, unknownBecause: "it is too far from the result" };
      if (latest?.step !== state.step)
        latest = { step: state.step, parts: this.partsOf(place, kind, block?.variable) };
      return latest.parts;
    };
    const storage = block?.allocation?.by === "alloca" ? "stack" : block && STORAGES[block.kind];
    const copied = copy && { text: () => copy.texts.get(id) };
    const object = new CppObject(id, shape, place, storage, parts, copied);
    this.objects.set(key, object);
    return object;
  }

  private partsOf(place: Place, kind: Shape["kind"], variable: number | undefined): Parts {
    try {
      if (this.memory.blockOf(place.address, 0).variable !== variable)
        throw new NoValue("dangling pointer");
      if (kind === "cell") return { ...NOTHING, fields: [["value", this.valueOf(place)]] };
      return this.partsIn(contentOf(this.memory, place));
    } catch (error) {
      if (error instanceof NoValue) return { ...NOTHING, unknownBecause: error.message };
      throw error;
    }
  }

  private partsIn(content: Content): Parts {
    if (content.kind === "fields") {
      const fields = content.fields.map(([name, place]) => [name, this.valueOf(place)] as const);
      const inside = content.fields.flatMap(([name, { type }]) => (isWhole(type) ? name : []));
      return { ...NOTHING, fields, inside };
    }
    if (!("items" in content))
      return { ...NOTHING, unknownBecause: "only the library can read it" };
    const { length, at } = content.items;
    if (length > MAX.items)
      return {
        ...NOTHING,
        unknownBecause: `its ${length.toLocaleString("en")} items are too many to show`,
      };
    const placesAt = (index: number): Place[] => {
      const item = at(index);
      if (content.kind !== "map") return [item];
      return ["first", "second"].map((name) => this.memory.member(item, name) as Place);
    };
    // A row of a board may begin with a zero, and is no text for that.
    const itemOf = (place: Place): Value =>
      place.type.kind === "array" ? this.compound(place, true) : this.valueOf(place);
    const items: Value[][] = [];
    const itemAt = (index: number): Value[] => {
      const found = items[index] ?? attempted(() => placesAt(index).map(itemOf));
      return (items[index] =
        found instanceof Absent ? [found, found].slice(content.kind === "map" ? 0 : 1) : found);
    };
    const holdsItems =
      length > 0 &&
      placesAt(0)
        .slice(-1)
        .every(({ type }) => isWhole(type));
    return { ...NOTHING, length, itemAt, holdsItems };
  }
}

/** Whether a value of a type is an object itself, and does not just lead to one. */
export function isWhole({ kind, template = "" }: Type): boolean {
  return kind === "array" || (kind === "class" && !/_ptr$|iter|^reference_/.test(template));
}

function attempted<Result>(read: () => Result): Result | Absent {
  try {
    return read();
  } catch (error) {
    if (error instanceof NoValue) return new Absent(error.problem);
    throw error;
  }
}

const shown = attempted<Value>;

/** While its base is being constructed, an object may be known as no more than that. */
function firstBaseOf(type: Type): Type {
  const base = type.bases.find(({ offset, isVirtual }) => offset === 0 && !isVirtual);
  return base?.type.class?.place ? firstBaseOf(base.type) : type;
}

function keyOf({ class: info, plain }: Type): string {
  return info?.name ? info.name : plain.name.replace(/^const /, "") + (info?.place?.line ?? "");
}

function entry<Held>(map: Map<string, Held>, key: string, make: () => Held): Held {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Held;
}
