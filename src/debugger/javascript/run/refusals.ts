// What a run does not have ends it with a message. A `TypeError` would look like the program's own fault.
import type { Probe } from "./probe.js";

/** Why real input and output is refused. */
export const OUTSIDE = "It would not be the same in a replay; pass its results in as plain values.";

/** Why a part of a library that the debugger stands in for is refused. */
export const NOT_OFFERED = "The debugger does not offer that; debug code that does without it.";

/** What stands in for a function, a class or an object that does real input or output. */
export function refusing(name: string, probe: Probe, why = OUTSIDE): object {
  const refuse = (): never => probe.refuse(`It uses ${name}. ${why}`);
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (target, key) =>
      isMissing(target, key) ? refusing(`${name}.${key}`, probe, why) : Reflect.get(target, key),
  });
}

/** Members that are refused by name, for an object whose other missing members are `undefined`. */
export function refusals(owner: string, names: string, probe: Probe): object {
  const refusal = (name: string): object => refusing(`${owner}.${name}`, probe, NOT_OFFERED);
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, refusal(name)]));
}

/** An object that has some members of a real one, and refuses the others by name. */
export function offering<Members extends object>(
  name: string,
  members: Members,
  probe: Probe,
): Members {
  return new Proxy(members, {
    get: (target, key) =>
      isMissing(target, key)
        ? refusing(`${name}.${key}`, probe, NOT_OFFERED)
        : Reflect.get(target, key),
  });
}

/** Some keys are asked of any value, to find out what it is. */
export function isMissing(target: object, key: string | symbol): key is string {
  return typeof key === "string" && !(key in target) && !/^(then$|_|toJSON$|href$)/.test(key);
}
