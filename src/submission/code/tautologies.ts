// Conditions whose form alone shows that they hold.
import { conditionOf } from "./contracts.js";
import type { Method } from "./method.js";
import type { Syntax } from "./syntax.js";

const INVARIANT = /invariant|^repOk$|^checkRep$/i;
const NEVER_NEGATIVE = /(\.|->)(size\(\)|length(\(\))?)$/;
const OPPOSITES: Record<string, string> = { "==": "!=", "===": "!==", "<": ">=", "<=": ">" };
const EQUALITY = /^(assertEquals|(ASSERT|EXPECT)_EQ)$/;
const MATCHER = /^(toBe|toEqual)$/;

/** Whether a method is named as an invariant, and can only answer true. */
export function isEmptyInvariant({ name, nodes }: Method): boolean {
  if (!INVARIANT.test(name) || nodes.some((node) => node.kind === "throw" || conditionOf(node)))
    return false;
  const answers = nodes.filter(({ kind }) => kind === "return");
  return answers.length > 0 && answers.every(({ children }) => isAlwaysTrue(children[0]));
}

/** Whether the form of a condition alone shows that it holds. */
export function isAlwaysTrue(condition: Syntax | undefined): boolean {
  const node = condition?.bare;
  if (node?.kind !== "binary") return /^(true|1)$/.test(node?.text ?? "");
  const [left, sign = "", right] = [node.part("left"), node.operator, node.part("right")];
  if (!left || !right) return false;
  if (sign === "&&") return isAlwaysTrue(left) && isAlwaysTrue(right);
  if (sign === "||") return isAlwaysTrue(left) || isAlwaysTrue(right) || leaveNoGap(left, right);
  if (/^!==?$/.test(sign)) return left.text === "this" && /^(null|nullptr|NULL)$/.test(right.text);
  if (sign === ">=" && right.text === "0")
    return /^(call|member)$/.test(left.kind) && NEVER_NEGATIVE.test(left.compact);
  return /^(===?|<=|>=)$/.test(sign) && left.compact === right.compact && !left.text.includes("(");
}

/** Whether one of two comparisons of the same thing must hold, as in `x >= 0 || x <= 39`. */
function leaveNoGap(one: Syntax, other: Syntax): boolean {
  const areAlike = (role: "left" | "right"): boolean =>
    one.part(role)?.compact === other.part(role)?.compact;
  const [sign = "", otherSign = ""] = [one.operator, other.operator];
  if (one.kind !== "binary" || other.kind !== "binary" || !areAlike("left")) return false;
  if (areAlike("right")) return OPPOSITES[sign] === otherSign || OPPOSITES[otherSign] === sign;
  const gap = Number(one.part("right")?.text) - Number(other.part("right")?.text);
  if (/^>=?$/.test(sign) && /^<=?$/.test(otherSign)) return gap < 0;
  if (/^<=?$/.test(sign) && /^>=?$/.test(otherSign)) return gap > 0;
  return /^!=/.test(sign) && /^!=/.test(otherSign) && Math.abs(gap) > 0;
}

/** Whether a node is an assertion that holds whatever the program does. */
export function cannotFail(node: Syntax): boolean {
  if (isAlwaysTrue(conditionOf(node))) return true;
  const [one, other] = comparedBy(node);
  return !!one && one.compact === other?.compact && /^(true|false|\d+)$/.test(one.text);
}

/** The two values that a test says are equal. */
function comparedBy(node: Syntax): Syntax[] {
  if (EQUALITY.test(node.callee ?? "")) return node.arguments.slice(-2);
  const expectation = MATCHER.test(node.callee ?? "") && node.part("function")?.part("object");
  if (!expectation || expectation.callee !== "expect") return [];
  return [...expectation.arguments, ...node.arguments];
}
