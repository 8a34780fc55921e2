import { lengthened } from "../bytes.js";
import type { Extent } from "../memory/blocks.js";
import { READABLE, SET, type Memory } from "../memory/memory.js";

/** Addresses are told apart by pieces of 16 bytes. Two variables never share one, as a gap lies between them. */
const PIECE_SHIFT = 4;
const [IN_FRAME, POINTED_AT] = [1, 2];

/** Writes are looked at late, because most go to variables that are gone by then. */
const MAX_WRITES = 512;

/**
 * The words of memory that point into a frame. A number that only looks like such a pointer counts
 * too, which merely keeps some memory unused.
 */
export class PointersToFrames {
  private pieces = new Uint8Array();
  /** The first word of each write, and the word after its last. */
  private readonly writes = new Int32Array(2 * MAX_WRITES);
  private writeCount = 0;
  private readonly wordsByPiece = new Map<number, Set<number>>();

  constructor(private readonly memory: Memory) {}

  addFrame({ address, size }: Extent): void {
    const end = ((address + size) >> PIECE_SHIFT) + 1;
    if (end > this.pieces.length) this.pieces = lengthened(this.pieces, end);
    this.pieces.fill(IN_FRAME, address >> PIECE_SHIFT, end);
  }

  /** Before some bytes are written. */
  noteWrite(address: number, size: number): void {
    if (this.writeCount === MAX_WRITES) this.lookAtWrites();
    this.writes[2 * this.writeCount] = address >> 2;
    this.writes[2 * this.writeCount++ + 1] = (address + size) >> 2;
  }

  /** It forgets the words that point there no longer, and those in `ignored`, which never count for that extent. */
  leadInto({ address, size }: Extent, ignored?: Extent): boolean {
    this.lookAtWrites();
    const { pieces, wordsByPiece } = this;
    const counts = (word: number): boolean =>
      !ignored || 4 * word < ignored.address || 4 * word >= ignored.address + ignored.size;
    for (let piece = address >> PIECE_SHIFT; piece <= (address + size) >> PIECE_SHIFT; piece++) {
      if (pieces[piece] !== POINTED_AT) continue;
      const words = wordsByPiece.get(piece) ?? new Set();
      for (const word of words) {
        if (this.targetOf(word) === piece && counts(word)) return true;
        words.delete(word);
      }
      pieces[piece] = IN_FRAME;
    }
    return false;
  }

  private lookAtWrites(): void {
    const { writes, pieces } = this;
    for (let index = 0; index < 2 * this.writeCount; index += 2)
      for (let word = writes[index] as number; word < (writes[index + 1] as number); word++) {
        const piece = this.targetOf(word);
        if (piece < pieces.length && pieces[piece]) this.add(word, piece);
      }
    this.writeCount = 0;
  }

  private add(word: number, piece: number): void {
    this.pieces[piece] = POINTED_AT;
    const words = this.wordsByPiece.get(piece);
    if (words) words.add(word);
    else this.wordsByPiece.set(piece, new Set([word]));
  }

  /** The piece that a word points into, or 0 if the word itself is gone. */
  private targetOf(word: number): number {
    const { marks, words } = this.memory;
    const isThere = ((marks[4 * word] as number) & (READABLE | SET)) === (READABLE | SET);
    return isThere ? (words[word] as number) >>> PIECE_SHIFT : 0;
  }
}
