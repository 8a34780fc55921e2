// What a language supplies to the commands.
import type { AskRecorder, RecordedLanguage, Run } from "../language.js";

/** Builds and runs one program of the user's. */
export interface Recorder {
  readonly language: RecordedLanguage;
  /** Reads the sources anew, and builds them. This may ask at the terminal. */
  build(): Promise<BuiltProgram>;
  /** Answers the language's playback, where that needs a tool which a page does not have. */
  readonly answer?: AskRecorder;
  /** Removes what it has built. The process is about to end, so this cannot wait. */
  close?(): void;
}

/** A program that is ready to run. */
export interface BuiltProgram {
  /** The folder from which the paths of its sources count, as a terminal should show it. */
  readonly folder?: string;
  /** Whether it seems to read standard input. */
  readonly readsInput: boolean;
  /** Runs it to its end. */
  record(options: RunOptions): Promise<Run>;
}

/** Where the lines come from that a program reads while somebody plays it. */
export interface Keyboard {
  /** The next line, without its line break, or nothing at the end of the input. */
  nextLine(): Promise<string | undefined>;
}

/** How one run is connected to the world. */
export interface RunOptions {
  readonly args?: readonly string[];
  /** Its standard input, in place of this process's. */
  readonly input?: string;
  /** In place of that, gives it each line when it asks for one. */
  readonly keyboard?: Keyboard;
  /** Hears what it prints, while it runs. */
  readonly echo?: (bytes: Uint8Array) => void;
  /** Ends it, and keeps the steps so far. */
  readonly signal?: AbortSignal;
}
