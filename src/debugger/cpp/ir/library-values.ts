// Follows the items that the library's templates handle. A copy stays as unset as it was, and any other use is a decision.
import { operandOf, type Call, type Instruction } from "./instruction.js";
import type { Layout } from "./layout.js";
import type { IrFunction } from "./module.js";
import { probe } from "./probes.js";
import { LIBRARY } from "./unset-values.js";

/** How Clang names the address of an item in an array or a pair. What the library keeps for itself has other names. */
const PART_OF_ITEM = /^%(first|second|arrayidx|add\.ptr|incdec\.ptr|coerce\.dive)\d*$/;

/** What the text of a call has before the callee. Only an object's value may be undefined. */
const RETURNS = { pointer: /^[^%@]* ptr [%@]/, noObject: /^[^%@]*noundef/ };

const CONVERSION = /^(trunc|[sz]ext|fp(trunc|ext)|fpto[su]i|[su]itofp)$/;

/** A `vector<bool>` sets a word bit by bit. */
const BITWISE = /^(and|x?or|shl|lshr)$/;

/** What templates leave to code that is compiled already: `find`, `equal`, and the `sort` of plain numbers. */
const SEARCHES = ["memchr", "wmemchr", "memcmp"] as const;
const SORT = /^@_ZNSt3__26__sortIRNS_6__lessI([a-z])/;

/** By the letters that a symbol has for them. The other numbers have 4 bytes. */
const SIZES: Readonly<Record<string, number>> = {
  a: 1,
  c: 1,
  h: 1,
  s: 2,
  t: 2,
  d: 8,
  x: 8,
  y: 8,
  e: 16,
};

export function followItems(ir: IrFunction, layout: Layout): void {
  new Items(ir, layout).follow();
}

class Items {
  /** It grows while it is walked, by the loads of each variable that is given an item. */
  private readonly sources: Set<Instruction>;

  constructor(
    private readonly ir: IrFunction,
    private readonly layout: Layout,
  ) {
    this.sources = new Set(ir.instructions.filter((each) => this.givesItem(each)));
  }

  follow(): void {
    for (const source of this.sources) this.followFrom(source);
    for (const each of this.ir.instructions) {
      if (each.opcode === "alloca") this.unsetTemporary(each);
      else if (each.call) checkCompiledCall(each);
    }
  }

  /** It loads what a pointer leads to, or calls a function of the program's, such as that of `generate`. */
  private givesItem({ opcode, address, result, call, text }: Instruction): boolean {
    if (call) return !!result && mayBeOwn(call);
    if (opcode !== "load") return false;
    const place = this.ir.definitionOf(address);
    // Most objects with a single pointer in them are iterators.
    if (place?.opcode === "getelementptr")
      return PART_OF_ITEM.test(address ?? "") && !/^load ptr, ptr %coerce/.test(text);
    return place?.opcode === "load" || !!place?.call;
  }

  private followFrom(source: Instruction): void {
    const { ir, layout } = this;
    const { call, address = "", result = "", parts, text } = source;
    const origin = `%"bg.of.${result.replace(/[%"]/g, "")}"`;
    const isPointer = call ? RETURNS.pointer.test(text) : parts[0] === "ptr";
    // An object with a single member is passed as that member, which need not be set.
    const isObject = call ? !RETURNS.noObject.test(text) : address.startsWith("%coerce");
    let [isCopied, isDecisive] = [false, false];
    const values = [result];
    for (const value of values)
      for (const user of ir.usersOf(value)) {
        if (CONVERSION.test(user.opcode)) values.push(user.result ?? "");
        else if (this.passOn(value, origin, user)) isCopied = true;
        else isDecisive ||= isPointer ? user.opcode === "icmp" : !BITWISE.test(user.opcode);
      }
    isDecisive &&= !isObject;
    if (!isCopied && !isDecisive) return;
    const lines = call ? ir.afterReturn(source) : source.before;
    const ask = call ? probe("result") : probe("loadItem", address, layout.sizeOf(parts[0] ?? ""));
    lines.unshift(`${origin} = ${ask}`, ...(isDecisive ? [probe("decide", origin)] : []));
  }

  /** Tells whether the user only stores the value, or gives it to a function of the program's. */
  private passOn(value: string, origin: string, user: Instruction): boolean {
    const { opcode, call, parts, address = "" } = user;
    if (call) {
      const index = call.arguments.findIndex((each) => each.value === value);
      const isOwn = index >= 0 && mayBeOwn(call);
      if (isOwn) user.before.push(probe("pass", origin, call.callee, index));
      return isOwn;
    }
    const stored = operandOf(parts[0]);
    if (opcode !== "store" || stored.value !== value) return false;
    user.after.push(probe("stored", origin, address, this.layout.sizeOf(stored.type)));
    if (this.ir.definitionOf(address)?.opcode === "alloca")
      for (const each of this.ir.usersOf(address))
        if (each.opcode === "load") this.sources.add(each);
    return true;
  }

  /** A constructor of the program's may leave a member out. */
  private unsetTemporary(alloca: Instruction): void {
    const {
      result = "",
      parts: [type = ""],
    } = alloca;
    if (!this.layout.holdsOwnClass(type)) return;
    const start = this.ir.usersOf(result).find((user) => user.calls("llvm.lifetime.start"));
    (start ?? alloca).after.push(probe("unset", result, this.layout.sizeOf(type)));
  }
}

function mayBeOwn({ callee }: Call): boolean {
  return /^(%|@_Z)/.test(callee) && !LIBRARY.test(callee);
}

function checkCompiledCall(instruction: Instruction): void {
  const { callee = "", arguments: given = [] } = instruction.call ?? {};
  const values = given.map(({ value }) => value);
  const search = SEARCHES.find((name) => callee === `@${name}`);
  if (search && instruction.opcode === "call") instruction.text = probe(search, ...values);
  const [, letter] = SORT.exec(callee) ?? [];
  const [from = "", to = ""] = values;
  if (letter) instruction.before.push(probe("sort", from, to, SIZES[letter] ?? 4));
}
