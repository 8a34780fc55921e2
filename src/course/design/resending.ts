// The cards can be sent to the diagram page again, after work on both sides. Neither side's is lost.
import type { PlannedClass, PlannedLink } from "../../uml/choosing/plans.js";

type Plans = readonly PlannedClass[];

/**
 * The plans on the diagram page, with what has changed on the cards since those were last sent.
 * @param sent What the cards said then.
 */
export function withChangesOfCards(onPage: Plans, sent: Plans, cards: Plans): PlannedClass[] {
  if (onPage.length === 0) return [...cards];
  const updated = onPage.flatMap((plan) => {
    const [before, card] = [namesake(plan, sent), namesake(plan, cards)];
    if (card) return updatedPlan(plan, before, card);
    return isSame(plan, before) ? [] : plan;
  });
  // A class that was removed or renamed on the page comes back only if its card has changed.
  const isNew = (card: PlannedClass): boolean =>
    !namesake(card, onPage) && !isSame(card, namesake(card, sent));
  return [...updated, ...cards.filter(isNew)];
}

function updatedPlan(
  plan: PlannedClass,
  before: PlannedClass | undefined,
  card: PlannedClass,
): PlannedClass {
  const dutiesOf = (some?: PlannedClass): string[] =>
    some?.responsibility.split("; ").filter(Boolean) ?? [];
  return {
    ...plan,
    responsibility: changed(dutiesOf(plan), dutiesOf(before), dutiesOf(card), String).join("; "),
    links: changed(plan.links, before?.links ?? [], card.links, keyOfLink),
  };
}

/** Some items, less those that another list has lost, and with those that it has gained. */
function changed<Item>(
  items: readonly Item[],
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const has = (list: readonly Item[], item: Item): boolean => list.map(keyOf).includes(keyOf(item));
  return [
    ...items.filter((item) => has(after, item) || !has(before, item)),
    ...after.filter((item) => !has(before, item) && !has(items, item)),
  ];
}

function namesake({ name }: PlannedClass, plans: Plans): PlannedClass | undefined {
  return plans.find((other) => other.name === name);
}

function isSame(plan: PlannedClass, other: PlannedClass | undefined): boolean {
  const textOf = ({ kind, responsibility, members, links }: PlannedClass): string =>
    JSON.stringify([kind, responsibility, members, links.map(keyOfLink)]);
  return other !== undefined && textOf(plan) === textOf(other);
}

function keyOfLink({ verb, other, role, multiplicity }: PlannedLink): string {
  return [verb, other, role, multiplicity].join();
}
