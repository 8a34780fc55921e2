import posix from "path-browserify";
import { isOwn, SourceError } from "../../program.js";
import type { ExportGetters } from "../compile/compile.js";
import type { ModuleRequest } from "../compile/links.js";
import { pathToFileURL, providedAs, STAND_INS } from "../provided/catalogue.js";
import type { Coroutine } from "./coroutines.js";
import { ModuleExports, ObjectExports, ProvidedExports, type Exports } from "./exports.js";
import { NOT_OFFERED, offering, refusing } from "./refusals.js";
import type { LinkedModule } from "./linker.js";
import type { Run } from "./run.js";

/** One module in one run. */
interface Instance {
  readonly exports: Exports;
  /** A getter for each name that it imports. */
  readonly imports: object;
  /** What it imports. */
  readonly dependencies: readonly string[];
  /** Those that are evaluated before it. */
  readonly prerequisites: readonly string[];
  readonly awaitsAtTop: boolean;
  /** Evaluates it. */
  readonly body: Coroutine;
  hasBegun?: boolean;
  /** Is there while it, or a module that it imports, waits at its top level. */
  pending?: Promise<unknown>;
  failure?: { readonly error: unknown };
}

/** Makes fresh instances of a program's modules for one run, and evaluates each once. */
export class Loader {
  /** The `import.meta` of each module inherits from this, so that Vitest can add its `env`. */
  readonly sharedMeta: object = Object.create(null);
  private readonly instances = new Map<string, Instance>();
  /** The `module` of the entry. */
  private main: object | undefined;

  constructor(private readonly run: Run) {}

  /** Connects a module to all that it imports, and runs nothing. Throws if a name is not exported. */
  link(file: string): Instance {
    const fresh = new Set(this.instances.has(file) ? [] : [file]);
    for (const each of fresh) {
      const instance = this.instantiate(each);
      this.instances.set(each, instance);
      for (const next of instance.dependencies) if (!this.instances.has(next)) fresh.add(next);
    }
    for (const each of fresh) this.bind(each);
    return this.instanceOf(file);
  }

  /** Evaluates a module after those that it imports. If any of them waits, so must the caller. */
  evaluate(file: string): Promise<unknown> | undefined {
    const instance = this.link(file);
    if (instance.failure) throw instance.failure.error;
    if (instance.hasBegun) return instance.pending;
    instance.hasBegun = true;
    try {
      const awaited = instance.prerequisites.flatMap((each) => this.evaluate(each) ?? []);
      if (awaited.length === 0 && !instance.awaitsAtTop) return void instance.body.next();
      const { coroutines } = this.run;
      return (instance.pending = coroutines.start(function* () {
        for (const promise of awaited) yield* coroutines.await(promise);
        yield* instance.body;
      }));
    } catch (error) {
      instance.failure = { error };
      throw error;
    }
  }

  /** What `require` gives for a file or a provided module. */
  require(file: string): unknown {
    if (this.evaluate(file))
      throw new Error(`${file} awaits at its top level, so it cannot be required.`);
    return this.instanceOf(file).exports.required();
  }

  /** A package with which the debugger serves a provided module. */
  standIn<Exported>(name: string): Exported {
    return this.require(this.run.program.resolutions?.[STAND_INS]?.[name] as string) as Exported;
  }

  hasStandIn(name: string): boolean {
    return Object.hasOwn(this.run.program.resolutions?.[STAND_INS] ?? {}, name);
  }

  /** The getters of what a module imports. */
  importsOf(file: string): object {
    return this.instances.get(file)?.imports ?? {};
  }

  private instanceOf(file: string): Instance {
    return this.instances.get(file) as Instance;
  }

