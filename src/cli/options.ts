// The options, and the kinds of value, that several commands take.
import { InvalidArgumentError, Option } from "commander";
import { wholeNumberOption } from "../node/usage-error.js";

/** A steady port keeps the work that the browser stores, which belongs to one address. */
export const USUAL_PORT = 4747;

/** The `--port` option of every command that serves pages. */
export function portOption(description: string): Option {
  return new Option("--port <number>", description).argParser(wholeNumberOption(0, 65535));
}

/** The `--notebook` option of every command that prints links. Its value ends in a slash. */
export function notebookOption(): Option {
  return new Option("--notebook <address>", "the notebook that links lead to")
    .default(`http://127.0.0.1:${USUAL_PORT}/`)
    .argParser((text) => {
      if (/^https?:\/\/[^\s#?]+$/i.test(text) && URL.canParse(text))
        return text.replace(/\/*$/, "/");
      throw new InvalidArgumentError(
        "It must be the address of the notebook's first page, and begin with https:// or http://.",
      );
    });
}

/** A parser for an option that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A parser for an option that takes names with commas between them, and may be repeated. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  const given = text.split(",").flatMap((name) => name.trim() || []);
  if (given.length === 0) throw new InvalidArgumentError("It must have at least one name.");
  return [...earlier, ...given];
}

/** The same for names that have no space in them. PowerShell joins the parts of `a,b` with one. */
export function wordList(text: string, earlier?: readonly string[]): string[] {
  return nameList(text.replace(/\s/g, ","), earlier);
}
