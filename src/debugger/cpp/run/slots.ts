// Where the variables and temporaries of a call begin and end.
import { required } from "../../recording/log-reader.js";
import type { Slot } from "../description.js";
import {
  LIVE,
  newStandIn,
  STACK_POINTER_OFFSET,
  type Extent,
  type FrameEntry,
} from "../memory/blocks.js";
import { USABLE } from "../memory/memory.js";
import { GAP } from "../memory/regions.js";
import type { Call } from "./calls.js";
import type { Machine } from "./machine.js";
import { Pool } from "./pool.js";

export class Slots {
  private readonly idleStandIns = new Map<Slot, Pool<FrameEntry>>();

  constructor(private readonly machine: Machine) {}

  forget(): void {
    this.idleStandIns.clear();
  }

  /** Begins those that last as long as their call. */
  beginAll({ frame: { address, probed }, stackPointer }: Call): void {
    this.setWord(address, LIVE);
    this.setWord(address + STACK_POINTER_OFFSET, stackPointer);
    for (const slot of probed.slots)
      if (slot.liveFlag === undefined) this.unset(address, slot);
      else this.setWord(address + slot.liveFlag, 0);
  }

  endAll({ frame, standIns }: Call): void {
    if (standIns.size > 0) for (const slot of standIns.keys()) this.end(slot);
    this.close(frame);
  }

  unsetParameters({ address, probed }: FrameEntry, unsetArguments: readonly number[]): void {
    for (const slot of probed.slots)
      if (unsetArguments.includes(slot.argument ?? -1)) this.unset(address, slot);
  }

  /** It does nothing to a slot that has begun and not ended. */
  begin(number: number): void {
    const { frame, cause } = this.machine.calls.current;
    const slot = required(frame.probed.slots[number]);
    if (slot.liveFlag !== undefined) {
      if (this.machine.memory.words[(frame.address + slot.liveFlag) >> 2] === LIVE) return;
      this.setWord(frame.address + slot.liveFlag, LIVE);
    }
    frame.begunAt[number] = cause;
    this.unset(frame.address, slot);
  }

  /** Begins a slot, and gives its address. That is a new one while a pointer to an earlier round's is left. */
  beginMovable(number: number): number {
    const { frame, firstStep, standIns } = this.machine.calls.current;
    const { offset, size } = required(frame.probed.slots[number]);
    const address = frame.address + offset;
    if (standIns.has(number)) this.end(number);
    // The later slots are out of scope now.
    const later = { address, size: frame.size - offset };
    const isUsedAgain = (frame.endedAt[number] ?? -1) >= firstStep;
    if (isUsedAgain && this.machine.pointers.leadInto({ address, size }, later))
      return this.beginElsewhere(number, later);
    this.begin(number);
    return address;
  }

  end(number: number): void {
    const { frame, cause, standIns } = this.machine.calls.current;
    const slot = required(frame.probed.slots[number]);
    const { memory, observer } = this.machine;
    const standIn = standIns.get(number);
    observer.worked(slot.size >>> 4);
    if (!standIn) {
      frame.endedAt[number] = cause;
      memory.forbid(frame.address + slot.offset, slot.size);
      return this.setWord(frame.address + required(slot.liveFlag), 0);
    }
    standIn.endedAt[0] = cause;
    this.close(standIn);
    standIns.delete(number);
    this.idleStandIns.get(slot)?.put(standIn);
  }

  private close({ address, size }: FrameEntry): void {
    this.setWord(address, 0);
    this.machine.memory.forbid(address, size);
  }

  private unset(frame: number, { offset, size }: Slot): void {
    this.machine.observer.changing(frame + offset, size, false);
    this.machine.memory.mark(frame + offset, size, USABLE);
  }

  private beginElsewhere(number: number, ignored: Extent): number {
    const { blocks, heap, pointers } = this.machine;
    const { frame, cause, standIns } = this.machine.calls.current;
    const slot = required(frame.probed.slots[number]);
    const pool = this.idleStandIns.get(slot) ?? new Pool(slot.size + 2 * GAP);
    this.idleStandIns.set(slot, pool);
    let standIn = pool.take((each) => pointers.leadInto(each, ignored));
    if (!standIn) heap.add((standIn = newStandIn(blocks.top, frame.probed, number)));
    standIns.set(number, standIn);
    standIn.begunAt[0] = cause;
    this.setWord(standIn.address, LIVE);
    this.setWord(frame.address + required(slot.liveFlag), standIn.address + GAP);
    this.unset(standIn.address, { offset: GAP, size: slot.size });
    return standIn.address + GAP;
  }

  private setWord(address: number, value: number): void {
    this.machine.observer.changing(address, 4, false);
    this.machine.memory.words[address >> 2] = value;
  }
}
