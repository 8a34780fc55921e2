import { counted } from "../../moldable/label.js";
import { nameOf } from "../../uml/paths.js";
import type { Code, CodeFile } from "../code/code.js";
import type { Syntax } from "../code/syntax.js";
import { cannotFail } from "../code/tautologies.js";
import { testsIn } from "../code/tests.js";
import { someOf } from "../some-of.js";
import { met, missing, unknown, type Submission, type TestRun, type Verdict } from "./verdict.js";

/** How the names of the frameworks' assertions, and of students' own, begin. */
const ASSERTION =
  /(^|[.:])(assert|expect|verify|check|should|fail|then$|REQUIRE|BOOST_(TEST|REQUIRE)|Q(VERIFY|COMPARE)|CPPUNIT)/i;
/** What an editor writes into a new test. */
const STUB = /^fail\s*\(\s*"(Not yet implemented|The test case is a prototype)/;

/** There are tests that assert something. If they were run, they all passed. */
export function tests({ code, run }: Submission): Verdict {
  const files = code.tests.filter((file) => testsIn(file) > 0);
  if (files.length === 0) {
    const suspect = code.files.find((file) => mayTestByHand(file, code));
    return suspect
      ? unknown(`No test of a known framework was found, but ${suspect.path} may test by hand.`)
      : missing("There is no test.");
  }
  const count = files.reduce((sum, file) => sum + testsIn(file), 0);
  const paths = files.map(({ path }) => path);
  const found = `${counted(count, "test")} in ${someOf(paths, 2)}`;
  const nodes = code.tests.flatMap((file) => file.nodes);
  if (nodes.some(isAssertion) || run?.failures.length)
    return run ? verdictOnRun(run, found) : met(`${found}. Nothing was run.`);
  return nodes.some(({ kind }) => kind === "throw" || kind === "if")
    ? unknown(`No assertion was found in the ${found}, but they may compare by hand.`)
    : missing(`Nothing that could fail is asserted by the ${found}.`);
}

function mayTestByHand(file: CodeFile, { methods }: Code): boolean {
  if (file.isTest) return file.nodes.some((node) => node.kind === "call" || node.kind === "assert");
  return (
    /test/i.test(nameOf(file.path)) ||
    methods.some((each) => each.file === file && /^test/i.test(each.name))
  );
}

function isAssertion(node: Syntax): boolean {
  if (node.kind === "annotation") return /\bexpected\w*\s*=/.test(node.text);
  if (node.kind !== "assert" && (node.kind !== "call" || STUB.test(node.text))) return false;
  // The call of `expect` belongs to the matcher around it.
  if (node.callee === "expect" && node.parent?.kind === "member") return false;
  const called = node.part("name") ?? node.part("function");
  const isNamed = !called || (ASSERTION.test(called.text) && called.text !== "require");
  return isNamed && !cannotFail(node);
}

function verdictOnRun({ passed, failures, obstacles }: TestRun, found: string): Verdict {
  const passing = `${counted(passed, "test")} passed`;
  if (failures.length > 0)
    return missing(
      `${passing}, and ${failures.length} failed: ${failures.slice(0, 3).join("; ")}.${obstacles.length > 0 ? " Others could not be run." : ""}`,
    );
  if (obstacles.length > 0)
    return unknown(`${found}, but not all could be run; ${passing}. ${obstacles[0]}`);
  return passed > 0
    ? met(`${passing}, and none failed.`)
    : unknown(`${found}, but all were skipped.`);
}
