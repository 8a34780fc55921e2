import { Buffer } from "../outside/buffer.js";

/** The members of `node:crypto` that a game wants. They draw on the run's seeded numbers. */
export function cryptoOn(): object {
  const { getRandomValues, randomUUID, subtle } = crypto;
  const { random } = Math;
  return {
    ...{ getRandomValues, randomUUID, subtle, webcrypto: crypto },
    randomBytes: (size: number) => Buffer.from(getRandomValues(new Uint8Array(size))),
    randomInt(first: number, second?: number) {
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
