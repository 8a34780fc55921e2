// The checks that need to know what the source says: indexes, divisors, null pointers, `new`, and a missing `return`.
import type { NewExpression } from "../description.js";
import { operandOf, splitList, type Call, type Instruction, type Operand } from "./instruction.js";
import { arrayOf } from "./layout.js";
import { SUBSCRIPT } from "./library.js";
import type { OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";

/** The functions that put a text into an array, which is the first argument, or the one after the stream. Only the first kind never fails. */
const WRITES_TEXT = /^@(str(cpy|n?cat)|sprintf)$/;
const MAY_WRITE_TEXT = /^@(snprintf|fgets)$/;
const STREAMS_TEXT = /^@_ZNSt3__2(rs.*basic_istreamIT_T0_EES\w+_PS\w+_$|13basic_istream.*7getline)/;
/** A function template of the library whose first two parameters have one type. */
const ALGORITHM = /^@_ZNSt3__2\d+[a-z_]+B\w+?IP.*T_S\w*_/;
const SCANF = /^@[fs]?scanf$/;

/** Gives the function's `new` expressions, as its probes number them. */
export function addChecks(own: OwnFunction): NewExpression[] {
  const news: NewExpression[] = [];
  for (const each of own.ir.instructions) {
    const { opcode, call, address, metadata, before } = each;
    for (const { value, attributes } of call?.arguments ?? [])
      if (attributes.includes("dereferenceable(")) checkObject(own, value, before);
    if (each.result?.startsWith("%arraydecay")) checkMemberArray(own, each);
    else if (each.result?.startsWith("%add.ptr")) checkSum(own, each);
    else if (opcode === "getelementptr") checkIndex(own, each);
    else if (address) checkConstantIndexes(own, address, before);
    else if (/^[su](div|rem)$/.test(opcode)) checkDivisor(own, each);
    else if (call && SUBSCRIPT.test(call.callee)) {
      const container =
        call.arguments.find(({ attributes }) => !attributes.includes("sret("))?.value ?? "null";
      before.push(probe("subscript", container, own.nameOf(container)));
    } else if (call && WRITES_TEXT.test(call.callee)) checkText(own, each, call.arguments[0], true);
    else if (call && MAY_WRITE_TEXT.test(call.callee)) checkText(own, each, call.arguments[0]);
    else if (call && STREAMS_TEXT.test(call.callee)) checkText(own, each, call.arguments[1]);
    else if (call && SCANF.test(call.callee)) checkScanf(own, each, call);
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

/** `items + n` may lie one past the end, unless it is followed. As the end of a range it asks for the item before. */
function checkSum(own: OwnFunction, { result, parts, before }: Instruction): void {
  const [type = "", base, offset] = parts;
  const [{ value }, index] = [operandOf(base), operandOf(offset)];
  const users = own.ir.usersOf(result);
  const isFollowed = users.some(({ address }) => address === result);
  const endsRange = users.some(
    ({ call }) => call && ALGORITHM.test(call.callee) && call.arguments[1]?.value === result,
  );
  if (index.type !== "i32" || (!isFollowed && !endsRange)) return;
  const size = own.unit.layout.sizeOf(type);
  before.push(
    isFollowed
      ? probe("item", value, index.value, size, 0, own.nameOf(value))
      : probe("rangeEnd", value, index.value, size, own.nameOf(value)),
  );
}

/** For constant indexes into a global, Clang writes no instruction, but one nested expression. */
function checkConstantIndexes(own: OwnFunction, address: string, lines: string[]): void {
  if (!address.startsWith("getelementptr")) return;
  const [type = "", base, , index] = splitList(address.slice(address.indexOf("(") + 1));
  const { value } = operandOf(base);
  checkConstantIndexes(own, value, lines);
  const array = arrayOf(type);
  if (!array || !index) return;
  const size = own.unit.layout.sizeOf(array.item);
  lines.push(probe("item", value, operandOf(index).value, size, array.length, 0));
}

/** `card.ports` becomes a mere pointer when it is passed, stored or returned. */
function checkMemberArray(own: OwnFunction, { result = "", parts, after }: Instruction): void {
  const { ir, unit } = own;
  const [type = "", base] = parts;
  const [array, place] = [arrayOf(type), ir.definitionOf(operandOf(base).value)];
  const [owner, , , member] = place?.opcode === "getelementptr" ? place.parts : [];
  // In C, a last member of one item may stand for any number.
  if (!owner?.startsWith("%") || !member || !array || array.length <= 1) return;
  const size = unit.layout.sizeOf(array.item);
  after.push(probe("passArray", result, size, array.length));
  for (const user of ir.usersOf(result)) {
    const [target, , count] =
      user.calls("llvm.mem") || user.calls("strncpy") ? (user.call?.arguments ?? []) : [];
    if (target?.value === result && count?.type === "i32")
      user.before.push(
        probe("fillMember", result, size * array.length, count.value, own.nameOf(result)),
      );
  }
}

/** `this` and a reference must not come from a null pointer, even if the function never uses them. */
function checkObject(own: OwnFunction, address: string, lines: string[]): void {
  const definition = own.ir.definitionOf(address);
  if (definition?.opcode === "getelementptr")
    checkObject(own, operandOf(definition.parts[1]).value, lines);
  else if (definition && definition.opcode !== "alloca")
    lines.push(probe("passObject", address, own.nameOf(address)));
}

/** `&items[length]` is allowed, as long as nothing is read or written there. */
function isAccessed(own: OwnFunction, address: string | undefined): boolean {
  return own.ir.usersOf(address).some((user) => {
    if (user.opcode === "getelementptr") return isAccessed(own, user.result);
    const argument = user.call?.arguments.find(({ value }) => value === address);
    if (!argument) return user.address === address;
    if (SCANF.test(user.call?.callee ?? "")) return true;
    return user.calls("llvm.mem") || /dereferenceable\(|byval\(/.test(argument.attributes);
  });
}

/** Behind a member there is no gap, but the next member. So we look whether the text has ended in time. */
function checkText(
  own: OwnFunction,
  instruction: Instruction,
  target: Operand | undefined,
  isSurelyText = false,
): void {
  const value = target?.value ?? "";
  const decay = value.startsWith("%arraydecay") ? own.ir.definitionOf(value) : undefined;
  const array = arrayOf(decay?.parts[0] ?? "");
  if (array ? array.item === "i8" : isSurelyText && target?.type === "ptr")
    own.ir
      .afterReturn(instruction)
      .push(probe("text", value, array?.length ?? 0, own.nameOf(value)));
}

function checkScanf(own: OwnFunction, instruction: Instruction, call: Call): void {
  const line = own.lineOf(instruction);
  // After `%c` an array need not hold a text.
  const readsText = /%\d*[s[]/.test(line) && !/%\d*c/.test(line);
  for (const target of call.arguments.slice(call.callee === "@scanf" ? 1 : 2)) {
    if (target.type !== "ptr")
      instruction.before.push(probe("noAddress", own.nameOf(target.value)));
    else if (readsText) checkText(own, instruction, target);
  }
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
