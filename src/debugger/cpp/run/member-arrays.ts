// Which member array a pointer stands for. Behind a member there is no gap, but the next member.
import type { Type } from "../debug-info/types.js";
import { holdersOf } from "../memory/holders.js";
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
  /** Whether the pointer cannot be told from one to the bytes of the whole object. */
  readonly mayBeWhole: boolean;
  readonly call: Call;
  readonly cause: number;
}

export class MemberArrays {
  /** By their addresses. In a container, which has no type that we know, nothing else tells of them. */
  private readonly decayed = new Map<number, Decayed>();
  /** What the types have said of each pointer. A length of 0 is for none. */
  private readonly declared = new Map<number, Bounds>();
  private hasUnions: boolean | undefined;

  constructor(private readonly machine: Machine) {}

  forget(): void {
    this.decayed.clear();
    this.declared.clear();
  }

  noteDecay(address: number, itemSize: number, length: number, isFirstMember: boolean): void {
    const call = this.machine.calls.current;
    if (this.decayed.size >= MAX_KEPT) this.decayed.clear();
    const mayBeWhole = isFirstMember && itemSize === 1;
    this.decayed.set(address, { itemSize, first: 0, length, mayBeWhole, call, cause: call.cause });
  }

  /** Those of the member array that a pointer surely stands for, if an index lies outside them. */
  exceededBy(pointer: number, itemSize: number, index: number): Bounds | undefined {
    const declared = this.declaredAt(pointer, itemSize);
    if (declared.length > 0) {
      if (includes(declared, index)) return undefined;
      // A pointer that is given a negative index may be the end of the member before.
      const mayBeEnd = index < 0 && declared.first === 0;
      return mayBeEnd && this.declaredAt(pointer - itemSize, itemSize).length > 0
        ? undefined
        : declared;
    }
    const decayed = this.decayed.get(pointer);
    if (decayed?.itemSize !== itemSize || includes(decayed, index)) return undefined;
    const isSure = this.isJustMade(decayed) || (index > 0 && this.lasts(pointer, decayed));
    return isSure ? decayed : undefined;
  }

  private isJustMade({ call, cause }: Decayed): boolean {
    return call.cause === cause && this.machine.calls.stack.includes(call);
  }

  /** In a union, and on the library's stack, another array may come to lie at that address. */
  private lasts(pointer: number, { mayBeWhole }: Decayed): boolean {
    this.hasUnions ??= this.machine.program.debugInfo.types.some(
      (type) => type.kind === "class" && ((type.isUnion && type.place) || UNION.test(type.name)),
    );
    return !mayBeWhole && pointer >= STACK_TOP && !this.hasUnions;
  }

  private declaredAt(pointer: number, itemSize: number): Bounds {
    let bounds = this.declared.get(pointer);
    if (bounds?.itemSize !== itemSize) {
      if (this.declared.size >= MAX_KEPT) this.declared.clear();
      this.declared.set(pointer, (bounds = this.lookUp(pointer, itemSize)));
    }
    return bounds;
  }

  /** The rows of a grid count as one array, since programs walk them so. */
  private lookUp(pointer: number, itemSize: number): Bounds {
    const { types, blocks } = this.machine;
    const holders = holdersOf(types, blocks.at(pointer), pointer);
    for (const [depth, { type, address }] of holders.entries()) {
      const owner = holders[depth - 1];
      if (type.class?.isUnion) break;
      if (!owner?.type.class || !hasItemsOf(itemSize, type) || type.size <= itemSize) continue;
      // A `char*` may also walk over the bytes of the whole object.
      if (itemSize === 1 && (pointer !== address || pointer === owner.address)) break;
      const first = (address - pointer) / itemSize;
      if (Number.isInteger(first)) return { itemSize, first, length: type.size / itemSize };
    }
    return { itemSize, first: 0, length: 0 };
  }
}

function includes({ first, length }: Bounds, index: number): boolean {
  return index >= first && index < first + length;
}

function hasItemsOf(size: number, type: Type): boolean {
  return type.kind === "array" && (type.target.size === size || hasItemsOf(size, type.target));
}
