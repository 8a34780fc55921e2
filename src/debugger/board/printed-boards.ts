// A run's board, where no object gives one: what its turns print.
import { countBefore } from "../count-before.js";
import type { Stretch } from "../overview/loops.js";
import { textsOf } from "../printed.js";
import type { Printed } from "../recorded.js";

/** The codes with which a program wipes the terminal before it draws. */
const WIPES = ["\u001b[2J", "\u001bc"];

/** All that one turn has printed. */
export interface PrintedBoard {
  /** Counted from 0. */
  readonly turn: number;
  /** The step of its last print. Half a board is never shown. */
  readonly step: number;
  readonly pieces: readonly Printed[];
}

/** What the turns have printed. Where many print a board, those with only a message are left out. */
export function printedBoards(
  output: readonly Printed[],
  turns: readonly Stretch[],
): PrintedBoard[] {
  const boards = turns.flatMap(({ step, end }, turn) => {
    const pieces = output.slice(countBefore(output, step), countBefore(output, end));
    const last = pieces.at(-1);
    return last ? { turn, step: last.step, pieces } : [];
  });
  const sizeOf = ({ pieces }: PrintedBoard): number =>
    pieces.reduce((sum, { text }) => sum + text.length + 1, 0);
  const sizes = boards.map(sizeOf).sort((a, b) => b - a);
  const large = sizes[sizes.length >> 2] ?? 0;
  return boards.filter((board) => 3 * sizeOf(board) >= large);
}

/** The text of each of a board's pieces, less what its turn has wiped again. */
export function visibleTexts({ pieces }: PrintedBoard): string[] {
  const texts = textsOf(pieces);
  const wipeIn = (text: string): number => Math.max(...WIPES.map((it) => text.lastIndexOf(it)));
  // A wipe that ends the turn prepares the next.
  const last = texts.findLastIndex((text, index) => wipeIn(text) >= 0 && index < texts.length - 1);
  return texts.map((text, index) =>
    index < last ? "" : text.slice(index === last ? wipeIn(text) : 0).replaceAll("\u001bc", ""),
  );
}
