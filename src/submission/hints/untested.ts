import { groupBy } from "../../moldable/collections.js";
import { namesIn, type Code } from "../code/code.js";
import type { Method } from "../code/method.js";
import { methodsInReach, methodsRun } from "../code/reach.js";
import type { Syntax } from "../code/syntax.js";
import { testsIn } from "../code/tests.js";
import { someOf } from "../some-of.js";
import { placeIn, type HintKind } from "./hint.js";

/** A method that talks to a person or a network is not for a first unit test. */
const OUTSIDE_WORLD =
  /^(println|printf|cout|console|Scanner|nextLine|readLine|cin|getline|prompt|question|Socket|Graphics2?D?|J[A-Z][a-z]\w+|document|window|sf)$/;
/** A getter with fewer statements than this needs no test of its own. */
const SHORT_GETTER = 4;
const USER_INTERFACE = /\.[jt]sx$|(^|\/)(g?ui|views?)\//i;
const REACT_HOOK = /^use[A-Z]/;
const PRINTING = /^(print|prompt|draw|display|show|paint|main$|toString$|equals$|hashCode$)/i;

/** Methods with logic in them that no test reaches. */
export const untested: HintKind = {
  kind: "untested",
  lesson: { title: "What to test", path: "notebook/ludo/examples#what-to-test" },
  find(code, coverage) {
    // Without any test, the requirement says it all.
    if (!code.tests.some(testsIn) || (!coverage && code.files.some(({ fault }) => fault)))
      return [];
    const reached = coverage ? methodsRun(code, coverage) : methodsInReach(code);
    const missed = code.methods.filter((each) => !reached.has(each) && deservesATest(each, code));
    return [...groupBy(missed, ({ owner, file }) => owner ?? file).values()].map((methods) => {
      const [first] = methods.sort((a, b) => b.branches - a.branches);
      const names = someOf([...new Set(methods.map(String))]);
      const branches = methods.reduce((sum, method) => sum + method.branches, 0);
      return {
        ...placeIn(first),
        text: `No test ${coverage ? "ran" : "reaches"} ${names}. A fault in ${methods.length > 1 ? "them" : "it"} would leave every test green.`,
        weight: Math.min(5, 2 + branches / 4),
      };
    });
  },
};

function deservesATest(method: Method, code: Code): boolean {
  const { name, owner, file, nodes } = method;
  const box = code.classNamed(owner, file);
  const member = box?.members.find((each) => each.name === name);
  if (method.isNested || member?.visibility === "private" || PRINTING.test(name)) return false;
  if (USER_INTERFACE.test(file.path) || REACT_HOOK.test(name)) return false;
  if (/^get/.test(name) && method.statements.length < SHORT_GETTER) return false;
  // A function that its module does not export is as private as a private method.
  if (!owner && file.language === "TypeScript" && !/^export\b/.test(topStatementOf(method).text))
    return false;
  if (code.extendsLibrary(box) || box?.members.some((each) => each.name === "main")) return false;
  const calculates =
    !method.isConstructor &&
    nodes.some((node) => node.kind === "binary" && !node.enclosing("assert"));
  return (
    (method.branches > 0 || calculates) && !namesIn(nodes).some((each) => OUTSIDE_WORLD.test(each))
  );
}

function topStatementOf({ file, syntax }: Method): Syntax {
  return file.root.children.find(({ end }) => end >= syntax.end) ?? syntax;
}
