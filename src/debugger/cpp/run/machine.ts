// Runs a program, and answers its probes. A recording and a call on a copy both use it.
import { required } from "../../recording/log-reader.js";
import { Types } from "../debug-info/types.js";
import type { Description } from "../description.js";
import { ALLOCATORS, Blocks } from "../memory/blocks.js";
import { holdersOf, type Holder } from "../memory/holders.js";
import { END_NODE, READABLE, SET, USABLE, type Memory } from "../memory/memory.js";
import { GAP, NULL_END, STACK_TOP } from "../memory/regions.js";
import { Accesses } from "./accesses.js";
import { Calls } from "./calls.js";
import { Explanations } from "./explain.js";
import { Heap } from "./heap.js";
import { Indexes } from "./indexes.js";
import { LibraryStack } from "./library-stack.js";
import { MemberArrays } from "./member-arrays.js";
import type { Observer } from "./observer.js";
import { PointersToFrames } from "./pointers-to-frames.js";
import { Sandbox, type HostFunction } from "./sandbox.js";
import { Slots } from "./slots.js";

/** How many calls and rounds of loops there are between two ticks. */
const FUEL = 20_000;

/** What a machine needs to know of a program. */
export type ProgramFacts = Pick<Description, "debugInfo" | "functions" | "globals">;

export class Machine {
  readonly types: Types;
  readonly sandbox: Sandbox;
  readonly memory: Memory;
  readonly blocks: Blocks;
  readonly pointers: PointersToFrames;
  readonly calls: Calls;
  readonly slots = new Slots(this);
  readonly heap = new Heap(this);
  readonly accesses = new Accesses(this);
  readonly indexes = new Indexes(this);
  readonly memberArrays = new MemberArrays(this);
  readonly libraryStack = new LibraryStack(this);
  readonly explain: Explanations;
  /** The arguments that the next call of some function gets, though they were never set. */
  private passed: { readonly callee: number; readonly indexes: number[] } | undefined;
  /** The origin of the latest returned value. */
  returned = 0;

  /** @param system Gives the functions of the operating system, by their names. */
  constructor(
    wasm: Uint8Array<ArrayBuffer>,
    readonly program: ProgramFacts,
    readonly observer: Observer,
    system: (name: string) => HostFunction,
  ) {
    this.types = new Types(program.debugInfo);
    this.calls = new Calls(this);
    this.explain = new Explanations(this);
    const own = new Map(Object.entries({ ...this.probes(), ...this.hooks(), ...this.runtime() }));
    // Showing a recording runs none of its code, so only a call that reaches an unknown probe must fail.
    const unknown = (): never =>
      observer.failed(this.explain.plain("code from another version of Boardglass."));
    this.sandbox = new Sandbox(wasm, (module, name) =>
      module === "boardglass" ? (own.get(name) ?? unknown) : system(name),
    );
    this.memory = this.sandbox.memory;
    this.blocks = new Blocks(this.memory, program.globals, this.sandbox.exports.__heap_base.value);
    this.pointers = new PointersToFrames(this.memory);
    this.markStaticMemory();
    this.calls.reset(STACK_TOP);
  }

  /** An expression that a probe of the running function names. */
  nameOf(number: number): string {
    return number === 0 ? "" : (this.calls.current.frame.probed.names[number] ?? "");
  }

  holdersOf(address: number): Holder[] {
    return holdersOf(this.types, this.blocks.at(address), address);
  }

  /** Ends the run or the call with whatever has come out of the WebAssembly, if the observer did not cause that. */
  fail(error: unknown): never {
    // Both the engine's stack and the library's may overflow first.
    if (error instanceof RangeError && /stack/i.test(error.message)) this.observer.reached("depth");
    if (error instanceof WebAssembly.RuntimeError)
      this.observer.failed(this.explain.plain(crashBy(error.message)));
    throw error;
  }

  private markStaticMemory(): void {
    const { memory, blocks } = this;
    memory.mark(NULL_END, blocks.staticEnd - NULL_END, USABLE | SET);
    for (const { symbol, address, size, variable } of this.program.globals) {
      if (variable !== undefined) memory.mark(address + size, GAP, SET);
      else if (symbol.startsWith(".str")) memory.mark(address, size, READABLE | SET);
    }
  }

