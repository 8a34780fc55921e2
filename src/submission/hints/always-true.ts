// Contracts and assertions that cannot fail.
import { oneLine } from "../../uml/reading/declaration.js";
import type { Code } from "../code/code.js";
import { conditionOf } from "../code/contracts.js";
import { cannotFail, isEmptyInvariant } from "../code/tautologies.js";
import { placeIn, type Finding, type HintKind } from "./hint.js";

/** An invariant or an assertion that holds whatever the program does. */
export const alwaysTrue: HintKind = {
  kind: "always-true",
  lesson: {
    title: "A contract must be able to fail",
    path: "notebook/ludo/responsibilities#a-contract-must-be-able-to-fail",
  },
  find: (code) => [...emptyInvariants(code), ...emptyAssertions(code)],
};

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
      if (!cannotFail(node)) return [];
      const condition = conditionOf(node) ?? node;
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
