// The probes that announce writes, so that the recorder need not compare every object at every step.
import { u2 } from "../bytecode/bytes.js";
import { attributeOf, signatureOf } from "../bytecode/class-file.js";
import type { Reference } from "../bytecode/constant-pool.js";
import { isBetween, load, OP, sizeOf, type Instruction } from "../bytecode/instructions.js";
import { box, call } from "./calls.js";
import { ANYWHERE, lendsParameter, lendsReceiver, mayKeep, mayWrite, placeOf } from "./library.js";
import type { Method } from "./method.js";
import { declarerOf, isOwnCode, type ProgramClasses } from "./program-classes.js";
import { SpareSlots } from "./spare-slots.js";

/** In place of an array's index. */
const A_FIELD = -1;

const ANNOTATIONS = "RuntimeVisibleAnnotations";

/** The type that each instruction from iastore on stores. */
const ELEMENTS = ["I", "J", "F", "D", "Ljava/lang/Object;", "I", "I", "I"];

/** Puts probes at a method's writes. Returns the slots that they need. */
export function announceWrites(method: Method, classes: ProgramClasses): number {
  const { type, code } = method;
  const { pool } = type;
  const spare = new SpareSlots(code);

  const announceCall = ({ op, before, after }: Instruction, target: Reference): void => {
    if (isOwnCode(target, classes)) return;
    if (target.owner === "org.mockito.MockitoAnnotations")
      return void after.push(...call(pool, "Recorder.wroteAnything"));
    if (/^java\.util\.(Locale|TimeZone)$/.test(target.owner) && target.name === "setDefault")
      return void after.push(...call(pool, "Recorder.wroteDefaults"));
    const { parameters } = signatureOf(target.descriptor);
    const isReceiverLent = op !== OP.invokestatic && lendsReceiver(target);
    const lent = [...parameters.keys()].filter((i) => lendsParameter(target, parameters[i] ?? ""));
    if (!isReceiverLent && lent.length === 0) return;
    const lend = (slots: number[]): number[] => {
      const argument = (i: number, type = parameters[i]): number[] =>
        type ? [...load(type, slots[i] ?? 0), ...box(pool, type)] : [OP.aconst_null];
      const place = placeOf(target.name, parameters);
      return [
        ...(isReceiverLent ? [OP.dup, ...argument(0), ...call(pool, "Recorder.lend", place)] : []),
        ...lent.flatMap((i) => [
          ...argument(i),
          OP.aconst_null,
          ...call(pool, "Recorder.lend", ANYWHERE),
          ...(mayKeep(target) ? [...argument(i), ...call(pool, "Recorder.entrust")] : []),
        ]),
      ];
    };
    before.push(...spare.setAside(parameters, lend));
    after.unshift(...call(pool, "Recorder.returned", lent.length + Number(isReceiverLent)));
  };

  if (followsInjection(method, classes))
    code.instructions[0]?.before.unshift(...call(pool, "Recorder.wroteAnything"));
  for (const instruction of code.instructions) {
    const { op, operand, before, after } = instruction;
    if (isBetween(op, OP.iastore, OP.sastore)) {
      const element = ELEMENTS[op - OP.iastore] as string;
      before.push(...spare.setAside([element], () => [OP.dup2, ...call(pool, "Recorder.writes")]));
    } else if (mayWriteUnfinished(instruction, method)) {
      if (!writesOnlyItselfEarly(method)) after.push(...call(pool, "Recorder.wroteAnything"));
    } else if (op === OP.putfield) {
      const { descriptor } = pool.reference(operand);
      before.push(
        ...spare.setAside([descriptor], () => [OP.dup, ...call(pool, "Recorder.writes", A_FIELD)]),
      );
    } else if (op === OP.putstatic) {
      const field = pool.reference(operand);
      const declarer = declarerOf(field, classes);
      // Reading the field initialises its class, as writing it would.
      const read = [
        OP.getstatic,
        ...u2(operand),
        sizeOf(field.descriptor) === 2 ? OP.pop2 : OP.pop,
      ];
      if (declarer) before.push(...read, ...call(pool, "Recorder.writesStatic", declarer.name));
    } else if (isBetween(op, OP.invokevirtual, OP.invokeinterface)) {
      announceCall(instruction, pool.reference(operand));
    } else if (op === OP.invokedynamic) {
      const target = type.lambdaTarget(operand);
      if (target && !isOwnCode(target, classes) && mayWrite(target))
        after.push(OP.dup, ...call(pool, "Recorder.mayWrite"));
    }
  }
  return spare.count;
}

/** Whether JUnit calls a method, and may have filled fields before, such as those marked `@Mock`. */
function followsInjection({ type, member }: Method, classes: ProgramClasses): boolean {
  const annotations = attributeOf(member, ANNOTATIONS);
  if (!annotations?.u2() || !type.pool.text(annotations.u2()).startsWith("Lorg/junit/"))
    return false;
  return [...classes.values()].some(({ fields }) =>
    fields.some((field) => attributeOf(field, ANNOTATIONS)),
  );
}

/** Before `super(…)`, a constructor may set its object's fields, but must not hand that object to a probe. */
function mayWriteUnfinished(
  { op, at, operand }: Instruction,
  { type, constructedAt }: Method,
): boolean {
  return (
    op === OP.putfield && at < constructedAt && type.pool.reference(operand).owner === type.name
  );
}

/** Until then, `this` serves only for those writes and for the call itself. */
function writesOnlyItselfEarly(method: Method): boolean {
  const early = method.code.instructions.filter(({ at }) => at < method.constructedAt);
  const writes = early.filter((each) => mayWriteUnfinished(each, method));
  return early.filter(({ op }) => op === OP.aload_0).length === writes.length + 1;
}
