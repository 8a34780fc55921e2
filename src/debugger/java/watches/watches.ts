import { InputError } from "../../../input/input-error.js";
import type { Frame, Location } from "../frame.js";
import type { Jvm } from "../jvm.js";
import { textOf } from "../text.js";
import { evaluateInJvm } from "./compiled.js";
import { Evaluator } from "./evaluate.js";
import { parse, type Expression } from "./parse.js";
import { Unsure } from "./unsure.js";

/** The name that an expression begins with, where that can only be a variable, a field or a package. */
const FIRST_NAME =
  /^[\s(!]*(?!super\b|int\b|long\b|char\b|byte\b|short\b|double\b|float\b|boolean\b|void\b)(\p{Ll}[\p{ID_Continue}$]*)\s*[.[]/u;

/** Works out watches and conditions: from the recording where that is sure to be Java's answer, and else by javac. */
export class Watches {
  /** A condition is tested at many steps. */
  private readonly parsed = new Map<string, Expression | undefined>();
  private readonly runaways = new Map<string, InputError>();

  constructor(private readonly jvm: Jvm) {}

  /** An expression's value, and the cell that it comes from if that is known. */
  locate(frame: Frame, text: string): Location {
    const expression = this.parse(text);
    const firstName = expression ? undefined : FIRST_NAME.exec(text)?.[1];
    try {
      // Many watches are out of scope at most steps, and javac need not be asked for that.
      if (firstName) frame.resolve(firstName);
      if (expression) return new Evaluator(frame).locate(expression);
    } catch (error) {
      if (!(error instanceof Unsure)) throw error;
      if (!this.jvm.isAvailable && error.withoutJvm) throw error.withoutJvm;
    }
    return { value: evaluateInJvm(text, frame, this.jvm) };
  }

  holds(frame: Frame, condition: string): boolean {
    // One that runs away would do so for seconds at each of its steps.
    if (this.runaways.has(condition)) throw this.runaways.get(condition);
    try {
      const { value } = this.locate(frame, condition);
      if (typeof value === "boolean") return value;
      throw new InputError(`${textOf(value)} is neither true nor false`);
    } catch (error) {
      if (error instanceof InputError && /run away\?$/.test(error.message))
        this.runaways.set(condition, error);
      throw error;
    }
  }

  private parse(text: string): Expression | undefined {
    if (!this.parsed.has(text)) this.parsed.set(text, parse(text));
    return this.parsed.get(text);
  }
}
