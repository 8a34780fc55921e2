import { ByteReader, u2, u4 } from "./bytes.js";
import { attributeOf, readAttributes, writeAttributes } from "./class-file.js";
import { TooLarge, type ConstantPool } from "./constant-pool.js";
import { readInstructions, relocate, type Instruction } from "./instructions.js";
import { handlerFrame, readFrames, writeFrames, type StackFrame } from "./stack-map.js";

/** A stretch of code in which a local variable has a value. */
export interface Scope {
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly type: string;
  readonly slot: number;
}

/** What a method's code gains beside the code around its instructions. */
export interface Additions {
  /** Runs once, before all else. */
  readonly prologue: readonly number[];
  /** Gets any exception that would leave the method, but for one from the call of `super(…)`. */
  readonly handler?: { readonly constructedAt: number; readonly code: readonly number[] };
  readonly extraSlots: number;
}

const EXTRA_STACK = 5;

/** The body of a method. Code can be put around its instructions, and all offsets then follow. */
export class Code {
  readonly slots: number;
  readonly instructions: readonly Instruction[];
  readonly handlers: readonly { from: number; to: number; at: number; type: number }[];
  /** The line that begins at an offset. */
  readonly lines: ReadonlyMap<number, number>;
  readonly scopes: readonly Scope[];
  private readonly maxStack: number;
  private readonly length: number;
  private readonly frames: readonly StackFrame[];

  constructor(
    reader: ByteReader,
    private readonly pool: ConstantPool,
  ) {
    this.maxStack = reader.u2();
    this.slots = reader.u2();
    this.length = reader.s4();
    this.instructions = readInstructions(reader.take(this.length));
    this.handlers = reader.list(() => ({
      from: reader.u2(),
      to: reader.u2(),
      at: reader.u2(),
      type: reader.u2(),
    }));
    const tables = { attributes: readAttributes(reader, pool) };
    const lines = attributeOf(tables, "LineNumberTable");
    this.lines = new Map(lines?.list(() => [lines.u2(), lines.u2()] as const));
    const scopes = attributeOf(tables, "LocalVariableTable");
    this.scopes = scopes?.list(() => readScope(scopes, pool)) ?? [];
    const frames = attributeOf(tables, "StackMapTable");
    this.frames = frames ? readFrames(frames) : [];
  }

  /** The new content of the method's Code attribute. Throws `TooLarge` if it does not fit. */
  toBytes({ prologue, handler, extraSlots }: Additions): Uint8Array {
    const { pool } = this;
    const { starts, positions } = this.layOut(prologue.length);
    const moved = (offset: number): number => starts.get(offset) as number;
    const exactly = (offset: number): number => positions.get(offset) as number;
    const end = moved(this.length);
    const body = this.instructions.flatMap((each) => [
      ...each.before,
      ...relocate(each, exactly(each.at), moved),
      ...each.after,
    ]);
    const code = [...prologue, ...body];

    const handlers = this.handlers.map(({ from, to, at, type }) => [
      moved(from),
      moved(to),
      moved(at),
      type,
    ]);
    const frames = this.frames.map((frame) => ({ ...frame, at: moved(frame.at) }));
    if (handler) {
      const guard = (from: number, to: number, isBeforeSuper: boolean): void => {
        handlers.push([from, to, code.length, 0]);
        frames.push(handlerFrame(code.length, pool.addClass("java.lang.Throwable"), isBeforeSuper));
        code.push(...handler.code);
      };
      const superCall = this.instructions.findLast(({ at }) => at < handler.constructedAt);
      if (superCall) guard(moved(0), moved(superCall.at), true);
      guard(moved(handler.constructedAt), end, false);
    }
    if (code.length > 0xffff) throw new TooLarge();

    // The JVM words its stack traces and its NullPointerExceptions by these two tables.
    const fromStart = (offset: number): number => offset && moved(offset);
    const lines = [...this.lines].map(([offset, line]) => [fromStart(offset), line]);
    const scopes = this.scopes.map(({ from, to, name, type, slot }) => [
      fromStart(from),
      moved(to) - fromStart(from),
      pool.addText(name),
      pool.addText(type),
      slot,
    ]);
    const attributes = Object.entries({
      LineNumberTable: table(lines),
      LocalVariableTable: table(scopes),
      StackMapTable: writeFrames(frames, exactly),
    }).map(([name, bytes]) => ({ name, bytes: Uint8Array.from(bytes) }));
    return Uint8Array.from([
      ...u2(this.maxStack + EXTRA_STACK),
      ...u2(this.slots + extraSlots),
      ...u4(code.length),
      ...code,
      ...table(handlers),
      ...writeAttributes(attributes, pool),
    ]);
  }

  /** For each old offset, where the code before its instruction starts, and where that itself stands. */
  private layOut(next: number): Record<"starts" | "positions", Map<number, number>> {
    const [starts, positions] = [new Map<number, number>(), new Map<number, number>()];
    for (const each of this.instructions) {
      starts.set(each.at, next);
      const position = next + each.before.length;
      positions.set(each.at, position);
      next = position + relocate(each, position, () => position).length + each.after.length;
    }
    return { starts: starts.set(this.length, next), positions };
  }
}

function readScope(reader: ByteReader, pool: ConstantPool): Scope {
  const from = reader.u2();
  const to = from + reader.u2();
  return {
    from,
    to,
    name: pool.text(reader.u2()),
    type: pool.text(reader.u2()),
    slot: reader.u2(),
  };
}

function table(rows: readonly number[][]): number[] {
  return [rows.length, ...rows.flat()].flatMap(u2);
}
