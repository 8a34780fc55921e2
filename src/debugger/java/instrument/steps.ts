// The probes that tell where a method is, and what its variables hold.
import { signatureOf } from "../bytecode/class-file.js";
import type { Additions, Scope } from "../bytecode/code.js";
import { isBetween, load, OP, sizeOf, type Instruction } from "../bytecode/instructions.js";
import { holdsBox, type JavaSite } from "../description.js";
import { box, call } from "./calls.js";
import type { Method } from "./method.js";

/** Gives a place in the method its number among all sites. */
export type NumberSite = (
  place: Pick<JavaSite, "line" | "kind" | "variables" | "boxes" | "types">,
) => number;

/** The variable of each frame that holds what it returns or throws. */
export const RESULT = 0;

/** Puts steps into a method, which has some number among all methods. */
export function addSteps(
  method: Method,
  id: number,
  numberSite: NumberSite,
): Omit<Additions, "extraSlots"> {
  const { type, code, member, constructedAt } = method;
  const { pool } = type;
  const keyOf = ({ name, type, slot }: Scope): string => `${slot} ${name} ${type}`;
  const keys = [...new Set(code.scopes.toSorted((a, b) => a.slot - b.slot).map(keyOf))];
  const numberOf = (scope: Scope): number => keys.indexOf(keyOf(scope)) + 1;
  const inScope = (at: number): Scope[] =>
    code.scopes
      .filter(({ from, to, name }) => from <= at && at < to && !name.startsWith("this$"))
      .filter(({ name }) => name !== "this" || at >= constructedAt)
      .sort((a, b) => a.slot - b.slot);
  const log = (type: string, variable: number): number[] => [
    ...box(pool, type),
    ...call(pool, type.length > 1 ? "Recorder.store" : "Recorder.storePrimitive", variable, id),
  ];
  const logVariable = (scope: Scope): number[] => [
    ...load(scope.type, scope.slot),
    ...log(scope.type, numberOf(scope)),
  ];

  const { result } = signatureOf(member.descriptor);
  const starts = stepOffsets(method);
  const handlers = new Set(code.handlers.map(({ at }) => at));
  let line = 1;
  for (const instruction of code.instructions) {
    const { at, op, before, after } = instruction;
    const next = at + instruction.bytes.length;
    line = code.lines.get(at) ?? line;
    const step = (kind: JavaSite["kind"]): number[] => {
      const variables = inScope(at).map((scope): [string, number] => [scope.name, numberOf(scope)]);
      const boxes = inScope(at).flatMap(({ name, type }) => (holdsBox(type) ? name : []));
      const types = member.name.startsWith("lambda$")
        ? inScope(at).map(({ type }) => type)
        : undefined;
      return call(pool, "Recorder.step", numberSite({ line, kind, variables, boxes, types }), id);
    };
    if (handlers.has(at)) before.push(OP.dup, ...call(pool, "Recorder.caught", id));
    if (op === OP.return) {
      before.push(
        ...step(starts.has(at) && instruction !== code.instructions.at(-1) ? "statement" : "end"),
      );
    } else if (isBetween(op, OP.ireturn, OP.return)) {
      before.push(
        sizeOf(result) === 2 ? OP.dup2 : OP.dup,
        ...log(result, RESULT),
        ...step("return"),
      );
    } else if (starts.has(at)) before.push(...step("statement"));
    if (isBetween(op, OP.ireturn, OP.return)) before.push(...call(pool, "Recorder.leave", id));

    const isStore = isBetween(op, OP.istore, OP.astore_3) || op === OP.iinc;
    const isWritten = ({ slot, name }: Scope): boolean =>
      isStore ? slot === instruction.operand : next === constructedAt && name === "this";
    if (isStore || next === constructedAt) {
      // A variable that is assigned at the very end of its scope can still be seen from that line.
      const written = inScope(next).find(isWritten) ?? inScope(at).find(isWritten);
      if (written) after.push(...logVariable(written));
    }
  }
  return {
    prologue: [...call(pool, "Recorder.enter", type.name, id), ...inScope(0).flatMap(logVariable)],
    handler: {
      constructedAt,
      code: [OP.dup, ...call(pool, "Recorder.unwind", id), OP.athrow],
    },
  };
}

/** A step begins where a line's code begins, and at each round of a loop that stays on one line. */
function stepOffsets(method: Method): Set<number> {
  const { instructions, lines } = method.code;
  const offsets = new Set([0]);
  for (const [index, each] of instructions.entries()) {
    if (!lines.has(each.at)) continue;
    // The line of a `catch` begins by storing the exception, which is not yet a step.
    const first = isBetween(each.op, OP.istore, OP.astore_3) ? instructions[index + 1] : each;
    if (first && beginsExpression(first, method)) offsets.add(first.at);
  }
  for (const { at, targets } of instructions) {
    for (const target of targets.filter((each) => each <= at)) {
      if (![...offsets].some((offset) => isBetween(offset, target, at))) offsets.add(target);
    }
  }
  return offsets;
}

/** A statement of several lines comes back to a line for a call, which takes its values off the stack. */
function beginsExpression({ op, operand }: Instruction, { type }: Method): boolean {
  if (op === OP.invokestatic || op === OP.invokedynamic) {
    return type.pool.nameAndType(operand).descriptor.startsWith("()");
  }
  const others: number[] = [OP.iinc, OP.goto, OP.return, OP.getstatic, OP.new];
  return op <= OP.aload_3 || others.includes(op);
}
