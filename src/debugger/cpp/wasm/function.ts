// Puts the hooks into one function of WebAssembly.
import { damaged, required } from "../../recording/log-reader.js";
import { ByteWriter } from "../bytes.js";
import { signed } from "./encoding.js";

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
  lastStore: 0x3e, grow: 0x40, const: 0x41, add: 0x6a, sub: 0x6b, init: 0xfc08, copy: 0xfc0a, fill: 0xfc0b,
};

/** The type and the size of each store, in the order of their opcodes. */
// prettier-ignore
const STORES = [[I32, 4], [I64, 8], [F32, 4], [F64, 8], [I32, 1], [I32, 2], [I64, 1], [I64, 2], [I64, 4]] as const;

/** The locals that hold operands while a hook runs: an address, a length, and a value of each type. */
const SPARE = [I32, I32, I32, I64, F32, F64];
const [ADDRESS, LENGTH, VALUE] = [0, 1, 2];

/** A variable of type i32 that begins at 0. */
export const FUEL_GLOBAL = [I32, 1, OP.const, 0, OP.end];

/** Writes a function's locals and code anew. */
export class FunctionRewriter {
  private readonly output = new ByteWriter();
  private firstSpare = 0;

  constructor(private readonly hooks: Hooks) {}

  /** The bytes last until the next function is rewritten. */
  rewrite({ index, parameters, locals, operations, returns, bytes }: FunctionBody): Uint8Array {
    const { output, hooks } = this;
    const isHook = index === hooks.read || index === hooks.write;
    const isOwn = operations.some(({ code, callee }) => code === OP.call && callee === hooks.enter);
    this.firstSpare = locals.reduce((sum, [count]) => sum + count, parameters);
    output.length = 0;
    output.number(locals.length + SPARE.length);
    for (const [count, type] of locals) {
      output.number(count);
      output.byte(type);
    }
    for (const type of SPARE) this.emit(1, type);
    this.burnFuel();
    if (isOwn) this.emit(OP.try, returns[0] ?? EMPTY);
    for (const { code, offset = 0, start, end } of operations.slice(0, -1)) {
      // Neither Clang nor the library uses these, and they would change memory unseen.
      if (code === OP.grow || code === OP.init || code > OP.fill) throw damaged();
      if (code === OP.copy || code === OP.fill) this.tellOfRange(code);
      // The program's own loads have their probes already.
      else if (code >= OP.firstLoad && code < OP.firstStore && !isOwn && !isHook)
        this.tell(hooks.read, offset, 1);
      else if (code >= OP.firstStore && code <= OP.lastStore && !isHook)
        this.tellOfStore(code, offset);
      output.copy(bytes, start, end);
      if (code === OP.loop) this.burnFuel();
    }
    if (isOwn) {
      output.byte(OP.catchAll);
      this.emit(OP.call, hooks.unwind);
      output.bytes([OP.rethrow, 0, OP.end]);
    }
    output.byte(OP.end);
    return output.written;
  }

  /** `fuel = fuel ? fuel - 1 : tick()` */
  private burnFuel(): void {
    const { fuel, tick } = this.hooks;
    this.emit(OP.getGlobal, fuel);
    this.emit(OP.if, I32);
    this.emit(OP.getGlobal, fuel);
    this.output.bytes([OP.const, 1, OP.sub, OP.else]);
    this.emit(OP.call, tick);
    this.output.byte(OP.end);
    this.emit(OP.setGlobal, fuel);
  }

  /** The address is on the stack, where it stays. */
  private tell(hook: number, offset: number, size: number): void {
    this.spare(OP.tee, ADDRESS);
    this.spare(OP.get, ADDRESS);
    if (offset !== 0) {
      this.output.byte(OP.const);
      this.output.bytes(signed(offset | 0));
      this.output.byte(OP.add);
    }
    this.emit(OP.const, size);
    this.emit(OP.call, hook);
  }

  private tellOfStore(code: number, offset: number): void {
    const [type, size] = required(STORES[code - OP.firstStore]);
    const value = SPARE.lastIndexOf(type);
    this.spare(OP.set, value);
    this.tell(this.hooks.write, offset, size);
    this.spare(OP.get, value);
  }

  /** The operands are an address, a source or a byte, and a length. */
  private tellOfRange(code: number): void {
    const told = code === OP.copy ? [ADDRESS, VALUE, LENGTH] : [ADDRESS, LENGTH];
    for (const each of [LENGTH, VALUE, ADDRESS]) this.spare(OP.set, each);
    for (const each of told) this.spare(OP.get, each);
    this.emit(OP.call, code === OP.copy ? this.hooks.copy : this.hooks.fill);
    for (const each of [ADDRESS, VALUE, LENGTH]) this.spare(OP.get, each);
  }

  private spare(opcode: number, local: number): void {
    this.emit(opcode, this.firstSpare + local);
  }

  private emit(opcode: number, operand: number): void {
    this.output.byte(opcode);
    this.output.number(operand);
  }
}
