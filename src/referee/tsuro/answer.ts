// An answer, such as `- - 1,2,7 B`: who is to move, what each token faces, and at the end who won.
import type { Comparison } from "../protocol.js";
import { InputError } from "../../input/input-error.js";
import { clip, counted } from "../../moldable/label.js";
import { Grid } from "../../games/tsuro/grid.js";
import type { Port } from "../../games/tsuro/port.js";
import { Spot } from "../../games/tsuro/spot.js";
import { CARD_HEIGHT, CARD_WIDTH } from "../../games/tsuro/text-card.js";
import { placeOf, renderGrid } from "../../games/tsuro/text-grid.js";

/** What an answer says, which may be impossible. A token that is out has no place. */
export interface Standing {
  readonly toMove: string | null;
  readonly places: readonly (Spot | undefined)[];
  readonly winners: readonly string[];
}

/** Two boards fit side by side with so many cells across. Of a larger grid, only a part is shown. */
const CELLS_SHOWN = 3;

/** A place in an answer. */
export const PLACE = /^(-|-?\d{1,4},-?\d{1,4},[1-8])$/;

/** A standing as the line that a program answers with. */
export function answerOf({ toMove, places, winners }: Standing): string {
  return [toMove ?? "-", ...places.map(wordFor), ...winners].join(" ");
}

/** What an answer says. Requires that it can be read. */
export function standingOf(answer: string): Standing {
  const [toMove = "-", ...words] = answer.split(" ");
  const spotIn = (word: string): Spot | undefined => {
    const [row = 0, col = 0, port] = word.split(",").map(Number);
    return word === "-" ? undefined : new Spot(row, col, port as Port);
  };
  return {
    toMove: toMove === "-" ? null : toMove,
    places: words.filter((word) => PLACE.test(word)).map(spotIn),
    winners: words.filter((word) => !PLACE.test(word)).sort(),
  };
}

/** The answer in a program's words. Other words are refused with the cause. */
export function readAnswer(words: readonly string[], players: number): string {
  const [toMove = "", ...rest] = words;
  if (!/^[A-H-]$/.test(toMove)) {
    throw new InputError(`it must begin with who is to move, or with -, as in "A 1,1,1 3,2,6"`);
  }
  const places = rest.slice(0, rest.findLastIndex((word) => !/^[A-H]$/.test(word)) + 1);
  const stray = places.find((word) => !PLACE.test(word));
  if (stray) {
    throw new InputError(
      `"${clip(stray, 20)}" is neither row,column,port with a port from 1 to 8, nor - for a token that is out`,
    );
  }
  if (places.length !== players) {
    throw new InputError(`it has ${counted(places.length, "token")}, but ${players} play`);
  }
  return answerOf(standingOf(words.join(" ")));
}

/** Two standings in words, and as boards around a cell. Both boards have the cards of our grid. */
export function contrast(
  grid: Grid,
  centre: Pick<Spot, "row" | "col">,
  right: Standing,
  theirs: Standing,
): Comparison {
  const place = (spot?: Spot): string => (spot ? `at ${spot}` : "out");
  const turn = ({ toMove }: Standing): string => (toMove ? `${toMove} to move` : "over");
  const won = ({ winners }: Standing): string => winners.join(" and ") || "nobody";
  const details = grid.rules.names.flatMap((name, index) => {
    const [expected, actual] = [place(right.places[index]), place(theirs.places[index])];
    return expected === actual ? [] : `Token ${name} should be ${expected}, but is ${actual}.`;
  });
  if (right.toMove !== theirs.toMove) {
    details.push(`It should be ${turn(right)}, but is ${turn(theirs)}.`);
  } else if (won(right) !== won(theirs)) {
    details.push(`The win should go to ${won(right)}, but goes to ${won(theirs)}.`);
  }
  const board = (standing: Standing): string => cropped(draw(grid, standing), grid, centre);
  return { details, boards: { expected: board(right), actual: board(theirs) } };
}

/** A place as an answer has it. */
export function wordFor(spot: Spot | undefined): string {
  return spot ? `${spot.row},${spot.col},${spot.port}` : "-";
}

/** No grid would hold an impossible standing, so the tokens are written over one that has none. */
function draw({ rules, cells }: Grid, { places }: Standing): string[] {
  const grid = new Grid(rules);
  for (const { row, col, card } of cells) if (card) grid.cellAt(row, col)?.lay(card);
  const lines = renderGrid({ grid })
    .trimEnd()
    .split("\n")
    .map((line) => [...line]);
  places.forEach((spot, index) => {
    if (!spot || !grid.cellOf(spot)) return;
    const [line, column] = placeOf(spot.across(), grid);
    lines[line]?.splice(column, 1, rules.names[index] ?? "");
  });
  return lines.map((line) => line.join(""));
}

function cropped(lines: string[], { size }: Grid, centre: Pick<Spot, "row" | "col">): string {
  if (size <= CELLS_SHOWN) return lines.join("\n");
  const skipped = (middle: number): number => Math.max(0, Math.min(middle - 2, size - CELLS_SHOWN));
  const [rows, cols] = [skipped(centre.row), skipped(centre.col)];
  const part = lines
    .slice(rows * CARD_HEIGHT, (rows + CELLS_SHOWN) * CARD_HEIGHT + 2)
    .map((line) => line.slice(cols * CARD_WIDTH, (cols + CELLS_SHOWN) * CARD_WIDTH + 4));
  const span = (before: number): string => `${before + 1} to ${before + CELLS_SHOWN}`;
  return [`(rows ${span(rows)}, columns ${span(cols)})`, ...part].join("\n");
}
