// Which member array a pointer stands for. Behind a member there is no gap, but the next member.
import type { Type } from "../debug-info/types.js";
import type { Holder } from "../memory/holders.js";
import { STACK_TOP } from "../memory/regions.js";
import type { Call } from "./calls.js";
import type { Machine } from "./machine.js";

const MAX_KEPT = 100_000;
const UNION = /^std::__2::(variant<|any$)/;

/** The indexes that a pointer may be given. */
export interface Bounds {
  readonly itemSize: number;
  readonly first: number;
  readonly length: number;
}

/** A member array that has been turned into a pointer, and the statement that did so. */
interface Decayed extends Bounds {
  readonly call: Call;
  readonly cause: number;
}

/**
 * In a variable, and in what `new` made, the types tell where the arrays lie. In a container they are
 * not known, so there we go by the arrays that the program has turned into pointers.
 */
export class MemberArrays {
  /** Both by the pointers. A length of 0 says that the types tell of no array. */
  private readonly declared = new Map<number, Bounds>();
  private readonly decayed = new Map<number, Decayed>();
  private hasUnions: boolean | undefined;

  constructor(private readonly machine: Machine) {}

  forget(): void {
    this.declared.clear();
    this.decayed.clear();
  }

  noteDecay(address: number, itemSize: number, length: number): void {
    const call = this.machine.calls.current;
    if (this.decayed.size >= MAX_KEPT) this.decayed.clear();
    this.decayed.set(address, { itemSize, first: 0, length, call, cause: call.cause });
  }

  /** The bounds that an index lies outside of, if the pointer surely stands for a member array. */
  exceededBy(pointer: number, itemSize: number, index: number): Bounds | undefined {
    // A `char*` may also walk over the bytes of a whole object, so its address proves nothing.
    const declared = itemSize > 1 ? this.declaredAt(pointer, itemSize) : undefined;
    if (declared?.length)
      return includes(declared, index) || (index < 0 && this.endsAnArray(pointer))
        ? undefined
        : declared;
    const decayed = this.decayed.get(pointer);
    if (decayed?.itemSize !== itemSize || index < decayed.length) return undefined;
    // On the library's stack, other things come to lie at that address.
    const lasts = itemSize > 1 && pointer >= STACK_TOP;
    return (lasts || this.isJustMade(decayed)) && !this.mayOverlap() ? decayed : undefined;
  }

  /** How many bytes a text may take from a pointer on. */
  roomForText(pointer: number): number {
    const { first, length } = this.declaredAt(pointer, 1);
    const mayBeWhole = ({ type, address }: Holder): boolean => !!type.class && address === pointer;
    return length === 0 || this.machine.holdersOf(pointer).some(mayBeWhole)
      ? Infinity
      : first + length;
  }

  private isJustMade({ call, cause }: Decayed): boolean {
    return call.cause === cause && this.machine.calls.stack.includes(call);
  }

  /** In a union, two arrays may have one address. */
  private mayOverlap(): boolean {
    return (this.hasUnions ??= this.machine.program.debugInfo.types.some(
      (type) => type.kind === "class" && ((type.isUnion && type.place) || UNION.test(type.name)),
    ));
  }

  /** Then a negative index may mean that array, and not the one that follows it. */
  private endsAnArray(pointer: number): boolean {
    return this.machine
      .holdersOf(pointer - 1)
      .some(({ type, address }) => type.kind === "array" && address + type.size === pointer);
  }

  private declaredAt(pointer: number, itemSize: number): Bounds {
    let bounds = this.declared.get(pointer);
    if (bounds?.itemSize !== itemSize) {
      if (this.declared.size >= MAX_KEPT) this.declared.clear();
      this.declared.set(pointer, (bounds = this.lookUp(pointer, itemSize)));
    }
    return bounds;
  }

  /** The outermost that fits is taken, as programs walk over all the rows of a grid at once. */
  private lookUp(pointer: number, itemSize: number): Bounds {
    const holders = this.machine.holdersOf(pointer);
    const isInUnion = holders.some((holder) => hasSeveralMembersAt(pointer, holder));
    const array = holders.find(
      ({ type }, depth) => holders[depth - 1]?.type.class && hasItemsOf(itemSize, type),
    );
    const first = array ? (array.address - pointer) / itemSize : NaN;
    // In C, a last member of one item may stand for any number.
    return array && !isInUnion && Number.isInteger(first) && array.type.size > itemSize
      ? { itemSize, first, length: array.type.size / itemSize }
      : { itemSize, first: 0, length: 0 };
  }
}

function includes({ first, length }: Bounds, index: number): boolean {
  return index >= first && index < first + length;
}

function hasItemsOf(size: number, type: Type): boolean {
  if (type.template === "array") return type.members.some((each) => hasItemsOf(size, each.type));
  return type.kind === "array" && (type.target.size === size || hasItemsOf(size, type.target));
}

/** The members of a union without a name count as those of the class around it. */
function hasSeveralMembersAt(pointer: number, { type, address }: Holder): boolean {
  const at = pointer - address;
  const here = type.members.filter(({ offset, type }) => offset <= at && at < offset + type.size);
  return here.length > 1;
}
