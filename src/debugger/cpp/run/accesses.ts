// Checks each read and write, and keeps the marks of what is set.
import { END_NODE, READABLE, SET, SPARE, WRITABLE } from "../memory/memory.js";
import { GAP, NULL_END, STACK_TOP } from "../memory/regions.js";
import type { Block } from "../state.js";
import type { Access, Named } from "./explain.js";
import type { Machine } from "./machine.js";

/** How many of the latest loads are kept, to name a pointer or a value that was never set, and how many passed arrays. */
const KEPT = { pointers: 8, origins: 1024, arrays: 16 };

/** A member array that a statement has given to a function, and the depth of that statement's call. */
interface PassedArray {
  readonly address: number;
  readonly itemSize: number;
  readonly length: number;
  readonly depth: number;
}

export class Accesses {
  /** The container whose `[]` was called last. */
  container: Named | undefined;
  private readonly pointers = new Int32Array(KEPT.pointers);
  private readonly pointerNames = new Array<string>(KEPT.pointers).fill("");
  /** How many pointers the running statement has loaded. */
  private loadedPointers = 0;
  private readonly origins: Named[] = [];
  private unsetLoads = 0;
  private readonly passed: PassedArray[] = [];

  constructor(private readonly machine: Machine) {}

  beginStatement(): void {
    const { passed } = this;
    this.loadedPointers = 0;
    while (
      passed.length > 0 &&
      (passed.at(-1) as PassedArray).depth >= this.machine.calls.stack.length
    )
      passed.pop();
  }

  passArray(address: number, itemSize: number, length: number): void {
    if (this.passed.length < KEPT.arrays)
      this.passed.push({ address, itemSize, length, depth: this.machine.calls.stack.length });
  }

  /** By the library, which reads a text in whole words. So only the first byte must be there. */
  read(address: number): void {
    if (!((this.machine.memory.marks[address] as number) & READABLE))
      this.check(address, 1, "reads");
  }

  readAll(address: number, size: number): void {
    if (!this.machine.memory.allHave(READABLE, address, size)) this.check(address, size, "reads");
  }

  write(address: number, size: number): void {
    const { memory, observer } = this.machine;
    if (!memory.allHave(WRITABLE, address, size)) this.check(address, size, "writes");
    observer.changing(address, size, true);
    const { marks } = memory;
    for (let i = address; i < address + size; i++) (marks[i] as number) |= SET;
  }

  /** A copy takes the marks along. */
  move(to: number, from: number, size: number): void {
    const { memory } = this.machine;
    this.readAll(from, size);
    const source = memory.isSet(from, size) ? undefined : memory.marks.slice(from, from + size);
    this.write(to, size);
    if (source) this.takeMarks(to, source);
  }

  /** It also exchanges the bytes, which the program does itself after any other access. */
  swap(one: number, other: number, size: number): void {
    const { bytes, marks } = this.machine.memory;
    this.readAll(one, size);
    const [held, heldMarks] = [bytes.slice(one, one + size), marks.slice(one, one + size)];
    this.move(one, other, size);
    bytes.copyWithin(one, other, other + size);
    this.write(other, size);
    bytes.set(held, other);
    this.takeMarks(other, heldMarks);
  }

  /** By the program. It gives 0, or if nothing there is set a number for `originOf`. */
  load(address: number, size: number, name: number): number {
    const { memory } = this.machine;
    if (!memory.allHave(READABLE, address, size) && !this.check(address, size, "reads")) return 0;
    if (size === 0 || memory.isAnySet(address, size)) return 0;
    const origin = this.unsetLoads++ % KEPT.origins;
    this.origins[origin] = { address, size, name: this.machine.nameOf(name) };
    return origin + 1;
  }

  loadPointer(address: number, name: number): number {
    const origin = this.load(address, 4, name);
    const place = this.loadedPointers++ % KEPT.pointers;
    this.pointers[place] = this.machine.memory.view.getInt32(address, true);
    this.pointerNames[place] = this.machine.nameOf(name);
    return origin;
  }

  originOf(origin: number): Named {
    return this.origins[origin - 1] ?? { address: 0, name: "" };
  }

  /** After the store of a value that was never set. */
  unset(address: number, size: number): void {
    const { marks } = this.machine.memory;
    this.machine.observer.changing(address, size, false);
    if (address >= STACK_TOP)
      for (let i = address; i < address + size; i++) (marks[i] as number) &= ~SET;
  }

  /** An index must stay in its array, and one on a pointer in the pointer's block. */
  item(base: number, index: number, size: number, length: number, name: number): void {
    const { blocks, memory, explain, observer } = this.machine;
    const address = base + index * size;
    if (length === 0 && this.passed.length > 0)
      length =
        this.passed.find((each) => each.address === base && each.itemSize === size)?.length ?? 0;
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

  /** An iterator's first word is its node. */
  followIterator(iterator: number): void {
    const { memory, explain, observer } = this.machine;
    if (memory.allHave(END_NODE, memory.words[iterator >> 2] ?? 0, 1))
      observer.fault(explain.atEnd());
  }

  /** The library's stack is not always watched, so all of it counts as set. */
  private takeMarks(address: number, source: Uint8Array): void {
    const { marks } = this.machine.memory;
    if (address >= STACK_TOP)
      source.forEach((mark, index) => ((marks[address + index] as number) &= mark | ~SET));
  }

  /** The marks are only a short cut: in a copy, older blocks have none. Tells whether the access is right. */
  private check(address: number, size: number, verb: Access["verb"]): boolean {
    const { blocks, memory, explain, observer, sandbox } = this.machine;
    const block = blocks.at(address) ?? this.overrunBlock(address) ?? blocks.near(address);
    const isWithin =
      block && address >= block.address && address + size <= block.address + block.size;
    const isSpare = memory.allHave(SPARE, address + size - 1, 1);
    const isLive = isWithin && !block.isDead && (block.kind === "stack" || block.kind === "heap");
    if (size === 0 || (isLive && !isSpare)) return true;
    if (sandbox.stackPointer < NULL_END + GAP) observer.reached("depth");
    const isNull = Math.abs(address) < NULL_END;
    const through = isNull
      ? this.latestPointer(1, 0, 0)
      : block && this.latestPointer(Infinity, block.address, block.address + block.size);
    const access = { address, size, verb, through };
    if (isNull) observer.failed(explain.nullPointer(through, `${verb} through it`));
    const fault = isSpare ? explain.noItem(access) : explain.access(access, block);
    if (address < 0 || address + size > memory.bytes.length) observer.failed(fault);
    observer.fault(fault);
    return false;
  }

  /** The block of the latest loaded pointer, if an address in a gap lies shortly behind that. */
  private overrunBlock(address: number): Block | undefined {
    const pointer = this.pointers[(this.loadedPointers - 1) % KEPT.pointers] ?? 0;
    const block = this.machine.blocks.at(pointer);
    const distance = block ? address - block.address - block.size : -1;
    return distance >= 0 && distance < 2 * GAP ? block : undefined;
  }

  /** The name of the latest of some loaded pointers that lies between two addresses. */
  latestPointer(count: number, from: number, to: number): string | undefined {
    for (
      let load = this.loadedPointers - 1;
      load >= Math.max(0, this.loadedPointers - Math.min(count, KEPT.pointers));
      load--
    ) {
      const [pointer = 0, name] = [
        this.pointers[load % KEPT.pointers],
        this.pointerNames[load % KEPT.pointers],
      ];
      if (name && pointer >= from && pointer <= to) return name;
    }
    return undefined;
  }
}
