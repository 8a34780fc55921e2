// Checks each read and write, and keeps the marks of what is set.
import { END_NODE, READABLE, SET, SPARE, WRITABLE } from "../memory/memory.js";
import { GAP, NULL_END, STACK_TOP } from "../memory/regions.js";
import type { Block } from "../state.js";
import type { Access, Named } from "./explain.js";
import type { Machine } from "./machine.js";

/** How many of the latest loads are kept, to name a pointer or a value that was never set. */
const KEPT = { pointers: 8, origins: 1024 };

export class Accesses {
  private readonly pointers = new Int32Array(KEPT.pointers);
  private readonly pointerNames = new Array<string>(KEPT.pointers).fill("");
  /** How many pointers the running statement has loaded. */
  private loadedPointers = 0;
  private readonly origins: Named[] = [];
  private unsetLoads = 0;

  constructor(private readonly machine: Machine) {}

  beginStatement(): void {
    this.loadedPointers = 0;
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
    if (size >= 4 && address >= STACK_TOP) this.machine.pointers.noteWrite(address, size);
    const { marks } = memory;
    for (let i = address; i < address + size; i++) (marks[i] as number) |= SET;
  }

  /** A copy takes the marks along. */
  move(to: number, from: number, size: number): void {
    const { memory, libraryStack } = this.machine;
    this.readAll(from, size);
    const source = memory.isSet(from, size) ? undefined : memory.marks.slice(from, from + size);
    this.write(to, size);
    if (!source) return;
    libraryStack.noteUnset(to);
    source.forEach((mark, index) => ((memory.marks[to + index] as number) &= mark | ~SET));
  }

  /** By the program. The library's stack keeps its marks, even where its calls are over. */
  load(address: number, size: number, name: number): number {
    if (address < this.machine.blocks.stackPointer && address >= NULL_END)
      this.check(address, size, "reads");
    return this.loadItem(address, size, name);
  }

  /** By anyone. It gives 0, or if nothing there is set a number for `originOf`. */
  loadItem(address: number, size: number, name = 0): number {
    const { memory } = this.machine;
    if (!memory.allHave(READABLE, address, size) && !this.check(address, size, "reads")) return 0;
    if (size === 0 || memory.anyHas(SET, address, size)) return 0;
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

  /** All of some bytes must be set. */
  decideOnAll(address: number, size: number): void {
    const { memory, explain, observer } = this.machine;
    this.readAll(address, size);
    const offset = memory.marks
      .subarray(address, address + size)
      .findIndex((mark) => !(mark & SET));
    if (offset >= 0)
      observer.fault(explain.neverSet({ address: address + offset, size: 0, name: "" }));
  }

  /** Of a text that has a zero at its end, or some length at most. */
  lengthOf(text: number, most: number): number {
    const { memory, explain, observer } = this.machine;
    const { bytes, marks } = memory;
    const end = Math.min(text + most, bytes.length);
    let at = text;
    while (at < end && bytes[at] !== 0 && (marks[at] as number) & SET) at++;
    const length = at - text;
    observer.worked(length >>> 4);
    this.readAll(text, Math.min(length + 1, most));
    if (length < most && !memory.isSet(at, 1))
      observer.fault(
        length > 0
          ? explain.unendedText(text, length)
          : explain.neverSet({ address: text, size: 0, name: "" }),
      );
    return length;
  }

  unset(address: number, size: number): void {
    const { memory, observer, libraryStack } = this.machine;
    observer.changing(address, size, false);
    libraryStack.noteUnset(address);
    for (let i = address; i < address + size; i++) (memory.marks[i] as number) &= ~SET;
  }

  /** An iterator's first word is its node. The unordered containers end at none. */
  followIterator(iterator: number): void {
    const { memory, explain, observer } = this.machine;
    const node = memory.words[iterator >> 2] ?? 0;
    if (node === 0 || memory.allHave(END_NODE, node, 1)) observer.fault(explain.atEnd());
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
