import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import type { Member } from "../../uml/model.js";
import { documented } from "../../uml/reading/doc-comment.js";
import type { Settings } from "../assignment.js";
import type { Code, CodeFile, OwnClass } from "../code/code.js";
import type { Method } from "../code/method.js";
import { someOf } from "../some-of.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

/** What an editor writes above a new class says nothing about it. */
const BOILERPLATE = /^\s*([@\\]author|Created (by|on)|TODO|To change this).*/gim;
const NEEDS_NO_COMMENT = /^(main|toString|equals|hashCode|compareTo|~.*|operator.*|\[.*)$/;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;

/** A class or a method that should have a comment. */
interface Subject {
  readonly place: string;
  readonly hasComment: boolean;
  /** Whether a comment stands where it may be meant for this, such as at the top of the file. */
  mayHaveComment(): boolean;
}

/** Enough classes and methods have a comment. Between the two shares, a person decides. */
export function comments(
  { code }: Submission,
  { metFrom, missingBelow }: Settings<"comments">,
): Verdict {
  const boxes = code.classes.filter(({ owner, kind }) => !owner && kind !== "enum");
  if (boxes.length === 0) return missing("There is no class to comment on.");
  const classes = boxes.map(classSubject);
  const bodies = groupBy(code.methods, ({ owner }) => owner);
  const methods = boxes.flatMap((box) =>
    methodsToExplain(box, code).map((member) => methodSubject(member, box, bodies.get(box.name))),
  );
  const shareOf = (isCounted: (subject: Subject) => boolean): number =>
    Math.min(
      ...[classes, methods].map((all) =>
        all.length > 0 ? (100 * all.filter(isCounted).length) / all.length : 100,
      ),
    );
  const tally = (all: readonly Subject[], noun: string): string =>
    `${all.filter(({ hasComment }) => hasComment).length} of ${counted(all.length, noun)}`;
  const bare = [...classes, ...methods].flatMap((each) => (each.hasComment ? [] : each.place));
  const evidence =
    `${tally(classes, "class")} and ${tally(methods, "method")} have a comment.` +
    (bare.length > 0 ? ` There is none right above ${someOf(bare, 2)}.` : "");
  if (shareOf(({ hasComment }) => hasComment) >= metFrom) return met(evidence);
  const atMost = shareOf(({ hasComment, mayHaveComment }) => hasComment || mayHaveComment());
  return atMost < missingBelow ? missing(evidence) : unknown(evidence);
}

function classSubject({ name, source, line, doc }: OwnClass): Subject {
  return {
    place: `${name} (${source.path}:${line})`,
    hasComment: saysSomething(doc),
    mayHaveComment: () => hasCommentIn(source, 1, line),
  };
}

function methodSubject(
  { name, doc, line = 1 }: Member,
  box: OwnClass,
  methods: readonly Method[] = [],
): Subject {
  const bodies = methods.filter((each) => each.name === name);
  return {
    place: `${box.name}.${name} (${box.source.path}:${line})`,
    hasComment: saysSomething(doc),
    mayHaveComment: () =>
      hasCommentIn(box.source, line, line) ||
      bodies.some((each) => hasCommentIn(each.file, each.line - 2, each.line + 1)),
  };
}

function hasCommentIn({ text, root }: CodeFile, firstLine: number, lastLine: number): boolean {
  for (const { 0: comment, index } of text.matchAll(COMMENT)) {
    if (root.lines.at(index) > lastLine) break;
    if (
      root.lines.at(index + comment.length) >= firstLine &&
      saysSomething(documented(comment).doc)
    )
      return true;
  }
  return false;
}

function saysSomething(doc = ""): boolean {
  return /\p{L}/u.test(doc.replace(BOILERPLATE, ""));
}

/** A helper, a getter or a setter needs no comment, and an override has that of its base. */
function methodsToExplain(box: OwnClass, code: Code): Member[] {
  const inherited = new Set(
    code.ancestorsOf(box).flatMap(({ members }) => members.map(({ name }) => name)),
  );
  const overrides = new Set(
    code.methods
      .filter(({ owner, syntax }) => owner === box.name && /^@Override/.test(syntax.text))
      .map(({ name }) => name),
  );
  return box.members.filter(
    ({ kind, visibility, accesses, name }) =>
      kind === "method" &&
      visibility !== "private" &&
      !accesses &&
      !inherited.has(name) &&
      !overrides.has(name) &&
      !NEEDS_NO_COMMENT.test(name),
  );
}
