import type { Files } from "./clang.js";

/** What a build needs from where it runs. */
export interface Toolchain {
  /** The files of the folder `runtime`, with that name before their paths. */
  readonly runtime: Files;
  /** It changes with the code that puts probes into a file. */
  readonly versionOfProbes: string;
  /** What `make` gave before for the same inputs, Clang and headers, or else what it gives now. */
  cached(
    kind: string,
    inputs: readonly string[],
    make: () => Promise<Uint8Array[]>,
  ): Promise<Uint8Array[]>;
  /** Tells what is being done, such as "Compiling main.cpp". */
  report(activity: string): void;
}
