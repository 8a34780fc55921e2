import type { Machine } from "./machine.js";

/** WASI's numbers for errors. */
// prettier-ignore
export const ERRNO = {
  EACCES: 2, EBADF: 8, EEXIST: 20, EINVAL: 28, EIO: 29, EISDIR: 31, EMFILE: 33, ENOENT: 44, ENOSYS: 52,
  ENOTDIR: 54, ENOTEMPTY: 55, EPERM: 63, ESPIPE: 70,
};

/** Moves bytes between the system and a program, checked and logged as the program's own accesses are. */
export class Transfers {
  constructor(private readonly machine: () => Machine) {}

  get view(): DataView {
    return this.machine().memory.view;
  }

  textAt(address: number, length?: number): string {
    return length === undefined
      ? this.machine().memory.textAt(address)
      : new TextDecoder().decode(this.take(address, length));
  }

  /** Like the other ways to put something, it gives WASI's number for success. */
  put(address: number, bytes: Uint8Array): 0 {
    const { accesses, memory } = this.machine();
    accesses.write(address, bytes.length);
    memory.bytes.set(bytes, address);
    return 0;
  }

  putNumbers(address: number, ...numbers: number[]): 0 {
    this.machine().accesses.write(address, 4 * numbers.length);
    for (const [index, number] of numbers.entries())
      this.view.setUint32(address + 4 * index, number, true);
    return 0;
  }

  putLong(address: number, number: bigint): 0 {
    return this.put(address, new Uint8Array(BigUint64Array.of(number).buffer));
  }

  /** The bytes of a list of buffers. */
  gather(vectors: number, count: number): Uint8Array {
    const parts = this.buffers(vectors, count).map(([address, size]) => this.take(address, size));
    const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
    parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
    return whole;
  }

  /** Fills a list of buffers, and gives how many of the bytes found room. */
  scatter(bytes: Uint8Array, vectors: number, count: number): number {
    return this.buffers(vectors, count).reduce((taken, [address, size]) => {
      const part = bytes.subarray(taken, taken + size);
      this.put(address, part);
      return taken + part.length;
    }, 0);
  }

  /** The C library never gives more than two. */
  buffers(vectors: number, count: number): [address: number, size: number][] {
    const at = (index: number): number => this.view.getUint32(vectors + 4 * index, true);
    return Array.from({ length: Math.min(count, 16) }, (_, index) => [
      at(2 * index),
      at(2 * index + 1),
    ]);
  }

  private take(address: number, size: number): Uint8Array {
    const { accesses, memory } = this.machine();
    accesses.readAll(address, size);
    return memory.bytes.subarray(address, address + size);
  }
}
