// The calls of the program's own functions that are under way, their frames, and their steps.
import { required } from "../../recording/log-reader.js";
import { MAX_DEPTH } from "../../trace.js";
import type { CppSite, ProbedFunction, Slot } from "../description.js";
import { LIVE, newFrame, newStandIn, type Extent, type FrameEntry } from "../memory/blocks.js";
import { USABLE } from "../memory/memory.js";
import { GAP } from "../memory/regions.js";
import type { Machine } from "./machine.js";
import { Pool } from "./pool.js";

/** A frame that a pointer may lead into stays unused for so many calls, as that pointer need not be in memory yet. */
const QUARANTINE = 6;

/** A frame, and what is known of the call that uses it. */
export class Call {
  /** The latest step of this call, or else of its callers. Before any it is -1. */
  cause = -1;
  site: CppSite | undefined;
  /** Whether a loop has begun a round since that step. */
  hasBegunRound = false;
  stackPointer = 0;
  /** The number that its first step has. */
  firstStep = 0;
  /** The arguments that were never set. */
  unsetArguments: readonly number[] | undefined;
  /** The addresses of its arrays of variable length. */
  readonly allocas: number[] = [];
  /** For the slots that now lie elsewhere, by their numbers. */
  readonly standIns = new Map<number, FrameEntry>();

  constructor(
    readonly frame: FrameEntry,
    readonly index: number,
    /** Where it waits for the next call of its function. */
    readonly pool: Pool<Call>,
  ) {}
}

export class Calls {
  readonly stack: Call[] = [];
  /** The stack pointer before any call. */
  base = 0;
  private innermost: Call | undefined;
  private depth = 0;
  private readonly functions: ReadonlyMap<number, ProbedFunction>;
  /** By the pointers to their functions. */
  private readonly idleCalls = new Map<number, Pool<Call>>();
  private readonly idleStandIns = new Map<Slot, Pool<FrameEntry>>();
  private readonly isPointedAt = ({ frame }: Call): boolean =>
    !!frame.probed.takesAddresses && this.machine.observer.isPointedAt(frame);

  constructor(private readonly machine: Machine) {
    this.functions = new Map(machine.program.functions.map((each) => [each.pointer, each]));
  }

  get current(): Call {
    return required(this.innermost);
  }

  /** The step whose statement is running, or -1. */
  get cause(): number {
    return this.innermost?.cause ?? -1;
  }

  /** Forgets all calls and frames. */
  reset(stackPointer: number): void {
    this.stack.length = this.depth = 0;
    this.innermost = undefined;
    this.idleCalls.clear();
    this.idleStandIns.clear();
    this.base = this.machine.sandbox.exports.__stack_pointer.value = stackPointer;
    this.machine.libraryStack.release(stackPointer);
    this.machine.libraryStack.showFrom(stackPointer);
  }

  enter(pointer: number, unsetArguments?: readonly number[]): number {
    const { sandbox, observer, libraryStack, blocks } = this.machine;
    const call = this.idleCalls.get(pointer)?.take(this.isPointedAt) ?? this.newCall(pointer);
    const { address, probed } = call.frame;
    observer.worked(probed.frameSize >>> 4);
    const isShown = probed.sites.length > 0;
    if (isShown && ++this.depth > MAX_DEPTH) observer.reached("depth");
    const [from, to] = [sandbox.stackPointer, this.innermost?.stackPointer ?? this.base];
    // The library's calls in between were not watched, and this one may be given their variables.
    if (from < to) observer.changing(from, to - from, false);
    libraryStack.showFrom(from);
    if (isShown) observer.entered(call.index);
    call.cause = this.cause;
    call.site = undefined;
    call.stackPointer = from;
    call.firstStep = blocks.now;
    call.unsetArguments = unsetArguments;
    this.stack.push((this.innermost = call));
    this.setFlag(address, LIVE);
    for (const slot of probed.slots)
      if (slot.liveFlag === undefined) this.unset(address, slot);
      else this.setFlag(address + slot.liveFlag, 0);
    return address;
  }

  leave(): void {
    const { libraryStack, memory, observer, heap } = this.machine;
    const call = this.current;
    const { frame, allocas } = call;
    while (allocas.length > 0) heap.free(allocas.pop() as number, "alloca");
    if (call.standIns.size > 0) for (const slot of call.standIns.keys()) this.end(slot);
    this.setFlag(frame.address, 0);
    memory.forbid(frame.address, frame.size);
    frame.returnedAt = call.cause;
    if (frame.probed.sites.length > 0) {
      this.depth--;
      observer.left();
    }
    this.stack.pop();
    this.innermost = this.stack[this.stack.length - 1];
    call.pool.put(call);
    libraryStack.showFrom(this.innermost?.stackPointer ?? this.base);
  }

