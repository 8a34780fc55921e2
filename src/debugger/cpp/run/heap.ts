// `new`, `delete`, `malloc` and `free`.
import type { NewExpression } from "../description.js";
import type { FrameEntry, HeapEntry } from "../memory/blocks.js";
import { REMOVED, SET, SPARE, USABLE } from "../memory/memory.js";
import { GAP, MEMORY_LIMIT } from "../memory/regions.js";
import type { Allocation } from "../state.js";
import type { Machine } from "./machine.js";

export class Heap {
  /** The program's own `new` that is about to allocate. */
  expression: NewExpression | undefined;
  /** What the library held when it threw. It was built without exceptions, so it frees none of that. */
  readonly abandoned = new Set<Allocation>();

  constructor(private readonly machine: Machine) {}

  /** Gives its place in the arena. */
  add(entry: HeapEntry | FrameEntry): number {
    const { blocks, memory, observer } = this.machine;
    const end = entry.address + entry.size + GAP;
    if (end > MEMORY_LIMIT) observer.reached("memory");
    memory.growTo(end);
    blocks.arena.push(entry);
    if ("probed" in entry && entry.probed.takesAddresses) this.machine.pointers.addFrame(entry);
    observer.added(entry);
    return blocks.arena.length - 1;
  }

  allocate(size: number, by: Allocation["by"], alignment = 1): number {
    const { blocks, memory, calls } = this.machine;
    const { type, cookie = 0 } = (by.startsWith("new") && this.expression) || {};
    const address = Math.ceil(blocks.top / alignment) * alignment;
    this.expression = undefined;
    this.add({
      address,
      size,
      by,
      type,
      cookie,
      madeAt: calls.cause,
      liveFrom: blocks.now,
      freedAt: undefined,
      deadFrom: undefined,
    });
    memory.mark(address, size, USABLE);
    return address;
  }

  /** `size` is what a `delete` takes the object's size to be, or 0. */
  free(address: number, by: Allocation["by"], size = 0): void {
    const { blocks, memory, calls, observer, explain } = this.machine;
    const block = blocks.near(address);
    const allocation = block?.allocation;
    if (!block || !allocation) return observer.fault(explain.notAllocated(address, by, block));
    if (block.isDead) return observer.fault(explain.freedTwice(block, by));
    if (allocation.by !== by) observer.fault(explain.mismatched(block, by));
    else if (address !== block.address)
      return observer.fault(explain.notAllocated(address, by, block));
    else if (by === "new" && allocation.type !== undefined && size > 0 && size !== block.size)
      observer.fault(explain.notVirtual(block));
    const index = blocks.indexAt(block.address);
    const entry = blocks.arena[index] as HeapEntry;
    observer.freed(index);
    entry.freedAt = calls.cause;
    entry.deadFrom = blocks.now;
    memory.forbid(entry.address, entry.size);
  }

  /** Only the part of a vector's or a deque's storage that holds items may be used. */
  resize(storage: number, oldEnd: number, newEnd: number): void {
    const { memory, observer } = this.machine;
    const size = Math.min(Math.abs(newEnd - oldEnd), memory.bytes.length);
    observer.worked(size >>> 4);
    const start = Math.min(oldEnd, newEnd);
    const hasHeldItems = memory.anyHas(SET | REMOVED, start, size);
    if (hasHeldItems) observer.changing(start, size, false);
    const isGrowing = newEnd > oldEnd;
    // In a copy, an older block has only the marks of the recording. No others may outlast the copy.
    const isOlder = !memory.anyHas(USABLE | SPARE, storage, 1);
    const mark = isOlder ? 0 : isGrowing ? USABLE : SPARE;
    memory.mark(start, size, hasHeldItems && !isGrowing ? mark | REMOVED : mark);
  }

  sizeOf(address: number): number {
    const block = this.machine.blocks.at(address);
    return block?.allocation && !block.isDead && block.address === address ? block.size : 0;
  }

  /** Excuses what the library has allocated since the latest step. */
  abandon(): void {
    const { arena, now } = this.machine.blocks;
    for (let index = arena.length - 1; index >= 0; index--) {
      const entry = arena[index];
      if (!entry || "probed" in entry || entry.liveFrom < now) return;
      if (entry.type === undefined) this.abandoned.add(entry);
    }
  }
}
