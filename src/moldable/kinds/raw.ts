import { hasChanged } from "../changes.js";
import { labelOf } from "../label.js";
import type { Cell, Field } from "../presentation.js";
import { isObject } from "../reflect.js";
import { Slots, type Slot } from "../slots.js";
import { pageOf, typeOf, type Kind, type Place } from "./kind.js";

/** Shows what a value holds, as it is. It never runs a getter: a click on one asks for that. */
export const rawKind: Kind<"raw"> = {
  present(view, place) {
    const value = view.target();
    const holder = isObject(value) ? value : { value };
    const slots = new Slots(holder);
    const { paging, indexes } = pageOf(slots.length, place.settings);
    const start = indexes[0] ?? 0;
    const fields = slots.slice(start, start + indexes.length).map((slot): Field => ({
      name: slot.name,
      value: holder === value ? slotCell(slot, place) : literal(value),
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

function literal(value: unknown): Cell {
  return { text: labelOf(value), type: typeOf(value) };
}

function slotCell(slot: Slot, place: Place): Cell {
  switch (slot.holds) {
    case "value":
      return { ...literal(slot.value), opens: place.stepTo(slot.key) };
    case "getter":
      return { text: "run getter…", type: "other", opens: { ask: "getter", text: slot.key } };
    case "nothing":
      return { text: "empty", type: "other" };
  }
}
