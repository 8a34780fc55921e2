// In the debugger's inspector, the first step of a path is an expression: a variable or a watch.
import type { Path, Step } from "../moldable/presenting/presentation.js";
import { parseScoped } from "./board/scopes.js";

/** What the locals call a function's result, and an exception. No variable can have these names. */
export const [RETURNS, THROWN] = ["(returns)", "(thrown)"] as const;

const ASSIGNABLE = /^(?!this$).*[\p{ID_Continue}$\]]$/u;

/** The step that opens the value of an expression. */
export function stepTo(expression: string): Step {
  return { view: "Locals", keys: [expression] };
}

/** The expression that a path begins with. */
export function expressionIn([first]: Path): string | undefined {
  return first && "keys" in first ? first.keys[0] : undefined;
}

/** The name of the variable or field that a path ends in, if it ends in one. */
export function fieldAt(path: Path): string | undefined {
  const last = path.at(-1);
  if (!last || path.length === 1)
    return parseScoped(expressionIn(path) ?? "").code.match(ASSIGNABLE)?.[0];
  if ("ask" in last) return last.ask === "getter" ? last.text : undefined;
  return "keys" in last && last.view === "Raw" ? last.keys[0] : undefined;
}
