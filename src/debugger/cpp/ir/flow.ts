import type { Instruction } from "./instruction.js";
import type { BasicBlock } from "./module.js";

/** Where an instruction stands among those of its function, and the number of its block. */
interface Position {
  readonly index: number;
  readonly block: number;
}

/** The ways through a function. */
export class Flow {
  private readonly positions = new Map<Instruction, Position>();
  /** For each block, those that can go to it. */
  private readonly predecessors: readonly number[][];

  constructor(blocks: readonly BasicBlock[]) {
    const numbers = new Map(blocks.map(({ label }, block) => [label, block]));
    this.predecessors = blocks.map(() => []);
    for (const [block, { instructions }] of blocks.entries()) {
      for (const each of instructions)
        this.positions.set(each, { index: this.positions.size, block });
      for (const target of instructions.at(-1)?.targets ?? [])
        this.predecessors[numbers.get(target) ?? -1]?.push(block);
    }
  }

  /** Whether no way leads to some instructions but past another. It may say no for blocks in an unusual order. */
  dominates(first: Instruction, others: readonly Instruction[]): boolean {
    const positionOf = (each: Instruction): Position => this.positions.get(each) as Position;
    const start = positionOf(first);
    if (others.some((each) => positionOf(each).index < start.index)) return false;
    const reached = new Set(others.map((each) => positionOf(each).block));
    for (const block of reached) {
      if (block < start.block) return false;
      if (block > start.block) for (const each of this.predecessors[block] ?? []) reached.add(each);
    }
    return true;
  }
}
