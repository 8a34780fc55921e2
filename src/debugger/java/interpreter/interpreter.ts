// Works out `toString()` and simple views from javac's bytecode, so that they need no JVM. It only
// reads the recording, and gives up at whatever it does not know. A test holds it to the JVM.
import { attempt } from "../../../moldable/reflect.js";
import { ACCESS, signatureOf, type ClassFile } from "../bytecode/class-file.js";
import type { Reference } from "../bytecode/constant-pool.js";
import { isBetween, OP, sizeOf, type Instruction } from "../bytecode/instructions.js";
import type { JavaRecording } from "../recording.js";
import { JavaObject, type Value } from "../values.js";
import { ClassFiles, isDefaultMethod, type Routine } from "./class-files.js";
import { Activation } from "./instructions.js";
import { bounded, callOn, callStatic, textOfPrimitive } from "./library.js";
import {
  Builder,
  fromOperand,
  intOf,
  Thrown,
  toOperand,
  unsupported,
  type Operand,
} from "./operands.js";

const MAX = { instructions: 300_000, depth: 100, arrayLength: 10_000 };
const TO_STRING = { name: "toString", descriptor: "()Ljava/lang/String;" };
const INT_ARRAY = 10;

/** A method's result, or why there is none. */
export type Interpreted = { readonly value: Value } | "throws" | "needs a JVM";

/** Interprets methods on the objects of the step at which a recording stands. */
export class Interpreter {
  private readonly files: ClassFiles;
  private budget = 0;
  private depth = 0;
  /** What a `void` method prints. */
  private out: Builder | undefined;
  /** The tables that javac makes for a switch on an enum, which no recording holds. */
  private readonly switchTables = new Map<string, Operand>();

  constructor(private readonly recording: JavaRecording) {
    this.files = new ClassFiles(recording.classes);
  }

  /** The result of a method that takes nothing, or what it prints if it is `void`. */
  call(object: JavaObject, name: string): Interpreted {
    [this.budget, this.depth] = [MAX.instructions, 0];
    this.switchTables.clear();
    try {
      const descriptor = this.files.descriptorOf(object.shape.className, name);
      this.out = descriptor === "()V" ? new Builder() : undefined;
      const result = this.invoke(object, descriptor ? { name, descriptor } : unsupported(), []);
      const value = this.out?.text ?? result;
      return typeof value === "string" || value instanceof JavaObject ? { value } : "needs a JVM";
    } catch (error) {
      return error instanceof Thrown ? "throws" : "needs a JVM";
    }
  }

  /** Whether an object is a record that has no `toString()` but the one that javac makes. */
  hasGeneratedText({ shape }: JavaObject): boolean {
    if (shape.kind !== "record") return false;
    const routine = attempt(() => this.files.method(shape.className, TO_STRING), undefined);
    const second = routine?.code.instructions[1];
    if (!routine || !second) return !routine;
    const isDynamic = second.op === OP.invokedynamic;
    return isDynamic && routine.type.pool.nameAndType(second.operand).name === "toString";
  }

  private readonly stringify = (value: Operand): string => {
    if (value instanceof Builder) return value.text;
    if (!(value instanceof JavaObject)) return textOfPrimitive(value);
    const text = this.invoke(value, TO_STRING, []);
    return typeof text === "string" ? text : unsupported();
  };

  private invoke(target: Operand, method: Omit<Reference, "owner">, values: Operand[]): Operand {
    if (target === null) throw new Thrown();
    if (this.budget-- < 0 || (target instanceof JavaObject && target.isMock)) return unsupported();
    const shape = target instanceof JavaObject ? target.shape : undefined;
    const own = shape && this.files.method(shape.className, method);
    if (!own) return callOn(target, method, values, this.stringify);
    // A superclass in the JDK may have the method too, and then that one counts.
    const isInDoubt = isDefaultMethod(own) && (shape.kind !== "object" || shape.isPartial);
    return isInDoubt ? unsupported() : this.run(own, target, values);
  }

  /** Values and results are as a recording has them. Only inside a method are they operands. */
  private run(routine: Routine, self: Operand, values: readonly Operand[]): Operand {
    const { type, member, code, indexes } = routine;
    const { parameters, result } = signatureOf(member.descriptor);
    const variables = parameters.flatMap((each, index) =>
      new Array<Operand>(sizeOf(each)).fill(toOperand(values[index] ?? null, each)),
    );
    const call = new Activation(member.access & ACCESS.static ? variables : [self, ...variables]);
    if (this.depth++ > MAX.depth) return unsupported();
    try {
      for (let next = 0; this.budget-- > 0;) {
        const instruction = code.instructions[next++] ?? unsupported();
        if (isBetween(instruction.op, OP.ireturn, OP.return))
          return fromOperand(call.pop(), result);
        const target = this.execute(instruction, call, type);
        if (target !== undefined) next = indexes.get(target) ?? unsupported();
      }
      return unsupported();
    } catch (error) {
      // A handler may catch it.
      if (code.handlers.length > 0) return unsupported();
      throw error;
    } finally {
      this.depth--;
    }
  }

