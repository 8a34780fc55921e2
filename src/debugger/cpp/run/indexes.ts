// Checks that an index, or a text, stays within its array.
import { READABLE } from "../memory/memory.js";
import { GAP, STACK_TOP } from "../memory/regions.js";
import type { Call } from "./calls.js";
import type { Named } from "./explain.js";
import type { Machine } from "./machine.js";

const MAX_MEMBER_ARRAYS = 100_000;
const UNION = /^std::__2::(variant<|any$)/;

/** A member array that has been turned into a pointer, and the statement that did so. */
interface MemberArray {
  readonly itemSize: number;
  readonly length: number;
  /** Whether the pointer cannot be told from one to the bytes of the whole object. */
  readonly mayBeWhole: boolean;
  readonly call: Call;
  readonly cause: number;
}

export class Indexes {
  /** The container whose `[]` was called last. */
  container: Named | undefined;
  /** By their addresses. Behind a member there is no gap, but the next member. */
  readonly memberArrays = new Map<number, MemberArray>();
  private hasUnions: boolean | undefined;

  constructor(private readonly machine: Machine) {}

  noteMemberArray(address: number, itemSize: number, length: number, isFirst: boolean): void {
    const { memberArrays } = this;
    const call = this.machine.calls.current;
    if (memberArrays.size >= MAX_MEMBER_ARRAYS) memberArrays.clear();
    const mayBeWhole = isFirst && itemSize === 1;
    memberArrays.set(address, { itemSize, length, mayBeWhole, call, cause: call.cause });
  }

  /** An index must stay in its array, and one on a pointer in the pointer's block. */
  item(base: number, index: number, size: number, length: number, name: number): void {
    const { blocks, memory, explain, observer } = this.machine;
    const address = base + index * size;
    length ||= this.lengthExceededBy(index, base, size);
    const isNear = Math.abs(address - base) < GAP && memory.allHave(READABLE, address, 1);
    if (length > 0 ? index >= 0 && index < length : isNear) return;
    const array = { address: base, name: this.machine.nameOf(name) };
    if (length > 0)
      return observer.fault(
        explain.index("an array", { ...array, size: length * size }, index, length),
      );
    const block = blocks.at(base);
    if (!block || block.isDead || block.kind === "library") return;
    const [start, end] = [
      block.address + (block.allocation?.cookie ?? 0),
      block.address + block.size,
    ];
    if (address >= start && address < end) return;
    const [first, count] = [Math.ceil((start - base) / size), Math.floor((end - start) / size)];
    observer.fault(explain.index("an array", array, index, count, first));
  }

  noSuchElement(address: number, index: number, size: number): void {
    const { explain, observer } = this.machine;
    const container = this.container?.address === address ? this.container : { address, name: "" };
    observer.fault(explain.index("a container", container, index, size));
  }

  fillMember(address: number, size: number, count: number, name: number): void {
    const { explain, observer } = this.machine;
    if (count > size)
      observer.fault(explain.overfilled({ address, size, name: this.machine.nameOf(name) }, count));
  }

  /** A text must end within its array. */
  text(address: number, size: number, name: number): void {
    const { memory, explain, observer } = this.machine;
    observer.worked(size >>> 4);
    if (
      memory.bytes.subarray(address, address + size).includes(0) ||
      !memory.isSet(address, size + 1)
    )
      return;
    observer.fault(explain.longText({ address, size, name: this.machine.nameOf(name) }));
  }

  /** The length of the member array that a pointer surely stands for, if it lacks this index. Otherwise 0. */
  private lengthExceededBy(index: number, pointer: number, size: number): number {
    const array = this.memberArrays.get(pointer);
    if (array?.itemSize !== size || (index >= 0 && index < array.length)) return 0;
    const { calls, program } = this.machine;
    const isJustMade = array.call.cause === array.cause && calls.stack.includes(array.call);
    // In a union, and on the library's stack, another array may come to lie at that address.
    this.hasUnions ??= program.debugInfo.types.some(
      (type) => type.kind === "class" && ((type.isUnion && type.place) || UNION.test(type.name)),
    );
    const isLasting = !array.mayBeWhole && pointer >= STACK_TOP && !this.hasUnions;
    // A pointer that is given a negative index may be the end of the member before.
    return isJustMade || (isLasting && index > 0) ? array.length : 0;
  }
}
