// The calls of the program's own functions that are under way, their frames, and their steps.
import { required } from "../../recording/log-reader.js";
import { MAX_DEPTH } from "../../trace.js";
import type { CppSite, ProbedFunction, Slot } from "../description.js";
import type { FrameEntry } from "../memory/blocks.js";
import { USABLE } from "../memory/memory.js";
import type { Machine } from "./machine.js";

/** A frame that a pointer may lead into stays unused for so many calls, so that such a pointer is found out. */
const QUARANTINE = 6;

/** A frame, and what is known of the call that uses it. */
class Call {
  /** The latest step of this call, or else of its callers. Before any it is -1. */
  cause = -1;
  site: CppSite | undefined;
  /** Whether a loop has begun a round since that step. */
  hasBegunRound = false;
  stackPointer = 0;
  /** The arguments that were never set. */
  unsetArguments: readonly number[] | undefined;
  /** The addresses of its arrays of variable length. */
  readonly allocas: number[] = [];

  constructor(
    readonly frame: FrameEntry,
    readonly index: number,
    /** Where it waits for the next call of its function. */
    readonly idle: Call[],
  ) {}
}

export class Calls {
  readonly stack: Call[] = [];
  /** The stack pointer before any call. */
  base = 0;
  private innermost: Call | undefined;
  private depth = 0;
  private readonly functions: ReadonlyMap<number, ProbedFunction>;
  private readonly idle = new Map<number, Call[]>();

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
    this.idle.clear();
    this.base = this.machine.sandbox.exports.__stack_pointer.value = stackPointer;
    this.machine.sandbox.watchStackFrom(stackPointer);
  }

  enter(pointer: number, unsetArguments?: readonly number[]): number {
    const { sandbox, observer } = this.machine;
    const call = this.idleCall(pointer) ?? this.newCall(pointer);
    const { address, probed } = call.frame;
    observer.worked(probed.frameSize >>> 4);
    const isShown = probed.sites.length > 0;
    if (isShown && ++this.depth > MAX_DEPTH) observer.reached("depth");
    const [from, to] = [sandbox.stackPointer, this.innermost?.stackPointer ?? this.base];
    // The library's calls in between were not watched, and this one may be given their variables.
    if (from < to) observer.changing(from, to - from, false);
    sandbox.watchStackFrom(from);
    if (isShown) observer.entered(call.index);
    call.cause = this.cause;
    call.site = undefined;
    call.stackPointer = from;
    call.unsetArguments = unsetArguments;
    this.stack.push((this.innermost = call));
    this.setFlag(address, 1);
    for (const slot of probed.slots)
      if (slot.liveFlag === undefined) this.unset(address, slot);
      else this.setFlag(address + slot.liveFlag, 0);
    return address;
  }

  leave(): void {
    const { sandbox, memory, observer, heap } = this.machine;
    const call = this.current;
    const { frame, allocas } = call;
    while (allocas.length > 0) heap.free(allocas.pop() as number, "alloca");
    this.setFlag(frame.address, 0);
    memory.forbid(frame.address, frame.size);
    frame.returnedAt = call.cause;
    if (frame.probed.sites.length > 0) {
      this.depth--;
      observer.left();
    }
    this.stack.pop();
    this.innermost = this.stack[this.stack.length - 1];
    call.idle.push(call);
    sandbox.watchStackFrom(this.innermost?.stackPointer ?? this.base);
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
    this.machine.observer.stepped(number);
    return true;
  }

  begin(number: number): void {
    const { frame, cause } = this.current;
    const slot = required(frame.probed.slots[number]);
    frame.begunAt[number] = cause;
    this.unset(frame.address, slot);
    if (slot.liveFlag !== undefined) this.setFlag(frame.address + slot.liveFlag, 1);
  }

  end(number: number): void {
    const { frame, cause } = this.current;
    const { offset, size, liveFlag } = required(frame.probed.slots[number]);
    this.machine.observer.worked(size >>> 4);
    frame.endedAt[number] = cause;
    this.machine.memory.forbid(frame.address + offset, size);
    this.setFlag(frame.address + required(liveFlag), 0);
  }

  private idleCall(pointer: number): Call | undefined {
    const idle = this.idle.get(pointer);
    if (!idle?.[0]?.frame.probed.takesAddresses) return idle?.pop();
    return idle.length > QUARANTINE ? idle.shift() : undefined;
  }

  private newCall(pointer: number): Call {
    const probed = required(this.functions.get(pointer));
    const { blocks, heap } = this.machine;
    const frame = { address: blocks.top, size: probed.frameSize, probed, begunAt: [], endedAt: [] };
    const idle = this.idle.get(pointer) ?? [];
    this.idle.set(pointer, idle);
    return new Call(frame, heap.add(frame), idle);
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
