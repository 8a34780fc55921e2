// Whether a field or a method that an instruction names is the program's own, or a library's.
import { attributeOf, type ClassFile } from "../bytecode/class-file.js";
import type { Reference } from "../bytecode/constant-pool.js";

/** The program's classes, by name. */
export type ProgramClasses = ReadonlyMap<string, ClassFile>;

/** The class that declares a field, if that is one of the program's. */
export function declarerOf(
  { owner, name }: Reference,
  classes: ProgramClasses,
): ClassFile | undefined {
  return lineage(owner, classes).find(({ fields }) => fields.some((each) => each.name === name));
}

/** Whether a call surely leads to code with probes. An abstract method might be a method reference. */
export function isOwnCode(
  { owner, name, descriptor }: Reference,
  classes: ProgramClasses,
): boolean {
  return lineage(owner, classes)
    .flatMap(({ methods }) => methods)
    .some(
      (each) => each.name === name && each.descriptor === descriptor && attributeOf(each, "Code"),
    );
}

/** A class and its superclasses, as far as they are the program's. */
function lineage(name: string, classes: ProgramClasses): ClassFile[] {
  const type = classes.get(name);
  return type ? [type, ...lineage(type.parents[0] ?? "", classes)] : [];
}
