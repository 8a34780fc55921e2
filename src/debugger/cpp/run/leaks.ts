// What a program has allocated and can no longer reach, as LeakSanitizer finds it.
import type { HeapEntry } from "../memory/blocks.js";
import type { Machine } from "./machine.js";

export function findLeaks({ blocks, memory, heap, calls, sandbox }: Machine): HeapEntry[] {
  const allocated = blocks.arena.filter(
    (entry): entry is HeapEntry => "by" in entry && entry.deadFrom === undefined,
  );
  const isLost = ({ by, madeAt }: HeapEntry): boolean =>
    madeAt >= 0 && by !== "throw" && by !== "alloca";
  const lost = new Set(allocated.filter((entry) => isLost(entry) && !heap.abandoned.has(entry)));
  // After `exit`, the variables of the calls under way still count.
  const reached = [
    { address: sandbox.stackPointer, size: blocks.staticEnd - sandbox.stackPointer },
    ...calls.stack.map(({ frame }) => frame),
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
