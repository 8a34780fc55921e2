// Follows values that were never set from their loads to where they decide something. Copying one is no fault.
import { BOOKKEEPING, type FrameLayout } from "./frame.js";
import { operandOf, type Call, type Instruction, type Operand } from "./instruction.js";
import type { OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";

const PASSING_ON =
  /^(f?(add|sub|mul)|[fsu](div|rem)|fneg|and|x?or|shl|[al]shr|trunc|[sz]ext|fp(trunc|ext)|fpto[su]i|[su]itofp|ptrtoint|inttoptr|getelementptr)$/;
const DECIDING = /^(icmp|fcmp|br|switch)$/;

const C_FUNCTIONS = [
  "(f|s|sn)?printf|sscanf|f?put(s|c|char)|str(n?(cpy|cat|cmp|len)|r?chr|str|tok|dup|to[a-z]+)|ato[ilf]|(m|c|re)alloc|free|srand|exit",
  "to(upper|lower)|is(al(pha|num)|x?digit|upper|lower|space|blank|punct|print)",
  "l*abs|(sqrt|pow|a?(sin|cos|tan)|atan2|log(2|10)?|exp|fmod|hypot)f?",
];

/** The library's code, which is taken to decide on its arguments. */
export const LIBRARY = new RegExp(`^@"?(_ZN?K?St|_Zn[wa]|(${C_FUNCTIONS.join("|")})$)`);

/** The masks and shifts of a bit-field, which may drop the very bits that are not set. */
const BIT_FIELD = /^%bf\./;

/** The library's functions that decide on what their arguments lead to: two numbers, or a text. */
const COMPARES = /^@_ZNSt3__23(max|min)B\w+?I[a-z]EE/;
const READS_TEXT = /^@(str(len|cat|cmp)$|puts$|_ZNSt3__2ls\w+basic_ostreamIcT_EES\w_PKc$)/;

/** These read a text in their own way, and stop where they like. So only its beginning is checked. */
const SCANS_TEXT = /^(@ato[ilf] ptr$|@(sscanf|strstr) ptr ptr|@strr?chr ptr i32$)/;
const SCANNED_BYTES = 64;

/** Checks each load, and ends each return with the call of `leave`. */
export function followUnsetValues(own: OwnFunction, frame: FrameLayout): void {
  new Origins(own, frame).follow();
}

class Origins {
  /** For each value that may not be set, the value that holds its origin. */
  private readonly origins = new Map<string, string>();

  constructor(
    private readonly own: OwnFunction,
    private readonly frame: FrameLayout,
  ) {}

  follow(): void {
    for (const each of this.own.ir.instructions) {
      const { opcode, result = "" } = each;
      if (each.call) this.call(each, each.call);
      else if (opcode === "load") this.load(each);
      else if (opcode === "store") this.store(each);
      else if (opcode === "ret") this.return(each);
      else if (opcode === "select") this.decide(each, each.locals.slice(0, 1));
      else if (DECIDING.test(opcode)) this.decide(each, each.locals);
      else if (opcode === "phi") this.join(each);
      else if (PASSING_ON.test(opcode) && !BIT_FIELD.test(result)) {
        if (/^[su](div|rem)$/.test(opcode)) this.decide(each, each.parts.slice(1));
        this.passOn(each);
      }
    }
  }

  private passOn({ result, locals, after }: Instruction): void {
    const origin = result && this.firstOf(locals, after);
    if (origin) this.origins.set(result, origin);
  }

  /** After `&&`, `||` and `?:`, the origin is that of the branch which was taken. */
  private join({ result = "", text, locals, after }: Instruction): void {
    if (!locals.some((value) => this.origins.has(value))) return;
    const branches = [...text.matchAll(/\[ (.+?), (%[^ ]+) \]/g)].map(
      ([, value = "", block]) => `[ ${this.origins.get(value) ?? 0}, ${block} ]`,
    );
    this.origins.set(result, this.own.compute(after, `phi i32 ${branches.join(", ")}`));
  }

  private load(load: Instruction): void {
    const { own } = this;
    const {
      address = "",
      result = "",
      parts: [type = ""],
    } = load;
    if (BOOKKEEPING.test(address) || address === "%this.addr") return;
    this.decide(load, [address]);
    const name = own.nameOfContent(address, load);
    const check =
      type === "ptr"
        ? probe("loadPointer", address, name)
        : probe("load", address, own.unit.layout.sizeOf(type), name);
    this.origins.set(result, own.compute(load.before, check));
  }

  private store(store: Instruction): void {
    const { address = "", parts } = store;
    this.decide(store, [address]);
    store.after.push(...this.stored(parts[0], address));
  }

  private stored(operand: string | undefined, address: string): string[] {
    const { type, value } = operandOf(operand);
    const origin = this.origins.get(value);
    return origin ? [probe("stored", origin, address, this.own.unit.layout.sizeOf(type))] : [];
  }

  private return(ret: Instruction): void {
    const [operand] = ret.parts;
    const { resultAddress } = this.frame;
    // The step that shows the returned value stands last.
    if (resultAddress && ret.before.at(-2)?.endsWith(resultAddress))
      ret.before.splice(-1, 0, ...this.stored(operand, resultAddress));
    ret.before.push(probe("leave", this.origins.get(operandOf(operand).value) ?? 0));
  }

  private call(instruction: Instruction, { callee, arguments: given, isVoid }: Call): void {
    if (callee.startsWith("@llvm.mem")) return this.decide(instruction, instruction.locals);
    if (callee.startsWith("@llvm.")) return this.passOn(instruction);
    const { ir } = this.own;
    const { result, before } = instruction;
    // Without `noundef` an argument is an object, which may be copied before it is set.
    const numbers = given.filter(({ attributes }) => attributes.includes("noundef"));
    if (LIBRARY.test(callee) && !this.own.unit.ownSymbols.has(callee))
      return this.callLibrary(instruction, callee, numbers);
    this.decide(instruction, [callee]);
    for (const [index, { value, attributes }] of given.entries()) {
      const origin = this.origins.get(value);
      // It is `this` or a reference, so the pointer is followed here.
      if (attributes.includes("dereferenceable(")) this.decide(instruction, [value]);
      else if (origin) before.push(probe("pass", origin, callee, index));
    }
    if (result && !isVoid && ir.usersOf(result).length > 0)
      this.origins.set(result, this.own.compute(ir.afterReturn(instruction), probe("result")));
  }

  private callLibrary(instruction: Instruction, callee: string, given: readonly Operand[]): void {
    const { own } = this;
    const values = given.map(({ value }) => value);
    this.decide(instruction, values);
    const [first = "", second = "", third = ""] = values;
    // Another file of a C program may have its own function of such a name.
    const signature = [callee, ...given.map(({ type }) => type)].join(" ");
    if (SCANS_TEXT.test(signature))
      own.compute(instruction.before, probe("lengthOf", first, SCANNED_BYTES));
    if (signature === "@strncpy ptr ptr i32")
      own.compute(instruction.before, probe("lengthOf", second, third));
    const isRead = (value: string): boolean =>
      COMPARES.test(callee) || (READS_TEXT.test(callee) && value.startsWith("%arraydecay"));
    for (const address of values.filter(isRead)) {
      const load = probe("load", address, 1, own.nameOfContent(address, instruction));
      instruction.before.push(probe("decide", own.compute(instruction.before, load)));
    }
  }

  private decide({ before }: Instruction, values: readonly string[]): void {
    const origin = this.firstOf(values, before);
    if (origin) before.push(probe("decide", origin));
  }

  /** The origin of the first of some values that is not set. */
  private firstOf(values: readonly string[], lines: string[]): string | undefined {
    const [first, ...others] = values.flatMap((value) => this.origins.get(value) ?? []);
    return others.reduce((earlier, later) => {
      const isSet = this.own.compute(lines, `icmp eq i32 ${earlier}, 0`);
      return this.own.compute(lines, `select i1 ${isSet}, i32 ${later}, i32 ${earlier}`);
    }, first);
  }
}
