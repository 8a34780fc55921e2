// Finds what a call names: one of the program's functions, or one of the library's that a watch knows.
import { InputError } from "../../../input/input-error.js";
import { UnknownName } from "../../recording/language.js";
import { partsOfName } from "../debug-info/names.js";
import type { Context } from "./context.js";
import { libraryFunction } from "./library/functions.js";
import { search } from "./library/iterators.js";
import type { Library } from "./library/library.js";
import type { Operators } from "./operators.js";
import { methodsNamed, type Candidate, type Overloads } from "./overloads.js";
import type { Names } from "./scope.js";
import { missingMember, type Typed } from "./typed.js";

/** With `using namespace std`, these compete with the program's own functions of that name. */
const ALSO_IN_LIBRARY =
  /^(abs|min|max|pow|sqrt|round|floor|ceil|size|count|find|distance|swap|to_string|toupper|tolower|strlen)$/;

export class FunctionCalls {
  constructor(
    private readonly context: Context,
    private readonly scope: Names,
    private readonly library: Library,
    private readonly overloads: Overloads,
    private readonly operators: Operators,
  ) {}

  ofMethod(self: Typed, qualified: string, values: readonly Typed[], text: string): Typed {
    const [className, name] = partsOfName(qualified);
    const base = className && this.scope.globals.type(className, this.scope.surroundings);
    const isOfBase = base && self.type.isKindOf(base);
    const methods = isOfBase
      ? methodsNamed(base, name).map(nonVirtual)
      : methodsNamed(self.type, qualified);
    if (methods.length > 0) return this.callBest(name, methods, self, values, text);
    const known = this.library.method(self, qualified, values, text);
    if (known) return known;
    if (!self.type.class || self.type.class.place) throw missingMember(self, `${qualified}()`);
    throw new InputError(`a watch cannot call this ${name}() of a ${self.type.plain.name}`);
  }

  /** @param self `*this`, on which a member function is called. */
  ofFunction(
    qualified: string,
    self: Typed | undefined,
    values: readonly Typed[],
    text: string,
  ): Typed {
    const { globals, surroundings, owner } = this.scope;
    const [className, name] = partsOfName(qualified);
    const named = className ? globals.type(className, surroundings) : owner;
    const methods = named ? methodsNamed(named, name) : [];
    if (methods.length > 0) {
      const object = named && owner?.isKindOf(named) ? self : undefined;
      return this.callBest(
        name,
        className ? methods.map(nonVirtual) : methods,
        object,
        values,
        text,
      );
    }
    const functions = globals
      .overloads(qualified, surroundings)
      .filter(({ qualifier }) => !ALSO_IN_LIBRARY.test(qualified) || this.sees(qualifier, name))
      .map((each) => ({ function: each, namespace: each.qualifier }));
    if (functions.length > 0) return this.callBest(name, functions, undefined, values, text);
    const known = this.callLibrary(qualified.replace(/^std::/, ""), values, text);
    if (known) return known;
    if (className || ALSO_IN_LIBRARY.test(name))
      throw new InputError(`a watch cannot call this ${qualified}()`);
    throw new UnknownName(`${qualified}()`);
  }

  /** Whether a name of some namespace needs no qualifier here. */
  private sees(namespace: string, name: string): boolean {
    const { qualifiers } = this.scope.surroundings;
    return qualifiers.includes(namespace) || this.context.sources.uses(namespace, name);
  }

  private callLibrary(name: string, values: readonly Typed[], text: string): Typed | undefined {
    const { context, operators } = this;
    if (name.startsWith("get<")) return this.library.get(name, values, text);
    if (name !== "find" && name !== "count") return libraryFunction(context, name, values, text);
    const equals = (item: Typed, wanted: Typed): (() => boolean) =>
      operators.condition(operators.binary("==", item, wanted, text));
    return search(context, name, values, equals, text);
  }

  private callBest(
    name: string,
    candidates: readonly Candidate[],
    self: Typed | undefined,
    values: readonly Typed[],
    text: string,
  ): Typed {
    const matches = this.overloads.matches(candidates, self, values);
    const isOpen = !candidates[0]?.owner && ALSO_IN_LIBRARY.test(name);
    if (matches.length > 0) return this.overloads.call(name, text, matches, isOpen);
    if (
      self?.type.isConst &&
      candidates.every((each) => !each.function.isConst && !each.function.isStatic)
    )
      throw new InputError(`${name}() is not const, but ${self.text} is`);
    throw new InputError(
      `no ${name} takes (${values.map(({ type }) => type.plain.name).join(", ")}) here`,
    );
  }
}

/** `Base::move()` is not looked up in the vtable. */
function nonVirtual(candidate: Candidate): Candidate {
  return { ...candidate, function: { ...candidate.function, slot: undefined } };
}
