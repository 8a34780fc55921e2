// Values without parts as the copy's JVM takes them: a letter for the type, as in a class file, and then the value.
import { constantOf, Primitive, type JavaObject, type Value } from "../values.js";

export type Plain = Exclude<Value, JavaObject>;

export function wordOf(value: Plain): string {
  if (value === null) return "N";
  if (typeof value === "string") {
    const escape = (unit: string): string => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `T${value.replace(/[^!-$&-~]/g, escape)}`;
  }
  if (!(value instanceof Primitive))
    return { number: "I", bigint: "J", boolean: "Z" }[typeof value as string] + String(value);
  return value.type.charAt(0).toUpperCase() + (Object.is(value.value, -0) ? "-0" : value.value);
}

export function plainIn(word: string): Plain {
  const [type, text] = [word.charAt(0), word.slice(1)];
  if (type === "N") return null;
  if (type === "Z") return text === "true";
  if (type !== "T") return constantOf(type, text) as Plain;
  return text.replace(/%(....)/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}
