// All that a running program can reach. Each call waits for its answer.

export interface World {
  readonly args: readonly string[];
  readonly disk: Disk;
  /** The next line of the input with its line break, or nothing at its end. */
  readLine(): string | undefined;
  /** Stream 0 is standard output, and 1 is standard error. */
  print(stream: number, bytes: Uint8Array): void;
  /** It is asked many times a second. */
  isStopped(): boolean;
}

/** The files below the project's folder. A method throws an error whose `code` is one such as `ENOENT`. */
export interface Disk {
  open(path: string, mode: OpenMode): OpenFile;
  stat(path: string): { readonly isFolder: boolean; readonly size: number };
  list(path: string): readonly { readonly name: string; readonly isFolder: boolean }[];
  makeFolder(path: string): void;
  remove(path: string, isFolder: boolean): void;
  rename(from: string, to: string): void;
}

export interface OpenMode {
  readonly writes: boolean;
  readonly creates: boolean;
  readonly mustBeNew: boolean;
  readonly truncates: boolean;
}

export interface OpenFile {
  size(): number;
  /** Gives how many bytes it has read. */
  read(into: Uint8Array, position: number): number;
  write(bytes: Uint8Array, position: number): void;
  close(): void;
}
