import { counted } from "../../moldable/label.js";
import { nameOf } from "../../uml/paths.js";
import type { CodeFile } from "../code/code.js";
import { testsIn } from "../code/tests.js";
import { someOf } from "../hints/hint.js";
import { met, missing, unknown, type Submission, type TestRun, type Verdict } from "./verdict.js";

const ASSERTION = /\b(assert|expect|verify|require|check|should|fail|boost_(test|check))/i;

/** There are tests that assert something. If they were run, they all passed. */
export function tests({ code, run }: Submission): Verdict {
  const files = code.tests.filter((file) => testsIn(file) > 0);
  const asserts = ({ nodes }: CodeFile): boolean =>
    nodes.some(({ kind, text }) => kind === "assert" || (kind === "name" && ASSERTION.test(text)));
  if (files.length === 0) {
    const suspect = code.files.find(
      (file) =>
        (file.isTest && asserts(file)) ||
        (!file.isTest &&
          (/test/i.test(nameOf(file.path)) ||
            code.methods.some((each) => each.file === file && /^test/i.test(each.name)))),
    );
    return suspect
      ? unknown(`No test of a known framework was found, but ${suspect.path} may test by hand.`)
      : missing("There is no test.");
  }
  const count = files.reduce((sum, file) => sum + testsIn(file), 0);
  const found = `${counted(count, "test")} in ${someOf(
    files.map(({ path }) => path),
    2,
  )}`;
  if (!code.tests.some(asserts) && !run?.failures.length)
    return missing(`Nothing is asserted by the ${found}.`);
  return run ? verdictOnRun(run, found) : met(`${found}. Nothing was run.`);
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
