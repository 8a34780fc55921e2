// Requirements that ask for the use of some feature of a language.
import { groupBy } from "../../moldable/collections.js";
import type { Member } from "../../uml/model.js";
import { signaturesOf } from "../../uml/notation.js";
import type { Settings } from "../assignment.js";
import type { Code } from "../code/code.js";
import { someOf } from "../some-of.js";
import { met, missing, type Submission, type Verdict } from "./verdict.js";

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
          ({ type, text, parent }) =>
            !(type === "modifiers" && /^(class|function)$/.test(parent?.kind ?? "")) &&
            /^(type_qualifier|modifiers|ReadonlyKeyword|VariableDeclarationList)$/.test(type) &&
            /^[\w\s]*\b(const|constexpr|final|readonly)\b/.test(text),
        )
        .map(({ line }) => `${path}:${line}`),
    ),
  overloading: (code) => {
    // TypeScript overloads by signatures alone: two bodies of one name are a getter and a setter.
    const bodies = code.methods.filter(
      (each) => !each.isNested && each.file.language !== "TypeScript",
    );
    const byName = groupBy(bodies, (each) => `${each.owner ?? each.file.path} ${each.name}`);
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
