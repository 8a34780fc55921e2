import { classNameOf, nameOfPrototype, prototypesOf } from "./reflect.js";
import { ownViewsOf } from "./registry.js";
import { fields, stack, table, type View } from "./view.js";

/** What can be learnt about a value's class from the running program. */
export function classView(value: unknown): View {
  return stack("Class", () => {
    const lineage = prototypesOf(value).filter((prototype) => prototype !== Object.prototype);
    return [
      fields("", () => ({
        Name: classNameOf(value),
        Extends: lineage.slice(1).map(nameOfPrototype).join(", ") || undefined,
        Views:
          ownViewsOf(value)
            .map((view) => view.title)
            .join(", ") || undefined,
      })),
      table("Members", () => lineage.flatMap(membersOf), {
        Name: (member) => member.name,
        Kind: (member) => member.kind,
      }),
    ];
  });
}

function membersOf(prototype: object): { name: string; kind: string }[] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name]) => name !== "constructor")
    .map(([name, property]) => ({ name, kind: "value" in property ? "method" : "getter" }));
}
