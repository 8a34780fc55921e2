import { hasChanged } from "../standard-views/changes.js";
import { labelOf } from "../label.js";
import type { Cell, Content, Field } from "../presenting/presentation.js";
import { isObject } from "../reflect.js";
import { Slots, type Slot } from "../standard-views/slots.js";
import { listOf, MAX_DEPTH, MAX_ITEMS, pageOf, typeOf, type Kind, type Place } from "./kind.js";

/** Shows what a value holds, as it is. It never runs a getter: a click on one asks for that. */
export const rawKind: Kind<"raw"> = {
  present(view, place) {
    const value = view.target();
    const holder = isObject(value) ? value : { value };
    if (holder === value && place.settings.depth) return presentNested(holder, place);
    const slots = new Slots(holder);
    const { paging, indexes } = pageOf(slots.length, place.settings);
    const start = indexes[0] ?? 0;
    const fields = slots.slice(start, start + indexes.length).map((slot): Field => ({
      name: slot.name,
      value: holder === value ? slotCell(slot, place) : literal(value, place),
      changed: hasChanged(holder, slot.key),
    }));
    return { kind: "fields", fields, part: place.part, paging };
  },

  childAt(view, [key = ""]) {
    const value = view.target();
    const slot = isObject(value) ? new Slots(value).find(key) : undefined;
    return slot?.holds === "value" ? { value: slot.value } : undefined;
  },
};

/** Each slot is followed by those inside it, indented. This is for text, so no field opens. */
function presentNested(root: object, place: Place): Content {
  const { depth = 0 } = place.settings;
  const ancestors = new Set<object>();
  function* fieldsIn(holder: object): Generator<Field> {
    const indentation = "  ".repeat(ancestors.size);
    ancestors.add(holder);
    for (const slot of new Slots(holder).slice(0, MAX_ITEMS + 1)) {
      yield {
        name: indentation + slot.name,
        value: { ...slotCell(slot, place), opens: undefined },
      };
      const { value } = slot;
      const unfolds =
        typeof value === "object" &&
        value !== null &&
        !ancestors.has(value) &&
        typeOf(value) === "object";
      if (unfolds && ancestors.size <= Math.min(depth, MAX_DEPTH)) yield* fieldsIn(value);
    }
    ancestors.delete(holder);
  }
  const { items, cut } = listOf(fieldsIn(root));
  const { paging, indexes } = pageOf(items.length, place.settings);
  const fields = indexes.map((index) => items[index] as Field);
  return { kind: "fields", fields, part: place.part, paging: { ...paging, cut } };
}

function literal(value: unknown, { settings }: Place): Cell {
  const text = settings.whole && typeof value === "string" ? JSON.stringify(value) : labelOf(value);
  return { text, type: typeOf(value) };
}

function slotCell(slot: Slot, place: Place): Cell {
  switch (slot.holds) {
    case "value":
      return { ...literal(slot.value, place), opens: place.stepTo(slot.key) };
    case "getter":
      return { text: "run getter…", type: "other", opens: { ask: "getter", text: slot.key } };
    case "nothing":
      return { text: "empty", type: "other" };
  }
}
