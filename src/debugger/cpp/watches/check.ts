// Gives each part of an expression its meaning and its type, as a compiler does.
import { InputError } from "../../../input/input-error.js";
import { UnknownName } from "../../recording/language.js";
import type { Type } from "../debug-info/types.js";
import { SIZE } from "../values/basic-types.js";
import { isPlace, type Operand, type Place } from "../values/operand.js";
import { Library, NOT_FOUND } from "./library.js";
import { Operators } from "./operators.js";
import { methodsNamed, Overloads, type Candidate } from "./overloads.js";
import type { Expression, Vocabulary } from "./parse.js";
import { computed, type Context, type Typed } from "./typed.js";

/** With `using namespace std`, these compete with the program's own functions of that name. */
const ALSO_IN_LIBRARY =
  /^(abs|min|max|pow|sqrt|round|floor|ceil|size|count|distance|swap|to_string)$/;

export class Checker implements Vocabulary {
  private readonly library: Library;
  private readonly overloads: Overloads;
  readonly operators: Operators;

  constructor(private readonly context: Context) {
    this.library = new Library(context);
    this.overloads = new Overloads(context);
    this.operators = new Operators(context, this.library, this.overloads);
  }

  typeNamed(name: string): Type | undefined {
    const { globals, surroundings } = this.context.scope;
    const type = globals.type(name, surroundings);
    return type && !this.named(name) ? type : undefined;
  }

  /** A macro may stand in an `#if` that was not taken, so a variable of its name goes first. */
  expansionOf(name: string): string | undefined {
    const { sources } = this.context;
    if (!sources.isMacro(name) || this.named(name)) return undefined;
    const expansion = sources.macro(name);
    if (expansion !== undefined) return expansion;
    throw new InputError(
      `${name} is a macro with parameters or with several meanings, which a watch cannot use`,
    );
  }

  check(node: Expression): Typed {
    const typed = this.meaningOf(node);
    return { ...typed, text: node.text, run: () => this.context.about(node.text, typed.run) };
  }

  private meaningOf(node: Expression): Typed {
    const { operators } = this;
    const { text } = node;
    switch (node.kind) {
      case "literal":
        return { type: node.value.type, text, run: () => node.value };
      case "name":
        return this.named(node.name) ?? this.unknown(node.name);
      case "member":
        return this.member(this.check(node.of), node.name, text);
      case "index":
        return operators.index(this.check(node.of), this.check(node.index), text);
      case "call":
        return this.call(
          node.callee,
          node.values.map((value) => this.check(value)),
          text,
        );
      case "unary":
        return operators.unary(node.operator, this.check(node.of), text);
      case "binary":
        return operators.binary(node.operator, this.check(node.left), this.check(node.right), text);
      case "choice":
        return operators.choice(
          this.check(node.test),
          this.check(node.yes),
          this.check(node.no),
          text,
        );
      case "cast":
        return operators.cast(node.type, this.check(node.of), text, node.isDynamic);
      case "sizeof": {
        const { size, name } = "text" in node.of ? this.check(node.of).type : node.of;
        if (size === 0) throw new InputError(`the size of ${name} is not known`);
        return computed(SIZE, text, () => BigInt(size));
      }
    }
  }

  /** A variable, then a member of `this`, then what lies around the function. */
  private named(name: string): Typed | undefined {
    const { scope } = this.context;
    const variable = scope.variables.get(name);
    if (variable) return this.variable(name, variable);
    const self = this.self();
    const member = self && this.dataMember(self, name, name);
    const global = member ? undefined : scope.globals.value(name, scope.surroundings);
    if (/^(std::)?string::npos$/.test(name)) return computed(SIZE, name, () => NOT_FOUND);
    return member ?? (global && this.variable(name, global.operand));
  }

  private unknown(name: string): never {
    const { globals, surroundings, owner } = this.context.scope;
    const isFunction =
      globals.overloads(name, surroundings).length > 0 ||
      (owner && methodsNamed(owner, name).length > 0);
    throw isFunction
      ? new InputError(`${name} is a function; to call it, write ${name}()`)
      : new UnknownName(name);
  }

  private variable(text: string, operand: Operand): Typed {
    const { type } = operand;
    if (!isPlace(operand)) return { type, text, run: () => operand };
    const run = (): Place => this.context.memory.place(type, operand.address);
    return { type: type.kind === "reference" ? type.target : type, text, isLvalue: true, run };
  }

