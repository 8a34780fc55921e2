// Checks that an index, or a text, stays within its array.
import { READABLE } from "../memory/memory.js";
import { GAP } from "../memory/regions.js";
import type { Named } from "./explain.js";
import type { Machine } from "./machine.js";
import type { Bounds } from "./member-arrays.js";

export class Indexes {
  /** The container whose `[]` was called last. */
  container: Named | undefined;

  constructor(private readonly machine: Machine) {}

  /** An index must stay in its array. A length of 0 is that of a pointer. */
  item(base: number, index: number, size: number, length: number, name: number): void {
    if (length > 0 && index >= 0 && index < length) return;
    const { memberArrays, explain, observer } = this.machine;
    const bounds =
      length > 0
        ? { first: 0, length }
        : (memberArrays.exceededBy(base, size, index) ?? this.blockExceededBy(base, size, index));
    if (!bounds) return;
    const array = {
      address: base,
      name: this.machine.nameOf(name),
      size: length * size || undefined,
    };
    observer.fault(explain.index("an array", array, index, bounds.length, bounds.first));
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

  /** A text must end within its array. A size of 0 is that of a pointer. */
  text(address: number, size: number, name: number): void {
    const { memory, memberArrays, explain, observer } = this.machine;
    const length = memory.bytes.subarray(address).indexOf(0);
    observer.worked(length >>> 4);
    const room = size || memberArrays.roomForText(address);
    if (length >= room && memory.isSet(address, room + 1))
      observer.fault(explain.longText({ address, size: room, name: this.machine.nameOf(name) }));
  }

  private blockExceededBy(base: number, itemSize: number, index: number): Bounds | undefined {
    const { blocks, memory } = this.machine;
    const address = base + index * itemSize;
    if (Math.abs(address - base) < GAP && memory.allHave(READABLE, address, 1)) return undefined;
    const block = blocks.at(base);
    if (!block || block.isDead || block.kind === "library") return undefined;
    const [start, end] = [
      block.address + (block.allocation?.cookie ?? 0),
      block.address + block.size,
    ];
    if (address >= start && address < end) return undefined;
    const first = Math.ceil((start - base) / itemSize);
    return { itemSize, first, length: Math.floor((end - start) / itemSize) };
  }
}
