import { simpleName, type JavaClass } from "./description.js";

type OwnedMethod = JavaClass["methods"][number] & { readonly owner: string };

/** The program's classes, as its recording describes them. */
export class Classes {
  private readonly byName: ReadonlyMap<string, JavaClass>;
  private readonly lineages = new Map<string, JavaClass[]>();

  constructor(all: readonly JavaClass[]) {
    this.byName = new Map(all.map((type) => [type.name, type]));
  }

  /** A class or an array as the program's source names it. */
  simpleName(className: string): string {
    const [, brackets = "", element = className] = /^(\[+)L(.*);$/.exec(className) ?? [];
    const written = this.byName.get(element)?.simpleName;
    return written ? written + "[]".repeat(brackets.length) : simpleName(className);
  }

  /** A class and what it inherits from, as far as those are the program's. Superclasses come first. */
  lineage(name: string): readonly JavaClass[] {
    const known = this.lineages.get(name);
    if (known) return known;
    const names = new Set([name]);
    for (const each of names) names.add(this.byName.get(each)?.parents[0] ?? each);
    for (const each of names)
      for (const parent of this.byName.get(each)?.parents ?? []) names.add(parent);
    const lineage = [...names].flatMap((each) => this.byName.get(each) ?? []);
    this.lineages.set(name, lineage);
    return lineage;
  }

  /** The method that a call on an object of some class runs, if that is the program's. */
  method(className: string, name: string, arity: number): OwnedMethod | undefined {
    return this.methods(className, name, arity)[0];
  }

  /** All that a class declares or inherits under one name, with so many parameters. */
  methods(className: string, name: string, arity: number): OwnedMethod[] {
    return this.lineage(className).flatMap(({ name: owner, methods }) =>
      methods
        .filter((method) => method.name === name && method.arity === arity)
        .map((method) => ({ ...method, owner })),
    );
  }

  /** Whether a class extends one of a library, whose fields are not described. */
  hasLibraryBase(className: string): boolean {
    const base = this.byName.get(className)?.parents[0];
    return base === undefined
      ? !/^java\.lang\.(Object|Enum|Record)$/.test(className)
      : this.hasLibraryBase(base);
  }

  /** Whether a field or method of a class has a type that can hold a boxed number. */
  hasBox(className: string, member: string): boolean {
    return this.lineage(className).some(({ boxes }) => boxes?.includes(member));
  }
}

/** A class and those that it is written in, innermost first. */
export function enclosing(className: string): string[] {
  const outer = /^(.+)\$[^$.]+$/.exec(className)?.[1];
  return [className, ...(outer ? enclosing(outer) : [])];
}
