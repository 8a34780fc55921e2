import type { CallExpression, NewExpression } from "acorn";
import { lastAtMost } from "../../../input/positions.js";
import type { Edits } from "./edits.js";
import type { ParsedModule } from "./parse.js";
import { walk } from "./syntax.js";

/** Where a call names its function, which in `a.b()` is at `b`. */
export function startOfCall(call: CallExpression | NewExpression): number {
  return call.callee.type === "MemberExpression" ? call.callee.property.start : call.start;
}

/** The call at an offset of the edited code, as it was before, without the indentation of its line. */
export function callAt(offset: number, { tree, code }: ParsedModule, edits: Edits): string {
  const calls: CallExpression[] = [];
  walk(tree, (node) => void (node.type === "CallExpression" && calls.push(node)));
  calls.sort((a, b) => startOfCall(a) - startOfCall(b));
  const index = lastAtMost(calls, offset, (call) => edits.offsetOf(startOfCall(call)));
  const { start, end } = calls[index] as CallExpression;
  const column = start - (code.lastIndexOf("\n", start) + 1);
  return code.slice(start, end).replace(new RegExp(`\\r?\\n[ \\t]{0,${column}}`, "g"), "\n");
}
