// The fields by which objects of one kind lead to each other.
import { roleOf } from "../labels/field-roles.js";
import type { LiveObjects } from "../labels/live-objects.js";

const FORWARD = /^(next|succ|following|forward|nachfolger|n(ä|ae)chst)/;
const BACKWARD = /^(prev|pred|parent|back|before|last|root|owner|vorg|\(outer\))/;

/** A field or an item that leads to another object of the same kind. */
export interface Link {
  /** The field's name. */
  readonly name: string;
  readonly target: unknown;
  /** Whether the field holds several. */
  readonly isInCollection: boolean;
}

/** Whether a field is called something like `next`. */
export function isForward(field: string): boolean {
  return FORWARD.test(roleOf(field));
}

/** The links that lead on from an object, with those like `next` first. */
export function linksOf(node: unknown, live: LiveObjects): Link[] {
  const { reader } = live;
  const links = [...live.fieldsOf(node)].flatMap(([name, value]) => {
    if (reader.idOf(value) === undefined || BACKWARD.test(roleOf(name))) return [];
    const isInCollection = reader.isCollection(value);
    const targets = isInCollection ? reader.itemsOf(value) : [value];
    const first = targets.find((target) => live.isInstance(target));
    if (first === undefined || !isAlike(node, first, name, live)) return [];
    return targets
      .filter((target) => live.isInstance(target))
      .map((target) => ({ name, target, isInCollection }));
  });
  const rank = ({ name }: Link): number => (isForward(name) ? name.length : 1000);
  return links.sort((a, b) => rank(a) - rank(b));
}

/** Subclasses differ in their names, but share the linking field or a field like `next`. */
function isAlike(node: unknown, other: unknown, field: string, live: LiveObjects): boolean {
  const { reader } = live;
  const [own, its] = [live.fieldsOf(node), live.fieldsOf(other)];
  if (its.has(field) || [...own.keys()].some((name) => isForward(name) && its.has(name)))
    return true;
  // Plain objects all have one class, and a leaf may lack the field.
  const isPlain = reader.classOf(node) === "Object";
  return isPlain
    ? /^(children|left|right|next)$/.test(field)
    : reader.classOf(node) === reader.classOf(other);
}
