// Calls of the program's functions at some step. They run on the replay's own memory, and are then undone.
import { InputError } from "../../../input/input-error.js";
import type { Description, Fault } from "../description.js";
import type { HeapEntry } from "../memory/blocks.js";
import { NULL_END } from "../memory/regions.js";
import { Machine } from "../run/machine.js";
import type { Observer } from "../run/observer.js";
import { trap, type HostFunction } from "../run/sandbox.js";
import { Transfers } from "../run/transfers.js";
import type { Copy } from "../state.js";

/** In calls, rounds of loops, steps and changed words. */
const MAX_WORK = 5_000_000;
const MAX_OUTPUT = 1_000_000;

/** The calls use the far end of the library's stack. */
const STACK = NULL_END + 0x4_0000;

export class UndoableCopy implements Copy, Observer {
  readonly machine: Machine;
  output = "";
  private readonly transfers = new Transfers(() => this.machine);
  private readonly pointers: ReadonlyMap<string, number>;
  private readonly decoder = new TextDecoder();
  /** What each changed word held, and its marks. */
  private readonly before = new Map<number, readonly [value: number, marks: number]>();
  private readonly revivals: (() => void)[] = [];
  private work = 0;
  private refusal: string | undefined;

  constructor(wasm: Uint8Array<ArrayBuffer>, description: Description) {
    this.machine = new Machine(wasm, description, this, (name) => this.systemFunction(name));
    this.pointers = new Map(description.functionPointers);
  }

  during<Result>(work: (copy: Copy) => Result): Result {
    const { blocks, calls, memberArrays } = this.machine;
    const [entries, top, stackPointer] = [blocks.arena.length, blocks.top, blocks.stackPointer];
    [this.output, this.work] = ["", 0];
    calls.reset(STACK);
    memberArrays.forget();
    try {
      return work(this);
    } finally {
      this.undo(top);
      blocks.arena.length = entries;
      blocks.stackPointer = stackPointer;
    }
  }

  newStream(): number {
    const stream = this.machine.sandbox.exports._ZNSt3__24coutE;
    if (!stream) throw new InputError("a program in C has no streams");
    return stream.value;
  }

  allocate(size: number, by: "alloca" | "new" = "alloca"): number {
    return this.guarded(() => this.machine.heap.allocate(size, by));
  }

  write(address: number, bytes: Uint8Array): void {
    this.guarded(() => this.transfers.put(address, bytes));
  }

  functionNamed(symbol: string): number | undefined {
    return this.pointers.get(symbol);
  }

  call(pointer: number, values: readonly (number | bigint)[]): number | bigint | undefined {
    const table = this.machine.sandbox.exports.__indirect_function_table;
    const callee: unknown = pointer > 0 && pointer < table.length && table.get(pointer);
    if (typeof callee !== "function") throw new InputError("the pointer leads to no function");
    this.machine.returned = 0;
    const result = this.guarded(() => callee(...values));
    if (this.machine.returned) throw new InputError("the call returns a value that was never set");
    return result;
  }

  changing(address: number, size: number): void {
    const { memory } = this.machine;
    this.worked(1 + (size >>> 2));
    for (let word = address >> 2; 4 * word < address + size; word++)
      if (!this.before.has(word))
        this.before.set(word, [memory.words[word] as number, memory.wordMarks[word] as number]);
  }

  freed(index: number): void {
    const entry = this.machine.blocks.arena[index] as HeapEntry;
    const { freedAt, deadFrom } = entry;
    this.revivals.push(() => Object.assign(entry, { freedAt, deadFrom }));
  }

  added({ size }: { size: number }): void {
    this.worked(10 + (size >>> 4));
  }

  entered(): void {}
  left(): void {}
  stepped(): void {}
  thrown(): void {}

  worked(amount: number): void {
    if ((this.work += amount) > MAX_WORK) this.refuse("the call takes too long");
  }

  fault(fault: Fault): never {
    return this.failed(fault);
  }

  failed({ message }: Fault): never {
    // The line that is marked is not the one that failed.
    return this.refuse(`the call ends with ${message.replace("this line", "it")}`);
  }

  reached(): never {
    return this.refuse("the call needs too much memory");
  }

  private systemFunction(name: string): HostFunction {
    const refuse = (): never =>
      this.refuse("the call needs input, a file or the time, or ends the program");
    if (name !== "fd_write") return refuse;
    return (descriptor: number, vectors: number, count: number, result: number) => {
      if (descriptor !== 1 && descriptor !== 2) refuse();
      const bytes = this.transfers.gather(vectors, count);
      if (this.output.length + bytes.length > MAX_OUTPUT) this.refuse("the call prints too much");
      this.output += this.decoder.decode(bytes, { stream: true });
      return this.transfers.putNumbers(result, bytes.length);
    };
  }

  private guarded<Result>(work: () => Result): Result {
    this.refusal = undefined;
    try {
      return work();
    } catch (cause) {
      this.machine.calls.reset(STACK);
      throw new InputError(
        this.refusal ??
          (cause instanceof Error ? "the call crashes" : "the call throws an exception"),
        { cause },
      );
    }
  }

  private refuse(reason: string): never {
    this.refusal ??= reason;
    return trap();
  }

  private undo(top: number): void {
    const { memory, blocks } = this.machine;
    for (const [word, [value, marks]] of this.before) {
      memory.words[word] = value;
      memory.wordMarks[word] = marks;
    }
    this.before.clear();
    for (const revive of this.revivals.splice(0).reverse()) revive();
    memory.mark(top, blocks.top - top, 0);
  }
}
