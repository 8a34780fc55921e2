import * as v from "valibot";

/** A custom view as it is stored, in a browser or in a file. */
export const CUSTOM_VIEW = v.object({
  className: v.string(),
  file: v.optional(v.string()),
  title: v.string(),
  code: v.string(),
  beside: v.optional(v.string()),
});
