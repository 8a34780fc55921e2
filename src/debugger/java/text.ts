// Values in one line, in Java's notation.
import { clip } from "../../moldable/label.js";
import type { Labels } from "../labels/labels.js";
import { JavaObject, Primitive, type Value } from "./values.js";

const [LONGEST, ITEMS_SHOWN, LEVELS_SHOWN] = [120, 12, 2];

/** A value as a watch shows it. Without labels, an object is its class and its number. */
export function textOf(value: Value, labels?: Labels, levels = LEVELS_SHOWN): string {
  if (typeof value === "string") return JSON.stringify(clip(value, LONGEST));
  if (value instanceof JavaObject) return clip(objectText(value, labels, levels), LONGEST);
  const isChar = value instanceof Primitive && value.type === "char";
  if (!isChar) return printed(value);
  const escaped = JSON.stringify(printed(value)).slice(1, -1);
  return `'${escaped.replace('\\"', '"').replace("'", "\\'")}'`;
}

/** A value that is no object, as Java prints it. */
export function printed(value: Exclude<Value, JavaObject>): string {
  if (!(value instanceof Primitive)) return String(value);
  if (value.type === "char") return String.fromCharCode(value.value);
  const number = shortest(value);
  if (value.type === "byte" || value.type === "short" || !Number.isFinite(number))
    return String(number);
  if (number === 0) return Object.is(number, -0) ? "-0.0" : "0.0";
  const isPlain = Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7;
  const text = isPlain ? String(number) : number.toExponential().replace(/e\+?/, "E");
  return text.includes(".") ? text : text.replace(/E|$/, ".0$&");
}

/** The number with the fewest digits that is still this primitive: 0.1 for the float 0.1f. */
export function shortest({ type, value }: Primitive): number {
  for (let digits = 1; type === "float" && value !== 0 && digits <= 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

function objectText(object: JavaObject, labels: Labels | undefined, levels: number): string {
  const { className, shape } = object;
  const name = `${className} #${object.serial}`;
  if (object.unknownBecause) return shape.kind === "opaque" ? name : `${name} (not known here)`;
  const inner = (value: Value): string => textOf(value, labels, levels - 1);
  const list = <Item>(items: Item[], show: (item: Item) => string): string => {
    const shown = levels > 0 ? items.slice(0, ITEMS_SHOWN).map(show) : [];
    return [...shown, ...(items.length > shown.length ? ["…"] : [])].join(", ");
  };
  const first = object.at(shape.fields.length);
  switch (shape.kind) {
    case "enum":
    case "text":
      return String(first);
    case "array":
    case "list":
    case "set":
      return `[${list(object.items(), inner)}]`;
    case "map":
      return `{${list(object.entries(), (entry) => entry.map(inner).join("="))}}`;
    case "entry":
      return list(object.entries(), (entry) => entry.map(inner).join("="));
    case "chars":
      return textOf(object.chars());
    case "box":
      return `${className}[${list([first], inner)}]`;
    case "error":
      return first === null ? className : `${className}: ${first}`;
    case "statics":
      return `class ${className}`;
    case "record":
      return (
        labels?.shortTextOf(object) ||
        `${className}[${list([...object.fieldIndexes()], ([field, index]) => `${field}=${inner(object.at(index))}`)}]`
      );
    default:
      return labels?.labelOf(object) ?? name;
  }
}
