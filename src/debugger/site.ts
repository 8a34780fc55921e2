/** The variables that can be named at some place, innermost first. */
export interface Names {
  /** The function's own parameters and variables. */
  readonly local: readonly string[];
  /** Those of the functions and the module around it. */
  readonly outer: readonly string[];
  /**
   * The function's parameters, where its first step can name other variables too. One that takes
   * its argument apart is a list of names.
   */
  readonly parameters?: readonly (string | readonly string[])[];
}

/** A place in the source at which a step can be. */
export interface Site {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  /** Where in the line the code begins and ends, counted from 0. */
  readonly columns: readonly [from: number, to: number];
  /** The function that it is in, such as `Token.move`. */
  readonly owner: string;
  /** A `return` has its value ready; at an `end`, a function or module is over without one. */
  readonly kind: "statement" | "return" | "end" | "resume";
  readonly names: Names;
  /**
   * A `round` is passed in each round of a loop, so a breakpoint on its line prefers it. A `loop` comes
   * before the rounds of a loop that has no test, and takes their place when there are none. A `call` is
   * the first on a later line of a long expression, or a field's plain initialiser, and only a breakpoint stops at it. Nothing stops
   * at a `later call` of that line.
   */
  readonly role?: "loop" | "round" | "call" | "later call";
}

/** The number that a trace has for a throw. It is no site: a throw is where its frame last was. */
export const THROW = 0;

/** The parts of a function's name, such as `Token.move`, `new Token`, `Token::move` or `Token::Token`. */
export function partsOf(owner: string): { type?: string; name: string; isConstructor: boolean } {
  const made = /^new (.+)/.exec(owner)?.[1];
  if (made) return { type: made, name: owner, isConstructor: true };
  const [, type, name = owner] = /^(.+?)(?:\.|::)(.*)$/s.exec(owner) ?? [];
  return { type, name, isConstructor: owner.includes("::") && name === type?.replace(/<.*/, "") };
}

/** The words of an expression that could be variables. */
export function wordsOf(expression: string): string[] {
  return [...new Set(expression.match(/(?<![\p{ID_Continue}$]|[^.]\.)[\p{ID_Continue}$]+/gu))];
}
