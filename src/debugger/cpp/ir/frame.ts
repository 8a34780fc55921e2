// Moves a function's variables off the stack, into a frame that has gaps between them.
import { VOID } from "../debug-info/table.js";
import type { Slot } from "../description.js";
import { GAP } from "../memory/regions.js";
import { operandOf, type Instruction } from "./instruction.js";
import { roundedUp } from "./layout.js";
import type { Declaration, OwnFunction } from "./own-function.js";
import { probe } from "./probes.js";

/** What Clang keeps for itself, to know which destructors are due. */
export const BOOKKEEPING = /^%(cleanup\.|cond-cleanup|exn\.slot|saved_stack|nrvo\d*$)/;

const FRAME = "%bg.frame";

export class FrameLayout {
  readonly slots: Slot[] = [];
  /** The address of the slot for the returned value, unless the caller provides its memory. */
  readonly resultAddress: string | undefined;
  readonly result: number | undefined;
  /** The slot of each variable, by the instruction that declares it. */
  readonly declaredSlots = new Map<Instruction, number>();
  size = GAP;
  takesAddresses = false;
  private readonly slotsByAddress = new Map<string, number>();
  private readonly entry: string[];

  constructor(private readonly own: OwnFunction) {
    const { ir, info, unit } = own;
    this.entry = ir.instructions[0]?.before ?? [];
    this.entry.push(`${FRAME} = ${probe("enter", ir.symbol)}`);
    for (const each of ir.instructions) if (each.opcode === "alloca") this.replaceAlloca(each);
    for (const each of ir.instructions) {
      const declared = own.declarations.get(each);
      if (declared) this.declaredSlots.set(each, this.slotFor(declared, each));
    }
    const provided = ir.parameters.find(({ attributes }) => attributes.includes("sret("));
    if (provided) this.result = this.addIndirect(provided.value, this.entry);
    else if (info.returns !== VOID && ir.returnType !== "void") {
      this.result = this.add({ size: unit.layout.sizeOf(ir.returnType) });
      this.resultAddress = own.compute(this.entry, this.addressOf(this.result));
    }
  }

  /** The slot that has taken the place of an `alloca`. */
  slotAt(address: string): number | undefined {
    return this.slotsByAddress.get(address);
  }

  /** Whether an address is used for more than to load and store. */
  escapes(address: string): boolean {
    return this.own.ir
      .usersOf(address)
      .some(
        (user) =>
          user.address !== address && user.opcode[0] !== "#" && !user.calls("llvm.lifetime."),
      );
  }

  /** For a slot that ends before the call does. */
  addLiveFlag(number: number): void {
    const slot = this.slots[number];
    if (!slot || slot.liveFlag !== undefined) return;
    [slot.liveFlag, this.size] = [this.size, this.size + 4 + GAP];
    this.takesAddresses = true;
  }

  add(slot: Omit<Slot, "offset">, alignment = 8): number {
    const offset = roundedUp(this.size, Math.max(alignment, 8));
    this.size = roundedUp(offset + slot.size, 4) + GAP;
    return this.slots.push({ ...slot, offset }) - 1;
  }

  private addressOf(slot: number): string {
    return `getelementptr inbounds i8, ptr ${FRAME}, i32 ${this.slots[slot]?.offset}`;
  }

  private slotFor({ address, variable, isIndirect, offset }: Declaration, at: Instruction): number {
    const { own } = this;
    if (own.variables.has(address))
      return this.slotsByAddress.get(address) ?? this.addIndirect(address, at.after, variable);
    // It is a name in `auto [row, column]`. Behind `auto&`, the whole is known once it is bound.
    const binding = isIndirect ? own.firstStoreTo(address) : undefined;
    const whole = binding ? operandOf(binding.parts[0]).value : address;
    const lines = (binding ?? at).after;
    const part = own.compute(lines, `getelementptr inbounds i8, ptr ${whole}, i32 ${offset}`);
    return this.addIndirect(part, lines, variable);
  }

  private addIndirect(address: string, lines: string[], variable?: number): number {
    const slot = this.add({ size: 4, variable, isIndirect: true });
    lines.push(`store ptr ${address}, ptr ${this.own.compute(lines, this.addressOf(slot))}`);
    return slot;
  }

  private replaceAlloca(alloca: Instruction): void {
    const { own } = this;
    const { result = "", parts } = alloca;
    if (BOOKKEEPING.test(result)) return;
    const size = own.unit.layout.sizeOf(parts[0] ?? "");
    if (parts.length > 2) {
      const total = own.compute(alloca.before, `mul ${parts[1]}, ${size}`);
      alloca.text = probe("alloca", total);
      return;
    }
    // An object with a single member is passed as that member.
    const member = own.ir.usersOf(result).find((user) => user.result?.startsWith("%coerce.dive"));
    const stored = own.firstStoreTo(result) ?? own.firstStoreTo(member?.result);
    const argument = own.ir.parameters.findIndex(({ value }) => stored?.locals[0] === value);
    const slot = this.add(
      {
        size,
        variable: own.variables.get(result),
        isIndirect: own.indirect.has(result) || undefined,
        argument: argument < 0 ? undefined : argument,
      },
      Number(operandOf(parts[1]).value),
    );
    this.slotsByAddress.set(result, slot);
    this.takesAddresses ||= own.variables.has(result) && this.escapes(result);
    alloca.text = this.addressOf(slot);
  }
}
