import { attempt } from "../../moldable/reflect.js";
import { SPLICE, type History, type Holder } from "../recording/history.js";
import { NO_LAST_CHANGE } from "../recording/language.js";
import type { Destination } from "../trace.js";
import type { Location } from "./frame.js";
import { textOf } from "./text.js";
import { JavaObject, type Value } from "./values.js";
import { areEqual } from "./watches/operators.js";

/** Finds the statement that last changed a cell, or the items of the collection in it. */
export function lastChange(
  history: History<Value>,
  name: string,
  { value, holder, index }: Location,
): Destination {
  const hasItems =
    value instanceof JavaObject && (value.collection || value.shape.kind === "chars");
  const collection = hasItems ? value : undefined;
  if (!holder && !collection) return NO_LAST_CHANGE;
  const isWanted = (changed: Holder<Value>, cell: number): boolean =>
    changed === collection || (changed === holder && (cell === index || cell === SPLICE));
  const read = (step: number, changed: Holder<Value>): { value?: Value; text?: string } => {
    if (step < 0) return {};
    history.seek(step);
    const held = changed === collection ? collection : changed.cells[index ?? 0];
    return held === undefined ? {} : { value: held, text: attempt(() => textOf(held), "?") };
  };

  for (const { holder: changed, cause, seenAt } of history.changesBefore(history.step, isWanted)) {
    const after = read(seenAt, changed);
    // Frames share their cells, so what a variable held before may be another call's.
    if (!(changed instanceof JavaObject))
      return { step: cause, note: `Here ${name} is set to ${after.text}.` };
    const before = read(seenAt - 1, changed);
    const isFirst = before.value === undefined;
    if (changed === holder && !isFirst && areEqual(before.value ?? null, after.value ?? null))
      continue;
    const change = isFirst
      ? `is first seen, as ${after.text}`
      : `changes from ${before.text} to ${after.text}`;
    const doubt = changed.gaps
      ? " Code without steps also writes it, so this line may not be the cause."
      : "";
    return { step: cause, note: `Here ${name} ${change}.${doubt}` };
  }
  return { note: `${name} has not changed so far.` };
}
