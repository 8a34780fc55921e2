import { InputError } from "./input-error.js";

/** Parses JSON. A fault is reported with its line and column, where the engine tells them. */
export function parseJson(marked: string): unknown {
  const text = marked.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new InputError("it is empty, but JSON was expected");
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    // V8 tells either a position, or the text around the fault.
    const cause = message
      .replace(/( in JSON)? at position.*/s, "")
      .replace(/, ((?:\.\.\.)?".*) is not valid JSON/s, " near $1")
      .replace(/\s+/g, " ");
    const place = position === undefined ? "" : ` at ${placeOf(text, Number(position))}`;
    throw new InputError(`it is not valid JSON${place} (${cause})`);
  }
}

function placeOf(text: string, position: number): string {
  const lines = text.slice(0, position).split("\n");
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
