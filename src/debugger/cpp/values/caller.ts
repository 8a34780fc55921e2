// Calls of the program's functions on a copy of its memory, by WebAssembly's conventions for C++.
import { InputError } from "../../../input/input-error.js";
import type { MethodInfo } from "../debug-info/table.js";
import { POINTER_SIZE, VOID_TYPE, type Type } from "../debug-info/types.js";
import type { Copy } from "../state.js";
import { CHAR, encodingOf, fromBits } from "./basic-types.js";
import { bytesOf } from "./byte-strings.js";
import { isPlace, type Operand, type Place, type Scalar, type Text } from "./operand.js";
import type { TypedMemory } from "./typed-memory.js";

type Raw = number | bigint;

const STRING = { size: 12, longestShort: 10, isLong: 2 ** 31 };

export class Caller {
  constructor(
    private readonly memory: TypedMemory,
    readonly copy: Copy,
  ) {}

  /**
   * @param self The part of the object whose class declares the function.
   * @param values Of the parameters' own types. An object that a copy constructor should copy is lent.
   */
  call(callee: MethodInfo, self: Place | undefined, values: readonly Operand[]): Operand {
    const { memory, copy } = this;
    const { types } = memory;
    const returns = types.at(callee.returns);
    const raw = values.flatMap((value, i) => this.pass(value, types.at(callee.parameters[i] ?? 0)));
    if (self) raw.unshift(self.address);
    const pointer = this.pointerTo(callee, self);

    if (returns.kind !== "class") return this.received(returns, copy.call(pointer, raw));
    const result = this.allocate(returns);
    const direct = scalarsIn(returns, result.address);
    const value = copy.call(pointer, direct ? raw : [result.address, ...raw]);
    for (const place of direct ?? []) this.store(place, value ?? 0);
    return result;
  }

  /** Room for a temporary, in which nothing is set. */
  allocate(type: Type): Place {
    return { type, address: this.copy.allocate(type.size), isTemporary: true };
  }

  /** Copies a value's bytes. Padding is never set, and stays so. */
  initialise({ type, address }: Place, value: Operand): void {
    const from = this.materialise(value, type).address;
    for (let offset = 0; offset < type.size; offset++)
      if (this.memory.state.memory.isSet(from + offset, 1))
        this.copy.write(address + offset, this.memory.bytes(from + offset, 1).slice());
  }

  /** Puts a value into memory, so that a pointer or a reference can lead to it. */
  materialise(operand: Operand, type = operand.type): Place {
    if (isPlace(operand) && !operand.bitField) return operand;
    if ("bytes" in operand)
      return type.class ? this.newString(operand, type) : this.newChars(operand);
    const place = this.allocate(type);
    this.store(place, isPlace(operand) ? this.memory.read(operand) : operand.value);
    return place;
  }

  private pointerTo({ slot, symbol, name }: MethodInfo, self: Place | undefined): number {
    const { memory } = this;
    if (self && slot !== undefined)
      return memory.word(memory.word(self.address) + POINTER_SIZE * slot);
    const pointer = this.copy.functionNamed(symbol);
    if (pointer !== undefined) return pointer;
    throw new InputError(`${name} cannot be called, as the program has no code for it`);
  }

  private pass(value: Operand, parameter: Type): Raw[] {
    if (parameter.kind === "reference") return [this.materialise(value, parameter.target).address];
    if (parameter.kind !== "class")
      return [rawOf(parameter, isPlace(value) ? this.memory.read(value) : (value as Scalar).value)];
    const { address } = this.materialise(value, parameter);
    const direct = scalarsIn(parameter, address);
    if (direct) return direct.map((place) => rawOf(place.type, this.memory.read(place)));
    if (parameter.class?.isPassedByReference) return [address];
    const own = this.allocate(parameter);
    this.initialise(own, { type: parameter, address });
    return [own.address];
  }

  private received(type: Type, raw: Raw | undefined): Operand {
    if (type.kind === "void") return { type: VOID_TYPE, address: 0 };
    if (type.kind === "reference") return this.memory.at(type.target, Number(raw) >>> 0);
    rawOf(type, 0);
    return {
      type,
      value: encodingOf(type) === "float" ? Number(raw) : fromBits(type, BigInt(raw ?? 0)),
    };
  }

  private store({ type, address }: Place, value: Raw): void {
    const view = new DataView(new ArrayBuffer(8));
    if (encodingOf(type) !== "float") view.setBigUint64(0, BigInt(value), true);
    else if (type.size === 4) view.setFloat32(0, Number(value), true);
    else view.setFloat64(0, Number(rawOf(type, value)), true);
    this.copy.write(address, new Uint8Array(view.buffer, 0, type.size));
  }

  private newChars({ bytes }: Text, room = bytes.length + 1): Place {
    const address = this.copy.allocate(room, "new");
    this.copy.write(address, bytesOf(`${bytes}\0`));
    return { type: CHAR.asConst.array(bytes.length + 1), address };
  }

  /** A short string ends in its length. A long one is its address, its length and its marked capacity. */
  private newString(text: Text, type: Type): Place {
    const { length } = text.bytes;
    const bytes = new Uint8Array(STRING.size);
    if (length <= STRING.longestShort) {
      bytes.set(bytesOf(text.bytes));
      bytes[STRING.size - 1] = length;
    } else {
      const capacity = (length + 8) & ~7;
      const words = [this.newChars(text, capacity).address, length, capacity + STRING.isLong];
      new Uint32Array(bytes.buffer).set(words);
    }
    const address = this.copy.allocate(STRING.size);
    this.copy.write(address, bytes);
    return { type, address, isTemporary: true };
  }
}

function rawOf(type: Type, value: Raw): Raw {
  if (type.size > 8 || !encodingOf(type))
    throw new InputError(`a watch cannot hand over or take a ${type.name}`);
  return type.size === 8 && encodingOf(type) !== "float" ? BigInt(value) : Number(value);
}

/** A plain class travels as the one number that it holds, or as nothing. Any other goes by its address. */
function scalarsIn(type: Type, address: number): Place[] | undefined {
  if (type.class?.isPassedByReference) return undefined;
  const leaves = leavesOf(type, address);
  const [first, second] = leaves;
  return !first || (!second && first.type.size === type.size) ? leaves : undefined;
}

/** Two are enough to tell. */
function leavesOf(type: Type, address: number): Place[] {
  if (type.kind === "array")
    return [0, 1]
      .slice(0, type.length)
      .flatMap((i) => leavesOf(type.target, address + i * type.target.size));
  if (type.kind !== "class") return [{ type, address }];
  return [...type.bases, ...type.members].flatMap((it) => leavesOf(it.type, address + it.offset));
}
