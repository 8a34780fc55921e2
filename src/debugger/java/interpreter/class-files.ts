// The program's class files, as a recording holds them.
import { ACCESS, attributeOf, ClassFile, type Member } from "../bytecode/class-file.js";
import { Code } from "../bytecode/code.js";
import type { Reference } from "../bytecode/constant-pool.js";
import type { Classes } from "../classes.js";

/** A method that is ready to be interpreted. */
export interface Routine {
  readonly type: ClassFile;
  readonly member: Member;
  readonly code: Code;
  /** The index of the instruction at each offset. */
  readonly indexes: ReadonlyMap<number, number>;
}

/** A class file as a description holds it. */
export function encodeClassFile(type: ClassFile): string {
  return btoa(Array.from(type.toBytes(), (byte) => String.fromCharCode(byte)).join(""));
}

/** Finds methods as the JVM does. It reads a class when that is first needed. */
export class ClassFiles {
  private readonly files = new Map<string, ClassFile>();
  private readonly routines = new Map<string, Routine | undefined>();

  constructor(private readonly classes: Classes) {}

  /** The method that a class declares or inherits from a class of the program. */
  method(className: string, { name, descriptor }: Omit<Reference, "owner">): Routine | undefined {
    const key = `${className}.${name}${descriptor}`;
    if (!this.routines.has(key)) {
      const found = this.lineage(className).flatMap((type) =>
        type.methods
          .filter((member) => member.name === name && member.descriptor === descriptor)
          .flatMap((member) => routineOf(type, member) ?? []),
      );
      // Which of several interfaces wins is left to the JVM.
      const isInDoubt = found.length > 1 && isDefaultMethod(found[0] as Routine);
      this.routines.set(key, isInDoubt ? undefined : found[0]);
    }
    return this.routines.get(key);
  }

  /** The descriptor of a method that takes nothing. */
  descriptorOf(className: string, name: string): string | undefined {
    return this.lineage(className)
      .flatMap(({ methods }) => methods)
      .find((each) => each.name === name && each.descriptor.startsWith("()"))?.descriptor;
  }

  /** The class that declares a field, which code may name by one of its subclasses. */
  ownerOf({ owner, name }: Reference): string | undefined {
    return this.lineage(owner).find(({ fields }) => fields.some((it) => it.name === name))?.name;
  }

  private lineage(className: string): ClassFile[] {
    return this.classes.lineage(className).map(({ name, classFile = "" }) => {
      const file =
        this.files.get(name) ??
        new ClassFile(Uint8Array.from(atob(classFile), (byte) => byte.charCodeAt(0)));
      this.files.set(name, file);
      return file;
    });
  }
}

/** Whether a method has its body in an interface. */
export function isDefaultMethod({ type }: Routine): boolean {
  return (type.access & ACCESS.interface) !== 0;
}

function routineOf(type: ClassFile, member: Member): Routine | undefined {
  const attribute = attributeOf(member, "Code");
  if (!attribute) return undefined;
  const code = new Code(attribute, type.pool);
  return { type, member, code, indexes: new Map(code.instructions.map(({ at }, i) => [at, i])) };
}
