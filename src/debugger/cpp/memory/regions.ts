// How memory is divided, from address 0 upwards: nothing, the library's stack, static memory, and the
// arena, which holds the heap and the frames of the program's own functions.

export const PAGE = 0x1_0000;

/** An address below this comes from a null pointer. build/runtime/memory.cpp knows it too. */
export const NULL_END = 0x10_0000;

/** The stack grows downwards from here. */
export const STACK_TOP = 0x30_0000;

/** So many bytes that belong to nothing lie between any two variables or allocations. */
export const GAP = 32;

export const MEMORY_LIMIT = 0x2000_0000;
