// How the exports of one module become the imports of another. A binding is a getter, so it is live.
import { isObject } from "../../../moldable/reflect.js";
import type { ExportGetters } from "../compile/compile.js";
import type { ModuleRequest } from "../compile/links.js";
import { isMissing } from "./refusals.js";

type Getter = () => unknown;

/** What one module offers others. */
export abstract class Exports {
  private namespace: object | undefined;

  /** The getter of an export, or for `*` of them all. */
  getterOf(name: string, asked = new Set<Exports>()): Getter | undefined {
    return name === "*" ? () => this.all() : this.find(name, asked);
  }

  /** The same as Vitest reads it, which sees a spy, and takes a missing export for `undefined`. */
  propertyOf(name: string): Getter | undefined {
    return this.getterOf(name);
  }

  /** What `import * as` gives. */
  all(): object {
    const entryFor = (name: string): [string, PropertyDescriptor] => [
      name,
      { get: this.getterOf(name), enumerable: true, configurable: true },
    ];
    const names = (): string[] => this.names(new Set()).filter((name) => this.getterOf(name));
    return (this.namespace ??= Object.create(null, {
      ...Object.fromEntries(names().sort().map(entryFor)),
      [Symbol.toStringTag]: { value: "Module" },
    }));
  }

  /** What `require` gives. */
  abstract required(): unknown;

  abstract names(asked: Set<Exports>): string[];

  protected abstract find(name: string, asked: Set<Exports>): Getter | undefined;
}

/** The exports of an ES module: its own, and those that it passes on. */
export class ModuleExports extends Exports {
  constructor(
    private readonly own: ExportGetters,
    private readonly requests: readonly ModuleRequest[],
    private readonly exportsFor: (request: ModuleRequest) => Exports,
  ) {
    super();
  }

  override propertyOf(name: string): Getter {
    return () => (name === "*" ? this.all() : Reflect.get(this.all(), name));
  }

  required(): unknown {
    return this.all();
  }

  names(asked: Set<Exports>): string[] {
    if (asked.has(this)) return [];
    asked.add(this);
    const passedOn = this.requests.flatMap((request) =>
      request.reexports.flatMap(([, to]) =>
        to === "*" ? this.exportsFor(request).names(asked) : to,
      ),
    );
    return [...Object.keys(this.own), ...passedOn];
  }

  protected find(name: string, asked: Set<Exports>): Getter | undefined {
    if (Object.hasOwn(this.own, name)) return this.own[name];
    for (const request of this.requests) {
      const named = request.reexports.find(([, to]) => to === name);
      if (named) return this.exportsFor(request).getterOf(named[0]);
    }
    if (name === "default" || asked.has(this)) return undefined;
    asked.add(this);
    const getters = this.requests
      .filter(({ reexports }) => reexports[0]?.[1] === "*")
      .map((request) => this.exportsFor(request))
      // CommonJS answers to any name, so it is asked last.
      .sort((a, b) => Number(a instanceof ObjectExports) - Number(b instanceof ObjectExports))
      .map((theirs) => theirs.getterOf(name, asked));
    return getters.find(Boolean);
  }
}

/** The exports of CommonJS, which are known only once they have run. */
export class ObjectExports extends Exports {
  constructor(readonly required: () => unknown) {
    super();
  }

  names(): string[] {
    const exported = this.required();
    return ["default", ...(isObject(exported) ? Object.keys(exported) : [])];
  }

  protected find(name: string): Getter {
    return () => {
      const exported = this.required() as Record<string, unknown> | undefined;
      if (name === "default" && !(exported?.__esModule && "default" in exported)) return exported;
      return exported?.[name];
    };
  }
}

/** The exports of a provided module. As in Node, a name keeps the value that it had at first. */
export class ProvidedExports extends ObjectExports {
  private exported: unknown;
  private first: PropertyDescriptorMap = {};
  private sealed: object | undefined;

  constructor(private readonly missing: (name: string) => unknown) {
    super(() => this.exported);
  }

  provide(exported: unknown): void {
    this.exported = exported;
    this.first = Object.getOwnPropertyDescriptors(exported);
  }

  /** No spy can change it, and a name that is not offered is refused as in a named import. */
  override all(): object {
    return (this.sealed ??= new Proxy(Object.seal(super.all()), {
      get: (all, key) => (isMissing(all, key) ? this.find(key)() : Reflect.get(all, key)),
    }));
  }

  protected override find(name: string): Getter {
    const current = super.find(name);
    return () => {
      const value = this.first[name]?.value ?? current();
      return value !== undefined || name in Object(this.exported) ? value : this.missing(name);
    };
  }
}
