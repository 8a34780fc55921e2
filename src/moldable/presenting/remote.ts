import type { EditableSource } from "./presentation.js";

const METHODS = ["present", "ask", "membersAt", "sourceOf", "defineView"] as const;

/** A call to an editable source that is somewhere else, as plain data. */
export interface Call {
  readonly method: (typeof METHODS)[number];
  readonly parameters: readonly unknown[];
}

/** An editable source that passes every call on, over any channel. */
export function remoteSource(
  send: (call: Call) => Promise<unknown>,
  onChange: EditableSource["onChange"],
): EditableSource {
  const methods = METHODS.map((method) => [
    method,
    (...parameters: unknown[]) => send({ method, parameters }),
  ]);
  return { ...Object.fromEntries(methods), onChange };
}

/** Carries out a call that came over a channel. */
export async function receive(
  source: EditableSource,
  { method, parameters }: Call,
): Promise<unknown> {
  if (!METHODS.includes(method)) throw new Error(`A source has no method "${method}".`);
  // JSON turns a parameter that was left out into null.
  const given = parameters.map((parameter) => parameter ?? undefined);
  return Reflect.apply(source[method], source, given);
}
