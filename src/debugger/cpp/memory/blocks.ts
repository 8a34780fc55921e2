// What each address belongs to. A recording and its replay keep the same table.
import { countWhile } from "../../../moldable/collections.js";
import { required } from "../../recording/log-reader.js";
import type { Global, ProbedFunction, Slot } from "../description.js";
import type { Allocation, Block } from "../state.js";
import type { Memory } from "./memory.js";
import { GAP, NULL_END, STACK_TOP } from "./regions.js";

export interface Extent {
  readonly address: number;
  readonly size: number;
}

export const ALLOCATORS = ["new", "new[]", "malloc", "alloca", "throw"] as const;

export interface HeapEntry extends Allocation, Extent {
  freedAt?: number;
  /** The first step at which it exists, and the first at which it is freed. */
  readonly liveFrom: number;
  deadFrom?: number;
}

/** What a frame's first word holds during a call, and a slot's flag while the slot lasts in its usual place. */
export const LIVE = 1;

/** Where a frame keeps the library's stack pointer of its call. */
export const STACK_POINTER_OFFSET = 4;

/** Only calls of one function ever use a frame. */
export interface FrameEntry extends Extent {
  readonly probed: ProbedFunction;
  /** While a program runs: the steps at which each slot last began and ended, and the call returned. */
  readonly begunAt: number[];
  readonly endedAt: number[];
  returnedAt?: number;
  /** Of a frame that holds just one slot of a function, while a pointer leads to that slot's usual place. */
  readonly standsInFor?: readonly [probed: ProbedFunction, slot: number];
}

export function newFrame(address: number, probed: ProbedFunction): FrameEntry {
  return { address, size: probed.frameSize, probed, begunAt: [], endedAt: [] };
}

export function newStandIn(address: number, probed: ProbedFunction, slot: number): FrameEntry {
  const { size, variable, isIndirect } = required(probed.slots[slot]);
  const slots = [{ offset: GAP, size, variable, isIndirect }];
  const frame = newFrame(address, { ...probed, slots, frameSize: GAP + size });
  return { ...frame, standsInFor: [probed, slot] };
}

export class Blocks {
  /** In the order of their addresses, which is that of their making. */
  readonly arena: (HeapEntry | FrameEntry)[] = [];
  /** The step that memory is at. */
  now = 0;
  /** That of the program's innermost call. What the library had below it is gone. */
  stackPointer = 0;
  private readonly globals: readonly Global[];

  constructor(
    private readonly memory: Memory,
    globals: readonly Global[],
    readonly staticEnd: number,
  ) {
    this.globals = [...globals].sort((a, b) => a.address - b.address || a.size - b.size);
  }

  /** Where the next entry can go. Addresses are never used again, so a stale pointer is always found out. */
  get top(): number {
    const last = this.arena.at(-1);
    return Math.ceil(((last ? last.address + last.size : this.staticEnd) + GAP) / 16) * 16;
  }

  /** The place in `arena` of the last entry that begins at an address or before it, or -1. */
  indexAt(address: number): number {
    return lastFrom(this.arena, address);
  }

  /** The block that an address lies in, or just behind. */
  at(address: number): Block | undefined {
    const block = this.lastBlockFrom(address);
    if (block && address <= block.address + block.size) {
      // Only variables have a gap behind them.
      const isNeighbour =
        block.kind === "static" &&
        block.variable === undefined &&
        address === block.address + block.size;
      if (!isNeighbour) return block;
    }
    if (address < NULL_END || address >= this.staticEnd) return undefined;
    if (address < this.stackPointer) return { kind: "stack", address, size: 0, isDead: true };
    if (block?.variable !== undefined && address < block.address + block.size + GAP)
      return undefined;
    const [from, to] = address < STACK_TOP ? [NULL_END, STACK_TOP] : [STACK_TOP, this.staticEnd];
    return { kind: "library", address: from, size: to - from, isDead: false };
  }

  /** The same, or for an address in a gap the nearer of the blocks around it. */
  near(address: number): Block | undefined {
    const within = this.at(address);
    if (within) return within;
    const distance = ({ address: start, size }: Block): number =>
      Math.max(start - address, address - start - size);
    return [this.lastBlockFrom(address), this.lastBlockFrom(address + GAP)]
      .filter((block): block is Block => block !== undefined && distance(block) <= 2 * GAP)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** The frame and the slot of a block of the kind `stack`. */
  slotOf({ address }: Block): { frame: FrameEntry; slot: number } | undefined {
    const frame = this.arena[this.indexAt(address)];
    if (!frame || !("probed" in frame)) return undefined;
    return {
      frame,
      slot: frame.probed.slots.findIndex(({ offset }) => frame.address + offset === address),
    };
  }

  private lastBlockFrom(address: number): Block | undefined {
    const entry = this.arena[this.indexAt(address)];
    if (!entry) {
      const global = this.globals[lastFrom(this.globals, address)];
      return global && { kind: "static", isDead: false, ...global };
    }
    if ("probed" in entry) {
      const slot = entry.probed.slots.findLast(({ offset }) => entry.address + offset <= address);
      return slot && this.blockOfSlot(entry.address, slot);
    }
    if (entry.liveFrom > this.now) return undefined;
    const isDead = (entry.deadFrom ?? Infinity) <= this.now;
    const kind = entry.by === "alloca" ? "stack" : "heap";
    return { kind, address: entry.address, size: entry.size, isDead, allocation: entry };
  }

  private blockOfSlot(
    frame: number,
    { offset, size, variable, isIndirect, liveFlag = 0 }: Slot,
  ): Block {
    const { words } = this.memory;
    const isDead = !words[frame >> 2] || words[(frame + liveFlag) >> 2] !== LIVE;
    return {
      kind: "stack",
      address: frame + offset,
      size,
      isDead,
      variable: isIndirect ? undefined : variable,
    };
  }
}

function lastFrom(extents: readonly Extent[], address: number): number {
  return countWhile(extents.length, (index) => (extents[index] as Extent).address <= address) - 1;
}
