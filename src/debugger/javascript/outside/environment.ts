import { inspect } from "node-inspect-extracted";
import type { Probe } from "../run/probe.js";
import type { Answers } from "./answers.js";

/** Some names are asked of any value, to find out what it is. */
const NO_VARIABLE = /^(then|toJSON|href)$/;

/** A `process.env` that asks for each variable when the program first reads it. */
export function environmentOn(answers: Answers, probe: Probe): object {
  const changed = new Map<string, string | undefined>();
  const valueOf = (key: string | symbol): string | undefined => {
    if (typeof key === "symbol") return undefined;
    if (changed.has(key) || key in Object.prototype || NO_VARIABLE.test(key))
      return changed.get(key);
    return answers.about("variable", key, probe).fact ?? undefined;
  };
  const names = (): string[] => {
    const given = probe.isLive
      ? (answers.about("variables", "", probe).fact ?? [])
      : answers.subjects("variable");
    return [...new Set([...given, ...changed.keys()])].filter((key) => valueOf(key) !== undefined);
  };
  const change = (key: string | symbol, value?: string): true => {
    changed.set(String(key), value);
    return true;
  };
  const printable = { [inspect.custom]: () => ({ ...environment }) };
  const environment: object = new Proxy(printable, {
    get: (target, key) => valueOf(key) ?? Reflect.get(target, key),
    has: (target, key) => valueOf(key) !== undefined || key in target,
    set: (_, key, value) => change(key, String(value)),
    defineProperty: (_, key, { value }) => change(key, String(value)),
    deleteProperty: (_, key) => change(key),
    ownKeys: names,
    getOwnPropertyDescriptor(_, key) {
      const value = valueOf(key);
      if (value === undefined) return undefined;
      return { value, writable: true, enumerable: true, configurable: true };
    },
  });
  return environment;
}
