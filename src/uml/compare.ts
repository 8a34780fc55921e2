import { groupBy, withoutEmpty } from "../moldable/collections.js";
import { atDetailWithOverrides, coarser } from "./detail.js";
import type { Classifier, Detail, Marked, Member, Model, Relation } from "./model.js";
import { describeMember, signaturesOf, sortOf, titleOf } from "./notation.js";
import { overrideTest, withFewerOverrides } from "./overrides.js";

/**
 * One model that holds all of both, with what was added, removed and changed marked so.
 * Members count even for an overview, and never beyond the detail that the older model has.
 */
export function compare(older: Model, newer: Model, wanted: Detail): Model {
  const detail = coarser(older.detail, wanted === "overview" ? "public" : wanted);
  const [before, after] = [
    atDetailWithOverrides(older, detail),
    atDetailWithOverrides(atDetailWithOverrides(newer, older.detail), detail),
  ];
  // A saved design lacks most overrides, so it cannot tell whether one is new.
  const unsavedIn = older.detail === "design" ? overrideTest(after) : undefined;
  // Which dependencies a design shows follows from its other arrows, so they make no change.
  const counts = ({ kind }: Relation): boolean => detail !== "design" || kind !== "dependency";
  const { partners, gone } = pair(before.classes, after.classes, [
    ({ name, owner, file }) => `${file} ${owner} ${name}`,
    ({ name, owner, package: group, external }) => `${external} ${group} ${owner} ${name}`,
    ({ name, external }) => `${external} ${name}`,
  ]);
  const ids = new Map([...partners].map(([now, then]) => [then.id, now.id]));
  gone.forEach(({ id }, index) => ids.set(id, `r${index + 1}`));
  const idOf = (id: string): string => ids.get(id) ?? id;

  const moved = before.relations.filter(counts).map((each) => ({
    ...each,
    from: idOf(each.from),
    to: idOf(each.to),
  }));
  const plans = new Set(after.classes.filter(({ planned }) => planned).map(({ id }) => id));
  const relations = marked(moved, after.relations.filter(counts), describeEnd, keyOfRelation).map(
    (each) =>
      (plans.has(each.from) || plans.has(each.to)) && each.change === "added"
        ? withoutEmpty({ ...each, change: undefined })
        : each,
  );
  const rewired = new Set(relations.filter(({ change }) => change).map(({ from }) => from));
  const classes = [
    ...after.classes.map((box) =>
      compareClass(partners.get(box), box, rewired.has(box.id), unsavedIn?.(box)),
    ),
    ...gone.map((box): Classifier => ({ ...box, id: idOf(box.id), change: "removed" })),
  ];
  const uncounted = after.relations.filter((each) => !counts(each));
  const both = { detail, classes, relations: [...relations, ...uncounted] };
  return detail === "design" ? withFewerOverrides(both) : both;
}

function compareClass(
  then: Classifier | undefined,
  now: Classifier,
  isRewired: boolean,
  mayBeUnsaved?: (member: Member) => boolean,
): Classifier {
  if (!then) return added(now);
  const members = marked(
    then.members.flatMap(signaturesOf),
    now.members.flatMap(signaturesOf),
    describePlan,
    ({ name, kind }: Member) => `${kind} ${name}`,
  ).map((member) =>
    member.change === "added" && mayBeUnsaved?.(member)
      ? withoutEmpty({ ...member, change: undefined })
      : member,
  );
  const was = describeHead(then) === describeHead(now) ? undefined : describeHead(then);
  const isChanged = was || isRewired || members.some(({ change }) => change);
  return isChanged ? withoutEmpty({ ...now, members, change: "changed", was }) : now;
}

function describeHead(box: Classifier): string {
  return `${box.planned ? "planned " : ""}${sortOf(box)} ${titleOf(box)}`;
}

function describePlan(member: Member): string {
  return `${describeMember(member)}${member.planned ? " (planned)" : ""}`;
}

function describeEnd({ multiplicity, typeArguments }: Relation): string {
  return multiplicity ?? typeArguments ?? "";
}

function keyOfRelation({ from, to, kind, role }: Relation): string {
  return `${from} ${to} ${kind} ${role}`;
}

/** What is only planned has not been added yet. */
function added<Item extends Marked>(item: Item): Item {
  return item.planned ? item : { ...item, change: "added" };
}

/** The new items and the lost ones. Items with the same key but another description have changed. */
function marked<Item extends Marked>(
  before: readonly Item[],
  after: readonly Item[],
  describe: (item: Item) => string,
  keyOf: (item: Item) => string,
): Item[] {
  const { partners, gone } = pair(before, after, [(item) => keyOf(item) + describe(item), keyOf]);
  const present = after.map((now): Item => {
    const then = partners.get(now);
    if (!then) return added(now);
    return describe(then) === describe(now)
      ? now
      : { ...now, change: "changed", was: describe(then) };
  });
  return [...present, ...gone.map((item): Item => ({ ...item, change: "removed" }))];
}

/** Finds each new item's old self, by the first key that fits: the strictest comes first. */
function pair<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly ((item: Item) => string)[],
): { partners: Map<Item, Item>; gone: Item[] } {
  const partners = new Map<Item, Item>();
  const gone = new Set(before);
  for (const keyOf of keys) {
    const waiting = groupBy(gone, keyOf);
    for (const now of after.filter((item) => !partners.has(item))) {
      const then = waiting.get(keyOf(now))?.shift();
      if (then && gone.delete(then)) partners.set(now, then);
    }
  }
  return { partners, gone: [...gone] };
}
