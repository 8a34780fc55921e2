import type { Workshop } from "./presentation.js";

const METHODS = ["present", "ask", "membersAt", "sourceOf", "mould"] as const;

/** A call to a workshop that is somewhere else, as plain data. */
export interface Call {
  readonly method: (typeof METHODS)[number];
  readonly parameters: readonly unknown[];
}

/** A workshop that passes every call on, over any channel. */
export function remoteWorkshop(
  send: (call: Call) => Promise<unknown>,
  onChange: Workshop["onChange"],
): Workshop {
  const methods = METHODS.map((method) => [
    method,
    (...parameters: unknown[]) => send({ method, parameters }),
  ]);
  return { ...Object.fromEntries(methods), onChange };
}

/** Carries out a call that came over a channel. */
export async function receive(workshop: Workshop, { method, parameters }: Call): Promise<unknown> {
  if (!METHODS.includes(method)) throw new Error(`A workshop has no method "${method}".`);
  // JSON turns a parameter that was left out into null.
  const given = parameters.map((parameter) => parameter ?? undefined);
  return Reflect.apply(workshop[method], workshop, given);
}
