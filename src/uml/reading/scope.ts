import { sharedDepth } from "../paths.js";
import type { Meaning } from "./declaration.js";

/**
 * The names known at one place of a program: a package, a file, a class or a method.
 * Imports are followed only when a name is asked for, so files may be read in any order.
 */
export class Scope {
  private readonly defined = new Map<string, Meaning[]>();
  private readonly imported = new Map<string, () => Meaning | undefined>();
  private readonly opened: (() => Scope | undefined)[] = [];
  private readonly found = new Map<string, readonly Meaning[]>();
  private readonly searching = new Set<string>();

  constructor(
    private readonly outer?: Scope,
    /** Where two classes fit a name, the one nearest to this file is meant. */
    readonly file: string = outer?.file ?? "",
  ) {}

  /** Gives a name a meaning here. */
  define(name: string, meaning: Meaning): Meaning {
    if (!this.defined.get(name)?.push(meaning)) this.defined.set(name, [meaning]);
    return meaning;
  }

  /** Lets a name stand for something that is defined elsewhere. */
  import(name: string, find: () => Meaning | undefined): void {
    this.imported.set(name, find);
  }

  /** Makes all names of another scope known here, as `import board.*` does. */
  open(find: () => Scope | undefined): void {
    this.opened.push(find);
  }

  /** What has been defined under a name in this very scope. */
  definitionsOf(name: string): readonly Meaning[] {
    return this.defined.get(name) ?? [];
  }

  /** The package or namespace at a path below this scope. It is made if it is new. */
  namespace([name, ...rest]: readonly string[]): Scope {
    if (name === undefined) return this;
    const inside = this.definitionsOf(name).find((meaning) => meaning.inside)?.inside;
    if (inside) return inside.namespace(rest);
    const made = new Scope();
    this.define(name, { inside: made });
    return made.namespace(rest);
  }

  /** What a name, plain or qualified, means to code in this scope. */
  lookUp(path: readonly string[], file = this.file): Meaning | undefined {
    // A leading `::` of C++ is an empty first part, and stands for the outermost scope.
    if (path[0] === "")
      return this.outer ? this.outer.lookUp(path, file) : this.lookInside(path.slice(1), file);
    return this.lookInside(path, file) ?? this.outer?.lookUp(path, file);
  }

  /** What a name means here, without asking the scopes around. */
  lookInside([name = "", ...rest]: readonly string[], file = this.file): Meaning | undefined {
    const meanings = nearestFirst(this.meaningsOf(name), file);
    if (rest.length === 0) return meanings.find((each) => each.declaration) ?? meanings[0];
    for (const meaning of meanings) {
      if (meaning.foreign) return { foreign: [...meaning.foreign, ...rest] };
      if (meaning.declaration?.head.kind === "enum" && !meaning.inside) return meaning;
      const inner = meaning.inside?.lookInside(rest, file);
      if (inner) return inner;
    }
    return undefined;
  }

  private meaningsOf(name: string, visited = new Set<Scope>()): readonly Meaning[] {
    const known = this.defined.get(name) ?? this.found.get(name);
    // Files may import each other in a circle.
    if (known || visited.has(this) || this.searching.has(name)) return known ?? [];
    this.searching.add(name);
    visited.add(this);
    const imported = this.imported.get(name)?.();
    const meanings = imported
      ? [imported]
      : this.opened.flatMap((find) => find()?.meaningsOf(name, visited) ?? []);
    this.searching.delete(name);
    if (meanings.length > 0) this.found.set(name, meanings);
    return meanings;
  }
}

function nearestFirst(meanings: readonly Meaning[], file: string): readonly Meaning[] {
  if (meanings.length < 2) return meanings;
  const nearness = (meaning: Meaning): number => sharedDepth(meaning.file ?? "", file);
  return meanings.toSorted((a, b) => nearness(b) - nearness(a));
}
