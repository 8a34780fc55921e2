/** A growing row of bytes. Its numbers are those that `LogReader` reads, and WebAssembly's unsigned ones. */
export class ByteWriter {
  length = 0;
  private buffer = new Uint8Array(256);

  get written(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  number(number: number): void {
    const buffer = this.withRoomFor(5);
    for (number >>>= 0; number > 127; number >>>= 7) buffer[this.length++] = number | 128;
    buffer[this.length++] = number;
  }

  byte(byte: number): void {
    this.withRoomFor(1)[this.length++] = byte;
  }

  bytes(bytes: ArrayLike<number>): void {
    this.withRoomFor(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  copy(bytes: Uint8Array, start: number, end: number): void {
    const buffer = this.withRoomFor(end - start);
    for (let i = start; i < end; i++) buffer[this.length++] = bytes[i] as number;
  }

  private withRoomFor(count: number): Uint8Array {
    if (this.length + count > this.buffer.length)
      this.buffer = lengthened(this.buffer, this.length + count);
    return this.buffer;
  }
}

/** A copy that has at least some length, and room to grow. */
export function lengthened<Row extends Uint8Array | Uint16Array | Int32Array>(
  row: Row,
  length: number,
): Row {
  const longer = new (row.constructor as new (length: number) => Row)(
    Math.max(length, Math.ceil(1.5 * row.length)),
  );
  longer.set(row);
  return longer;
}
