import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { ancestor, simple } from "acorn-walk";
import MagicString from "magic-string";
import { parseSnippet, stripTypes } from "../../input/strip-types.js";
import { evaluate } from "./evaluate.js";
import { TimeBudget } from "./time-budget.js";

/** What typed code can refer to, beside `self` and `this`. */
export interface Scope {
  readonly values: Readonly<Record<string, unknown>>;
  /** TypeScript declarations that come before the code. */
  readonly helpers: string;
}

const CHECK = "$checkTime";

/** Typed TypeScript as a function of `self`. It yields its last expression, and cannot loop for ever. */
export function compile(code: string, { values, helpers }: Scope): (self: unknown) => unknown {
  const isObjectLiteral = /^\s*\{.*\}\s*$/s.test(code) && !code.includes(";");
  const { code: script, tree: program } = parseSnippet(isObjectLiteral ? `(${code})` : code);
  const body = new MagicString(script);
  addTimeChecks(program, body);
  const last = program.body.at(-1);
  if (last?.type === "ExpressionStatement") body.prependRight(last.start, "return ");

  const keyword = awaitsAtTop(program) ? "async function" : "function";
  // The code has a block of its own, so that it may declare a name that the scope also has.
  const text = `${stripTypes(helpers)}\nreturn ${keyword} (self) {{${body}\n}}`;
  const run = evaluate(text, { ...values, [CHECK]: new TimeBudget().check }) as (
    self: unknown,
  ) => unknown;
  return (self) => run.call(self, self);
}

function addTimeChecks(program: Program, text: MagicString): void {
  const wrap = ({ start, end }: Node, before: string, after: string): void =>
    void text.prependRight(start, before).appendLeft(end, after);
  const inLoop = ({ body }: { body: Node }): void => wrap(body, `{${CHECK}();`, "}");
  const inFunction = ({ body }: FunctionNode): void => {
    if (body.type === "BlockStatement") text.prependRight(body.start + 1, `${CHECK}();`);
    else wrap(body, `(${CHECK}(), `, ")");
  };
  simple(program, {
    WhileStatement: inLoop,
    DoWhileStatement: inLoop,
    ForStatement: inLoop,
    ForInStatement: inLoop,
    ForOfStatement: inLoop,
    Function: inFunction,
  });
}

function awaitsAtTop(program: Program): boolean {
  let found = false;
  const note = (_node: Node, _state: unknown, ancestors: AnyNode[]): void => {
    found ||= !ancestors.some(({ type }) => type.includes("Function"));
  };
  ancestor(program, { AwaitExpression: note });
  return found;
}
