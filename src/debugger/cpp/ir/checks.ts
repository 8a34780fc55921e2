// The checks that need to know what the source says: indexes, divisors, `new`, and a missing `return`.
import type { NewExpression } from "../description.js";
import { operandOf, type Call, type Instruction } from "./instruction.js";
import { arrayOf } from "./layout.js";
import { SUBSCRIPT } from "./library.js";
import type { OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";

/** The functions that put a text of any length into an array. The last is `>>`. */
const WRITES_TEXT = /^@(str(cpy|cat)$|sprintf$|_ZNSt3__2rs.*basic_istreamIT_T0_EES\w+_PS\w+_$)/;

/** Gives the function's `new` expressions, as its probes number them. */
export function addChecks(own: OwnFunction): NewExpression[] {
  const news: NewExpression[] = [];
  for (const each of own.ir.instructions) {
    const { opcode, call, metadata, before } = each;
    if (opcode === "getelementptr") checkIndex(own, each);
    else if (/^[su](div|rem)$/.test(opcode)) checkDivisor(own, each);
    else if (call && SUBSCRIPT.test(call.callee)) {
      const container = call.arguments[0]?.value ?? "null";
      before.push(probe("subscript", container, own.nameOf(container)));
    } else if (call && WRITES_TEXT.test(call.callee)) checkText(own, each, call);
    else if (metadata.heapallocsite !== undefined && /^@_Zn[wa]m/.test(call?.callee ?? "")) {
      const type = own.unit.debug.type(metadata.heapallocsite);
      before.push(probe("allocating", news.push({ type, cookie: cookieOf(own, each) }) - 1));
    }
  }
  return news;
}

/** Where a function ends without its value, Clang stops the program. We let it return zeros, as it may go on. */
export function replaceMissingReturns({ ir, info }: OwnFunction): void {
  for (const { instructions } of ir.blocks) {
    const [trap, last] = instructions.slice(-2);
    if (!trap?.calls("llvm.trap") || last?.opcode !== "unreachable" || /^~/.test(info.name))
      continue;
    trap.text = probe("noValue");
    last.before.push(probe("leave", 0));
    last.text = ir.returnType === "void" ? "ret void" : `ret ${ir.returnType} zeroinitializer`;
  }
}

function checkIndex(own: OwnFunction, item: Instruction): void {
  if (!item.result?.startsWith("%arrayidx") || !isAccessed(own, item.result)) return;
  const [type = "", base, ...indexes] = item.parts;
  const array = indexes.length === 2 ? arrayOf(type) : undefined;
  const index = operandOf(indexes.at(-1));
  if (index.type !== "i32" || (indexes.length > 1 && !array)) return;
  const { value } = operandOf(base);
  const size = own.unit.layout.sizeOf(array?.item ?? type);
  item.before.push(probe("item", value, index.value, size, array?.length ?? 0, own.nameOf(value)));
}

/** `&items[length]` is allowed, as long as nothing is read or written there. */
function isAccessed(own: OwnFunction, address: string | undefined): boolean {
  return own.ir.usersOf(address).some((user) => {
    if (user.opcode === "getelementptr") return isAccessed(own, user.result);
    const argument = user.call?.arguments.find(({ value }) => value === address);
    if (!argument) return user.address === address;
    return user.calls("llvm.mem") || /dereferenceable\(|byval\(/.test(argument.attributes);
  });
}

/** Behind a member there is no gap, but the next member. So we look whether the text has ended in time. */
function checkText(own: OwnFunction, instruction: Instruction, call: Call): void {
  const { value = "" } = call.arguments[call.callee.startsWith("@_Z") ? 1 : 0] ?? {};
  const array =
    value.startsWith("%arraydecay") && arrayOf(own.ir.definitionOf(value)?.parts[0] ?? "");
  if (array && array.item === "i8")
    own.ir.afterReturn(instruction).push(probe("text", value, array.length, own.nameOf(value)));
}

function checkDivisor(own: OwnFunction, { parts, before }: Instruction): void {
  const [dividend, divisor = ""] = parts;
  if (Number(divisor)) return;
  const isZero = own.compute(before, `icmp eq ${operandOf(dividend).type} ${divisor}, 0`);
  before.push(
    probe("divide", own.compute(before, `zext i1 ${isZero} to i32`), own.nameOf(divisor)),
  );
}

/** Clang steps over the cookie with an address that has no name. */
function cookieOf({ ir }: OwnFunction, allocation: Instruction): number {
  if (!allocation.calls("_Zna")) return 0;
  const steps = ir
    .usersOf(allocation.result)
    .map(({ result = "", text }) =>
      /^%\d+$/.test(result)
        ? /^getelementptr inbounds i8, .* i32 (\d+)$/.exec(text)?.[1]
        : undefined,
    );
  return Math.max(0, ...steps.map((step) => Number(step ?? 0)));
}
