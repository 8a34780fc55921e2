// What a pointer is shown to point at. C++ itself does not say whether that is one thing or an array.
import type { Type } from "../debug-info/types.js";
import type { Place } from "./operand.js";
import type { TypedMemory } from "./typed-memory.js";

/** The object or the array at an address. It throws a `NoValue` if the pointer leads nowhere. */
export function pointee(memory: TypedMemory, type: Type, address: number): Place {
  const block = memory.blockOf(address, 0);
  const holders = memory.holdersOf(address);
  if (type.kind === "void")
    return holders.find((it) => it.address === address) ?? { type, address };

  const { allocation } = block;
  if (allocation && address === block.address + allocation.cookie) {
    const length = Math.floor((block.size - allocation.cookie) / type.size);
    const holdsSuch = allocation.type === undefined || holders[0]?.type.target.isLike(type);
    const isArray = allocation.by === "new[]" || (allocation.by === "malloc" && length > 1);
    if (isArray && holdsSuch && type.size > 0) return { type: type.array(length), address };
  }
  // An array that is handed to a function arrives as a pointer to its first item.
  const isDecayed = (holder: Place): boolean =>
    holder.address === address && holder.type.kind === "array" && holder.type.target.isLike(type);
  const array = type.kind === "class" ? undefined : holders.find(isDecayed);
  return array?.type.length === undefined ? memory.at(type, address) : array;
}
