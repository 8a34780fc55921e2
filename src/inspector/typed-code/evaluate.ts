const FILE = "typed-code.js";

/** Runs some JavaScript as the body of a strict function, with some values in scope. */
export function evaluate(body: string, values: Readonly<Record<string, unknown>>): unknown {
  // With its lines kept and its file named, a stack trace tells the line of an error.
  const text = `(${Object.keys(values)}) => {"use strict"; ${body}\n}\n//# sourceURL=${FILE}`;
  return globalThis.eval(text)(...Object.values(values));
}

/** The line of evaluated code at which an error was thrown, if it tells. */
export function lineOf(error: unknown): number | undefined {
  const stack = error instanceof Error ? error.stack : undefined;
  return Number(stack?.match(`${FILE}:(\\d+)`)?.[1]) || undefined;
}
