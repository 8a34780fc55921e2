/** Sorts texts as a person would, with `group-9` before `group-10`. */
export const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });
