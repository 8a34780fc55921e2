/** Whether a class's name ends in one of some words, as `GoalSquare` and `squares` do in `square`. */
export function isCalled(name: string, words: readonly string[]): boolean {
  const parts = name
    .replace(/(Impl|Class|_t)$/, "")
    .split(/_|(?<=[a-z\d])(?=[A-Z])|(?=[A-Z][a-z])/);
  const endings = parts.map((_, index) => parts.slice(index).join("").toLowerCase());
  return words.some((word) =>
    [word, `${word}s`].some((form) => endings.includes(form.toLowerCase())),
  );
}
