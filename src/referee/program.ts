/** A student's program, as the referee talks to it. */
export interface Program {
  /**
   * Sends a line, and returns the answer as `read` spells it. The first line starts the program.
   * `read` throws an `InputError` at what is no answer.
   */
  ask(line: string, read: (words: readonly string[]) => string): Promise<string>;
  /** Fails if more is printed, in which case the latest answer may belong to an earlier line. */
  expectSilence(): Promise<void>;
  /** Ends the program. The next line starts it afresh. */
  stop(): void;
}

/** The ways in which a program can fail to give an answer. */
export type FailureKind =
  | "notStarted"
  | "crash"
  | "ended"
  | "hang"
  | "unflushed"
  | "flood"
  | "prompt"
  | "banner"
  | "extraLines"
  | "unreadable";

/** The program gave no answer that could be judged. The message has the cause and the remedy. */
export class ProgramFailure extends Error {
  override readonly name = "ProgramFailure";

  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}
