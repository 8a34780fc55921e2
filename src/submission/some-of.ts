/** Names for a sentence: `a, b and c`, or `a, b, c and 2 more`. */
export function someOf(names: readonly string[], most = 3, conjunction = "and"): string {
  const shown =
    names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(` ${conjunction} `);
}
