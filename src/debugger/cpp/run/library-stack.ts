import { SET, USABLE } from "../memory/memory.js";
import { STACK_TOP } from "../memory/regions.js";
import type { Machine } from "./machine.js";

/**
 * The stack of the library's functions. To be quick, its writes are watched only where they matter:
 * where a step could show them, and where they may set something. All the rest counts as set.
 */
export class LibraryStack {
  private shownFrom = STACK_TOP;
  private lowestUnset = STACK_TOP;

  constructor(private readonly machine: Machine) {}

  /** Below the innermost of the program's own calls, it holds nothing that a step could show. */
  showFrom(address: number): void {
    this.shownFrom = address;
    this.watch();
  }

  /** As when `sort` has put aside an item that is only partly set. */
  noteUnset(address: number): void {
    if (address >= this.lowestUnset) return;
    this.lowestUnset = address;
    this.watch();
  }

  /** The calls below a stack pointer are over. */
  release(stackPointer: number): void {
    const { lowestUnset } = this;
    if (lowestUnset >= stackPointer) return;
    this.machine.memory.mark(lowestUnset, stackPointer - lowestUnset, USABLE | SET);
    this.lowestUnset = stackPointer;
    this.watch();
  }

  private watch(): void {
    this.machine.sandbox.watchStackFrom(Math.min(this.shownFrom, this.lowestUnset));
  }
}
