import { InputError } from "../../input/input-error.js";
import type { Check, Requirement, Settings } from "../assignment.js";
import { classes, constructors, method, testedClass } from "./classes.js";
import { comments } from "./comments.js";
import { contracts } from "./contracts.js";
import { picture, text } from "./documents.js";
import { uses } from "./features.js";
import { problems } from "./problems.js";
import { tests } from "./tests.js";
import { unknown, type Submission, type Verdict } from "./verdict.js";

type Checks = {
  [Name in Check]: (submission: Submission, settings: Settings<Name>) => Verdict | Promise<Verdict>;
};

const OF_CODE = {
  classes,
  "tested-class": testedClass,
  constructors,
  method,
  uses,
  tests,
  contracts,
  comments,
};

const CHECKS: Checks = {
  ...OF_CODE,
  problems,
  picture,
  text,
  tag: (submission, { name }) => submission.tag(name),
  person: (_, { advice }) => unknown(`A person has to judge this. ${advice}`),
};

/** The verdict on one requirement. What is absent from code that was not all read is not missing. */
export async function verdictOn(
  requirement: Requirement,
  submission: Submission,
): Promise<Verdict> {
  const { gap, run } = submission;
  try {
    const verdict = await carryOut(requirement.check, submission, requirement);
    const hasFailed = requirement.check === "tests" && !!run?.failures.length;
    if (verdict.status !== "missing" || hasFailed) return verdict;
    if (gap && requirement.check in OF_CODE) return unknown(`${verdict.evidence} But ${gap}.`);
    return { ...verdict, status: requirement.ifAbsent ?? "missing" };
  } catch (error) {
    if (error instanceof InputError) return unknown(`${error.message}.`);
    throw error;
  }
}

function carryOut<Name extends Check>(
  check: Name,
  submission: Submission,
  settings: Settings<Name>,
): Verdict | Promise<Verdict> {
  return CHECKS[check](submission, settings);
}
