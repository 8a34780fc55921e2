// The calls of the program's own functions that are under way, their frames, and their steps.
import { required } from "../../recording/log-reader.js";
import { MAX_DEPTH } from "../../trace.js";
import type { CppSite, ProbedFunction } from "../description.js";
import { newFrame, type FrameEntry } from "../memory/blocks.js";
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
  private readonly isPointedAt = ({ frame }: Call): boolean =>
    !!frame.probed.takesAddresses && this.machine.pointers.leadInto(frame);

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
    this.machine.slots.forget();
    this.base = this.machine.sandbox.exports.__stack_pointer.value = stackPointer;
    this.machine.libraryStack.release(stackPointer);
    this.machine.libraryStack.showFrom(stackPointer);
  }

  enter(pointer: number, unsetArguments?: readonly number[]): number {
    const { sandbox, observer, blocks, slots } = this.machine;
    const call = this.idleCalls.get(pointer)?.take(this.isPointedAt) ?? this.newCall(pointer);
    const { address, probed } = call.frame;
    observer.worked(probed.frameSize >>> 4);
    const isShown = probed.sites.length > 0;
    if (isShown && ++this.depth > MAX_DEPTH) observer.reached("depth");
    const [from, to] = [sandbox.stackPointer, this.innermost?.stackPointer ?? this.base];
    // The library's calls in between were not watched, and this one may be given their variables.
    if (from < to) observer.changing(from, to - from, false);
    this.noteStackPointer(from);
    if (isShown) observer.entered(call.index);
    call.cause = this.cause;
    call.site = undefined;
    call.stackPointer = from;
    call.firstStep = blocks.now;
    call.unsetArguments = unsetArguments;
    this.stack.push((this.innermost = call));
    slots.beginAll(call);
    return address;
  }

  leave(): void {
    const { slots, observer, heap } = this.machine;
    const call = this.current;
    const { frame, allocas } = call;
    while (allocas.length > 0) heap.free(allocas.pop() as number, "alloca");
    slots.endAll(call);
    frame.returnedAt = call.cause;
    if (frame.probed.sites.length > 0) {
      this.depth--;
      observer.left();
    }
    this.stack.pop();
    this.innermost = this.stack[this.stack.length - 1];
    call.pool.put(call);
    this.noteStackPointer(this.innermost?.stackPointer ?? this.base);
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
    if (call.unsetArguments) this.machine.slots.unsetParameters(call.frame, call.unsetArguments);
    call.unsetArguments = undefined;
    call.hasBegunRound = beginsRound;
    call.site = site;
    call.cause = this.machine.blocks.now;
    this.machine.libraryStack.release(call.stackPointer);
    this.machine.observer.stepped(number);
    return true;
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

  private noteStackPointer(stackPointer: number): void {
    this.machine.blocks.stackPointer = stackPointer;
    this.machine.libraryStack.showFrom(stackPointer);
  }
}
