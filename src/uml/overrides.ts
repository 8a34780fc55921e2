// A method that a base class or interface shows need not be shown again in each of its subtypes.
import { groupBy, withoutEmpty } from "../moldable/collections.js";
import { isInheritance, type Classifier, type Member, type Model } from "./model.js";
import { signaturesOf } from "./notation.js";

/**
 * A model without the methods that a class's ancestors have too. A class that adds no method keeps
 * them, as they are the point of it. So does a method that a comparison has marked.
 */
export function withFewerOverrides(model: Model): Model {
  const overridesIn = overrideTest(model);
  const classes = model.classes.map((box) => {
    const isOverride = overridesIn(box);
    const isAddition = (member: Member): boolean =>
      member.kind === "method" &&
      member.change !== "removed" &&
      !member.accesses &&
      !isOverride(member);
    if (!box.members.flatMap(signaturesOf).some(isAddition)) return box;
    const members = box.members.flatMap((member) => {
      const [first, ...more] = signaturesOf(member).filter(
        (each) => each.change || !isOverride(each),
      );
      return first ? withoutEmpty({ ...first, overloads: more.length > 0 ? more : undefined }) : [];
    });
    return { ...box, members };
  });
  return { ...model, classes };
}

/** For each class of a model, a test of whether one of its ancestors has a member too. */
export function overrideTest({
  classes,
  relations,
}: Model): (subtype: Classifier) => (member: Member) => boolean {
  const byId = new Map(classes.map((box) => [box.id, box]));
  const bases = groupBy(
    relations.filter((relation) => isInheritance(relation) && relation.change !== "removed"),
    ({ from }) => from,
  );
  return (subtype) => {
    const ids = new Set([subtype.id]);
    for (const id of ids) bases.get(id)?.forEach(({ to }) => ids.add(to));
    // What is only planned does not yet stand for a method that is written.
    const ancestors = [...ids]
      .slice(1)
      .flatMap((id) => byId.get(id) ?? [])
      .filter(({ planned }) => subtype.planned || !planned);
    return (member) => canOverride(member) && ancestors.some((base) => declares(base, member));
  };
}

function canOverride(member: Member): boolean {
  const isAccessor = !!member.derived || !!member.accesses;
  return (member.kind === "method" || isAccessor) && !member.static && !member.planned;
}

function declares(base: Classifier, member: Member): boolean {
  const hasOverloading = !/\.[cm]?[jt]sx?$/i.test(base.file ?? "");
  return base.members
    .filter(({ name, kind }) => name === member.name && kind === member.kind)
    .flatMap(signaturesOf)
    .filter(({ change }) => change !== "removed")
    .some((inherited) => !hasOverloading || takesTheSame(inherited, member, base));
}

/** Where the base has a type parameter, the subtype may have any type. */
function takesTheSame(inherited: Member, member: Member, base: Classifier): boolean {
  const generics = new Set(base.typeParameters?.match(/[\p{L}\d_]+(?=\s*(,|>$|=|extends\b))/gu));
  const [theirs, ours] = [parameterTypes(inherited), parameterTypes(member)];
  const fits = (type: string, index: number): boolean =>
    type === ours[index] || type.split(/[^\p{L}\d_]/u).some((word) => generics.has(word));
  return theirs.length === ours.length && theirs.every(fits);
}

function parameterTypes({ parameters = [] }: Member): string[] {
  return parameters.map((each) =>
    each.replace(/^[^:]*: | = .*|\bconst\b|\w+(::|\.(?!\.))|\s/g, ""),
  );
}
