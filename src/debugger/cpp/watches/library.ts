// What the library's functions that only look would answer. They are templates, so most were never compiled.
import { InputError } from "../../../input/input-error.js";
import { counted } from "../../../moldable/label.js";
import { split } from "../debug-info/names.js";
import type { Type } from "../debug-info/types.js";
import { BOOL, CHAR, INT, isChar, LONG, LONG_LONG, SIZE, STRING } from "../values/basic-types.js";
import { Internals, type Items } from "../values/containers.js";
import { contentOf, ownersOf, type Content } from "../values/contents.js";
import { isPlace, NoValue, type Operand, type Place } from "../values/operand.js";
import { calculated, isArithmetic, isFloat } from "./arithmetic.js";
import { computed, isCString, isString, type Context, type Typed } from "./typed.js";

export const NOT_FOUND = 2n ** 32n - 1n;

const SEQUENCE = /^(vector|array|deque|list|queue|stack|priority_queue|initializer_list|bitset)$/;
const ASSOCIATIVE = /^(unordered_)?(multi)?(map|set)$/;
const INDEXED = /^(vector|array|deque|bitset)$/;
const OWNER = /^(unique|shared)_ptr$/;

/** What `*` gives for a smart pointer, an iterator or an `optional`. */
export function targetOf(type: Type): Type | undefined {
  const { template = "", typeArguments } = type;
  if (template === "optional") return typeArguments[0];
  if (OWNER.test(template)) return type.member("__ptr_")?.type.target;
  if (!template.includes("iter")) return undefined;
  const inner = type.member("__i_")?.type;
  if (inner) return inner.kind === "pointer" ? inner.target : targetOf(inner);
  return typeArguments.map((each) => each.target.member("__value_")?.type).find(Boolean);
}

export class Library {
  constructor(private readonly context: Context) {}

  /** A member function, or `operator[]`, if it is one that a watch knows. */
  method(self: Typed, name: string, values: readonly Typed[], text: string): Typed | undefined {
    const { template = "" } = self.type;
    if (isString(self.type)) return this.ofString(self, name, values, text);
    const isContainer = SEQUENCE.test(template) || ASSOCIATIVE.test(template);
    const [value, another] = values;
    if (isContainer && !value && name === "size")
      return computed(SIZE, text, () => BigInt(this.items(self).length));
    if (isContainer && !value && name === "empty")
      return computed(BOOL, text, () => this.items(self).length === 0);
    if (another) return undefined;
    if (SEQUENCE.test(template)) return this.ofSequence(self, name, value, text);
    if (ASSOCIATIVE.test(template)) return value && this.ofAssociative(self, name, value, text);
    return value ? undefined : this.ofHolder(self, name, text);
  }

  /** `abs`, `min`, `max` and `get<N>`. */
  function(name: string, values: readonly Typed[], text: string): Typed | undefined {
    const { context } = this;
    const [a, b, c] = values;
    if (!a || c) return undefined;
    if (name === "abs" && !b && isArithmetic(a.type)) {
      const type = context.promoted(a);
      return computed(type, text, () => {
        const value = context.scalar(a, type);
        if (typeof value === "number") return Math.abs(value);
        return value < 0n ? calculated("-", type, 0n, value) : value;
      });
    }
    if (/^(min|max)$/.test(name) && b && a.type.kind === "basic" && a.type.isLike(b.type))
      return computed(a.type.plain, text, () => {
        const [x, y] = [context.scalar(a), context.scalar(b)];
        return (name === "min" ? y < x : x < y) ? y : x;
      });
    const index = Number(/^get<(\d+)>$/.exec(name)?.[1]);
    const type =
      !b && /^(pair|tuple)$/.test(a.type.template ?? "") ? partTypesOf(a.type)[index] : undefined;
    if (!type) return undefined;
    return this.part(a, type.kind === "reference" ? type.target : type, text, () => {
      const content = this.content(a);
      const [, place] = (content.kind === "fields" && content.fields[index]) || [];
      if (!place) throw new NoValue("not in order");
      return context.memory.place(place.type, place.address);
    });
  }

  /** `*pointer`, for what `targetOf` knows. */
  dereference(self: Typed, type: Type, text: string): Typed {
    const run = (): Place => {
      const content = this.content(self);
      if (content.kind === "pointer")
        return this.context.memory.at(content.target, content.address);
      if (content.kind === "optional" && content.value) return content.value;
      throw new InputError(`${self.text} holds nothing`);
    };
    return self.type.template === "optional"
      ? this.part(self, type, text, run)
      : { type, text, isLvalue: true, run };
  }

  /** The plain pointer in a smart one. */
  rawPointer(self: Typed, text = self.text): Typed | undefined {
    const target = OWNER.test(self.type.template ?? "") && targetOf(self.type);
    if (!target) return undefined;
    return computed(target.pointer(), text, () => {
      const content = this.content(self);
      return BigInt(content.kind === "pointer" ? content.address : 0);
    });
  }

