// What is changed in the functions that come from the library's headers.
import { operandOf } from "./instruction.js";
import type { Layout } from "./layout.js";
import type { IrFunction } from "./module.js";
import { probe } from "./probes.js";

/** The `[]` of the containers that check their index. */
export const SUBSCRIPT =
  /^@_ZNK?St3__2(6vector|5array|5deque|4span|12basic_string|17basic_string_view)I.*EixB\w+$/;

/** With this a vector would tell AddressSanitizer how much of its storage is in use. */
const ANNOTATION = "@_ZNSt3__231__annotate_contiguous_container";

/** What gives the node that `end()` stands at, and the `*` and `->` of the iterators over such nodes. */
const END_NODE = /^@_ZNK?St3__2(10__list_impI.*E13__end_as_link|6__treeI.*E10__end_node)B\w+$/;
const FOLLOWS_NODE = /^@_ZNKSt3__2\d+__(list|tree)_(const_)?iteratorI.*E(de|pt)B\w+$/;

const SWAP = "@_ZNSt3__24swapB";

export function addLibraryProbes(ir: IrFunction, layout: Layout): void {
  reportIndexes(ir);
  reportSpareRoom(ir);
  reportEndNodes(ir);
  keepCopiesWhole(ir);
  copyNumbersWhole(ir, layout);
  swapWhole(ir, layout);
}

/** Also in the program's own functions. LLVM would turn a small copy into loads and stores, and so what was never set into a value. */
export function keepCopiesWhole({ instructions }: IrFunction): void {
  for (const each of instructions) {
    if (!each.calls("llvm.memcpy.") && !each.calls("llvm.memmove.")) continue;
    const given = each.call?.arguments ?? [];
    // The copy constructors that Clang writes give their size as a constant of 64 bits.
    if (given[2]?.type === "i32" || Number(given[2]?.value))
      each.text = probe("copy", ...given.map(({ value }) => value));
  }
}

/** A number that `push_back` or the like only passes on stays as set or unset as it was. */
function copyNumbersWhole(ir: IrFunction, layout: Layout): void {
  const isLocal = (address: string): boolean => ir.definitionOf(address)?.opcode === "alloca";
  for (const [index, store] of ir.instructions.entries()) {
    const load = ir.instructions[index - 1];
    if (store.opcode !== "store" || load?.opcode !== "load") continue;
    const { type, value } = operandOf(store.parts[0]);
    const [to = "", from = ""] = [store.address, load.address];
    if (value === load.result && type !== "ptr" && !isLocal(to) && !isLocal(from))
      store.text = probe("copy", to, from, layout.sizeOf(type));
  }
}

/** Its temporary would lie on the library's stack, where all counts as set. One that calls functions must stay. */
function swapWhole(ir: IrFunction, layout: Layout): void {
  const { symbol, instructions, parameters } = ir;
  const type = symbol.startsWith(SWAP) && ir.definitionOf("%__t")?.parts[0];
  if (!type || instructions.some((each) => each.call && !each.calls("llvm."))) return;
  // Another member may lie in an object's padding, so only as much is swapped as Clang would assign.
  const assignment = instructions.findLast((each) => each.calls("llvm.memcpy."));
  const size = type.startsWith("%") ? assignment?.call?.arguments[2]?.value : layout.sizeOf(type);
  if (!size) return;
  for (const each of instructions.slice(0, -1)) each.text = "";
  const addresses = parameters.map(({ value }) => value);
  instructions.at(-1)?.before.push(probe("swap", ...addresses, size));
}

/** An end node lies inside its container, so its "item" would be read from the container's other members. */
function reportEndNodes({ symbol, instructions }: IrFunction): void {
  const [first, last] = [instructions[0], instructions.at(-1)];
  if (END_NODE.test(symbol)) last?.before.push(probe("endNode", operandOf(last.parts[0]).value));
  if (FOLLOWS_NODE.test(symbol)) first?.before.push(probe("followIterator", "%this"));
}

function reportSpareRoom({ symbol, instructions, parameters }: IrFunction): void {
  if (!symbol.startsWith(ANNOTATION)) return;
  const [storage = "", , oldEnd = "", newEnd = ""] = parameters.map(({ value }) => value);
  instructions.at(-1)?.before.push(probe("resized", storage, oldEnd, newEnd));
}

/** Makes a container tell the index and its size, in place of only that one of them is wrong. */
function reportIndexes({ symbol, instructions, parameters }: IrFunction): void {
  if (!SUBSCRIPT.test(symbol)) return;
  const comparison = instructions.find(({ text }) => /^icmp ul[te] i32/.test(text));
  const complaint = instructions.find((each) => each.calls("__bg_precondition"));
  const container = parameters.find(({ value }) => value === "%this");
  if (!comparison || complaint?.opcode !== "call" || !container) return;
  const [index, size = ""] = comparison.parts;
  complaint.text = probe("noSuchElement", container.value, operandOf(index).value, size);
}
