import { lengthened } from "../bytes.js";
import type { Extent } from "../memory/blocks.js";
import { READABLE, SET, type Memory } from "../memory/memory.js";

/** Addresses are told apart by pieces of 16 bytes. Two variables never share one, as a gap lies between them. */
const PIECE_SHIFT = 4;
const [IN_FRAME, POINTED_AT] = [1, 2];

/** Most of the noted words are parameters, which are gone before anybody asks. */
const MAX_NOTED = 1024;

/**
 * The words of memory that point into a frame. A number that only looks like such a pointer counts
 * too, which merely keeps some memory unused.
 */
export class PointersToFrames {
  private pieces = new Uint8Array();
  private readonly noted: number[] = [];
  private readonly wordsByPiece = new Map<number, Set<number>>();

  constructor(private readonly memory: Memory) {}

  addFrame({ address, size }: Extent): void {
    const end = ((address + size) >> PIECE_SHIFT) + 1;
    if (end > this.pieces.length) this.pieces = lengthened(this.pieces, end);
    this.pieces.fill(IN_FRAME, address >> PIECE_SHIFT, end);
  }

  /** After a word has changed. */
  note(word: number, value: number): void {
    const piece = value >>> PIECE_SHIFT;
    if (piece < this.pieces.length && this.pieces[piece] && this.noted.push(word) > MAX_NOTED)
      this.sortNoted();
  }

  /** It forgets the words that point there no longer, and those in `ignored`, which never count for that extent. */
  leadInto({ address, size }: Extent, ignored?: Extent): boolean {
    this.sortNoted();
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

  private sortNoted(): void {
    const { noted, pieces, wordsByPiece } = this;
    for (let word; (word = noted.pop()) !== undefined;) {
      const piece = this.targetOf(word);
      if (!pieces[piece]) continue;
      pieces[piece] = POINTED_AT;
      const words = wordsByPiece.get(piece);
      if (words) words.add(word);
      else wordsByPiece.set(piece, new Set([word]));
    }
  }

  /** The piece that a word points into, or 0 if the word itself is gone. */
  private targetOf(word: number): number {
    const { marks, words } = this.memory;
    const isThere = ((marks[4 * word] as number) & (READABLE | SET)) === (READABLE | SET);
    return isThere ? (words[word] as number) >>> PIECE_SHIFT : 0;
  }
}
