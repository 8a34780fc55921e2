import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import type { Log } from "../log-reader.js";

const [LONG, PIECE] = [16_000_000, 1_000_000];

/** The log in a file, if anything was logged. A long one is read as it is needed, so its file must stay. */
export function logIn(file: string): Log | undefined {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return undefined;
  return size <= LONG ? readFileSync(file) : { [Symbol.iterator]: () => readPieces(file) };
}

/** Each piece takes the place of the one before. */
function* readPieces(file: string): Iterator<Uint8Array> {
  const piece = new Uint8Array(PIECE);
  for (let position = 0, size; ; position += size) {
    const descriptor = openSync(file, "r");
    size = readSync(descriptor, piece, { position });
    closeSync(descriptor);
    if (size === 0) return;
    yield piece.subarray(0, size);
  }
}
