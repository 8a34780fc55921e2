// The fields and the items of an object, as values.
import { counted } from "../../../moldable/label.js";
import type { Type } from "../debug-info/types.js";
import type { Items } from "./library/containers.js";
import { contentOf } from "./library/contents.js";
import type { ValueMaker } from "./maker.js";
import type { Place } from "./operand.js";
import { Absent, orAbsent, type Parts, type Shape, type Value } from "./value.js";

const MAX_ITEMS = 100_000;

const NOTHING: Parts = { fields: [], inside: [], length: 0, itemAt: () => [] };

export function unknownParts(unknownBecause: string): Parts {
  return { ...NOTHING, unknownBecause };
}

/** At the present step. It throws a `NoValue` if the object is not in order. */
export function partsOf(maker: ValueMaker, place: Place, kind: Shape["kind"]): Parts {
  if (kind === "cell") return { ...NOTHING, fields: [["value", maker.valueOf(place)]] };
  const content = contentOf(maker.memory, place);
  if ("items" in content) return itemsOf(maker, content.items, content.kind === "map");
  if (content.kind !== "fields") return unknownParts("only the library can read it");
  return {
    ...NOTHING,
    fields: content.fields.map(([name, field]) => [name, maker.valueOf(field)]),
    inside: content.fields.flatMap(([name, { type }]) => (isWhole(type) ? name : [])),
  };
}

/** Whether a value of a type is an object itself, and does not just lead to one. */
export function isWhole({ kind, template = "" }: Type): boolean {
  return kind === "array" || (kind === "class" && !/_ptr$|iter|^reference_/.test(template));
}

/** Each is read when it is first asked for, as a label needs only a few. */
function itemsOf(maker: ValueMaker, { length, at }: Items, isMap: boolean): Parts {
  if (length > MAX_ITEMS)
    return unknownParts(`its ${counted(length, "item")} are too many to show`);
  const placesAt = (index: number): Place[] =>
    isMap
      ? ["first", "second"].map((name) => maker.memory.member(at(index), name) as Place)
      : [at(index)];
  const read = (index: number): Value[] => {
    const values = orAbsent(() => placesAt(index).map((place) => maker.item(place)));
    return values instanceof Absent ? Array<Value>(isMap ? 2 : 1).fill(values) : values;
  };
  const items: Value[][] = [];
  const held = length > 0 ? placesAt(0).at(-1)?.type : undefined;
  const itemAt = (index: number): Value[] => (items[index] ??= read(index));
  return { ...NOTHING, length, itemAt, holdsItems: !!held && isWhole(held) };
}
