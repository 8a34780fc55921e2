// The numbers of WebAssembly's binary format. `ByteWriter` writes the unsigned ones.

export function signed(number: number): number[] {
  return number >= -64 && number < 64
    ? [number & 127]
    : [(number & 127) | 128, ...signed(number >> 7)];
}

/** How many bytes the number at some position takes. */
export function lengthOfNumber(bytes: Uint8Array, position: number): number {
  return bytes.subarray(position).findIndex((byte) => byte < 128) + 1;
}
