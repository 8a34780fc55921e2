// The steps during which an address belongs to the same thing.
import { callAround } from "../../diagrams/calls.js";
import { NotAPlace } from "../../overview/history.js";
import type { Direction } from "../../trace.js";
import type { ProgramState } from "../state.js";

/** The stack is used again by later calls, so a variable's memory is its own only during its call. */
export function lifeOf(state: ProgramState, address: number): { first: number; last: number } {
  const { trace } = state.recording;
  const block = state.blockAt(address);
  if (!block) throw new NotAPlace();
  const holds = (call: number): boolean =>
    state.frameAt(call).variables.some((each) => each.address === block.address);
  const stack = block.kind === "stack" ? trace.stackAt(state.step) : [];
  // A temporary belongs to the caller of the function that was handed it.
  const owner = stack.findLastIndex(holds);
  const step = stack[block.variable === undefined ? owner + 1 : owner] ?? stack.at(-1);
  if (step === undefined)
    return {
      first: block.allocation?.madeAt ?? 0,
      last: block.allocation?.freedAt ?? trace.length - 1,
    };
  const call = callAround(trace, step);
  if (block.variable === undefined || !state.movesBetweenRounds(block)) return call;

  // Its address has had only some of the other rounds, which would make a history with holes.
  const isInScope = (at: number): boolean =>
    state.frameAt(at).variables.some(({ variable }) => variable === block.variable);
  const outOfScope = (direction: Direction): number => {
    let at = step;
    while (at >= call.first && at <= call.last && isInScope(at))
      at = trace.nearest(at, direction, call.depth);
    return at;
  };
  return { first: Math.max(call.first, outOfScope(-1)), last: Math.min(call.last, outOfScope(1)) };
}