  /** Takes a step, unless the call is on that line already, and in the same round. Tells whether it did. */
  pass(number: number): boolean {
    const call = this.current;
    const site = required(call.frame.probed.sites[number]);
    const { line, file, kind, beginsRound = false } = site;
    const isSameLine = line === call.site?.line && file === call.site.file && kind === "statement";
    if (isSameLine && !(beginsRound && call.hasBegunRound)) {
      call.hasBegunRound ||= beginsRound;
      return false;
    }
    if (call.unsetArguments) this.unsetParameters(call, call.unsetArguments);
    call.hasBegunRound = beginsRound;
    call.site = site;
    call.cause = this.machine.blocks.now;
    this.machine.libraryStack.release(call.stackPointer);
    this.machine.observer.stepped(number);
    return true;
  }

  /** It does nothing to a slot that has begun and not ended. */
  begin(number: number): void {
    const { frame, cause } = this.current;
    const slot = required(frame.probed.slots[number]);
    if (slot.liveFlag !== undefined) {
      if (this.machine.memory.words[(frame.address + slot.liveFlag) >> 2] === LIVE) return;
      this.setFlag(frame.address + slot.liveFlag, LIVE);
    }
    frame.begunAt[number] = cause;
    this.unset(frame.address, slot);
  }

  /** Begins a slot, and gives its address. That is a new one while a pointer to an earlier round's is left. */
  beginMovable(number: number): number {
    const { frame, firstStep, standIns } = this.current;
    const { offset, size } = required(frame.probed.slots[number]);
    const address = frame.address + offset;
    if (standIns.has(number)) this.end(number);
    // The later slots are out of scope now.
    const later = { address, size: frame.size - offset };
    const isUsedAgain = (frame.endedAt[number] ?? -1) >= firstStep;
    if (isUsedAgain && this.machine.observer.isPointedAt({ address, size }, later))
      return this.beginElsewhere(number, later);
    this.begin(number);
    return address;
  }

  end(number: number): void {
    const { frame, cause, standIns } = this.current;
    const slot = required(frame.probed.slots[number]);
    const { memory, observer } = this.machine;
    const standIn = standIns.get(number);
    observer.worked(slot.size >>> 4);
    if (!standIn) {
      frame.endedAt[number] = cause;
      memory.forbid(frame.address + slot.offset, slot.size);
      return this.setFlag(frame.address + required(slot.liveFlag), 0);
    }
    standIn.endedAt[0] = cause;
    memory.forbid(standIn.address, standIn.size);
    this.setFlag(standIn.address, 0);
    standIns.delete(number);
    this.idleStandIns.get(slot)?.put(standIn);
  }

  private beginElsewhere(number: number, ignored: Extent): number {
    const { blocks, heap, observer } = this.machine;
    const { frame, cause, standIns } = this.current;
    const slot = required(frame.probed.slots[number]);
    const pool = this.idleStandIns.get(slot) ?? new Pool(slot.size + 2 * GAP);
    this.idleStandIns.set(slot, pool);
    let standIn = pool.take((each) => observer.isPointedAt(each, ignored));
    if (!standIn) heap.add((standIn = newStandIn(blocks.top, frame.probed, number)));
    standIns.set(number, standIn);
    standIn.begunAt[0] = cause;
    this.setFlag(standIn.address, LIVE);
    this.setFlag(frame.address + required(slot.liveFlag), standIn.address + GAP);
    this.unset(standIn.address, { offset: GAP, size: slot.size });
    return standIn.address + GAP;
  }

  private newCall(pointer: number): Call {
    const probed = required(this.functions.get(pointer));
    const { blocks, heap } = this.machine;
    const frame = newFrame(blocks.top, probed);
    const pool =
      this.idleCalls.get(pointer) ?? new Pool(frame.size, probed.takesAddresses ? QUARANTINE : 0);
    this.idleCalls.set(pointer, pool);
    return new Call(frame, heap.add(frame), pool);
  }

  private unsetParameters(call: Call, unsetArguments: readonly number[]): void {
    for (const slot of call.frame.probed.slots)
      if (unsetArguments.includes(slot.argument ?? -1)) this.unset(call.frame.address, slot);
    call.unsetArguments = undefined;
  }

  private unset(frame: number, { offset, size }: Slot): void {
    this.machine.observer.changing(frame + offset, size, false);
    this.machine.memory.mark(frame + offset, size, USABLE);
  }

  private setFlag(address: number, value: number): void {
    this.machine.observer.changing(address, 4, false);
    this.machine.memory.words[address >> 2] = value;
  }
}
