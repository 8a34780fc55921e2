// The ways in which code states what must hold.
import type { Syntax } from "./syntax.js";

const STATING =
  /^(assert|assertTrue|ASSERT|ASSERT_TRUE|EXPECT_TRUE|REQUIRE|CHECK|Expects|Ensures|requires|ensures?|invariant|(pre|post)condition|checkArgument|checkState)$/;
const REFUSAL =
  /Illegal(Argument|State)|OutOf(Bounds|Range)|NullPointer|Assertion|Contract|RangeError|TypeError|invalid_argument|out_of_range|logic_error/;

/** The condition that a node asserts, if it is an assertion. */
export function conditionOf(node: Syntax): Syntax | undefined {
  if (node.kind === "assert") return node.children[0];
  if (!STATING.test(node.callee ?? "") && node.part("function")?.text !== "assert.ok")
    return undefined;
  // JUnit 4 takes its message first.
  return node.arguments.find(({ kind }) => kind !== "string");
}

/** Whether a node refuses a wrong call by throwing, which is a precondition too. */
export function isGuard(node: Syntax): boolean {
  if (node.kind === "call")
    return /^(requireNonNull|checkNotNull|checkIndex)$/.test(node.callee ?? "");
  return node.kind === "throw" && REFUSAL.test(node.text) && node.enclosing("if") !== undefined;
}
