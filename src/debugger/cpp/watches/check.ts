// Gives each part of an expression its meaning and its type, as a compiler does.
import { InputError } from "../../../input/input-error.js";
import { UnknownName } from "../../recording/language.js";
import { partsOfName } from "../debug-info/names.js";
import type { Type } from "../debug-info/types.js";
import { SIZE } from "../values/basic-types.js";
import { isPlace, type Operand, type Place } from "../values/operand.js";
import { Construction } from "./construction.js";
import type { Context } from "./context.js";
import { FunctionCalls } from "./function-calls.js";
import { Library } from "./library/library.js";
import { NOT_FOUND } from "./library/strings.js";
import { Operators } from "./operators.js";
import { methodsNamed, Overloads, type Candidate } from "./overloads.js";
import { parse, type Expression, type Vocabulary } from "./parse.js";
import type { Names } from "./scope.js";
import { computed, missingMember, type Typed } from "./typed.js";

export class Checker implements Vocabulary {
  private readonly calls: FunctionCalls;
  private readonly overloads: Overloads;
  readonly operators: Operators;

  constructor(
    private readonly context: Context,
    private readonly scope: Names = context.scope,
  ) {
    const library = new Library(context);
    this.overloads = new Overloads(context, (text, of) => this.checkDefault(text, of));
    this.operators = new Operators(context, library, this.overloads);
    this.calls = new FunctionCalls(context, scope, library, this.overloads, this.operators);
  }

  typeNamed(name: string): Type | undefined {
    const { globals, surroundings } = this.scope;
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
      `${name} is a macro that has parameters, several meanings or an #if around it, so a watch cannot use it`,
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
      case "object":
        return new Construction(this.context, this.overloads).of(
          node.type.plain,
          node.values.map((value) => this.check(value)),
          text,
        );
      case "sizeof": {
        const value = "text" in node.of ? this.check(node.of) : undefined;
        const { size, name } = value?.type ?? (node.of as Type);
        if (size === 1 && value && !value.isLvalue && this.context.sources.haveC)
          throw new InputError(`in C, ${value.text} may be an int; write its type instead`);
        if (size === 0) throw new InputError(`the size of ${name} is not known`);
        return computed(SIZE, text, () => BigInt(size));
      }
    }
  }

  /** It sees none of the caller's variables. */
  private checkDefault(text: string, { owner, namespace = "" }: Candidate): Typed {
    const {
      globals,
      surroundings: { unit },
    } = this.scope;
    const surroundings = globals.surroundingsIn(owner?.class?.name ?? namespace, owner, unit);
    const checker = new Checker(this.context, {
      globals,
      surroundings,
      owner,
      variables: new Map(),
    });
    return checker.check(parse(text, checker));
  }

  /** A variable, then a member of `this`, then what lies around the function. */
  private named(name: string): Typed | undefined {
    const { scope } = this;
    const variable = scope.variables.get(name);
    if (variable) return this.variable(name, variable);
    if (scope.isUncaptured?.(name)) return undefined;
    const self = this.self();
    const member = self && this.dataMember(self, name, name);
    const global = member ? undefined : scope.globals.value(name, scope.surroundings);
    if (/^(std::)?string::npos$/.test(name)) return computed(SIZE, name, () => NOT_FOUND);
    return member ?? (global && this.variable(name, global.operand));
  }

  private unknown(name: string): never {
    const { globals, surroundings, owner } = this.scope;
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
    return { type: type.withoutReference, text, isLvalue: true, run };
  }

  /** `*this`. A lambda may have captured the object itself. */
  private self(): Typed | undefined {
    const { context } = this;
    const variable = this.scope.variables.get("this");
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
    const { globals, surroundings } = this.scope;
    const own = this.dataMember(of, name, text);
    const isQualified = of.type.class && name.includes("::");
    const shared = isQualified
      ? globals.value(name, surroundings)
      : globals.memberOf(of.type, name);
    const found = own ?? (shared && this.variable(text, shared.operand));
    if (found) return found;
    if (methodsNamed(of.type, name).length > 0)
      throw new InputError(`${name} is a function; to call it, write ${name}()`);
    throw missingMember(of, name);
  }

  /** The name may say which base is meant, as in `Piece::colour`. */
  private dataMember(object: Typed, qualified: string, text: string): Typed | undefined {
    const { context } = this;
    const [base, name] = partsOfName(qualified);
    const owner = base ? this.scope.globals.type(base, this.scope.surroundings) : object.type;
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
      return this.calls.ofMethod(this.check(callee.of), callee.name, values, text);
    if (callee.kind === "name" && !this.named(callee.name))
      return this.calls.ofFunction(callee.name, this.self(), values, text);
    const called = this.operators.overloaded("()", this.check(callee), values, text);
    if (called) return called;
    throw new InputError(`a watch cannot call ${callee.text}`);
  }
}
