// Contracts and assertions that cannot fail.
import { oneLine } from "../../uml/reading/declaration.js";
import type { Code } from "../code/code.js";
import { conditionOf } from "../code/contracts.js";
import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { placeIn, type Finding, type HintKind } from "./hint.js";

const INVARIANT = /invariant|^repOk$|^checkRep$/i;
const NEVER_NEGATIVE = /(\.|->)(size\(\)|length(\(\))?)$/;
const OPPOSITES: Record<string, string> = { "==": "!=", "===": "!==", "<": ">=", "<=": ">" };

/** An invariant or an assertion that holds whatever the program does. */
export const alwaysTrue: HintKind = {
  kind: "always-true",
  lesson: {
    title: "A contract must be able to fail",
    path: "notebook/ludo/responsibilities#a-contract-must-be-able-to-fail",
  },
  find: (code) => [...emptyInvariants(code), ...emptyAssertions(code)],
};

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
  if (node?.kind !== "binary") return node?.text === "true";
  const [left, sign = "", right] = [node.part("left"), node.operator, node.part("right")];
  if (!left || !right) return false;
  if (sign === "&&") return isAlwaysTrue(left) && isAlwaysTrue(right);
  if (sign === "||") return isAlwaysTrue(left) || isAlwaysTrue(right) || leaveNoGap(left, right);
  if (/^!==?$/.test(sign)) return left.text === "this" && /^(null|nullptr|NULL)$/.test(right.text);
  if (sign === ">=" && right.text === "0") return NEVER_NEGATIVE.test(left.compact);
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

function emptyInvariants({ methods }: Code): Finding[] {
  return methods.filter(isEmptyInvariant).map((method) => ({
    ...placeIn(method),
    text: `${method} is true whatever the object holds, so it can never find a fault. Let it say what must hold for the fields.`,
    weight: 8,
  }));
}

function emptyAssertions({ files, methods }: Code): Finding[] {
  return files.flatMap((file) =>
    file.nodes.flatMap((node) => {
      const condition = conditionOf(node);
      if (!condition || !isAlwaysTrue(condition)) return [];
      const around = node.enclosing("function");
      return {
        file,
        line: node.line,
        owner: methods.find(({ syntax }) => syntax === around)?.owner,
        text: `The condition ${oneLine(condition.text)} is always true, so this check can never find a fault. Let it say what could go wrong here.`,
        weight: file.isTest ? 4 : 7,
      };
    }),
  );
}