  /** Those of ir/probes.ts. */
  private probes(): Record<string, HostFunction> {
    const { calls, slots, heap, accesses, indexes, observer, explain } = this;
    return {
      enter: (pointer: number) => {
        const { passed } = this;
        this.passed = undefined;
        return calls.enter(pointer, passed?.callee === pointer ? passed.indexes : undefined);
      },
      leave: (origin: number) => {
        calls.leave();
        this.returned = origin;
      },
      step: (site: number) => {
        if (!calls.pass(site)) return;
        accesses.beginStatement();
        this.passed = undefined;
        this.returned = 0;
      },
      result: () => {
        const { returned } = this;
        this.returned = 0;
        return returned;
      },
      pass: (callee: number, index: number) => {
        if (this.passed?.callee !== callee) this.passed = { callee, indexes: [] };
        this.passed.indexes.push(index);
      },
      begin: (slot: number) => slots.begin(slot),
      end: (slot: number) => slots.end(slot),
      beginMovable: (slot: number) => slots.beginMovable(slot),
      alloca: (size: number) => {
        const address = heap.allocate(size >>> 0, "alloca");
        calls.current.allocas.push(address);
        return address;
      },
      allocating: (number: number) =>
        void (heap.expression = calls.current.frame.probed.news[number]),
      load: (address: number, size: number, name: number) =>
        accesses.load(address, Math.min(size, 16), name),
      loadItem: (address: number, size: number) => accesses.loadItem(address, Math.min(size, 16)),
      loadPointer: (address: number, name: number) => accesses.loadPointer(address, name),
      stored: (address: number, size: number) => accesses.unset(address, Math.min(size, 16)),
      decide: (origin: number) => observer.fault(explain.neverSet(accesses.originOf(origin))),
      decideOnAll: (address: number, size: number) => {
        observer.worked(size >>> 4);
        accesses.decideOnAll(address, size >>> 0);
      },
      unset: (address: number, size: number) => {
        observer.worked(size >>> 4);
        accesses.unset(address, size >>> 0);
      },
      item: (base: number, index: number, size: number, length: number, name: number) =>
        indexes.item(base, index, size, length, name),
      rangeEnd: (base: number, count: number, size: number, name: number) =>
        void (count > 0 && indexes.item(base, count - 1, size, 0, name)),
      passArray: (address: number, size: number, length: number) =>
        this.memberArrays.noteDecay(address, size, length),
      fillMember: (address: number, size: number, count: number, name: number) =>
        indexes.fillMember(address, size, count >>> 0, name),
      subscript: (address: number, name: number) =>
        void (indexes.container = { address, name: this.nameOf(name) }),
      noSuchElement: (address: number, index: number, size: number) =>
        indexes.noSuchElement(address, index, size),
      addingItem: (item: number, size: number) => heap.resize(item, item, item + size),
      addedBlock: (block: number) => heap.resize(block, block + heap.sizeOf(block), block),
      removedItem: (item: number, size: number) => heap.resize(item, item + size, item),
      resized: (storage: number, oldEnd: number, newEnd: number) =>
        heap.resize(storage, oldEnd, newEnd),
      endNode: (node: number) => void ((this.memory.marks[node] as number) |= END_NODE),
      followIterator: (iterator: number) => accesses.followIterator(iterator),
      passNull: (name: number) =>
        observer.fault(
          explain.nullPointer(
            this.nameOf(name),
            "calls a function with the object that should be there",
          ),
        ),
      noAddress: (name: number) => observer.fault(explain.noAddress(this.nameOf(name))),
      text: (address: number, size: number, name: number) => indexes.text(address, size, name),
      divide: (name: number) => observer.failed(explain.divisionByZero(this.nameOf(name))),
      noValue: () => observer.fault(explain.noValue()),
    };
  }

  /** Those of wasm/function.ts. */
  private hooks(): Record<string, HostFunction> {
    const { calls, accesses, observer } = this;
    return {
      read: (address: number) => accesses.read(address),
      write: (address: number, size: number) => accesses.write(address, size & 15),
      fill: (address: number, size: number) => {
        observer.worked(size >>> 4);
        accesses.write(address, size >>> 0);
      },
      move: (to: number, from: number, size: number) => {
        observer.worked(size >>> 4);
        accesses.move(to, from, size >>> 0);
      },
      unwind: () => calls.leave(),
      tick: () => (observer.worked(FUEL), FUEL),
    };
  }

  /** Those of build/runtime. */
  private runtime(): Record<string, HostFunction> {
    const { heap, observer, explain } = this;
    const text = (address: number): string => this.memory.textAt(address);
    return {
      allocate: (size: number, by: number, alignment: number) =>
        heap.allocate(size >>> 0, required(ALLOCATORS[by]), Math.max(1, alignment)),
      free: (address: number, by: number, size: number) =>
        heap.free(address, required(ALLOCATORS[by]), size),
      lengthOf: (text: number, most: number) => this.accesses.lengthOf(text, most >>> 0),
      sizeOf: (address: number) => heap.sizeOf(address),
      abandon: () => heap.abandon(),
      thrown: (address: number, typeName: number) => observer.thrown(address, typeName),
      uncaught: (address: number, typeName: number, what: number) =>
        observer.failed(
          explain.uncaught(address, text(typeName), what ? text(what) : undefined),
          address,
        ),
      precondition: (complaint: number) => observer.fault(explain.precondition(text(complaint))),
      filesystemError: () => observer.reached("filesystem"),
      abort: (message: number) => observer.failed(explain.plain(text(message))),
    };
  }
}

/** The engine's own words would mean nothing to a student. */
function crashBy(trap: string): string {
  if (/by zero/.test(trap)) return "a division by zero.";
  if (/unrepresentable|overflow/.test(trap))
    return "a division whose result is too large for its type.";
  if (/signature|table|null|indirect/.test(trap))
    return "a call through a pointer that leads to no function. The pointer may be null, or its object destroyed or overwritten.";
  return `a crash (${trap}).`;
}
