// What the iterators of libc++ point at.
import type { Type } from "../../debug-info/types.js";
import { typeOf } from "../../memory/holders.js";
import { NoValue } from "../operand.js";
import type { Internals } from "./containers.js";

/** These hold a pointer, or another iterator, as `__i_`. */
const WRAPPER = /^__(wrap_iter|(hash_)?map_(const_)?iterator)$/;
const OF_NODES = /^__(tree|hash)_(const_)?iterator$/;
const OF_LIST = /^__list_(const_)?iterator$/;
const OF_DEQUE = /^__deque_iterator$/;

/** The type of `*it`, if it is an iterator that we can read. */
export function iteratedType(type: Type): Type | undefined {
  const { template = "", typeArguments } = type;
  if (WRAPPER.test(template)) {
    const inner = type.member("__i_")?.type;
    return inner && (inner.kind === "pointer" ? inner.target : iteratedType(inner));
  }
  if (OF_DEQUE.test(template)) return typeArguments[1]?.target;
  const item = OF_LIST.test(template) ? typeArguments[0] : nodeOf(type)?.member("__value_")?.type;
  return template.includes("const") ? item?.asConst : item;
}

/** The address of its item. The `end()` of a container of nodes has none. */
export function iteratedAddress(iterator: Internals): number | undefined {
  const { type } = iterator.place;
  const { template = "" } = type;
  if (type.kind === "pointer") return iterator.memory.word(iterator.place.address);
  if (WRAPPER.test(template)) return iteratedAddress(iterator.member("__i_"));
  const address = iterator.number(type.member("__ptr_") ? "__ptr_" : "__node_");
  if (OF_DEQUE.test(template)) return address;
  const node = nodeOf(type) ?? listNodeOf(iterator);
  const value = node?.member("__value_");
  const block = address === 0 ? undefined : iterator.memory.blockOf(address, 0);
  if (!node || !value) throw new NoValue("not in order");
  // Every node but that of `end()` is a block of its own, which the library has made.
  const isNode = block?.address === address && block.size === node.size;
  return isNode && !typeOf(iterator.memory.types, block) ? address + value.offset : undefined;
}

function nodeOf({ template = "", typeArguments }: Type): Type | undefined {
  if (!OF_NODES.test(template)) return undefined;
  return typeArguments.map(({ target }) => target).find((each) => each.member("__value_"));
}

/** A list's iterator names only the base of its nodes. */
function listNodeOf({ memory, place }: Internals): Type | undefined {
  const name = place.type.class?.name.replace(/__list_\w+/, "__list_node");
  return memory.types.named().find((each) => each.class?.name === name);
}
