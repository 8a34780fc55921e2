// What a recording of C++ tells about any step. Pointers and `long` have four bytes, the lowest first.
import type { Recorded } from "../recorded.js";
import type { TypeId } from "./debug-info/table.js";
import type { CppSite, Description } from "./description.js";

/** A run, and its memory at the step of the latest `seek`. */
export interface ProgramState {
  readonly description: Description;
  readonly recording: Recorded;
  readonly step: number;
  readonly memory: ReadableMemory;
  seek(step: number): void;
  /** What an address lies in, or just behind. No address is ever given to a second block of the heap. */
  blockAt(address: number): Block | undefined;
  /** Whether a loop's variable does not have the same address in all rounds. */
  movesBetweenRounds(variable: Block): boolean;
  /** A call that is under way, by the step at which it stands. */
  frameAt(step: number): Frame;
  /** For a place in `DebugInfo.variables`. A constant may have none. */
  addressOfGlobal(variable: number): number | undefined;
  /** The writes to some bytes that were made before a step, latest first. It does not seek. */
  writesTo(address: number, size: number, until: number): Iterable<MemoryWrite>;
  /** While `work` lasts, `memory` and `blockAt` tell of a copy, on which it may call the program. */
  onCopy<Result>(work: (copy: Copy) => Result): Result;
}

export interface ReadableMemory {
  /** All of memory. It is replaced when memory grows, so ask for it anew after a call. */
  readonly view: DataView;
  readonly bytes: Uint8Array;
  /** Whether all of some bytes have been given a value. */
  isSet(address: number, size: number): boolean;
  /** Whether a vector or a deque had an item there, and has none now. */
  isRemoved(address: number): boolean;
}

/** A variable, a temporary, something static, or an allocation. */
export interface Block {
  /** The library's own variables, on its stack or static, are in one block each, of the kind `library`. */
  readonly kind: "stack" | "static" | "heap" | "library";
  readonly address: number;
  readonly size: number;
  /** Whether it has been freed, or has gone out of scope. */
  readonly isDead: boolean;
  /** A place in `DebugInfo.variables`. */
  readonly variable?: number;
  /** Of something static: its name for the linker. That of a vtable is `_ZTV` and its class's. */
  readonly symbol?: string;
  readonly allocation?: Allocation;
}

/** How a block of the heap came to be. */
export interface Allocation {
  /** The library's containers use `new`. An array of variable length counts as `alloca`. */
  readonly by: "new" | "new[]" | "malloc" | "alloca" | "throw";
  /** After a `new` in the program's own code: the type of the object, or of each item. */
  readonly type?: TypeId;
  /** How many bytes precede the first item. `new[]` keeps their number there, if they have a destructor. */
  readonly cookie: number;
  /** The steps whose statements made it and freed it. The second may be still to come. */
  readonly madeAt: number;
  readonly freedAt?: number;
}

export interface Frame {
  /** A place in `DebugInfo.functions`. */
  readonly function: number;
  readonly site: CppSite;
  /** Those in scope, outermost first, with `this` and the others that the compiler made. */
  readonly variables: readonly { readonly variable: number; readonly address: number }[];
  /** At a site of the kind `return`: where the returned value is. */
  readonly result?: number;
  /** At a throw: the exception, with the name that `typeid` gives its type. */
  readonly thrown?: { readonly address: number; readonly mangled: string };
}

export interface MemoryWrite {
  /** The step whose statement made it. */
  readonly step: number;
  /** The first step that shows it. At the one before, memory is as it was. */
  readonly shownFrom: number;
  /** The first of the bytes asked for that it wrote. */
  readonly address: number;
}

/** Memory that may be changed. A fault, an exception, input or too long a call throws an `InputError`. */
export interface Copy {
  /** What the calls have printed so far. */
  readonly output: string;
  /** The address of a new `std::ostream`, which writes to `output`. */
  newStream(): number;
  /** The address of some bytes that are not set. What `new` gives may be deleted by a call. */
  allocate(size: number, by?: "alloca" | "new"): number;
  write(address: number, bytes: Uint8Array): void;
  /** The value of a pointer to one of the program's functions, if it was compiled. */
  functionNamed(symbol: string): number | undefined;
  /** Calls what a pointer to a function, or a slot of a vtable, holds. 64 bits are a `bigint`. */
  call(pointer: number, values: readonly (number | bigint)[]): number | bigint | undefined;
}
