/** How far a program has come that `boardglass debug` is recording. */
export interface Progress {
  readonly phase: "building" | "running" | "waiting" | "over";
  /** The end of what it has printed, with the lines that were typed for it. */
  readonly output: string;
  /** Whether it has asked for input, and can be given more. */
  readonly takesInput: boolean;
}
