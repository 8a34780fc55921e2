// What an array or an object holds, in a programmer's terms.
import type { Type } from "../../debug-info/types.js";
import { isChar } from "../basic-types.js";
import { NoValue, type Place } from "../operand.js";
import type { TypedMemory } from "../typed-memory.js";
import {
  bitItems,
  buffer,
  contiguous,
  dequeItems,
  hashItems,
  Internals,
  listItems,
  treeItems,
  vectorItems,
  type Items,
} from "./containers.js";
import { iteratedAddress, iteratedType } from "./iterators.js";

/** A data member. Its place is that of the reference, if it is one. */
export type Field = readonly [name: string, place: Place];

export type Content =
  | { readonly kind: "string"; readonly address: number; readonly length: number }
  | { readonly kind: "list" | "set" | "map"; readonly items: Items }
  | { readonly kind: "fields"; readonly fields: readonly Field[] }
  /** A smart pointer or an iterator. */
  | { readonly kind: "pointer"; readonly target: Type; readonly address: number }
  | { readonly kind: "optional"; readonly value?: Place }
  /** Something of the library's, such as a stream. */
  | { readonly kind: "opaque" };

type Read = (object: Internals) => Content;

const OPAQUE: Content = { kind: "opaque" };
/** These own nothing themselves, so a destructor leaves them as they were. */
const HOLDER = /^(array|pair|tuple)$/;

/** By the name of the template. Keys that may repeat make a list, so that none is lost. */
const LIBRARY: Record<string, Read> = {
  basic_string: stringContent,
  basic_string_view: (it) => textAt(it, it.number("__data_"), it.number("__size_")),
  vector: (it) => ({ kind: "list", items: vectorItems(it) }),
  deque: (it) => ({ kind: "list", items: dequeItems(it) }),
  list: (it) => ({ kind: "list", items: listItems(it) }),
  array: (it) => contentOf(it.memory, it.member("__elems_").place),
  initializer_list: (it) => ({
    kind: "list",
    items: buffer(it.memory, it.argument(), it.number("__begin_"), it.number("__size_")),
  }),
  bitset: ({ place }) => ({
    kind: "list",
    items: bitItems(place.address, parseInt(place.type.plain.name.replace(/\D+/, ""))),
  }),
  ...each(["queue", "stack", "priority_queue"], (it) => contentOf(it.memory, it.member("c").place)),
  set: (it) => ({ kind: "set", items: treeItems(it) }),
  map: (it) => ({ kind: "map", items: treeItems(it) }),
  unordered_set: (it) => ({ kind: "set", items: hashItems(it) }),
  unordered_map: (it) => ({ kind: "map", items: hashItems(it) }),
  ...each(["multiset", "multimap"], (it) => ({ kind: "list", items: treeItems(it) })),
  ...each(["unordered_multiset", "unordered_multimap"], (it) => ({
    kind: "list",
    items: hashItems(it),
  })),
  pair: ({ memory, place }) => ({ kind: "fields", fields: fieldsOf(memory, place) }),
  tuple: tupleContent,
  optional: (it) => ({
    kind: "optional",
    value: it.number("__engaged_") ? it.member("__val_").place : undefined,
  }),
  ...each(["unique_ptr", "shared_ptr"], (it) => pointerIn(it, "__ptr_")),
  weak_ptr(it) {
    if (it.number("__cntrl_") && ownersOf(it) === 0) throw new NoValue("dangling pointer");
    return pointerIn(it, "__ptr_");
  },
  reference_wrapper: (it) => pointerIn(it, "__f_"),
};

/** What an array or an object of a class holds now. */
export function contentOf(memory: TypedMemory, place: Place): Content {
  const { type, address } = place;
  if (type.kind === "array")
    return type.length === undefined
      ? OPAQUE
      : { kind: "list", items: contiguous(type.target, address, type.length) };
  if (!type.class || type.class.isIncomplete) return OPAQUE;
  if (type.class.place) return { kind: "fields", fields: fieldsOf(memory, place) };
  const target = iteratedType(type);
  if (target) return iteratorContent(new Internals(memory, place), target);
  if (!isKnown(type)) return OPAQUE;
  const hasDestructor = type.class.isPassedByReference && !HOLDER.test(type.template ?? "");
  if (hasDestructor && memory.isDestroyed(address)) throw new NoValue("destroyed");
  return LIBRARY[type.template ?? ""]?.(new Internals(memory, place)) ?? OPAQUE;
}

/** How many `shared_ptr`s share an object. libc++ counts from 0 for one. */
export function ownersOf(pointer: Internals): number {
  if (pointer.number("__cntrl_") === 0) return 0;
  const counts = pointer.member("__cntrl_").place.type.target;
  return pointer.follow("__cntrl_", counts).number("__shared_owners_") + 1;
}

function isKnown({ template }: Type): boolean {
  return template !== undefined && Object.hasOwn(LIBRARY, template);
}

/** Those of its bases first. One that is hidden has its class in its name. */
function fieldsOf(memory: TypedMemory, object: Place): Field[] {
  const found = new Map<string, { name: string; owner: string; place: Place }>();
  const collect = (part: Place): void => {
    const owner = part.type.plain.name;
    const add = (name: string, place: Place): unknown =>
      found.set(`${part.address} ${owner} ${name}`, { name, owner, place });
    for (const base of memory.bases(part)) {
      if (base.type.class?.place) collect(base);
      else if (isKnown(base.type)) add(base.type.plain.name, base);
    }
    for (const { name, type, offset, bitField } of part.type.members)
      if (!name.startsWith("__padding"))
        add(name, { type, address: part.address + offset, bitField });
  };
  collect(object);
  const all = [...found.values()];
  return all.map(({ name, owner, place }, index) => {
    const isHidden = all.findLastIndex((other) => other.name === name) > index;
    return [isHidden ? `${owner}::${name}` : name, place];
  });
}

/** A short string lies in the object itself. */
function stringContent(string: Internals): Content {
  const both = string.member("__rep_");
  const [short, long] = [both.member("__s"), both.member("__l")];
  if (short.number("__is_long_"))
    return textAt(string, long.number("__data_"), long.number("__size_"));
  return textAt(string, short.member("__data_").place.address, short.number("__size_"));
}

function textAt(string: Internals, address: number, length: number): Content {
  if (!isChar(string.argument())) return OPAQUE;
  if (length > 0) string.memory.blockOf(address, length);
  return { kind: "string", address, length };
}

/** Each item is a base of its own. */
function tupleContent(tuple: Internals): Content {
  const leaves = tuple.memory.bases(tuple.member("__base_").place);
  const fields = leaves.map(({ type, address }, index): Field => {
    const value = type.members[0]?.type ?? type.bases[0]?.type ?? type;
    return [`get<${index}>`, { type: value, address }];
  });
  return { kind: "fields", fields };
}

function pointerIn(holder: Internals, name: string): Content {
  const { type } = holder.member(name).place;
  if (type.kind !== "pointer") return OPAQUE;
  return { kind: "pointer", target: type.target, address: holder.number(name) };
}

function iteratorContent(iterator: Internals, target: Type): Content {
  const address = iteratedAddress(iterator);
  if (!address) throw new NoValue("past the end");
  return { kind: "pointer", target, address };
}

function each(templates: readonly string[], read: Read): Record<string, Read> {
  return Object.fromEntries(templates.map((name) => [name, read]));
}
