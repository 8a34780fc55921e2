// An instance of a program's WebAssembly. It can reach nothing but the functions that it is given.
import { damaged } from "../../recording/log-reader.js";
import { Memory } from "../memory/memory.js";
import { NULL_END } from "../memory/regions.js";
import { withHooks } from "../wasm/module.js";

export type HostFunction = (...values: never[]) => unknown;

/** What the linker and build/runtime export. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  readonly __stack_pointer: WebAssembly.Global;
  readonly __heap_base: WebAssembly.Global;
  readonly __bg_unwatched: WebAssembly.Global;
  /** `std::cout`. A program in C has none. */
  readonly _ZNSt3__24coutE?: WebAssembly.Global;
  _start(): void;
  __bg_terminate(): void;
}

/** `(module (func (export "f") unreachable))` */
// prettier-ignore
const TRAP = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
);

/** Ends whatever WebAssembly is running. Its `catch (...)` would catch any error of ours, but not a trap. */
export function trap(): never {
  return (new WebAssembly.Instance(new WebAssembly.Module(TRAP)).exports.f as () => never)();
}

/** One program is often run and opened several times in a row. */
let latest: { readonly wasm: Uint8Array; readonly module: WebAssembly.Module } | undefined;

function compile(wasm: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  const known = latest?.wasm;
  if (
    !latest ||
    known?.length !== wasm.length ||
    !wasm.every((byte, index) => byte === known[index])
  )
    latest = { wasm, module: new WebAssembly.Module(withHooks(wasm)) };
  return latest.module;
}

export class Sandbox {
  readonly memory: Memory;
  readonly exports: Exports;
  private readonly unwatched: number;

  constructor(
    wasm: Uint8Array<ArrayBuffer>,
    provide: (module: string, name: string) => HostFunction,
  ) {
    const module = compile(wasm);
    const imports = new Map<string, Record<string, HostFunction>>();
    for (const { module: from, name } of WebAssembly.Module.imports(module))
      imports.set(from, { ...imports.get(from), [name]: provide(from, name) });
    this.exports = new WebAssembly.Instance(module, Object.fromEntries(imports))
      .exports as unknown as Exports;
    if (!(this.exports.memory instanceof WebAssembly.Memory)) throw damaged();
    this.memory = new Memory(this.exports.memory);
    this.unwatched = this.exports.__bg_unwatched.value >> 2;
  }

  get stackPointer(): number {
    return this.exports.__stack_pointer.value;
  }

  watchStackFrom(address: number): void {
    this.memory.words[this.unwatched] = Math.max(0, address - NULL_END);
  }
}
