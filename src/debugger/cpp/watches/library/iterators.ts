// Iterators: those that the program keeps, and those that `begin`, `end` and `find` give in a watch.
import { InputError } from "../../../../input/input-error.js";
import { POINTER_SIZE, Type } from "../../debug-info/types.js";
import { BOOL, LONG } from "../../values/basic-types.js";
import { Internals, itemTypeOf, type Items } from "../../values/library/containers.js";
import { iteratedAddress, iteratedType } from "../../values/library/iterators.js";
import { NoValue, type Operand, type Place } from "../../values/operand.js";
import type { Context } from "../context.js";
import { computed, type Position, type Typed } from "../typed.js";

const ITERATOR = new Type({ kind: "opaque", name: "iterator", size: POINTER_SIZE });

/** The iterator at some index of a container. Its length stands for `end()`. */
export function iteratorAt(
  context: Context,
  container: Typed,
  text: string,
  indexIn: (items: Items) => number,
): Typed | undefined {
  const plain = itemTypeOf(container.type);
  if (!plain) return undefined;
  const item = container.type.isConst ? plain.asConst : plain;
  const position = { container, item, index: () => indexIn(context.items(container)) };
  const run = (): Operand => ({
    type: item.pointer(),
    value: BigInt(itemAt(context, position).address),
  });
  return { type: ITERATOR, text, position, run };
}

/** `*it`. */
export function iteratedItem(context: Context, of: Typed, text: string): Typed | undefined {
  const { position } = of;
  const type = position?.item ?? iteratedType(of.type);
  if (!type) return undefined;
  const run = (): Place =>
    position
      ? itemAt(context, position)
      : context.memory.at(type, addressIn(context, of) ?? pastTheEnd());
  return { type, text, isLvalue: true, run };
}

/** `==`, `!=` and `-`. Only an iterator of the watch's own making tells its container, which `-` needs. */
export function onIterators(
  context: Context,
  operator: string,
  left: Typed,
  right: Typed,
  text: string,
): Typed | undefined {
  const container = (left.position ?? right.position)?.container;
  const isIterator = ({ position, type }: Typed): boolean => !!(position ?? iteratedType(type));
  if (![left, right].every(isIterator)) return undefined;
  const distance = (within: Typed): number =>
    indexOf(context, left, within) - indexOf(context, right, within);
  if (operator === "-") return container && computed(LONG, text, () => BigInt(distance(container)));
  if (operator !== "==" && operator !== "!=") return undefined;
  const areEqual = (): boolean =>
    container ? distance(container) === 0 : addressIn(context, left) === addressIn(context, right);
  return computed(BOOL, text, () => areEqual() === (operator === "=="));
}

/** `std::find` and `std::count`. `equals` is C++'s `==`. */
export function search(
  context: Context,
  name: "find" | "count",
  [first, last, wanted, another]: readonly Typed[],
  equals: (item: Typed, wanted: Typed) => () => boolean,
  text: string,
): Typed | undefined {
  if (!first?.position || !last?.position || !wanted || another) return undefined;
  const { container, item } = first.position;
  let place: Place;
  const isWanted = equals({ type: item, text, isLvalue: true, run: () => place }, wanted);
  const matches = (): { found: number[]; end: number } => {
    const items = context.items(container);
    const [found, end] = [[] as number[], indexOf(context, last, container)];
    for (let index = indexOf(context, first, container); index < end; index++) {
      place = items.at(index);
      if (isWanted() && found.push(index) && name === "find") break;
    }
    return { found, end };
  };
  if (name === "count") return computed(LONG, text, () => BigInt(matches().found.length));
  return iteratorAt(context, container, text, () => {
    const { found, end } = matches();
    return found[0] ?? end;
  });
}

function itemAt(context: Context, { container, index }: Position): Place {
  const [items, at] = [context.items(container), index()];
  return at < items.length ? items.at(at) : pastTheEnd();
}

function pastTheEnd(): never {
  throw new NoValue("past the end");
}

/** Of an iterator that the program keeps. The `end()` of a container of nodes has none. */
function addressIn(context: Context, iterator: Typed): number | undefined {
  const internals = new Internals(context.memory, context.place(iterator));
  return context.about(iterator.text, () => iteratedAddress(internals));
}

/** C++ compares only iterators of one container. */
function indexOf(context: Context, iterator: Typed, container: Typed): number {
  const stranger = new InputError(`${iterator.text} does not lead into ${container.text}`);
  const { position } = iterator;
  if (position) {
    if (context.place(position.container).address !== context.place(container).address)
      throw stranger;
    return position.index();
  }
  const { length, at } = context.items(container);
  const address = addressIn(context, iterator);
  if (address === undefined || length === 0) return length;
  for (let index = 0; index < length; index++) if (at(index).address === address) return index;
  const last = at(length - 1);
  if (address === last.address + last.type.size) return length;
  throw stranger;
}
