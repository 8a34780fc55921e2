import type { Type } from "../debug-info/types.js";
import { encodingOf, isChar } from "./basic-types.js";
import { decoded } from "./byte-strings.js";
import { contentOf } from "./library/contents.js";
import { numberOf } from "./notation.js";
import { Objects, type CopyOf } from "./objects.js";
import { isPlace, type Operand, type Place } from "./operand.js";
import { partsOf } from "./parts.js";
import { pointee } from "./pointers.js";
import type { TypedMemory } from "./typed-memory.js";
import { Absent, CppObject, orAbsent, Written, type Value } from "./value.js";

const MAX = { text: 1_000_000, copiedObjects: 10_000, copiedTexts: 200 };

/** Turns what is in memory into values that can be shown. */
export class ValueMaker {
  private readonly objects: Objects;

  /** @param copy Given to a maker for a copy of memory, with the objects of the run itself. */
  constructor(
    readonly memory: TypedMemory,
    copy?: CopyOf,
  ) {
    this.objects = new Objects(memory, (place, kind) => partsOf(this, place, kind), copy);
  }

  valueOf(operand: Operand): Value {
    return orAbsent(() => {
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
    return orAbsent(() => this.valueOf(this.memory.place(type, address)));
  }

  /** `this`, which points at one object even if that begins an array. */
  self({ type, address }: Place): Value {
    return orAbsent(() => this.valueOf(this.memory.at(type.target, this.memory.word(address))));
  }

  /** A value on a copy of memory, with all that it reaches read before the copy is gone. */
  fromCopy(operand: Operand, textOf: (object: Place) => string | undefined): Value {
    const copy: CopyOf = { originals: this.objects, texts: new Map(), isOver: false };
    const root = new ValueMaker(this.memory, copy).valueOf(operand);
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

  /** An item of a list. A row of a board may begin with a zero, and is no text for that. */
  item(place: Place): Value {
    return place.type.kind === "array" ? this.compound(place, true) : this.valueOf(place);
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
    if (whole.type.class?.place) return this.objects.at(whole, "fields");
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
        return this.objects.at(whole, content.kind);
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
    return isDirect || isItself ? value : this.objects.at(place, "cell");
  }

  private functionAt(pointer: number): Value {
    const { functionPointers, debugInfo } = this.memory.state.description;
    const symbol = functionPointers.find(([, value]) => value === pointer)?.[0];
    const name = debugInfo.functions.find((each) => each.symbol === symbol)?.name;
    return new Written(name ? `&${name}` : "(a function)", name);
  }
}
