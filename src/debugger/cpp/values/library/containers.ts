// Where the containers of libc++ keep their items. Names and offsets come from the debug information.
import { POINTER_SIZE, type Type } from "../../debug-info/types.js";
import { BOOL } from "../basic-types.js";
import { NoValue, type Place } from "../operand.js";
import type { TypedMemory } from "../typed-memory.js";

/** The items of a container, in its own order. Those of a map are pairs. */
export interface Items {
  readonly length: number;
  at(index: number): Place;
}

/** An object of the library, whose members are known by name. */
export class Internals {
  constructor(
    readonly memory: TypedMemory,
    readonly place: Place,
  ) {}

  member(name: string): Internals {
    const member = this.memory.member(this.place, name);
    if (!member) throw new NoValue("not in order");
    return new Internals(this.memory, member);
  }

  number(name: string): number {
    return Number(this.memory.read(this.member(name).place));
  }

  /** One of its template's arguments. */
  argument(index = 0): Type {
    return this.place.type.typeArguments[index] ?? this.place.type.other(0);
  }

  /** The node of some type that one of its pointers leads to. */
  follow(name: string, type: Type): Internals {
    return new Internals(this.memory, this.memory.at(type, this.number(name)));
  }

  /** The type of its nodes is the argument of their allocator. */
  get nodeType(): Type {
    return this.member("__node_alloc_").argument();
  }
}

/** What `*begin()` gives for a container, if it has iterators and they lead to whole items. */
export function itemTypeOf(container: Type): Type | undefined {
  const { template = "", typeArguments } = container;
  const [first] = typeArguments;
  if (/^(array|deque|list)$/.test(template)) return first;
  if (template === "vector") return first?.isLike(BOOL) ? undefined : first;
  if (/^(unordered_)?(multi)?set$/.test(template)) return first?.asConst;
  const nodes = container.member("__tree_") ?? container.member("__table_");
  return nodes?.type.member("__node_alloc_")?.type.typeArguments[0]?.member("__value_")?.type;
}

/** Items that lie side by side. */
export function contiguous(type: Type, address: number, length: number): Items {
  return { length, at: (index) => ({ type, address: address + index * type.size }) };
}

/** The same behind a pointer, which need not lead anywhere while there are none. */
export function buffer(memory: TypedMemory, type: Type, address: number, length: number): Items {
  if (!Number.isInteger(length) || length < 0) throw new NoValue("not in order");
  if (length > 0) memory.blockOf(address, length * type.size);
  return contiguous(type, address, length);
}

export function vectorItems(vector: Internals): Items {
  const [type, begin] = [vector.argument(), vector.number("__begin_")];
  if (!type.isLike(BOOL))
    return buffer(vector.memory, type, begin, (vector.number("__end_") - begin) / type.size);
  const length = vector.number("__size_");
  buffer(vector.memory, type, begin, Math.ceil(length / 8));
  return bitItems(begin, length);
}

export function bitItems(address: number, length: number): Items {
  return { length, at: (i) => ({ type: BOOL, address: address + (i >> 3), bitField: [i & 7, 1] }) };
}

/** A deque has a list of blocks of one size, and does not begin at the start of the first. */
export function dequeItems(deque: Internals): Items {
  const { memory } = deque;
  const type = deque.argument();
  const perBlock = type.size < 256 ? Math.floor(4096 / type.size) : 16;
  const [blocks, start] = [deque.member("__map_").number("__begin_"), deque.number("__start_")];
  return {
    length: deque.number("__size_"),
    at(index) {
      const block = memory.word(blocks + POINTER_SIZE * Math.floor((start + index) / perBlock));
      return memory.at(type, block + ((start + index) % perBlock) * type.size);
    },
  };
}

export function listItems(list: Internals): Items {
  return linked(list.number("__size_"), chain(list.member("__end_"), list.nodeType));
}

export function hashItems(container: Internals): Items {
  const table = container.member("__table_");
  return linked(table.number("__size_"), chain(table.member("__first_node_"), table.nodeType));
}

export function treeItems(container: Internals): Items {
  const tree = container.member("__tree_");
  return linked(tree.number("__size_"), inOrder(tree.member("__end_node_"), tree.nodeType));
}

function* chain(head: Internals, type: Type): Generator<Internals> {
  for (let node = head; ;) yield (node = node.follow("__next_", type));
}

/** The root hangs on the left of the end node. No balanced tree in memory is higher than this. */
const MAX_HEIGHT = 64;

function* inOrder(end: Internals, type: Type): Generator<Internals> {
  const above: Internals[] = [];
  for (let [node, side]: [Internals | undefined, string] = [end, "__left_"]; ; side = "__right_") {
    for (; node.number(side) !== 0; side = "__left_")
      if (above.push((node = node.follow(side, type))) > MAX_HEIGHT) return;
    if (!(node = above.pop())) return;
    yield node;
  }
}

/** The values of some nodes, which are walked no further than they are asked for. */
function linked(length: number, nodes: Iterator<Internals>): Items {
  const places: Place[] = [];
  return {
    length,
    at(index) {
      while (places.length <= index) {
        const next = nodes.next();
        if (next.done) throw new NoValue("not in order");
        places.push(next.value.member("__value_").place);
      }
      return places[index] as Place;
    },
  };
}
