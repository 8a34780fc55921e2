// What a run has printed, as text.
import type { Printed } from "./recorded.js";

/** The pieces of some output as a terminal got them, with their line breaks. */
export function textsOf(output: readonly Printed[]): string[] {
  return output.map(({ text, isOpen }) => (isOpen ? text : `${text}\n`));
}

/** Some output as one text. */
export function textOf(output: readonly Printed[]): string {
  return textsOf(output).join("");
}
