// What is changed in every function, also in those that come from the library's headers.
import { operandOf } from "./instruction.js";
import type { IrFunction } from "./module.js";
import { probe } from "./probes.js";

/** The `[]` of the containers that check their index. */
export const SUBSCRIPT =
  /^@_ZNK?St3__2(6vector|5array|5deque|4span|12basic_string|17basic_string_view)I.*EixB\w+$/;

/** LLVM would turn a small copy into loads and stores, and so what was never set into a value. */
export function keepCopiesWhole({ instructions }: IrFunction): void {
  for (const each of instructions) {
    if (!each.calls("llvm.memcpy.p0.p0.i32") && !each.calls("llvm.memmove.p0.p0.i32")) continue;
    each.text = probe("copy", ...(each.call?.arguments ?? []).map(({ value }) => value));
  }
}

/** Makes a container tell the index and its size, in place of only that one of them is wrong. */
export function reportIndexes({ symbol, instructions, parameters }: IrFunction): void {
  if (!SUBSCRIPT.test(symbol)) return;
  const comparison = instructions.find(({ text }) => /^icmp ul[te] i32/.test(text));
  const complaint = instructions.find((each) => each.calls("__bg_precondition"));
  const container = parameters.find(({ value }) => value === "%this");
  if (!comparison || complaint?.opcode !== "call" || !container) return;
  const [index, size = ""] = comparison.parts;
  complaint.text = probe("noSuchElement", container.value, operandOf(index).value, size);
}
