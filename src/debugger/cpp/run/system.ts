// The calls of WASI that the C library makes, but for those on files, and those that build/runtime adds.
import { CodePage } from "./code-page.js";
import { Files } from "./files.js";
import type { Machine } from "./machine.js";
import type { HostFunction } from "./sandbox.js";
import { ERRNO, Transfers } from "./transfers.js";
import type { World } from "./world.js";

const [NO_KEY, ENTER] = [-1, 13];

/** What the system tells the one who records. */
export interface SystemListener {
  printed(stream: number, bytes: Uint8Array): void;
  wrote(bytes: number): void;
  readLine(): string | undefined;
  warn(message: string): void;
  exited(status: number): never;
}

export class System {
  private readonly transfers: Transfers;
  private readonly files: Files;
  private readonly codePage = new CodePage();
  private readonly functions: ReadonlyMap<string, HostFunction>;
  /** The rest of the line that is being read, and the keys that `getch` has yet to give. */
  private line: Uint8Array = new Uint8Array();
  private keys: number[] = [];
  /** In nanoseconds. Nobody wants to wait for a recording, so sleeping only moves the clock on. */
  private skipped = 0n;
  private readonly start = Date.now();

  constructor(
    machine: () => Machine,
    private readonly world: World,
    private readonly listener: SystemListener,
  ) {
    this.transfers = new Transfers(machine);
    this.files = new Files(world.disk, this.transfers, listener);
    this.functions = new Map(
      Object.entries({
        ...this.files.functions(),
        ...this.streams(),
        ...this.process(),
        ...this.console(),
      }),
    );
  }

  functionNamed(name: string): HostFunction {
    return this.functions.get(name) ?? (() => ERRNO.ENOSYS);
  }

  close(): void {
    this.files.close();
  }

  private streams(): Record<string, HostFunction> {
    const { transfers, files, listener } = this;
    return {
      fd_write: (descriptor: number, vectors: number, count: number, result: number) => {
        const bytes = transfers.gather(vectors, count);
        transfers.putNumbers(result, bytes.length);
        if (files.has(descriptor) || (descriptor !== 1 && descriptor !== 2))
          return files.write(descriptor, bytes);
        listener.printed(descriptor - 1, this.codePage.toUtf8(bytes));
        return 0;
      },
      fd_read: (descriptor: number, vectors: number, count: number, result: number) => {
        if (files.has(descriptor) || descriptor !== 0)
          return files.read(descriptor, vectors, count, result);
        if (this.line.length === 0) this.line = new TextEncoder().encode(listener.readLine());
        const taken = transfers.scatter(this.line, vectors, count);
        this.line = this.line.subarray(taken);
        return transfers.putNumbers(result, taken);
      },
    };
  }

  private process(): Record<string, HostFunction> {
    const { transfers, listener } = this;
    const args = ["program", ...this.world.args].map((each) =>
      new TextEncoder().encode(`${each}\0`),
    );
    return {
      args_sizes_get: (count: number, size: number) => {
        transfers.putNumbers(count, args.length);
        return transfers.putNumbers(
          size,
          args.reduce((sum, { length }) => sum + length, 0),
        );
      },
      args_get: (pointers: number, address: number) => {
        for (const [index, bytes] of args.entries()) {
          transfers.putNumbers(pointers + 4 * index, address);
          transfers.put(address, bytes);
          address += bytes.length;
        }
        return 0;
      },
      environ_sizes_get: (count: number, size: number) =>
        transfers.putNumbers(count, 0) + transfers.putNumbers(size, 0),
      random_get: (address: number, size: number) =>
        transfers.put(address, crypto.getRandomValues(new Uint8Array(size))),
      clock_time_get: (clock: number, _precision: bigint, result: number) => {
        // A loop that waits for the clock must not use up the recording.
        this.skipped += 1_000_000n;
        const milliseconds = Date.now() - (clock === 0 ? 0 : this.start);
        return transfers.putLong(result, BigInt(milliseconds) * 1_000_000n + this.skipped);
      },
      poll_oneoff: (subscription: number, event: number, _count: number, result: number) => {
        this.skipped += transfers.view.getBigUint64(subscription + 24, true);
        transfers.put(event, new Uint8Array(32));
        return transfers.putNumbers(result, 1);
      },
      sched_yield: () => 0,
      proc_exit: (status: number) => listener.exited(status),
    };
  }

  /** Keys come from lines of their own, and an empty line stands for Enter, or for no key. */
  private console(): Record<string, HostFunction> {
    const { listener } = this;
    const takeLine = (): boolean => {
      const line = listener.readLine();
      this.keys = [...new TextEncoder().encode(line?.replace(/\n$/, ""))];
      return line !== undefined;
    };
    return {
      key: () => (this.keys.length > 0 || takeLine() ? (this.keys.shift() ?? ENTER) : NO_KEY),
      hasKey: () => Number(this.keys.length > 0 || (takeLine() && this.keys.length > 0)),
      command: (address: number) => {
        const command = this.transfers.textAt(address);
        if (!/^\s*(cls|clear|pause|color|title|chcp|mode|stty|sleep|timeout)\b/i.test(command))
          listener.warn(
            `The debugger runs no other programs, so system("${command}") did nothing.`,
          );
      },
    };
  }
}
