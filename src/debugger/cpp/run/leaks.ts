// What a program has allocated and can no longer reach, as LeakSanitizer finds it.
import { groupBy } from "../../../moldable/collections.js";
import { counted } from "../../../moldable/label.js";
import type { CppSite, Outcome } from "../description.js";
import type { HeapEntry } from "../memory/blocks.js";
import type { Machine } from "./machine.js";

/** One item for each line. `sites` has the site that made each entry of the arena. */
export function listLeaks(
  machine: Machine,
  sites: readonly (CppSite | undefined)[],
): Outcome["leaks"] {
  const byLine = groupBy(findLeaks(machine), ({ address }) => {
    const site = sites[machine.blocks.indexAt(address)];
    return `${site?.file}:${site?.line}`;
  });
  return [...byLine.values()].map((entries) => {
    const first = entries.find(({ type }) => type !== undefined) ?? entries[0];
    const bytes = entries.reduce((sum, { size }) => sum + size, 0);
    const what = machine.explain.describe({
      ...first,
      kind: "heap",
      isDead: false,
      allocation: first,
    });
    const others =
      entries.length > 1 ? `, and ${counted(entries.length - 1, "more allocation")}` : "";
    return { step: first.madeAt, text: `${what}${others} (${counted(bytes, "byte")})` };
  });
}

function findLeaks({ blocks, memory, heap, calls, sandbox }: Machine): HeapEntry[] {
  const allocated = blocks.arena.filter(
    (entry): entry is HeapEntry => "by" in entry && entry.deadFrom === undefined,
  );
  const isLost = ({ by, madeAt }: HeapEntry): boolean =>
    madeAt >= 0 && by !== "throw" && by !== "alloca";
  const lost = new Set(allocated.filter((entry) => isLost(entry) && !heap.abandoned.has(entry)));
  // After `exit`, the variables of the calls under way still count.
  const reached = [
    { address: sandbox.stackPointer, size: blocks.staticEnd - sandbox.stackPointer },
    ...calls.stack.flatMap(({ frame, standIns }) => [frame, ...standIns.values()]),
    ...allocated.filter((entry) => !lost.has(entry)),
  ];
  for (const { address, size } of reached) {
    for (let word = address >> 2; 4 * word < address + size && lost.size > 0; word++) {
      const pointer = memory.words[word] as number;
      if (pointer < blocks.staticEnd || !memory.isSet(4 * word, 4)) continue;
      const target = blocks.arena[blocks.indexAt(pointer)] as HeapEntry;
      if (lost.has(target) && pointer <= target.address + target.size) {
        lost.delete(target);
        reached.push(target);
      }
    }
  }
  return [...lost];
}
