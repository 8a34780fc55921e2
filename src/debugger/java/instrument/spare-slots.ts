import type { Code } from "../bytecode/code.js";
import { load, sizeOf, store } from "../bytecode/instructions.js";

/** The variables beyond a method's own, in which probes keep values for a moment. */
export class SpareSlots {
  /** How many have been needed at once. */
  count = 0;

  constructor(private readonly code: Code) {}

  /** Takes values off the stack for a moment, to get at what lies below. */
  setAside(types: readonly string[], meanwhile: (slots: number[]) => number[]): number[] {
    let next = this.code.slots;
    const slots = types.map((each) => (next += sizeOf(each)) - sizeOf(each));
    this.count = Math.max(this.count, next - this.code.slots);
    const onEach = (op: typeof load): number[][] => types.map((each, i) => op(each, slots[i] ?? 0));
    return [...onEach(store).reverse().flat(), ...meanwhile(slots), ...onEach(load).flat()];
  }
}
