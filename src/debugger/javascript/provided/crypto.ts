import { Buffer } from "../outside/buffer.js";
import { NOT_OFFERED } from "../run/refusals.js";
import type { Run } from "../run/run.js";

/** The members of `node:crypto` that a game wants. They draw on the run's seeded numbers. */
export function cryptoOn({ probe }: Run): object {
  const { getRandomValues, randomUUID, subtle } = crypto;
  const { random } = Math;
  const refuseCallback = (name: string, last: unknown): void => {
    if (typeof last === "function")
      probe.refuse(`It uses crypto.${name} with a callback. ${NOT_OFFERED}`);
  };
  return {
    ...{ getRandomValues, randomUUID, subtle, webcrypto: crypto },
    randomBytes(size: number, callback?: unknown) {
      refuseCallback("randomBytes", callback);
      return Buffer.from(getRandomValues(new Uint8Array(size)));
    },
    randomInt(first: number, second?: number, callback?: unknown) {
      refuseCallback("randomInt", callback ?? second);
      const [min, max] = second === undefined ? [0, first] : [first, second];
      if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max))
        throw new TypeError("The bounds of randomInt must be safe integers.");
      if (max <= min)
        throw new RangeError(
          `The value of "max" is out of range. It must be greater than the value of "min" (${min}). Received ${max}`,
        );
      return min + Math.floor(random() * (max - min));
    },
  };
}
