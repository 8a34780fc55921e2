/**
 * A log holds the program's WebAssembly, as a list of bytes, and then these events. Each is its number,
 * and then further numbers.
 */
export const EVENT = {
  /** A list of words: the distance from the word before, its state, and what was added to its value. */
  changes: 0,
  /** A frame of the arena, counted from the first entry. */
  enter: 1,
  leave: 2,
  /** The distance from the arena's top, and the function. */
  frame: 3,
  /** The distance from the arena's top, size, allocator, type plus 1, and cookie. */
  allocate: 4,
  /** An entry of the arena, counted back from the last. */
  free: 5,
  /** A stream, and a list of bytes. */
  print: 6,
  /** A step that throws: the addresses of the exception and of its type's name. For a fault both are 0. */
  throw: 7,
  /** As `frame`, and the one slot that it holds. */
  standIn: 8,
  /** From here on, a step at a site of the running function. */
  firstStep: 16,
} as const;

/** A word's state has four bits for the bytes that are set, above them four for those just written, and then four for those removed. */
export const WRITTEN_SHIFT = 4;

/** Makes a small number of a difference, whatever its sign. */
export function toZigzag(difference: number): number {
  return (difference << 1) ^ (difference >> 31);
}

export function fromZigzag(number: number): number {
  return (number >>> 1) ^ -(number & 1);
}
