import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from "node-inspect-extracted";
import { PRIMORDIALS, standInFor } from "../node-library/node-library.js";
import { typeChecksOn } from "../node-library/type-checks.js";
import { offering } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { timerPromisesOn } from "./timer-promises.js";

/** The members of `node:util`. */
export function utilOn(run: Run): object {
  type Work = (...values: unknown[]) => unknown;
  const promisify = (work: Work): unknown => {
    const custom: unknown = Reflect.get(work, Symbol.for("nodejs.util.promisify.custom"));
    if (custom) return custom;
    if (work === run.loop.timers.functions.setTimeout)
      return Reflect.get(timerPromisesOn(run), "setTimeout");
    return function (this: unknown, ...values: unknown[]) {
      return new run.coroutines.Promise((resolve, reject) =>
        work.call(this, ...values, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        ),
      );
    };
  };
  return {
    format,
    formatWithOptions,
    inspect,
    stripVTControlCharacters,
    promisify,
    TextDecoder,
    TextEncoder,
    isDeepStrictEqual(a: unknown, b: unknown) {
      if (!run.loader.hasStandIn(standInFor(PRIMORDIALS)))
        run.probe.refuse(
          "isDeepStrictEqual is there only for files on your disk; use `boardglass debug FILE`.",
        );
      return (
        run.nodeLibrary.require("internal/util/comparisons") as { isDeepStrictEqual: Work }
      ).isDeepStrictEqual(a, b);
    },
    types: offering("util.types", typeChecksOn(run), run.probe),
    inherits: (type: Work, base: Work) =>
      void Object.setPrototypeOf(type.prototype, base.prototype),
    deprecate: (work: Work) => work,
  };
}