  private instantiate(file: string): Instance {
    const linked = this.run.linker.modules.get(file);
    if (!linked) return this.provide(file);
    const { compiled, sitesBefore, targets } = linked;
    const { probe, coroutines } = this.run;
    const imports = Object.create(null);
    const require = (specifier: string): unknown => this.require(this.targetOf(specifier, linked));
    const isMain = file === this.run.program.entry;
    const filename = this.run.pathOf(file);
    const dirname = posix.dirname(filename);
    const [id, parent] = isMain ? [".", null] : [filename, this.main];
    const module = { id, path: dirname, exports: {}, filename, parent };
    if (isMain) this.main = module;
    const body = compiled.start.call(compiled.isCommonJs ? module.exports : undefined, {
      ...{ probe, coroutines, sitesBefore, imports, module, exports: module.exports },
      meta: {
        __proto__: this.sharedMeta,
        url: pathToFileURL(filename).href,
        filename,
        dirname,
        main: isMain,
      },
      require: Object.assign(offering("require", require, probe), { main: this.main }),
      importLater: (specifier) => this.importLater(String(specifier), linked),
    });
    const getters = body.next().value as ExportGetters;
    const requests = compiled.requests.filter(({ isLazy }) => !isLazy);
    const targetOf = ({ specifier }: ModuleRequest): string => targets.get(specifier) as string;
    const exports = compiled.isCommonJs
      ? new ObjectExports(() => module.exports)
      : new ModuleExports(
          getters,
          requests,
          (request) => this.instanceOf(targetOf(request)).exports,
        );
    const dependencies = requests.map(targetOf);
    const prerequisites = requests.filter(({ isInPlace }) => !isInPlace).map(targetOf);
    const { awaitsAtTop } = compiled;
    return { exports, imports, dependencies, prerequisites, awaitsAtTop, body };
  }

  private provide(name: string): Instance {
    const { run } = this;
    const exports = new ProvidedExports((key) =>
      refusing(`${key} of ${name}`, run.probe, NOT_OFFERED),
    );
    function* body(): Coroutine<void> {
      yield exports.provide(providedAs(name)?.make(run) ?? refusing(name, run.probe));
    }
    return {
      exports,
      imports: {},
      dependencies: [],
      prerequisites: [],
      awaitsAtTop: false,
      body: body(),
    };
  }

  private bind(file: string): void {
    const { compiled, targets } = this.run.linker.modules.get(file) ?? {};
    for (const { specifier, line, imports, mayBeType } of compiled?.requests ?? []) {
      for (const [from, to] of imports) {
        const { exports } = this.instanceOf(targets?.get(specifier) as string);
        const get =
          this.run.program.vitest && isOwn(file)
            ? exports.propertyOf(from)
            : exports.getterOf(from);
        if (!get && to === mayBeType && !/\.m?js$/i.test(file)) continue;
        if (!get) throw new SourceError(file, line, `"${specifier}" does not export ${from}`);
        Object.defineProperty(this.instanceOf(file).imports, to, { get, enumerable: true });
      }
    }
  }

  private importLater(specifier: string, importer: LinkedModule): Promise<unknown> {
    const { coroutines, loop } = this.run;
    const loaded = new coroutines.Promise((resolve) => loop.timers.functions.setImmediate(resolve));
    return loaded.then(() => {
      const file = this.targetOf(specifier, importer);
      const all = (): object => this.instanceOf(file).exports.all();
      return this.evaluate(file)?.then(all) ?? all();
    });
  }

  /** Where a `require` or an `import()` leads. A package may well try one that is not installed. */
  private targetOf(specifier: string, { compiled, targets }: LinkedModule): string {
    const target = targets.get(specifier);
    if (typeof target === "string") return target;
    if (target && /^(there is no file|".*" is neither)/.test(target.reason)) {
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
        code: "MODULE_NOT_FOUND",
      });
    }
    const reason = `${compiled.file} works out the name "${specifier}" as it runs; import it by a plain text instead`;
    return this.run.probe.refuse(
      target?.file === compiled.file ? target.reason : (target?.message ?? reason),
    );
  }
}
