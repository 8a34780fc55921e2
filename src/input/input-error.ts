/** Something that a user gave us is wrong. Its message is for that user: the cause and the remedy. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Runs some work, and puts a place, such as a file or a move, before any complaint about input. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${place}: ${error.message}`, { cause: error.cause });
  }
}
