import type { InputError } from "../../../input/input-error.js";

/** The recording alone cannot tell what Java would answer, so javac must be asked. A condition throws many, so it is no `Error`. */
export class Unsure {
  /** What to say if there is no javac, where that is more than that it takes one. */
  constructor(readonly withoutJvm?: InputError) {}
}

export function unsure(withoutJvm?: InputError): never {
  throw new Unsure(withoutJvm);
}
