import { fallbacks } from "./fallbacks.js";
import { attempt, classNameOf, isIndexed, isObject, peek, prototypesOf } from "./reflect.js";
import { providersOf } from "./registry.js";

const LONGEST_LABEL = 120;
const PREVIEWED_PARTS = 4;

/** One short line that stands for any value. It heeds `addViews` and `toString`, and never throws. */
export function labelOf(value: unknown): string {
  return clip(describe(value, true), LONGEST_LABEL);
}

/** Cuts a text to a length, and shows that it did. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

/** A number and its noun: "1 token", "2 classes", "1,000 moves". */
export function counted(
  count: number,
  noun: string,
  plural = noun + (noun.endsWith("s") ? "es" : "s"),
): string {
  // `toLocaleString` would group the digits too, but its first call slows a command noticeably.
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits} ${count === 1 ? noun : plural}`;
}

function describe(value: unknown, withParts: boolean): string {
  if (typeof value === "string") return JSON.stringify(clip(value, LONGEST_LABEL));
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (!isObject(value)) return String(value);
  return attempt(() => describeObject(value, withParts), `${classNameOf(value)} (unreadable)`);
}

function describeObject(value: object, withParts: boolean): string {
  const name = classNameOf(value);
  const label = providersOf(value).findLast((provider) => provider.label)?.label;
  const given = label && attempt(() => String(label(value as never)), undefined);
  if (given !== undefined) return given.replace(/\s*\n\s*/g, " ");
  if (typeof value === "function") return `function ${textAt(value, "name") || "(anonymous)"}`;
  if (isIndexed(value)) return describeIndexed(value, name, withParts);
  if (value instanceof Map || value instanceof Set) return `${name}(${value.size})`;
  if (value instanceof Date) return attempt(() => value.toISOString(), "Invalid Date");
  if (value instanceof Error) return `${name}: ${textAt(value, "message")}`;
  const isInstance = prototypesOf(value).length > 1;
  const known = isInstance ? fallbacks()?.labelOf(value) : undefined;
  if (known !== undefined) return known;

  const toString = peek(value, "toString");
  if (typeof toString === "function" && toString !== Object.prototype.toString) {
    const text = attempt(() => String(toString.call(value)), name);
    return /^\[object \w+\]$/.test(text) ? name : text;
  }
  if (isInstance) return name;
  if (!withParts) return "{…}";
  const keys = firstKeys(value, PREVIEWED_PARTS + 1);
  return `{${preview(keys.length, (i) => `${keys[i] || '""'}: ${describeProperty(value, keys[i] ?? "")}`)}}`;
}

function describeIndexed(items: ArrayLike<unknown>, name: string, withParts: boolean): string {
  if (!withParts || name !== "Array" || items.length > 2 * PREVIEWED_PARTS) {
    return `${name}(${items.length})`;
  }
  return `[${preview(items.length, (index) => describeProperty(items, index))}]`;
}

function describeProperty(holder: object, key: PropertyKey): string {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  if (!property) return "empty";
  return "value" in property ? clip(describe(property.value, false), 40) : "(getter)";
}

function preview(count: number, partAt: (index: number) => string): string {
  const parts = Array.from({ length: Math.min(count, PREVIEWED_PARTS) }, (_, i) => partAt(i));
  return [...parts, ...(count > parts.length ? ["…"] : [])].join(", ");
}

function firstKeys(value: object, count: number): string[] {
  const keys: string[] = [];
  for (const key in value) if (keys.push(key) === count) break;
  return keys;
}

function textAt(value: object, key: string): string {
  const text = peek(value, key);
  return typeof text === "string" ? text : "";
}
