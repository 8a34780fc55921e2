// The instructions that need nothing but a call's own stack and variables.
import { ByteReader } from "../bytecode/bytes.js";
import { isBetween, OP, type Instruction } from "../bytecode/instructions.js";
import { JavaObject } from "../values.js";
import {
  intOf,
  isSame,
  itemsOf,
  Thrown,
  toOperand,
  unsupported,
  within,
  type Operand,
} from "./operands.js";

/** The instructions beside those of `OP`, which are all that probes need. */
// prettier-ignore
const OTHER_OP = {
  iconst_m1: 2, iconst_0: 3, iconst_5: 8, iload_0: 26, iaload: 46, saload: 53,
  ineg: 116, i2c: 146, ifle: 158, if_icmple: 164, arraylength: 190,
};

/** The element types of the instructions from iaload on. A byte array may also hold booleans. */
const ELEMENTS = ["I", "J", "F", "D", "L;", "B", "C", "S"];

/** iadd, isub, imul, idiv and irem. */
const ARITHMETIC: Record<number, (a: number, b: number) => number> = {
  96: (a, b) => a + b,
  100: (a, b) => a - b,
  104: Math.imul,
  108: (a, b) => a / b,
  112: (a, b) => a % b,
};

/** The stack and the variables of one call. A long or a double takes one place on this stack. */
export class Activation {
  readonly stack: Operand[] = [];

  constructor(private readonly variables: Operand[]) {}

  pop(): Operand {
    return this.stack.pop() ?? null;
  }

  /** Carries out an instruction. Gives the offset to go on at, if it jumps. */
  execute(instruction: Instruction): number | undefined {
    if (instruction.targets.length > 0) return this.jump(instruction);
    const { op, operand, bytes } = instruction;
    const { variables } = this;
    if (isBetween(op, OP.istore, OP.astore_3)) variables[operand] = this.pop();
    else if (isBetween(op, OP.iastore, OP.sastore)) this.storeItem();
    else if (op === OP.pop) this.pop();
    else if (op === OP.iinc && bytes.length === 3)
      variables[operand] = (intOf(variables[operand]) + signed(bytes[2] ?? 0, 8)) | 0;
    else this.stack.push(this.resultOf(instruction));
    return undefined;
  }

  private resultOf({ op, operand }: Instruction): Operand {
    if (op === OP.aconst_null) return null;
    if (isBetween(op, OTHER_OP.iconst_m1, OTHER_OP.iconst_5)) return op - OTHER_OP.iconst_0;
    if (op === OP.bipush || op === OP.sipush) return signed(operand, op === OP.bipush ? 8 : 16);
    if (isBetween(op, OP.iload, OP.aload_3))
      return this.variables[op < OTHER_OP.iload_0 ? operand : (op - OTHER_OP.iload_0) % 4] ?? null;
    if (isBetween(op, OTHER_OP.iaload, OTHER_OP.saload))
      return toOperand(this.loadItem(), ELEMENTS[op - OTHER_OP.iaload] ?? "");
    if (op === OP.dup) return this.stack.at(-1) ?? null;
    if (op === OTHER_OP.ineg) return -intOf(this.pop()) | 0;
    if (op === OTHER_OP.i2c) return intOf(this.pop()) & 0xffff;
    if (op === OTHER_OP.arraylength) return lengthOf(this.pop());
    const operation = ARITHMETIC[op] ?? unsupported();
    const [b, a] = [intOf(this.pop()), intOf(this.pop())];
    if (!Number.isFinite(operation(a, b))) throw new Thrown();
    return operation(a, b) | 0;
  }

  private loadItem(): Operand {
    const [index, array] = [this.pop(), this.pop()];
    const at = within(index, lengthOf(array));
    return array instanceof JavaObject ? array.at(at) : (itemsOf(array)[at] ?? null);
  }

  /** Only an array that the code has made can be written. */
  private storeItem(): void {
    const [item, index, array] = [this.pop(), this.pop(), this.pop()];
    if (!Array.isArray(array)) return unsupported();
    array[within(index, array.length)] = item;
  }

  private jump({ op, targets, bytes }: Instruction): number | undefined {
    if (op !== OP.tableswitch && op !== OP.lookupswitch)
      return this.isTaken(op) ? targets[0] : undefined;
    const [key, count] = [intOf(this.pop()), targets.length - 1];
    const size = op === OP.tableswitch ? 8 + 4 * count : 8 * count;
    const table = new ByteReader(Uint8Array.from(bytes.slice(bytes.length - size)));
    const numbers = table.list(() => table.s4(), size / 4);
    const index =
      op === OP.tableswitch
        ? key - (numbers[0] ?? 0)
        : numbers.findIndex((number, at) => at % 2 === 0 && number === key) / 2;
    return (index >= 0 ? targets[index + 1] : undefined) ?? targets[0];
  }

  private isTaken(op: number): boolean {
    if (op === OP.goto || op === OP.goto_w) return true;
    if (op === OP.ifnull || op === OP.ifnonnull)
      return (this.pop() === null) === (op === OP.ifnull);
    if (op > OTHER_OP.if_icmple) return isSame(this.pop(), this.pop()) === (op === OP.if_acmpeq);
    const b = op > OTHER_OP.ifle ? intOf(this.pop()) : 0;
    const a = intOf(this.pop());
    return [a === b, a !== b, a < b, a >= b, a > b, a <= b][(op - OP.ifeq) % 6] as boolean;
  }
}

function lengthOf(array: Operand): number {
  return array instanceof JavaObject ? array.itemCount : itemsOf(array).length;
}

function signed(number: number, bits: number): number {
  return (number << (32 - bits)) >> (32 - bits);
}