  private execute(instruction: Instruction, call: Activation, type: ClassFile): number | undefined {
    const { op, operand } = instruction;
    const { pool } = type;
    const push = (value: Operand): undefined => void call.stack.push(value);
    switch (op) {
      case OP.ldc:
      case OP.ldc_w:
        return push(pool.stringOrInt(operand) ?? unsupported());
      case OP.getfield:
        return push(this.field(call.pop(), pool.reference(operand)));
      case OP.getstatic:
        return push(this.staticField(pool.reference(operand)));
      case OP.putstatic: {
        const field = pool.reference(operand);
        if (!isSwitchTable(field)) return unsupported();
        return void this.switchTables.set(field.owner + field.name, call.pop());
      }
      case OP.new:
        return push(
          pool.className(operand) === "java.lang.StringBuilder" ? new Builder() : unsupported(),
        );
      case OP.newarray:
        return push(operand === INT_ARRAY ? newArray(call.pop(), 0) : unsupported());
      case OP.anewarray:
        return push(newArray(call.pop(), null));
      case OP.instanceof:
        return push(Number(this.isInstance(call.pop(), pool.className(operand))));
      case OP.checkcast: {
        const value = call.stack.at(-1) ?? null;
        const fits = value === null || this.isInstance(value, pool.className(operand));
        return fits ? undefined : unsupported();
      }
      default:
        if (!isBetween(op, OP.invokevirtual, OP.invokedynamic)) return call.execute(instruction);
    }
    const { parameters, result } = signatureOf(pool.nameAndType(operand).descriptor);
    const values = call.stack
      .splice(call.stack.length - parameters.length)
      .map((value, index) => fromOperand(value, parameters[index] ?? ""));
    const answer =
      op === OP.invokedynamic
        ? this.dynamic(type, operand, values)
        : this.dispatch(op, pool.reference(operand), call, values);
    return result === "V" ? undefined : push(toOperand(answer, result));
  }

  private dispatch(op: number, method: Reference, call: Activation, values: Operand[]): Operand {
    const named = this.files.method(method.owner, method);
    if (op === OP.invokestatic) {
      if (!named) return callStatic(method, values, this.stringify);
      const isEnum = named.type.access & ACCESS.enum;
      return isEnum && method.name === "values" && values.length === 0
        ? this.constantsOf(named.type)
        : this.run(named, null, values);
    }
    const target = call.pop();
    const isFixed = op === OP.invokespecial || (named && named.member.access & ACCESS.private);
    if (!isFixed || target === null || target instanceof Builder)
      return this.invoke(target, method, values);
    return named ? this.run(named, target, values) : unsupported();
  }

  /** What javac leaves to the JVM: `+` on strings, and the `toString()` of a record. */
  private dynamic(type: ClassFile, constant: number, values: Operand[]): string {
    const { name } = type.pool.nameAndType(constant);
    const [self] = values;
    if (name === "toString" && self instanceof JavaObject && self.shape.kind === "record") {
      const parts = self.fields().map(([field, value]) => `${field}=${this.stringify(value)}`);
      return bounded(`${self.className}[${parts.join(", ")}]`);
    }
    if (name !== "makeConcatWithConstants") return unsupported();
    const [recipe = "", ...constants] = type
      .bootstrapArguments(constant)
      .map((index) => type.pool.literal(index));
    const parts = recipe.split("").map((unit) => {
      if (unit === "\u0001") return this.stringify(values.shift() ?? null);
      return unit === "\u0002" ? constants.shift() : unit;
    });
    return bounded(parts.join(""));
  }

  private field(object: Operand | undefined, field: Reference): Operand {
    if (object === null) throw new Thrown();
    if (!(object instanceof JavaObject) || object.cells.length === 0) return unsupported();
    const owner = this.files.ownerOf(field);
    const index = object.shape.fields.findIndex(
      (each) => each.name === field.name && each.owner === owner,
    );
    return index < 0 ? unsupported() : toOperand(object.at(index), field.descriptor);
  }

  private staticField(field: Reference): Operand {
    const { owner, name } = field;
    if (owner === "java.lang.System" && name === "out") return this.out ?? unsupported();
    if (!isSwitchTable(field))
      return this.field(this.recording.history.statics.get(this.files.ownerOf(field) ?? ""), field);
    if (!this.switchTables.has(owner + name)) {
      const initialiser = this.files.method(owner, { name: "<clinit>", descriptor: "()V" });
      this.run(initialiser ?? unsupported(), null, []);
    }
    return this.switchTables.get(owner + name) ?? unsupported();
  }

  private constantsOf({ name: owner, fields }: ClassFile): Operand[] {
    return fields
      .filter(({ access }) => access & ACCESS.enum)
      .map(
        ({ name, descriptor }) => this.staticField({ owner, name, descriptor }) ?? unsupported(),
      );
  }

  /** It knows the program's classes, and of the JDK's only some that a value plainly has. */
  private isInstance(value: Operand, className: string): boolean {
    const { classes } = this.recording;
    const shape = value instanceof JavaObject ? value.shape : undefined;
    if (value === null) return false;
    if (value instanceof JavaObject && value.isMock) return unsupported();
    if (classes.lineage(className).length > 0 && shape?.kind !== "opaque")
      return classes.lineage(shape?.className ?? "").some(({ name }) => name === className);
    const isPlainly =
      className === (shape?.className ?? PLAIN_CLASSES[typeof value]) ||
      (className === "java.util.List" && /^java\.util\.\w+List$/.test(shape?.className ?? ""));
    return isPlainly || unsupported();
  }
}

const PLAIN_CLASSES: Record<string, string> = {
  string: "java.lang.String",
  number: "java.lang.Integer",
  boolean: "java.lang.Boolean",
};

function isSwitchTable({ name }: Reference): boolean {
  return name.startsWith("$SwitchMap$");
}

function newArray(length: Operand, item: Operand): Operand[] {
  return intOf(length) > MAX.arrayLength ? unsupported() : new Array(intOf(length)).fill(item);
}
