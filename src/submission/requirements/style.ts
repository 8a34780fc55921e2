// Requirements on how the code is written.
import { counted } from "../../moldable/label.js";
import { groupBy } from "../../uml/collections.js";
import type { Member } from "../../uml/model.js";
import { signaturesOf } from "../../uml/notation.js";
import type { Settings } from "../assignment.js";
import type { Code, OwnClass } from "../code/code.js";
import { conditionOf, isGuard } from "../code/contracts.js";
import type { Syntax } from "../code/syntax.js";
import { isAlwaysTrue, isEmptyInvariant } from "../hints/always-true.js";
import { someOf } from "../hints/hint.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

const CONTRACT_IN_WORDS = /\b(pre|post)-?condition|\binvariant|[@\\](pre|post)\b/i;
/** What an editor writes above a new class says nothing about it. */
const BOILERPLATE = /^\s*([@\\]author|Created (by|on)|TODO|To change this).*/gim;
const NEEDS_NO_COMMENT = /^(main|toString|equals|hashCode|compareTo|~.*|operator.*|\[.*)$/;

/** The program states something that could fail. */
export function contracts({ code }: Submission): Verdict {
  const [empty, others] = [true, false].map(
    (wanted) =>
      new Set(
        code.methods.filter((each) => isEmptyInvariant(each) === wanted).map(({ name }) => name),
      ),
  );
  const isIdle = (condition: Syntax): boolean => {
    const called = condition.bare.callee ?? "";
    return isAlwaysTrue(condition) || (!!empty?.has(called) && !others?.has(called));
  };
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

/** Enough classes and methods have a comment. Between the two shares, a person decides. */
export function comments(
  { code }: Submission,
  { metFrom, missingBelow }: Settings<"comments">,
): Verdict {
  const boxes = code.classes.filter(({ owner, kind }) => !owner && kind !== "enum");
  if (boxes.length === 0) return missing("There is no class to comment on.");
  const ofClasses = boxes.map((box) => ({ name: box.name, box, part: box }));
  const ofMethods = boxes.flatMap((box) =>
    methodsToExplain(box, code).map((part) => ({ name: `${box.name}.${part.name}`, box, part })),
  );
  const isBare = ({ part }: { part: { doc?: string } }): boolean =>
    !/\p{L}/u.test(part.doc?.replace(BOILERPLATE, "") ?? "");
  const [bareClasses, bareMethods] = [ofClasses.filter(isBare), ofMethods.filter(isBare)];
  const [classCount, methodCount] = [
    ofClasses.length - bareClasses.length,
    ofMethods.length - bareMethods.length,
  ];
  const share =
    100 *
    Math.min(
      classCount / ofClasses.length,
      ofMethods.length > 0 ? methodCount / ofMethods.length : 1,
    );
  const bare = [...bareClasses, ...bareMethods].map(
    ({ name, box, part }) => `${name} (${box.source.path}:${part.line})`,
  );
  const evidence =
    `${classCount} of ${counted(ofClasses.length, "class")} and ${methodCount} of ${counted(ofMethods.length, "method")} have a comment.` +
    (bare.length > 0 ? ` There is none on ${someOf(bare, 2)}.` : "");
  if (share >= metFrom) return met(evidence);
  return share < missingBelow ? missing(evidence) : unknown(evidence);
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

type Feature = Settings<"uses">["feature"];

/** For each feature of a language, the places that use it. */
const PLACES: Record<Feature, (code: Code) => string[]> = {
  "private fields": (code) =>
    membersWhere(
      code,
      ({ kind, visibility }) => kind === "field" && /^(private|protected)$/.test(visibility),
    ),
  constants: (code) =>
    code.program.flatMap(({ path, nodes }) =>
      nodes
        .filter(
          ({ type, text }) =>
            /^(type_qualifier|modifiers|ReadonlyKeyword|VariableDeclarationList)$/.test(type) &&
            /^[\w\s]*\b(const|constexpr|final|readonly)\b/.test(text),
        )
        .map(({ line }) => `${path}:${line}`),
    ),
  overloading: (code) => {
    const byName = groupBy(code.methods, (each) => `${each.owner ?? each.file.path} ${each.name}`);
    const defined = [...byName.values()].flatMap(([first, second]) =>
      /^operator\W/.test(first.name) ? first : (second ?? []),
    );
    return defined.length > 0
      ? defined.map(({ file, line }) => `${file.path}:${line}`)
      : membersWhere(code, (member) => signaturesOf(member).length > 1);
  },
  inheritance: (code) =>
    code.classes
      .filter((box) => code.ancestorsOf(box).length > 0)
      .map(({ source, line }) => `${source.path}:${line}`),
};

/** The program uses a feature of its language. */
export function uses({ code }: Submission, { feature }: Settings<"uses">): Verdict {
  const places = [...new Set(PLACES[feature](code))];
  if (places.length === 0) return missing(`The code makes no use of ${feature}.`);
  return met(`The code uses ${feature} at ${someOf(places, 2)}.`);
}

function membersWhere({ classes }: Code, isWanted: (member: Member) => boolean): string[] {
  return classes.flatMap(({ source, members, line }) =>
    members.filter(isWanted).map((member) => `${source.path}:${member.line ?? line}`),
  );
}
