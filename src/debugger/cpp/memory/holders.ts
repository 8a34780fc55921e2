import type { Type, Types } from "../debug-info/types.js";
import type { Block } from "../state.js";

export interface Holder {
  readonly type: Type;
  readonly address: number;
}

/** The type of all that a block holds, if the program's own code made it. */
export function typeOf(types: Types, { variable, allocation, size }: Block): Type | undefined {
  const declared = types.table.variables[variable ?? -1]?.type;
  if (declared !== undefined) return types.at(declared);
  if (allocation?.type === undefined) return undefined;
  const type = types.at(allocation.type);
  const length = Math.floor((size - allocation.cookie) / Math.max(1, type.size));
  return allocation.by === "new" ? type : type.array(length);
}

/** All in a block that is known to hold an address, outermost first. */
export function holdersOf(types: Types, block: Block | undefined, address: number): Holder[] {
  const type = block && typeOf(types, block);
  if (!block || !type) return [];
  const start = block.address + (block.allocation?.cookie ?? 0);
  return [{ type, offset: 0 }, ...type.partsAt(address - start)].map((part) => ({
    type: part.type,
    address: start + part.offset,
  }));
}
