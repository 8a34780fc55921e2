// Values in one line, as C++ writes them.
import { clip } from "../../../moldable/label.js";
import type { Labels } from "../../labels/labels.js";
import type { Type } from "../debug-info/types.js";
import { encodingOf, fromBits, isChar } from "./basic-types.js";
import { Absent, CppObject, Written, type Value } from "./value.js";

const [LONGEST, ITEMS_SHOWN, LEVELS_SHOWN] = [120, 12, 2];

const ESCAPES: Record<string, string> = { "\0": "0", "\n": "n", "\t": "t", "\r": "r", "\\": "\\" };

/** A value as a watch shows it. Without labels, an object goes by its class. */
export function textOf(value: Value, labels?: Labels, levels = LEVELS_SHOWN): string {
  if (value === null) return "nullptr";
  if (value === undefined) return "nullopt";
  if (typeof value === "string") return quoted(clip(value, LONGEST), '"');
  if (value instanceof CppObject) return clip(objectText(value, labels, levels), LONGEST);
  return value instanceof Written ? value.text : String(value);
}

/** A number, a character, a truth value or an enum. */
export function numberOf(type: Type, value: bigint | number): Value {
  if (typeof value === "number") return floatOf(value, type.size);
  const { info } = type;
  if (info.kind === "enum") {
    const name = info.constants.find(([, bits]) => fromBits(type, BigInt(bits)) === value)?.[0];
    return new Written(name ?? `${type.plain.name}(${value})`, name ?? Number(value));
  }
  if (encodingOf(type) === "bool") return value > 1n ? new Absent(`no bool: ${value}`) : value > 0n;
  if (isChar(type)) {
    const character = String.fromCharCode(Number(BigInt.asUintN(8, value)));
    return new Written(value < 0n ? `'${escaped(character)}'` : quoted(character, "'"), character);
  }
  return Number.isSafeInteger(Number(value)) ? Number(value) : new Written(String(value), value);
}

/** With the fewest digits that are still this number: 0.1 for the `float` 0.1f. */
function floatOf(value: number, size: number): Written {
  let shortest = value;
  for (let digits = 9; size === 4 && value !== 0 && digits > 0; digits--)
    if (Math.fround(Number(value.toPrecision(digits))) === value)
      shortest = Number(value.toPrecision(digits));
  const text = Object.is(value, -0) ? "-0" : String(shortest).replace("Infinity", "inf");
  return new Written(/^-?\d+$/.test(text) ? `${text}.0` : text.toLowerCase(), shortest);
}

function quoted(text: string, quote: string): string {
  return quote + text.replace(/[\p{Cc}\\]/gu, escaped).replaceAll(quote, `\\${quote}`) + quote;
}

function escaped(character: string): string {
  return `\\${ESCAPES[character] ?? `x${character.charCodeAt(0).toString(16).padStart(2, "0")}`}`;
}

function objectText(object: CppObject, labels: Labels | undefined, levels: number): string {
  const { className, kind } = object.type;
  const { unknownBecause, fields, length, itemAt } = object.parts();
  if (unknownBecause) return kind === "opaque" ? className : `${className} (not known here)`;
  const inner = (value: Value): string => textOf(value, labels, levels - 1);
  const listed = (count: number, show: (index: number) => string): string => {
    const shown = levels > 0 ? Math.min(count, ITEMS_SHOWN) : 0;
    const texts = Array.from({ length: shown }, (_, index) => show(index));
    return `{${[...texts, ...(count > shown ? ["…"] : [])].join(", ")}}`;
  };
  if (object.collection) return listed(length, (index) => itemAt(index).map(inner).join(": "));
  if (kind === "cell") return `→ ${levels > 0 ? inner(fields[0]?.[1]) : "…"}`;
  const { template } = object.place.type;
  if (template === "pair" || template === "tuple")
    return listed(fields.length, (index) => inner(fields[index]?.[1]));
  return labels?.labelOf(object) ?? className;
}
