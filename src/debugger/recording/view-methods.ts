// The methods of a recorded program whose names begin with `view`.
import type { RecordedObject, RecordedValues } from "./language.js";

/** The names of an object's view methods, by the titles of their tabs. */
export function viewMethodsOf(object: RecordedObject, values: RecordedValues): Map<string, string> {
  const names = values.methodsOf(object).filter((name) => name.startsWith("view"));
  return new Map(names.map((name) => [titleOf(name), name]));
}

/** "Home rows" for `viewHomeRows`. */
function titleOf(method: string): string {
  const words = method
    .slice("view".length)
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return (
    words
      .replaceAll("_", " ")
      .trim()
      .replace(/^./, (letter) => letter.toUpperCase()) || "View"
  );
}
