// Finds the places at which a function takes a step.
import type { Location } from "../debug-info/read.js";
import type { CppSite } from "../description.js";
import { BOOKKEEPING, type FrameLayout } from "./frame.js";
import type { Instruction } from "./instruction.js";
import type { OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";

const JUMP = /^(break|continue|goto|return)\b/;

/** The function that gives a global its first value. */
const INITIALISER = "__cxx_global_var_init";

/**
 * Puts a probe wherever a line may begin, and before each return. It is only when the program runs that
 * a probe can tell whether its line is a new one.
 */
export function addSteps(own: OwnFunction, frame: FrameLayout): CppSite[] {
  const { ir, info } = own;
  const isInitialiser = ir.symbol.includes(INITIALISER);
  // What `delete` calls is only the destructor, and then the freeing.
  if ((info.isArtificial && !isInitialiser) || (/^~/.test(info.name) && ir.symbol.endsWith("D0Ev")))
    return [];

  const sites: CppSite[] = [];
  const declared: number[] = [];
  const rounds = new Set(
    ir.instructions.map((each) => "llvm.loop" in each.metadata && each.targets[0]),
  );
  const add = (
    at: Instruction,
    { file, line, scope }: Location,
    rest: Pick<CppSite, "kind" | "beginsRound">,
  ): void => {
    const slots = declared.filter((slot) => isVisible(own, frame.slots[slot]?.variable, scope));
    at.before.push(probe("step", sites.push({ file, line, scope, slots, ...rest }) - 1));
  };
  for (const { label, instructions } of ir.blocks) {
    let previous: Location | undefined;
    for (const each of instructions) {
      const slot = frame.declaredSlots.get(each);
      if (slot !== undefined) declared.push(slot);
      const location = own.locationOf(each);
      if (!location) continue;
      const isNewLine = location.line !== previous?.line || location.file !== previous.file;
      if (isNewLine && canBeginLine(own, each, location)) {
        add(each, location, {
          kind: "statement",
          beginsRound: (!previous && rounds.has(label)) || undefined,
        });
        previous = location;
      }
      if (each.opcode !== "ret" || isInitialiser) continue;
      if (frame.resultAddress)
        each.before.push(`store ${each.parts[0]}, ptr ${frame.resultAddress}`);
      add(each, location, { kind: frame.result === undefined ? "end" : "return" });
    }
  }
  return sites;
}

/** Clang gives lines to its own jumps and bookkeeping too, but no reader would stop at those. */
function canBeginLine(own: OwnFunction, instruction: Instruction, location: Location): boolean {
  const { opcode, call, address = "" } = instruction;
  if (opcode === "br" || opcode === "ret")
    return JUMP.test(own.unit.lineAt(location).slice(location.column - 1));
  if (call) return !instruction.calls("llvm.") || /^@llvm\.(mem|lifetime\.start)/.test(call.callee);
  // Its index is checked, and a fault must not be laid to the line before.
  if (/^%(arrayidx|add\.ptr)/.test(instruction.result ?? "")) return true;
  const isFetchingResult = opcode === "load" && address === "%retval";
  return address !== "" && !BOOKKEEPING.test(address) && !isFetchingResult;
}

function isVisible(own: OwnFunction, variable: number | undefined, from: number): boolean {
  const { variables, scopes } = own.unit.debug.table;
  const home = variables[variable ?? -1]?.scope;
  for (let scope: number | undefined = from; scope !== undefined; scope = scopes[scope]?.parent)
    if (scope === home) return true;
  return false;
}
