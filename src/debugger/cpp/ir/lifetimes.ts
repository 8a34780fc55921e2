// Marks where each variable, temporary and argument begins and ends.
import { Flow } from "./flow.js";
import type { FrameLayout } from "./frame.js";
import { BY_VALUE, type Instruction, type Operand } from "./instruction.js";
import type { OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";
import { LIBRARY } from "./unset-values.js";

/** Clang's name for an object that is made to be passed by value. It marks no lifetime for that. */
const ARGUMENT = /^%agg\.tmp\d*$/;
const DESTRUCTOR = /D[12](B\w+?)?Ev"?$/;

export function markLifetimes(own: OwnFunction, frame: FrameLayout): void {
  const lifetimes = new Lifetimes(own, frame);
  for (const each of own.ir.instructions) {
    if (each.calls("llvm.lifetime.start")) lifetimes.markDeclared(each);
    else for (const argument of each.call?.arguments ?? []) lifetimes.markArgument(each, argument);
    if (each.calls("llvm.lifetime.")) each.text = "";
  }
}

class Lifetimes {
  private readonly flow: Flow;

  constructor(
    private readonly own: OwnFunction,
    private readonly frame: FrameLayout,
  ) {
    this.flow = new Flow(own.ir.blocks);
  }

  /** An end matters only if the address can outlive it, and the function does not end there anyway. */
  markDeclared(start: Instruction): void {
    const { own, frame } = this;
    const address = start.call?.arguments.at(-1)?.value ?? "";
    const slot = frame.slotAt(address);
    if (slot === undefined) return;
    const { variables, scopes } = own.unit.debug.table;
    const scope = scopes[variables[own.variables.get(address) ?? -1]?.scope ?? -1];
    if (!frame.escapes(address) || (scope && scope.parent === undefined))
      return void start.after.push(probe("begin", slot));
    const users = own.ir.usersOf(address);
    const ends = users.filter((user) => user.calls("llvm.lifetime.end"));
    const others = users.filter((user) => !ends.includes(user));
    if (ends.length === 0 || !this.beginMovable(address, slot, others, start.after))
      start.after.push(probe("begin", slot));
    for (const end of ends) this.end(slot, end.after);
  }

  markArgument(call: Instruction, argument: Operand): void {
    const { attributes, value } = argument;
    if (!ARGUMENT.test(value)) return this.copyIfByValue(call, argument);
    const isOwnCall = !LIBRARY.test(call.call?.callee ?? "") && !call.calls("llvm.");
    if (isOwnCall && !/sret\(|dereferenceable\(/.test(attributes)) this.markMadeFor(call, value);
  }

  /** LLVM would copy the object to the stack, where it would have neither gaps nor an end. */
  private copyIfByValue(call: Instruction, { attributes, value }: Operand): void {
    const { own, frame } = this;
    const [[, type] = []] = attributes.matchAll(BY_VALUE);
    if (!type) return;
    const size = own.unit.layout.sizeOf(type);
    const slot = frame.add({ size }, 16);
    const copy = own.compute(call.before, probe("beginMovable", slot));
    call.before.push(probe("copy", copy, value, size));
    call.text = call.text.replace(`${attributes} ${value}`, () => copy);
    this.end(slot, own.ir.afterReturn(call));
  }

  /** It lasts from its first use until it is destroyed, or else until the call returns. */
  private markMadeFor(call: Instruction, address: string): void {
    const { ir } = this.own;
    const [slot, users] = [this.frame.slotAt(address), ir.usersOf(address)];
    if (slot === undefined || !users[0]) return;
    const destructors = users.filter((user) => DESTRUCTOR.test(user.call?.callee ?? ""));
    // In `f(c ? a : b)` it has two first uses.
    if (!this.beginMovable(address, slot, users, users[0].before))
      for (const user of users)
        if (!destructors.includes(user)) user.before.push(probe("begin", slot));
    for (const last of destructors.length > 0 ? destructors : [call])
      this.end(slot, ir.afterReturn(last));
  }

  /** Lets the run choose its address, if the first of its users always comes before the others. */
  private beginMovable(
    address: string,
    slot: number,
    [first, ...others]: readonly Instruction[],
    lines: string[],
  ): boolean {
    if (!first || !this.flow.dominates(first, others)) return false;
    this.own.ir.undefine(address);
    lines.push(`${address} = ${probe("beginMovable", slot)}`);
    return true;
  }

  private end(slot: number, lines: string[]): void {
    this.frame.addLiveFlag(slot);
    lines.push(probe("end", slot));
  }
}