  /** `*this`. A lambda may have captured the object itself. */
  private self(): Typed | undefined {
    const { context } = this;
    const variable = context.scope.variables.get("this");
    const self = variable && this.variable("this", variable);
    if (self?.type.kind !== "pointer") return self;
    const type = self.type.target;
    return {
      type,
      text: "*this",
      isLvalue: true,
      run: () => context.memory.at(type, Number(context.scalar(self))),
    };
  }

  private member(of: Typed, name: string, text: string): Typed {
    const { globals, surroundings } = this.context.scope;
    const own = this.dataMember(of, name, text);
    const isQualified = of.type.class && name.includes("::");
    const shared = isQualified
      ? globals.value(name, surroundings)
      : globals.memberOf(of.type, name);
    const found = own ?? (shared && this.variable(text, shared.operand));
    if (found) return found;
    if (methodsNamed(of.type, name).length > 0)
      throw new InputError(`${name} is a function; to call it, write ${name}()`);
    throw missing(of, name);
  }

  /** The name may say which base is meant, as in `Piece::colour`. */
  private dataMember(object: Typed, qualified: string, text: string): Typed | undefined {
    const { context } = this;
    const [, base, name = qualified] = /^(.+)::(\w+)$/.exec(qualified) ?? [];
    const owner = base ? context.scope.globals.type(base, context.scope.surroundings) : object.type;
    const member = owner && object.type.isKindOf(owner) ? owner.member(name) : undefined;
    if (!owner || !member) return undefined;
    const isReference = member.type.kind === "reference";
    return {
      type: isReference
        ? member.type.target
        : object.type.isConst
          ? member.type.asConst
          : member.type,
      text,
      isLvalue: true,
      width: member.bitField?.[1],
      run: () =>
        context.memory.member(
          context.memory.asBase(context.place(object), owner) as Place,
          name,
        ) as Place,
    };
  }

  private call(callee: Expression, values: readonly Typed[], text: string): Typed {
    if (callee.kind === "member")
      return this.callMethod(this.check(callee.of), callee.name, values, text);
    if (callee.kind === "name" && !this.named(callee.name))
      return this.callFunction(callee.name, values, text);
    const called = this.operators.overloaded("()", this.check(callee), values, text);
    if (called) return called;
    throw new InputError(`a watch cannot call ${callee.text}`);
  }

  private callMethod(self: Typed, name: string, values: readonly Typed[], text: string): Typed {
    const methods = methodsNamed(self.type, name);
    if (methods.length > 0) return this.callBest(name, methods, self, values, text);
    const known = this.library.method(self, name, values, text);
    if (known) return known;
    if (!self.type.class || self.type.class.place) throw missing(self, `${name}()`);
    throw new InputError(`a watch cannot call this ${name}() of a ${self.type.plain.name}`);
  }

  private callFunction(qualified: string, values: readonly Typed[], text: string): Typed {
    const { globals, surroundings, owner } = this.context.scope;
    const [, className, name = qualified] = /^(.+)::(\w+)$/.exec(qualified) ?? [];
    const named = className ? globals.type(className, surroundings) : owner;
    const methods = named ? methodsNamed(named, name) : [];
    if (methods.length > 0) {
      const self = named && owner?.isKindOf(named) ? this.self() : undefined;
      // `Base::move()` is not looked up in the vtable.
      const direct = methods.map((each) => ({
        ...each,
        function: { ...each.function, slot: undefined },
      }));
      return this.callBest(name, className ? direct : methods, self, values, text);
    }
    const functions = globals
      .overloads(qualified, surroundings)
      .map((each) => ({ function: each }));
    if (functions.length > 0) return this.callBest(name, functions, undefined, values, text);
    const known = this.library.function(qualified.replace(/^std::/, ""), values, text);
    if (known) return known;
    if (className || ALSO_IN_LIBRARY.test(name))
      throw new InputError(`a watch cannot call this ${qualified}()`);
    throw new UnknownName(`${qualified}()`);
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

function missing({ type, text }: Typed, name: string): InputError {
  const isPointer = type.kind === "pointer" || /_ptr$/.test(type.template ?? "");
  if (isPointer) return new InputError(`${text} is a pointer; write ${text}->${name}`);
  return new InputError(`${type.plain.name} has no member ${name}`);
}
