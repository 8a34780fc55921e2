// Requirements that ask for classes and methods. A name shows that a class is there, but a class
// under a name that we do not know may be anything, and so leaves the answer open.
import { signaturesOf } from "../../uml/notation.js";
import type { Settings } from "../assignment.js";
import { isCalled } from "../code/class-names.js";
import { namesIn, type OwnClass } from "../code/code.js";
import { methodsInReach, methodsRun } from "../code/reach.js";
import { testsIn } from "../code/tests.js";
import { someOf } from "../some-of.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

/** There is a class of each of some kinds. */
export function classes(submission: Submission, { kinds }: Settings<"classes">): Verdict {
  const found = Object.entries(kinds).map(([kind, names]) => ({
    kind,
    names,
    box: classesCalled(names, submission)[0],
  }));
  const lacking = found.filter(({ box }) => !box);
  if (lacking.length > 0) return absence(lacking, submission);
  const places = found.flatMap(({ box }) => (box ? placed(box) : []));
  return met(`${someOf(places, Infinity)}.`);
}

/** There is a class of some kind, and a test uses it. */
export function testedClass(submission: Submission, { names }: Settings<"tested-class">): Verdict {
  const { code, run } = submission;
  const boxes = classesCalled(names, submission);
  const [first] = boxes;
  if (!first) {
    const doer = code.methods.find(({ name }) =>
      names.some((each) => name.toLowerCase().startsWith(each.toLowerCase())),
    );
    return doer
      ? unknown(
          `No class is named like a ${names[0]}, but there is ${doer} (${doer.file.path}:${doer.line}).`,
        )
      : absence([{ kind: names[0], names }], submission);
  }
  const reached = [...(run?.coverage ? methodsRun(code, run.coverage) : methodsInReach(code))];
  const heirs = code.classes.filter((box) =>
    code.ancestorsOf(box).some(({ id }) => boxes.some((each) => each.id === id)),
  );
  const used = [...boxes, ...heirs].filter(({ name }) =>
    reached.some((each) => each.owner === name && !each.isConstructor),
  );
  for (const box of used) {
    const test = code.tests.find(
      (file) => testsIn(file) > 0 && namesIn(file.nodes).includes(box.name),
    );
    if (test) return met(`${placed(box)} is tested in ${test.path}.`);
  }
  const namer = code.tests.find(({ nodes }) => namesIn(nodes).includes(first.name));
  if (!used[0] && namer && !run?.coverage)
    return unknown(`${namer.path} names ${placed(first)}, but calls none of its methods.`);
  if (!used[0]) return missing(`There is ${placed(first)}, but no test calls it.`);
  return unknown(`No test names ${placed(used[0])}, but one may reach it through another class.`);
}

/** A class can be made in more than one way. */
export function constructors(submission: Submission, { names }: Settings<"constructors">): Verdict {
  const boxes = classesCalled(names, submission);
  for (const box of boxes) {
    const all = box.members.filter(({ kind }) => kind === "constructor").flatMap(signaturesOf);
    // A copy constructor makes no other kind of game.
    const general = all.find(({ parameters = [] }) =>
      parameters.some((parameter) => !parameter.split(/\W+/).includes(box.name)),
    );
    if (general) {
      const place = `${box.source.path}:${general.line ?? box.line}`;
      return met(`${box.name}(${general.parameters?.join(", ")}) is at ${place}.`);
    }
  }
  if (boxes[0])
    return missing(`No constructor of ${placed(boxes[0])} takes a setting as a parameter.`);
  return absence([{ kind: names[0], names }], submission);
}

/** A method has one of some words in its name. */
export function method({ code }: Submission, { names }: Settings<"method">): Verdict {
  const found = code.methods.find(
    ({ name, body }) =>
      body.children.length > 0 &&
      names.some((word) => name.toLowerCase().includes(word.toLowerCase())),
  );
  if (found) return met(`${found} is at ${found.file.path}:${found.line}.`);
  return missing(`No method has ${names.join(" or ")} in its name.`);
}

/** The classes with such a name, the plainest first. A template's empty class is not one yet. */
function classesCalled(names: readonly string[], { code }: Submission): OwnClass[] {
  const isBase = ({ id }: OwnClass): boolean =>
    code.model.relations.some(
      ({ from, to, kind }) => /^(extends|implements)$/.test(kind) && [from, to].includes(id),
    );
  return code.classes
    .filter((box) => isCalled(box.name, names) && (box.members.length > 0 || isBase(box)))
    .sort((a, b) => a.name.length - b.name.length);
}

function absence(
  lacking: readonly { kind?: string; names: readonly string[] }[],
  { code, assignment }: Submission,
): Verdict {
  const kinds = lacking.map(({ kind }) => `a ${kind}`);
  const what = someOf(kinds, Infinity, "or");
  const names = lacking.flatMap((each) => each.names);
  const known = assignment.requirements.flatMap((each) => {
    if (each.check === "classes") return Object.values(each.kinds).flat();
    return each.check === "tested-class" ? each.names : [];
  });
  const strangers = code.classes.filter(
    ({ name, members }) =>
      members.length > 0 && !isCalled(name, [...known, ...(assignment.otherClasses ?? [])]),
  );
  if (strangers.length >= lacking.length)
    return unknown(
      `No class is named like ${what}. Look at ${someOf(
        strangers.map(({ name }) => name),
        5,
      )}.`,
    );
  const empty = code.classes.filter(({ name }) => isCalled(name, names)).map(placed);
  const note =
    empty.length > 0 ? ` ${someOf(empty)} ${empty.length > 1 ? "are" : "is"} empty.` : "";
  if (code.classes.length === 0) return missing("There is no class.");
  const rest = strangers.length > 0 ? ", and too few others are left to be all of those" : "";
  return missing(`No class is named like ${what}${rest}.${note}`);
}

function placed({ name, source, line }: OwnClass): string {
  return `${name} (${source.path}:${line})`;
}
