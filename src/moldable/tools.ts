/** The name of the method in which a class lists its actions. */
export const actions: unique symbol = Symbol.for("boardglass.actions");

/** The name of the method in which a class lists its searches. */
export const searches: unique symbol = Symbol.for("boardglass.searches");

/** A button in an object's pane. */
export interface Action {
  /** The button's caption. */
  readonly title: string;
  /** Does the work. A result other than `undefined` opens in the next pane. */
  run(): unknown;
  /** Whether the button can be pressed at the moment. */
  enabled(): boolean;
}

/** A way to find the parts of an object. */
export interface Search {
  /** What is searched, such as "Squares". */
  readonly title: string;
  /** Everything that could be found. */
  candidates(): Iterable<unknown>;
  /** The text of a candidate in which the query must occur. By default, its label. */
  textOf?(candidate: unknown): string;
}

/** A button that runs some code. What the code returns opens in the next pane. */
export function action(title: string, run: () => unknown, enabled = (): boolean => true): Action {
  return { title, run, enabled };
}

/** A search among some candidates, by their labels or by a text of your choice. */
export function search<Candidate>(
  title: string,
  candidates: () => Iterable<Candidate>,
  textOf?: (candidate: Candidate) => string,
): Search {
  return { title, candidates, textOf };
}
