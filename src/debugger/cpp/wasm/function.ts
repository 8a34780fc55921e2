// Puts the hooks into one function of WebAssembly.
import { damaged } from "../../recording/log-reader.js";
import { ByteWriter } from "../bytes.js";
import { signed, unsigned } from "./encoding.js";

/** The numbers of the functions that are told, and of the global that counts down to the next tick. */
export interface Hooks {
  /** Before the access, with its address and size. */
  readonly read: number;
  readonly write: number;
  /** The same for a `memory.fill`. */
  readonly fill: number;
  /** Before a `memory.copy`, with its operands. */
  readonly copy: number;
  /** It gives the new fuel. */
  readonly tick: number;
  /** When an exception leaves a function that has called `enter`. */
  readonly unwind: number;
  readonly enter: number | undefined;
  readonly fuel: number;
}

export interface Operation {
  readonly code: number;
  readonly callee?: number;
  /** Of a load or a store: what it adds to its address. */
  readonly offset?: number;
  readonly start: number;
  readonly end: number;
}

export interface FunctionBody {
  readonly index: number;
  readonly parameters: number;
  readonly returns: readonly number[];
  readonly locals: readonly (readonly [count: number, type: number])[];
  readonly operations: readonly Operation[];
  /** What the operations' positions refer to. */
  readonly bytes: Uint8Array;
}

const [I32, I64, F32, F64, EMPTY] = [0x7f, 0x7e, 0x7d, 0x7c, 0x40];
// prettier-ignore
const OP = {
  loop: 0x03, if: 0x04, else: 0x05, try: 0x06, rethrow: 0x09, end: 0x0b, call: 0x10, catchAll: 0x19,
  get: 0x20, set: 0x21, tee: 0x22, getGlobal: 0x23, setGlobal: 0x24, firstLoad: 0x28, firstStore: 0x36,
  grow: 0x40, const: 0x41, add: 0x6a, sub: 0x6b, init: 0xfc08, copy: 0xfc0a, fill: 0xfc0b,
};

/** In the order of their opcodes. */
const LOAD_SIZES = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4];
// prettier-ignore
const STORES = [[I32, 4], [I64, 8], [F32, 4], [F64, 8], [I32, 1], [I32, 2], [I64, 1], [I64, 2], [I64, 4]] as const;

/** The locals that hold operands while a hook runs: an address, a length, and a value of each type. */
const SPARE = [I32, I32, I32, I64, F32, F64];

/** A variable of type i32 that begins at 0. */
export const FUEL_GLOBAL = [I32, 1, OP.const, 0, OP.end];

export function rewriteFunction(body: FunctionBody, hooks: Hooks): Uint8Array {
  const { index, locals, operations, returns, bytes } = body;
  const output = new ByteWriter();
  const firstSpare = locals.reduce((sum, [count]) => sum + count, body.parameters);
  const [address, length, value] = [0, 1, 2].map((spare) => unsigned(firstSpare + spare)) as [
    number[],
    number[],
    number[],
  ];
  const call = (hook: number): number[] => [OP.call, ...unsigned(hook)];
  const fuel = unsigned(hooks.fuel);
  // prettier-ignore
  const burnFuel = [
    OP.getGlobal, ...fuel, OP.if, I32, OP.getGlobal, ...fuel, OP.const, 1, OP.sub,
    OP.else, ...call(hooks.tick), OP.end, OP.setGlobal, ...fuel,
  ];
  /** With the address on the stack, where it stays. */
  const tell = (hook: number, offset: number, size: number): number[] =>
    // prettier-ignore
    [OP.tee, ...address, OP.get, ...address, OP.const, ...signed(offset | 0), OP.add, OP.const, size, ...call(hook)];

  // The program's own loads have their probes already.
  const isOwn = operations.some(({ code, callee }) => code === OP.call && callee === hooks.enter);
  const isHook = index === hooks.read || index === hooks.write;

  output.number(locals.length + SPARE.length);
  for (const [count, type] of locals) output.bytes([...unsigned(count), type]);
  for (const type of SPARE) output.bytes([1, type]);
  output.bytes(burnFuel);
  if (isOwn) output.bytes([OP.try, returns[0] ?? EMPTY]);
  for (const { code, offset = 0, start, end } of operations.slice(0, -1)) {
    // Neither Clang nor the library uses these, and they would change memory unseen.
    if (code === OP.grow || code === OP.init || code > OP.fill) throw damaged();
    const loadSize = LOAD_SIZES[code - OP.firstLoad];
    const store = STORES[code - OP.firstStore];
    if (loadSize && !isOwn && !isHook) output.bytes(tell(hooks.read, offset, loadSize));
    else if (store && !isHook) {
      const spare = unsigned(firstSpare + SPARE.lastIndexOf(store[0]));
      output.bytes([OP.set, ...spare, ...tell(hooks.write, offset, store[1]), OP.get, ...spare]);
    } else if (code === OP.copy || code === OP.fill) {
      const operands = [OP.get, ...value, OP.get, ...length];
      output.bytes([OP.set, ...length, OP.set, ...value, OP.tee, ...address, OP.get, ...address]);
      if (code === OP.copy) output.bytes([...operands, ...call(hooks.copy)]);
      else output.bytes([OP.get, ...length, ...call(hooks.fill)]);
      output.bytes(operands);
    }
    output.copy(bytes, start, end);
    if (code === OP.loop) output.bytes(burnFuel);
  }
  if (isOwn) output.bytes([OP.catchAll, ...call(hooks.unwind), OP.rethrow, 0, OP.end]);
  output.bytes([OP.end]);
  return output.written;
}
