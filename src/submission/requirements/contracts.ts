import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import { conditionOf, isGuard } from "../code/contracts.js";
import type { Syntax } from "../code/syntax.js";
import { isAlwaysTrue, isEmptyInvariant } from "../code/tautologies.js";
import { someOf } from "../some-of.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

const CONTRACT_IN_WORDS = /\b(pre|post)-?condition|\binvariant|[@\\](pre|post)\b/i;

/** The program states something that could fail. */
export function contracts({ code }: Submission): Verdict {
  const byName = groupBy(code.methods, ({ name }) => name);
  const isIdle = (condition: Syntax): boolean =>
    isAlwaysTrue(condition) || !!byName.get(condition.bare.callee ?? "")?.every(isEmptyInvariant);
  const clauses = code.program.flatMap(({ path, nodes }) =>
    nodes.flatMap((node) => {
      const condition = conditionOf(node);
      if (!condition && !isGuard(node)) return [];
      return { place: `${path}:${node.line}`, isIdle: !!condition && isIdle(condition) };
    }),
  );
  const real = clauses.filter((each) => !each.isIdle).map(({ place }) => place);
  if (real.length > 0)
    return met(`${counted(real.length, "condition")} checked, at ${someOf(real, 2)}.`);
  if (clauses[0]) return missing(`Every assertion is always true, as at ${clauses[0].place}.`);
  const suspect = code.program.find(
    ({ text, nodes }) =>
      CONTRACT_IN_WORDS.test(text) ||
      nodes.some((node) => node.kind === "throw" && node.enclosing("if")),
  );
  return suspect
    ? unknown(
        `Nothing is asserted, but ${suspect.path} may state a contract in a comment or by throwing.`,
      )
    : missing("Nothing is asserted, and no method refuses a wrong call.");
}