  private ofString(
    self: Typed,
    name: string,
    [a, b, c]: readonly Typed[],
    text: string,
  ): Typed | undefined {
    const { context } = this;
    const bytes = (): string => context.bytes(self);
    const position = (typed: Typed | undefined, usual: bigint): number =>
      Number(typed ? context.scalar(typed, SIZE) : usual);
    const charAt = (indexIn: (length: number) => number, room = 0): Typed =>
      computed(CHAR, text, () => {
        const all = bytes();
        const index = within(self, indexIn(all.length), all.length, room);
        return BigInt.asIntN(8, BigInt(all.charCodeAt(index) || 0));
      });
    if (c || (b && !isArithmetic(b.type))) return undefined;
    if (!a && (name === "size" || name === "length"))
      return computed(SIZE, text, () => BigInt(bytes().length));
    if (!a && name === "empty") return computed(BOOL, text, () => bytes() === "");
    if (!a && (name === "front" || name === "back"))
      return charAt((length) => (name === "back" ? length - 1 : 0));
    if (a && !b && (name === "at" || name === "operator[]"))
      return charAt(() => this.index(a), name === "at" ? 0 : 1);
    if (a && name === "find" && (isString(a.type) || isCString(a.type) || isChar(a.type)))
      return computed(SIZE, text, () => {
        const [all, from] = [bytes(), position(b, 0n)];
        return from > all.length
          ? NOT_FOUND
          : BigInt.asUintN(32, BigInt(all.indexOf(context.bytes(a), from)));
      });
    if (name !== "substr") return undefined;
    const run = (): Operand => {
      const all = bytes();
      const from = within(self, position(a, 0n), all.length, 1);
      return { type: STRING, bytes: all.slice(from, from + position(b, NOT_FOUND)) };
    };
    return { type: STRING, text, run };
  }

  private ofSequence(
    self: Typed,
    name: string,
    index: Typed | undefined,
    text: string,
  ): Typed | undefined {
    const { template = "", typeArguments } = self.type;
    const item = (indexIn: (length: number) => number): Typed =>
      this.part(self, typeArguments[0] ?? BOOL, text, () => {
        const items = this.items(self);
        return items.at(within(self, indexIn(items.length), items.length));
      });
    if (index)
      return INDEXED.test(template) && /^(at|operator\[\])$/.test(name)
        ? item(() => this.index(index))
        : undefined;
    const ends = { stack: ["", "top"], priority_queue: ["top", ""] }[template] ?? ["front", "back"];
    return ends.includes(name) ? item((length) => (name === ends[0] ? 0 : length - 1)) : undefined;
  }

  /** Keys are compared by `==`, which is right unless the container has a comparison of its own. */
  private ofAssociative(self: Typed, name: string, key: Typed, text: string): Typed | undefined {
    const { context } = this;
    const {
      template = "",
      typeArguments: [keyType = INT, valueType = INT],
    } = self.type;
    const isMap = template.endsWith("map");
    const written = split(self.type.plain.name.replace(/^\w+<|>$/g, ""), ",");
    if (written.slice(isMap ? 2 : 1).some((each) => !each.startsWith("greater<"))) return undefined;
    const isText = isString(keyType) && (isString(key.type) || isCString(key.type));
    const isNumber =
      keyType.kind === "basic"
        ? isArithmetic(key.type)
        : !keyType.class && keyType.isLike(key.type);
    if (!isText && !isNumber) return undefined;

    const member = (pair: Place, part: string): Place => context.memory.member(pair, part) as Place;
    const found = (): Place[] => {
      const read = (typed: Typed): unknown =>
        isText ? context.bytes(typed) : context.scalar(typed, keyType);
      const [{ length, at }, wanted] = [this.items(self), read(key)];
      const keyIn = (item: Place): unknown =>
        read({ type: keyType, text, run: () => (isMap ? member(item, "first") : item) });
      return Array.from({ length }, (_, index) => at(index)).filter(
        (item) => keyIn(item) === wanted,
      );
    };
    if (name === "count") return computed(SIZE, text, () => BigInt(found().length));
    if (name === "contains") return computed(BOOL, text, () => found().length > 0);
    if (!isMap || template.includes("multi") || !/^(at|operator\[\])$/.test(name)) return undefined;
    return this.part(self, valueType, text, () => {
      const [pair] = found();
      if (!pair) throw new InputError(`${self.text} has no key ${key.text}`);
      return member(pair, "second");
    });
  }

  private ofHolder(self: Typed, name: string, text: string): Typed | undefined {
    const { context } = this;
    const { template = "" } = self.type;
    if (name === "get") return this.rawPointer(self, text);
    if (name === "use_count" && /^(shared|weak)_ptr$/.test(template))
      return computed(LONG, text, () =>
        BigInt(ownersOf(new Internals(context.memory, context.place(self)))),
      );
    if (template !== "optional") return undefined;
    if (name === "value") return this.dereference(self, targetOf(self.type) ?? INT, text);
    if (name !== "has_value") return undefined;
    return computed(BOOL, text, () => {
      const content = this.content(self);
      return content.kind === "optional" && content.value !== undefined;
    });
  }

  /** What lies in something constant is constant too. */
  private part(whole: Typed, type: Type, text: string, run: () => Place): Typed {
    return { type: whole.type.isConst ? type.asConst : type, text, isLvalue: true, run };
  }

  index(typed: Typed): number {
    if (!isArithmetic(typed.type) || isFloat(typed.type))
      throw new InputError(`${typed.text} is no whole number, so it is no index`);
    return Number(this.context.scalar(typed, LONG_LONG));
  }

  private items(self: Typed): Items {
    const content = this.content(self);
    if ("items" in content) return content.items;
    throw new InputError(`only the library can read ${self.text}`);
  }

  private content(self: Typed): Content {
    const operand = self.run();
    if (!isPlace(operand)) return { kind: "opaque" };
    return this.context.about(self.text, () => contentOf(this.context.memory, operand));
  }
}

/** An index, if it is one of so many items or of the room behind them. */
export function within({ text }: Typed, index: number, length: number, room = 0): number {
  if (index >= 0 && index < length + room) return index;
  throw new InputError(
    length === 0
      ? `${text} is empty`
      : `${text} has ${counted(length, "item")}, so it has no [${index}]`,
  );
}

function partTypesOf(type: Type): Type[] {
  if (type.template === "pair") return type.typeArguments;
  const leaves = type.member("__base_")?.type.bases ?? [];
  return leaves.flatMap((leaf) => leaf.type.typeArguments[0] ?? []);
}
