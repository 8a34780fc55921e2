import { InputError } from "../../../input/input-error.js";
import { POINTER_SIZE, Types, type Type } from "../debug-info/types.js";
import { holdersOf } from "../memory/holders.js";
import type { Block, ProgramState } from "../state.js";
import { fromBits } from "./basic-types.js";
import { charactersOf } from "./byte-strings.js";
import { NoValue, type Place } from "./operand.js";

/** The program's memory by its types. What is not there, or not set, throws a `NoValue`. */
export class TypedMemory {
  readonly types: Types;
  private readonly classes = new Map<string, Type | undefined>();

  constructor(readonly state: ProgramState) {
    this.types = new Types(state.description.debugInfo);
  }

  /** The living block that some bytes lie in. */
  blockOf(address: number, size: number): Block {
    const block = this.state.blockAt(address);
    if (!block) throw new NoValue(address === 0 ? "null pointer" : "wild pointer");
    if (block.isDead) throw new NoValue("dangling pointer");
    if (address + size > block.address + block.size) throw new NoValue("past the end");
    return block;
  }

  /** At a function's last step its variables are still in sight, but their destructors have run. */
  isDestroyed(address: number): boolean {
    const { state } = this;
    const { trace } = state.recording;
    if (trace.isThrow(state.step) || trace.siteAt(state.step).kind === "statement") return false;
    const { variables, result } = state.frameAt(state.step);
    return variables.some(({ variable, address: start }) => {
      const info = this.types.table.variables[variable];
      const isOwn = info && !info.parameter && start !== result;
      return isOwn && start <= address && address < start + this.types.at(info.type).size;
    });
  }

  /** The value of a number, an enum or a pointer. */
  read({ type, address, bitField }: Place): bigint | number {
    const [first, width] = bitField ?? [0, 8 * type.size];
    const bytes = this.bytes(address, Math.ceil((first + width) / 8));
    const bits = bytes.reduceRight((higher, byte) => (higher << 8n) | BigInt(byte), 0n);
    return fromBits(type, bits >> BigInt(first), width);
  }

  /** A pointer or a size. */
  word(address: number): number {
    this.bytes(address, POINTER_SIZE);
    return this.state.memory.view.getUint32(address, true);
  }

  bytes(address: number, size: number): Uint8Array {
    const { memory } = this.state;
    if (address + size > memory.bytes.length) throw new NoValue("wild pointer");
    if (size > 0 && !memory.isSet(address, size))
      throw new NoValue(memory.isRemoved(address) ? "no item" : "never set");
    return memory.bytes.subarray(address, address + size);
  }

  /** Some bytes as a text that has a character for each. */
  text(address: number, size: number): string {
    return charactersOf(this.bytes(address, size));
  }

  /** The text up to a zero, if there is one among so many bytes and all before it are set. */
  terminatedText(address: number, size: number): string | undefined {
    const { memory } = this.state;
    const length = memory.bytes.subarray(address, address + size).indexOf(0);
    return length >= 0 && memory.isSet(address, length + 1)
      ? this.text(address, length)
      : undefined;
  }

  /** What has a declared type at an address: for a reference, that which it refers to. */
  place(type: Type, address: number): Place {
    return type.kind === "reference" ? this.at(type.target, this.word(address)) : { type, address };
  }

  /** What a pointer leads to. */
  at(type: Type, address: number): Place {
    this.blockOf(address, type.size);
    if (this.state.memory.isRemoved(address)) throw new NoValue("no item");
    return { type, address };
  }

  /** The part of an object that is one of its direct bases. */
  bases({ type, address, isTemporary }: Place): Place[] {
    return type.bases.map((base) => {
      const offset = base.isVirtual ? this.word(this.word(address) - base.offset) | 0 : base.offset;
      const qualified = type.isConst ? base.type.asConst : base.type;
      return { type: qualified, address: address + offset, isTemporary };
    });
  }

  /** The part of an object that is some class: itself, or a base at any distance. */
  asBase(object: Place, base: Type): Place | undefined {
    if (object.type.plain === base.plain) return object;
    if (!object.type.isKindOf(base)) return undefined;
    return only(
      this.bases(object).flatMap((each) => this.asBase(each, base) ?? []),
      base.name,
    );
  }

  /** A data member that a class declares or inherits. */
  member(object: Place, name: string): Place | undefined {
    const member = object.type.members.find((each) => each.name === name);
    if (!member)
      return only(
        this.bases(object).flatMap((it) => this.member(it, name) ?? []),
        name,
      );
    const isConst = object.type.isConst && member.type.kind !== "reference";
    const type = isConst ? member.type.asConst : member.type;
    return { ...this.place(type, object.address + member.offset), bitField: member.bitField };
  }

  /** The whole object that a base is a part of. */
  complete(object: Place): Place {
    if (!object.type.class?.place && !object.type.class?.hasVtable) return object;
    return this.declaredAround(object) ?? this.byVtable(object) ?? object;
  }

  /** All that is known to hold an address, outermost first. */
  holdersOf(address: number): Place[] {
    return holdersOf(this.types, this.state.blockAt(address), address);
  }

  /** The class with a name that `typeid` gives. */
  classNamed(mangled: string): Type | undefined {
    if (!this.classes.has(mangled)) {
      const all = this.types.named();
      const isMeant = ({ class: info, name }: Type): boolean =>
        !!info && !info.mangled && mangled.replace(/E$/, "").endsWith(name.length + name);
      const [local, another] = all.filter(isMeant);
      const found = all.find((type) => type.class?.mangled === mangled);
      this.classes.set(mangled, found ?? (another ? undefined : local));
    }
    return this.classes.get(mangled);
  }

  private declaredAround({ type, address }: Place): Place | undefined {
    const isAround = (holder: Place): boolean =>
      holder.type.isKindOf(type) && holder.address === address;
    return this.holdersOf(address).findLast(isAround);
  }

  /** Two words before a vtable's functions stands the way back to the start of the whole object. */
  private byVtable({ type, address }: Place): Place | undefined {
    if (!type.class?.hasVtable || !this.state.memory.isSet(address, POINTER_SIZE)) return undefined;
    const header = this.word(address) - 2 * POINTER_SIZE;
    const symbol = this.state.blockAt(header)?.symbol;
    const whole = symbol?.startsWith("_ZTV") ? this.classNamed(symbol.slice(4)) : undefined;
    if (!whole?.isKindOf(type)) return undefined;
    return { type: whole, address: address + (this.word(header) | 0) };
  }
}

/** Several ways may lead to one virtual base. */
function only(places: readonly Place[], name: string): Place | undefined {
  const [first] = places;
  if (places.some(({ address }) => address !== first?.address))
    throw new InputError(`${name} is ambiguous: several base classes have it`);
  return first;
}
