// Choices name a class by its file and name, which outlast a change to the code as its id does not.
import { groupBy } from "../../moldable/collections.js";
import type { Classifier } from "../model.js";

/** The key of a class, or of its member with a name. A planned class has no file. */
export function keyOf(box: Pick<Classifier, "file" | "owner" | "name">, member?: string): string {
  const { file = "", owner, name } = box;
  return `${file}:${owner ? `${owner}.` : ""}${name}${member ? ` ${member}` : ""}`;
}

/** Whether a key is that of a class, or of one of its members. */
export function isKeyIn(box: Pick<Classifier, "file" | "owner" | "name">, key: string): boolean {
  return `${key} `.startsWith(`${keyOf(box)} `);
}

/** Turns a stored key into today's. A class that left its file is the only one of its name. */
export function keysAmong(classes: readonly Classifier[]): (key: string) => string {
  const byName = groupBy(classes, (box) => keyOf({ ...box, file: "" }));
  return (key) => {
    const [, file, name = "", member] = /^([^:]*)(:[^ ]*)(?: (.*))?$/.exec(key) ?? [];
    const [only, ...others] = byName.get(name) ?? [];
    return only && others.length === 0 && only.file !== file ? keyOf(only, member) : key;
  };
}
