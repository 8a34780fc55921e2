// What the members of containers, smart pointers and `optional` would answer. They are templates, so most were never compiled.
import { InputError } from "../../../../input/input-error.js";
import { split } from "../../debug-info/names.js";
import type { Type } from "../../debug-info/types.js";
import { BOOL, INT, LONG, SIZE } from "../../values/basic-types.js";
import { Internals } from "../../values/library/containers.js";
import { ownersOf } from "../../values/library/contents.js";
import { NoValue, type Place } from "../../values/operand.js";
import { isArithmetic } from "../arithmetic.js";
import type { Context } from "../context.js";
import { computed, isCString, isString, within, type Typed } from "../typed.js";
import { iteratorAt } from "./iterators.js";
import { stringMethod } from "./strings.js";

const SEQUENCE = /^(vector|array|deque|list|queue|stack|priority_queue|initializer_list|bitset)$/;
const ASSOCIATIVE = /^(unordered_)?(multi)?(map|set)$/;
const INDEXED = /^(vector|array|deque|bitset)$/;
const OWNER = /^(unique|shared)_ptr$/;

/** What `*` gives for a smart pointer or an `optional`. */
export function targetOf(type: Type): Type | undefined {
  const { template = "", typeArguments } = type;
  if (template === "optional") return typeArguments[0];
  return OWNER.test(template) ? type.member("__ptr_")?.type.target : undefined;
}

export class Library {
  constructor(private readonly context: Context) {}

  /** A member function, or `operator[]`, if it is one that a watch knows. */
  method(self: Typed, name: string, values: readonly Typed[], text: string): Typed | undefined {
    const { template = "" } = self.type;
    if (isString(self.type)) return stringMethod(this.context, self, name, values, text);
    const isContainer = SEQUENCE.test(template) || ASSOCIATIVE.test(template);
    const [value, another] = values;
    if (isContainer && !value && name === "size")
      return computed(SIZE, text, () => BigInt(this.context.items(self).length));
    if (isContainer && !value && name === "empty")
      return computed(BOOL, text, () => this.context.items(self).length === 0);
    if (isContainer && !value && /^c?(begin|end)$/.test(name))
      return iteratorAt(this.context, self, text, (items) => (/end/.test(name) ? items.length : 0));
    if (another) return undefined;
    if (SEQUENCE.test(template)) return this.ofSequence(self, name, value, text);
    if (ASSOCIATIVE.test(template)) return value && this.ofAssociative(self, name, value, text);
    return value ? undefined : this.ofHolder(self, name, text);
  }

  /** `get<N>` of a pair or a tuple. */
  get(name: string, [a, b]: readonly Typed[], text: string): Typed | undefined {
    const { context } = this;
    if (!a) return undefined;
    const index = Number(/^get<(\d+)>$/.exec(name)?.[1]);
    const type =
      !b && /^(pair|tuple)$/.test(a.type.template ?? "") ? partTypesOf(a.type)[index] : undefined;
    if (!type) return undefined;
    return this.part(a, type.withoutReference, text, () => {
      const content = this.context.content(a);
      const [, place] = (content.kind === "fields" && content.fields[index]) || [];
      if (!place) throw new NoValue("not in order");
      return context.memory.place(place.type, place.address);
    });
  }

  /** `*pointer`, for what `targetOf` knows. */
  dereference(self: Typed, type: Type, text: string): Typed {
    const run = (): Place => {
      const content = this.context.content(self);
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
      const content = this.context.content(self);
      return BigInt(content.kind === "pointer" ? content.address : 0);
    });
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
        const items = this.context.items(self);
        return items.at(within(self, indexIn(items.length), items.length));
      });
    if (index)
      return INDEXED.test(template) && /^(at|operator\[\])$/.test(name)
        ? item(() => this.context.index(index))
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
    const found = (): number[] => {
      const read = (typed: Typed): unknown =>
        isText ? context.bytes(typed) : context.scalar(typed, keyType);
      const [{ length, at }, wanted] = [this.context.items(self), read(key)];
      const keyIn = (item: Place): unknown =>
        read({ type: keyType, text, run: () => (isMap ? member(item, "first") : item) });
      return Array.from({ length }, (_, index) => index).filter(
        (index) => keyIn(at(index)) === wanted,
      );
    };
    if (name === "count") return computed(SIZE, text, () => BigInt(found().length));
    if (name === "contains") return computed(BOOL, text, () => found().length > 0);
    if (template.includes("multi")) return undefined;
    if (name === "find")
      return iteratorAt(context, self, text, ({ length }) => found()[0] ?? length);
    if (!isMap || !/^(at|operator\[\])$/.test(name)) return undefined;
    return this.part(self, valueType, text, () => {
      const [index] = found();
      if (index === undefined) throw new InputError(`${self.text} has no key ${key.text}`);
      return member(context.items(self).at(index), "second");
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
      const content = this.context.content(self);
      return content.kind === "optional" && content.value !== undefined;
    });
  }

  /** What lies in something constant is constant too. */
  private part(whole: Typed, type: Type, text: string, run: () => Place): Typed {
    return { type: whole.type.isConst ? type.asConst : type, text, isLvalue: true, run };
  }
}

function partTypesOf(type: Type): Type[] {
  if (type.template === "pair") return type.typeArguments;
  const leaves = type.member("__base_")?.type.bases ?? [];
  return leaves.flatMap((leaf) => leaf.type.typeArguments[0] ?? []);
}
