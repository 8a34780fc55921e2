// What is changed in the functions that come from the library's headers.
import { BY_VALUE, operandOf } from "./instruction.js";
import type { Layout } from "./layout.js";
import { followItems } from "./library-values.js";
import type { IrFunction } from "./module.js";
import { probe } from "./probes.js";

/** The `[]` of the containers that check their index. */
export const SUBSCRIPT =
  /^@_ZNK?St3__2(6vector|5array|5deque|4span|12basic_string|17basic_string_view)I.*EixB\w+$/;

/** With this a vector would tell AddressSanitizer how much of its storage is in use. */
const ANNOTATION = "@_ZNSt3__231__annotate_contiguous_container";

/** What gives the node that `end()` stands at, and the `*` and `->` of the iterators over such nodes. */
const END_NODE = /^@_ZNK?St3__2(10__list_impI.*E13__end_as_link|6__treeI.*E10__end_node)B\w+$/;
const FOLLOWS_NODE = /^@_ZNKSt3__2\d+__(list|tree|hash)_(const_)?iteratorI.*E(de|pt)B\w+$/;

/** A deque does not tell how much of its storage is in use, but it makes and destroys each item itself. */
const DEQUE = "@_ZNSt3__25dequeI";
const ALLOCATOR =
  /^@_ZNSt3__216allocator_traitsINS_9allocatorI.*?EE\d(allocate|construct|destroy)B/;

/** LLVM would copy it once more, though Clang has made it just for this call. */
const TEMPORARY_BY_VALUE = new RegExp(`${BY_VALUE.source} align \\d+ (?=%agg\\.tmp)`, "g");

export function addLibraryProbes(ir: IrFunction, layout: Layout): void {
  reportIndexes(ir);
  reportSpareRoom(ir);
  reportEndNodes(ir);
  reportDequeItems(ir, layout);
  keepCopiesWhole(ir);
  followItems(ir, layout);
}

/** Also in the program's own functions. LLVM would turn a small copy into loads and stores, and so what was never set into a value. */
export function keepCopiesWhole({ instructions }: IrFunction): void {
  for (const each of instructions) {
    if (each.call) each.text = each.text.replace(TEMPORARY_BY_VALUE, "");
    if (!each.calls("llvm.memcpy.") && !each.calls("llvm.memmove.")) continue;
    const given = each.call?.arguments ?? [];
    // The copy constructors that Clang writes give their size as a constant of 64 bits.
    if (given[2]?.type === "i32" || Number(given[2]?.value))
      each.text = probe("copy", ...given.map(({ value }) => value));
  }
}

function reportDequeItems(ir: IrFunction, layout: Layout): void {
  if (!ir.symbol.startsWith(DEQUE)) return;
  for (const each of ir.instructions) {
    const [, verb] = ALLOCATOR.exec(each.call?.callee ?? "") ?? [];
    const item = each.call?.arguments[1]?.value ?? "";
    if (verb === "allocate") ir.afterReturn(each).push(probe("addedBlock", each.result ?? ""));
    else if (verb === "construct")
      each.before.push(probe("addingItem", item, sizeAt(item, ir, layout)));
    else if (verb) ir.afterReturn(each).push(probe("removedItem", item, sizeAt(item, ir, layout)));
  }
}

/** The size of a deque's item. Its address comes from an iterator's `*`, a sum, or a pointer that is counted up. */
function sizeAt(address: string, ir: IrFunction, layout: Layout): number {
  const { opcode, parts = [], call, text = "" } = ir.definitionOf(address) ?? {};
  if (opcode === "getelementptr") return layout.sizeOf(parts[0] ?? "");
  // It is loaded in the loops that append, whose first `++` is its own.
  if (opcode === "load") return sizeAt("%incdec.ptr", ir, layout);
  if (call?.callee.includes("__to_address"))
    return sizeAt(call.arguments[0]?.value ?? "", ir, layout);
  const [, size] = /^[^@]*dereferenceable\((\d+)/.exec(text) ?? [];
  if (!size) throw new Error(`${ir.symbol} does not tell the size of its items`);
  return Number(size);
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
