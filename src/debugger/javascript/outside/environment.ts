import { inspect } from "node-inspect-extracted";
import type { Probe } from "../run/probe.js";
import { define } from "../run/realm.js";
import type { Answers } from "./answers.js";

/** Some names are asked of any value, to find out what it is. */
const NO_VARIABLE = /^(then|toJSON|href)$/;

const READS_LOCAL_TIME =
  /^(get(FullYear|Month|Date|Day|Hours|Minutes|TimezoneOffset)|to(Locale)?(Date|Time)?String)$/;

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
    if (key === "TZ" && value && probe.isLive) refuseLocalTime(value, probe);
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

/** Node would change its time zone, which a browser cannot. */
function refuseLocalTime(zone: string, probe: Probe): void {
  if (zone === new Intl.DateTimeFormat().resolvedOptions().timeZone) return;
  const refuse = (): never =>
    probe.refuse(
      `It sets TZ to ${zone} and reads a local time, but the debugger stays in your zone.`,
    );
  for (const name of Object.getOwnPropertyNames(Date.prototype))
    if (READS_LOCAL_TIME.test(name)) define(Date.prototype, { [name]: refuse });
}
