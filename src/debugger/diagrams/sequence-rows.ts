// A sequence from top to bottom, in the words that every format shares.
import { oneLine } from "../../moldable/presenting/as-text.js";
import { counted } from "../../moldable/label.js";
import type { Item, Lifeline, Message } from "./messages.js";
import type { Sequence } from "./sequence.js";

/** One thing after the other. Lifelines are counted from the left. */
export type Row =
  | { readonly kind: "loop"; readonly text: string }
  | { readonly kind: "end" }
  | {
      readonly kind: "call" | "reply";
      readonly from: number;
      readonly to: number;
      /** Empty for a reply without a value. */
      readonly text: string;
      readonly message: Message;
    };

/** Every call is followed by its reply, and every loop by its end. */
export function rowsOf({ lifelines, items }: Sequence): Row[] {
  const rows = (item: Item, from: number): Row[] => {
    if (item.kind === "round") {
      const text = `round ${item.number} of ${item.of.toLocaleString("en")}`;
      return [
        { kind: "loop", text },
        ...item.items.flatMap((it) => rows(it, from)),
        { kind: "end" },
      ];
    }
    const to = lifelines.findIndex(({ id }) => id === item.to.id);
    const call = oneLine(callText(item));
    const reply = oneLine(
      item.thrown === undefined ? (item.result ?? "") : `throws ${item.thrown}`,
    );
    return [
      { kind: "call", from, to, text: call, message: item },
      ...item.items.flatMap((inner) => rows(inner, to)),
      { kind: "reply", from: to, to: from, text: reply, message: item },
    ];
  };
  return items.flatMap((item) => rows(item, 0));
}

/** The head of a lifeline, in one or two lines: `Token A` and `: Token`. */
export function headOf({ kind, type, name }: Lifeline): string[] {
  const lines = kind === "object" ? [name, `: ${type}`] : [name, type];
  return lines.filter((line) => line !== undefined).map(oneLine);
}

/** What stands below a diagram that does not show everything, or nothing at all. */
export function footnoteOf({ items, omitted }: Sequence): string | undefined {
  if (omitted > 0) return `… and ${counted(omitted, "more message")}`;
  return items.length === 0 ? "No call is made here." : undefined;
}

/** A call with its arguments, such as `move(RED token, 4)`. */
export function callText({ name, arguments: values, isResumed }: Message): string {
  if (isResumed) return `${name} goes on`;
  // Code that is no function, such as `hand (field)`, must not look like a call of one.
  return name.endsWith(")") && values.length === 0 ? name : `${name}(${values.join(", ")})`;
}
