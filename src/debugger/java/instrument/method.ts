import { attributeOf, type ClassFile, type Member } from "../bytecode/class-file.js";
import { Code } from "../bytecode/code.js";
import { OP } from "../bytecode/instructions.js";

/** A method that is being instrumented. */
export interface Method {
  readonly type: ClassFile;
  readonly member: Member;
  readonly code: Code;
  /** The offset from which `this` exists. In a constructor that is after the call of `super(…)`. */
  readonly constructedAt: number;
}

/** A method with its code, unless it is abstract or native. */
export function methodOf(type: ClassFile, member: Member): Method | undefined {
  const attribute = attributeOf(member, "Code");
  if (!attribute) return undefined;
  const code = new Code(attribute, type.pool);
  let unfinished = 1;
  const superCall = code.instructions.find(({ op, operand }) => {
    if (op === OP.new) unfinished++;
    if (op === OP.invokespecial && type.pool.reference(operand).name === "<init>") unfinished--;
    return unfinished === 0;
  });
  return {
    type,
    member,
    code,
    constructedAt: superCall ? superCall.at + superCall.bytes.length : 0,
  };
}

/** Gives a method new code. */
export function replaceCode({ member }: Method, bytes: Uint8Array): void {
  for (const attribute of member.attributes) if (attribute.name === "Code") attribute.bytes = bytes;
}

/** The field that a method does nothing but return, if it is such a getter. */
export function getterField({ type, code, member }: Method): string | undefined {
  const [first, second, ...rest] = code.instructions;
  const isGetter = first?.op === OP.aload_0 && second?.op === OP.getfield && rest.length === 1;
  if (!isGetter || !member.descriptor.startsWith("()")) return undefined;
  const { name, descriptor } = type.pool.reference(second.operand);
  // A char or a byte becomes an int without an instruction.
  return descriptor.length === 1 && member.descriptor !== `()${descriptor}` ? undefined : name;
}
