// The JVM's instructions, as far as probes need them: chapter 6 of its specification.
import { ByteReader, u2, u4 } from "./bytes.js";
import { TooLarge } from "./constant-pool.js";

// prettier-ignore
export const OP = {
  aconst_null: 1, pop: 87, pop2: 88,
  bipush: 16, sipush: 17, ldc: 18, ldc_w: 19, ldc2_w: 20, iload: 21, aload: 25, aload_0: 42, aload_3: 45,
  istore: 54, astore: 58, istore_0: 59, astore_3: 78, iastore: 79, sastore: 86, dup: 89, dup2: 92,
  iinc: 132, ifeq: 153, if_acmpeq: 165, if_acmpne: 166, goto: 167, tableswitch: 170, lookupswitch: 171, ireturn: 172, return: 177,
  getstatic: 178, putstatic: 179, getfield: 180, putfield: 181, invokevirtual: 182, invokespecial: 183,
  invokestatic: 184, invokeinterface: 185, invokedynamic: 186, new: 187, newarray: 188, anewarray: 189,
  athrow: 191, checkcast: 192, instanceof: 193, wide: 196, multianewarray: 197, ifnull: 198,
  ifnonnull: 199, goto_w: 200,
} as const;

/** One instruction, with the code that is to go around it. */
export interface Instruction {
  /** Its offset in the original code. */
  readonly at: number;
  readonly op: number;
  /** The constant or the variable's slot that it names. */
  readonly operand: number;
  /** The offsets that it can jump to. A switch has its default first. */
  readonly targets: readonly number[];
  bytes: readonly number[];
  readonly before: number[];
  readonly after: number[];
}

export function isBetween(op: number, first: number, last: number): boolean {
  return op >= first && op <= last;
}

export function readInstructions(code: Uint8Array): Instruction[] {
  const reader = new ByteReader(code);
  const instructions: Instruction[] = [];
  while (reader.position < code.length) {
    const at = reader.position;
    const isWide = code[at] === OP.wide;
    if (isWide) reader.u1();
    const op = reader.u1();
    const targets = readJumps(op, reader).map((distance) => at + distance);
    const operand = targets.length > 0 ? 0 : readOperand(op, isWide, reader);
    const bytes = [...code.subarray(at, reader.position)];
    instructions.push({ at, op, operand, targets, bytes, before: [], after: [] });
  }
  return instructions;
}

function readJumps(op: number, reader: ByteReader): number[] {
  if (isBetween(op, OP.ifeq, OP.goto) || op === OP.ifnull || op === OP.ifnonnull)
    return [reader.s2()];
  if (op === OP.goto_w) return [reader.s4()];
  if (op !== OP.tableswitch && op !== OP.lookupswitch) return [];
  reader.take(-reader.position & 3);
  const [otherwise, lowestOrCount] = [reader.s4(), reader.s4()];
  if (op === OP.tableswitch) {
    return [otherwise, ...reader.list(() => reader.s4(), reader.s4() - lowestOrCount + 1)];
  }
  const pairs = reader.list(() => ({ key: reader.s4(), distance: reader.s4() }), lowestOrCount);
  return [otherwise, ...pairs.map(({ distance }) => distance)];
}

function readOperand(op: number, isWide: boolean, reader: ByteReader): number {
  if (isBetween(op, OP.istore_0, OP.astore_3)) return (op - OP.istore_0) % 4;
  if (op === OP.bipush || op === OP.ldc || op === OP.newarray) return reader.u1();
  if (isBetween(op, OP.iload, OP.aload) || isBetween(op, OP.istore, OP.astore) || op === OP.iinc) {
    const slot = isWide ? reader.u2() : reader.u1();
    if (op === OP.iinc) reader.take(isWide ? 2 : 1);
    return slot;
  }
  const others: number[] = [
    OP.sipush,
    OP.ldc_w,
    OP.ldc2_w,
    OP.anewarray,
    OP.checkcast,
    OP.instanceof,
    OP.multianewarray,
  ];
  if (!isBetween(op, OP.getstatic, OP.new) && !others.includes(op)) return 0;
  const operand = reader.u2();
  if (op === OP.multianewarray) reader.take(1);
  if (op === OP.invokeinterface || op === OP.invokedynamic) reader.take(2);
  return operand;
}

/** An instruction's bytes at a new offset, from where its jumps reach their targets' new offsets. */
export function relocate(
  { op, bytes, targets }: Instruction,
  at: number,
  moved: (target: number) => number,
): readonly number[] {
  const [first, ...cases] = targets.map((target) => moved(target) - at);
  if (first === undefined) return bytes;
  if (op === OP.goto_w) return [op, ...u4(first)];
  if (op !== OP.tableswitch && op !== OP.lookupswitch) {
    if (Math.abs(first) > 0x7fff) throw new TooLarge();
    return [op, ...u2(first)];
  }
  const isTable = op === OP.tableswitch;
  const table = bytes.slice(isTable ? -8 - 4 * cases.length : -4 - 8 * cases.length);
  cases.forEach((distance, index) =>
    table.splice(8 + index * (isTable ? 4 : 8), 4, ...u4(distance)),
  );
  return [op, ...new Array<number>(-(at + 1) & 3).fill(0), ...u4(first), ...table];
}

/** Pushes a variable of the type with some descriptor. */
export function load(type: string, slot: number): number[] {
  return onSlot(OP.iload, type, slot);
}

/** Pops into a variable of the type with some descriptor. */
export function store(type: string, slot: number): number[] {
  return onSlot(OP.istore, type, slot);
}

/** How many slots a value takes. */
export function sizeOf(type: string): number {
  return type === "J" || type === "D" ? 2 : 1;
}

function onSlot(forInt: number, type: string, slot: number): number[] {
  const op = forInt + (type.length > 1 ? 4 : "JFD".indexOf(type) + 1);
  return slot < 256 ? [op, slot] : [OP.wide, op, ...u2(slot)];
}
