import type { LinePair } from "./presentation.js";

/** How far ahead to look for the line at which two texts agree again. */
const LOOKAHEAD = 40;

/**
 * Puts the lines of two texts side by side, so that equal lines face each other.
 * Texts of the same height, such as two boards, are compared row by row.
 */
export function pairLines(leftText: string, rightText: string): LinePair[] {
  const [left, right] = [linesOf(leftText), linesOf(rightText)];
  const sameHeight = left.length === right.length;
  const pairs: LinePair[] = [];
  while (left.length > 0 || right.length > 0) {
    const [leftSkip, rightSkip] = sameHeight ? [1, 1] : distanceToAgreement(left, right);
    const [leftRun, rightRun] = [left.splice(0, leftSkip), right.splice(0, rightSkip)];
    for (let i = 0; i < Math.max(leftRun.length, rightRun.length); i++) {
      pairs.push([leftRun[i] ?? null, rightRun[i] ?? null]);
    }
  }
  return pairs;
}

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

function distanceToAgreement(left: string[], right: string[]): [number, number] {
  if (left[0] === right[0]) return [1, 1];
  for (let distance = 1; distance <= LOOKAHEAD; distance++) {
    for (let skip = 0; skip <= distance; skip++) {
      if (skip < left.length && left[skip] === right[distance - skip]) {
        return [skip, distance - skip];
      }
    }
  }
  return [1, 1];
}
