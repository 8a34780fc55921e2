import type { Model } from "../model.js";

/** The version of a saved model. It rises only when an older release would misread the file. */
export const FORMAT = 1;

/** A model as the text of a JSON file. */
export function toJson({ detail, classes, relations }: Model): string {
  return `${JSON.stringify({ format: FORMAT, detail, classes, relations }, null, 2)}\n`;
}
