import { Caller } from "../values/caller.js";
import type { ValueMaker } from "../values/maker.js";
import { isPlace, type Place } from "../values/operand.js";
import type { CppValues } from "../values/presenting.js";
import type { Value } from "../values/value.js";
import { Checker } from "./check.js";
import { Context } from "./context.js";
import { parse } from "./parse.js";
import type { Scope } from "./scope.js";
import { Sources } from "./sources.js";
import type { Typed } from "./typed.js";

/** Works out expressions as C++ does, or refuses them. The program's functions run on a copy of memory. */
export class Watches {
  private readonly maker: ValueMaker;
  private readonly sources: Sources;

  constructor(private readonly values: CppValues) {
    this.maker = values.maker;
    this.sources = new Sources(this.maker.memory.state.description.files);
  }

  evaluate(scope: Scope, text: string): Value {
    const { context, typed } = this.check(scope, text);
    return this.run(context, () => {
      const result = typed.run();
      return context.caller
        ? this.values.fromCopy(context.caller, result)
        : this.maker.valueOf(result);
    });
  }

  holds(scope: Scope, text: string): boolean {
    const { context, checker, typed } = this.check(scope, text);
    return this.run(context, checker.operators.condition(typed));
  }

  /** Where an expression's value is kept, if it is. */
  placeOf(scope: Scope, text: string): Place | undefined {
    const { context, typed } = this.check(scope, text);
    const result = typed.isLvalue ? this.run(context, typed.run) : undefined;
    return result && isPlace(result) && !result.isTemporary ? result : undefined;
  }

  private check(scope: Scope, text: string): { context: Context; checker: Checker; typed: Typed } {
    const context = new Context(this.maker.memory, scope, this.sources);
    const checker = new Checker(context);
    return { context, checker, typed: checker.check(parse(text, checker)) };
  }

  private run<Result>(context: Context, work: () => Result): Result {
    if (!context.needsCopy) return work();
    return context.memory.state.onCopy((copy) => {
      context.caller = new Caller(context.memory, copy);
      return work();
    });
  }
}
