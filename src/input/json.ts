import { parse, type ParseError } from "jsonc-parser";
import { InputError } from "./input-error.js";

/** Parses JSON. A fault is reported with its line and column. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("it is empty, but JSON was expected");
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message
      .replace(/( in JSON)? at (position|line) .*/s, "")
      .replace(/, ((?:\.\.\.)?".*) is not valid JSON/s, " near $1")
      .replace(/\s+/g, " ");
    throw new InputError(`it is not valid JSON at ${placeOfFault(text)} (${cause})`);
  }
}

/** Engines tell the place of some faults only, so a parser that knows them all is asked. */
function placeOfFault(text: string): string {
  const faults: ParseError[] = [];
  parse(text, faults, { disallowComments: true });
  const lines = text.slice(0, faults[0]?.offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
