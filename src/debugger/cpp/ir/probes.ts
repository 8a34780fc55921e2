// The functions that the passes call. run/machine.ts supplies them, some by way of build/runtime.

interface Signature {
  readonly parameters: readonly string[];
  readonly returns?: string;
  /** Whether it lies in the runtime, where it mostly finds that nothing is to be done. */
  readonly isLinked?: boolean;
}

/** An origin is 0 for a value that is set. Otherwise it tells where that value was read. */
const PROBES = {
  /** Takes the function itself, and gives its frame. */
  enter: { parameters: ["ptr"], returns: "ptr" },
  /** The origin of the returned value. */
  leave: { parameters: ["i32"] },
  /** A site of the function. */
  step: { parameters: ["i32"] },
  /** A slot of the function. */
  begin: { parameters: ["i32"] },
  end: { parameters: ["i32"] },
  /** The same as `begin`, for a slot that may lie elsewhere in each round of a loop. It gives the address. */
  beginMovable: { parameters: ["i32"], returns: "ptr" },
  /** The size of an array of variable length. */
  alloca: { parameters: ["i32"], returns: "ptr" },
  /** One of the function's `new` expressions. */
  allocating: { parameters: ["i32"] },
  /** Address, size and name. It gives the origin. */
  load: { parameters: ["ptr", "i32", "i32"], returns: "i32" },
  loadPointer: { parameters: ["ptr", "i32"], returns: "i32" },
  /** The origin of what the latest call returned. */
  result: { parameters: [], returns: "i32" },
  /** Base, index, size of an item, number of items or 0 for a pointer, and name. */
  item: { parameters: ["ptr", "i32", "i32", "i32", "i32"] },
  /** Of a range that an algorithm is given: its beginning, its length, the size of an item, and its name. */
  rangeEnd: { parameters: ["ptr", "i32", "i32", "i32"] },
  /** A member array that is passed on as a pointer, the size of an item, and their number. */
  passArray: { parameters: ["ptr", "i32", "i32"] },
  /** A member array, its size, how many bytes `memset` or the like is about to write there, and its name. */
  fillMember: { parameters: ["ptr", "i32", "i32", "i32"] },
  /** A container, and its name, before its `[]`. */
  subscript: { parameters: ["ptr", "i32"] },
  /** A container, an index that it does not have, and its size. */
  noSuchElement: { parameters: ["ptr", "i32", "i32"] },
  /** A vector's storage, and where its items ended and now end. */
  resized: { parameters: ["ptr", "ptr", "ptr"] },
  /** The node that a list's or a tree's `end()` stands at, which holds no item. */
  endNode: { parameters: ["ptr"] },
  /** An iterator over nodes, before its `*` or `->`. */
  followIterator: { parameters: ["ptr"] },
  /** The place of a deque's item, and its size. */
  addingItem: { parameters: ["ptr", "i32"] },
  removedItem: { parameters: ["ptr", "i32"] },
  /** A block that a deque has allocated for items. */
  addedBlock: { parameters: ["ptr"] },
  /** A temporary of the library's, and its size. */
  unset: { parameters: ["ptr", "i32"] },
  /** The name of a number that `scanf` is given in place of its address. */
  noAddress: { parameters: ["i32"] },
  /** An array, its size or 0 for a pointer, and its name, after the library has put a text into it. */
  text: { parameters: ["ptr", "i32", "i32"] },
  /** A text that the library is about to read, and how far at most. */
  lengthOf: { parameters: ["ptr", "i32"], returns: "i32" },
  noValue: { parameters: [] },
  /** Whether a divisor is zero, and its name. */
  divide: { parameters: ["i32", "i32"], isLinked: true },
  /** A pointer whose object a function is given, and its name. */
  passObject: { parameters: ["ptr", "i32"], isLinked: true },
  /** An origin. */
  decide: { parameters: ["i32"], isLinked: true },
  /** An origin, and the address and size to which its value was stored. */
  stored: { parameters: ["i32", "ptr", "i32"], isLinked: true },
  /** An origin, a function, and which of its arguments the value is. */
  pass: { parameters: ["i32", "ptr", "i32"], isLinked: true },
  /** As `load`, in the library. */
  loadItem: { parameters: ["ptr", "i32"], returns: "i32", isLinked: true },
  /** Before the library sorts plain numbers: where they begin and end, and the size of each. */
  sort: { parameters: ["ptr", "ptr", "i32"], isLinked: true },
  /** As C's functions. They decide on all that they read. */
  memchr: { parameters: ["ptr", "i32", "i32"], returns: "ptr", isLinked: true },
  wmemchr: { parameters: ["ptr", "i32", "i32"], returns: "ptr", isLinked: true },
  memcmp: { parameters: ["ptr", "ptr", "i32"], returns: "i32", isLinked: true },
  /** As `memmove`. */
  copy: { parameters: ["ptr", "ptr", "i32"], isLinked: true },
} as const satisfies Record<string, Signature>;

/** The text of a call. */
export function probe(name: keyof typeof PROBES, ...values: (string | number)[]): string {
  const { parameters, returns = "void" }: Signature = PROBES[name];
  return `call ${returns} @__bg_${name}(${parameters.map((type, index) => `${type} ${values[index]}`).join(", ")})`;
}

export const DECLARATIONS = Object.entries<Signature>(PROBES).map(
  ([name, { parameters, returns = "void", isLinked }]) =>
    `declare ${returns} @__bg_${name}(${parameters.join(", ")}) nounwind` +
    (isLinked ? "" : ` "wasm-import-module"="boardglass" "wasm-import-name"="${name}"`),
);
