// An answer, such as `B 3 - - - - - - -`: who is to move, and the progress of every token.
import type { Comparison } from "../protocol.js";
import { InputError } from "../../input/input-error.js";
import { clip, counted } from "../../moldable/label.js";
import { cellOf, type Cell } from "../../games/ludo/cross.js";
import { Game } from "../../games/ludo/game.js";
import type { Rules } from "../../games/ludo/rules.js";
import { renderBoard, renderToken } from "../../games/ludo/text-board.js";
import type { Progress, Token } from "../../games/ludo/token.js";

/** What an answer says. Unlike a `Position`, it may be impossible. */
export interface Standing {
  readonly toMove: string | null;
  readonly progress: readonly Progress[];
}

const BOARD_WIDTH = 38;

/** A standing as the line that a program answers with. */
export function answerOf({ toMove, progress }: Standing): string {
  return [toMove, ...progress].map((part) => part ?? "-").join(" ");
}

/** What an answer says. Requires that it can be read. */
export function standingOf(answer: string): Standing {
  const [toMove = null, ...places] = answer.split(" ").map((word) => (word === "-" ? null : word));
  return { toMove, progress: places.map((word) => (word === null ? null : Number(word))) };
}

/** The answer in a program's words. Other words are refused with the cause. */
export function readAnswer(words: readonly string[], rules: Rules): string {
  const { seats, tokensEach } = rules;
  const [toMove = "", ...places] = words;
  const count = seats.length * tokensEach;
  if (!/^[A-D-]$/.test(toMove)) {
    const example = answerOf({ toMove: "A", progress: Array(count).fill(null) });
    throw new InputError(`it must begin with who is to move, or with -, as in "${example}"`);
  }
  const stray = places.find((word) => !/^(-|-?\d{1,10})$/.test(word));
  if (stray) throw new InputError(`"${clip(stray, 20)}" is neither a number nor - for the corner`);
  if (places.length !== count) {
    const fitting = flagsFor(places.length, rules).join(" or ");
    throw new InputError(
      `it has ${counted(places.length, "token")}, but ${seats.length} players with ${tokensEach} each have ${count}; ` +
        `if yours is another game, say so with ${fitting || "--players and --tokens"}`,
    );
  }
  return answerOf(standingOf(words.join(" ")));
}

/** The ways to ask for a game with so many tokens in all. */
function flagsFor(count: number, { seats, tokensEach, goalSquares }: Rules): string[] {
  return [4, 3, 2].flatMap((players) => {
    const each = count / players;
    if (![1, 2, 3, 4].includes(each)) return [];
    return [
      ...(players === seats.length ? [] : [`--players ${players}`]),
      ...(each === tokensEach ? [] : [`--tokens ${each}`]),
      ...(each > goalSquares ? [`--goal ${each}`] : []),
    ].join(" ");
  });
}

/** Two standings in words and as boards. */
export function contrast(rules: Rules, right: Standing, theirs: Standing): Comparison {
  const game = new Game(rules);
  const place = (progress: Progress = null): string =>
    progress === null ? "in its corner" : `at ${progress}`;
  const turn = ({ toMove }: Standing): string => (toMove ? `${toMove} to move` : "over");
  const details = game.tokens.flatMap(({ name }, index) => {
    const [expected, actual] = [right.progress[index], theirs.progress[index]];
    if (expected === actual) return [];
    const hint = expected === null && actual === -1 ? " Write - for the corner." : "";
    return `Token ${name} should be ${place(expected)}, but is ${place(actual)}.${hint}`;
  });
  if (right.toMove !== theirs.toMove) {
    details.push(`It should be ${turn(right)}, but is ${turn(theirs)}.`);
  }
  return { details, boards: { expected: draw(game, right), actual: draw(game, theirs) } };
}

/** No board would hold an impossible standing, so the tokens are written over an empty one. */
function draw({ board, players, tokens }: Game, { progress }: Standing): string {
  const rows = renderBoard({ board, players: [] })
    .trimEnd()
    .split("\n")
    .map((row) => [...row]);
  const write = ([row, column]: Cell, text: string): unknown => rows[row]?.splice(column, 1, text);
  const progressOf = (token: Token): Progress => progress[tokens.indexOf(token)] ?? null;
  const squareOf = (token: Token): unknown => token.player.route.squareAt(progressOf(token) ?? -1);
  const notes: string[] = [];
  const note = (heading: string, some: readonly Token[]): unknown =>
    some.length > 0 && notes.push(`${heading}: ${some.map(({ name }) => name).join(" ")}`);

  for (const square of board.squares) {
    const here = tokens.filter((token) => squareOf(token) === square);
    if (here[0]) write(cellOf(square), here[1] ? String(here.length) : renderToken(here[0]));
    if (here[1]) note(String(square), here);
  }
  const lost = tokens.filter((token) => progressOf(token) !== null && !squareOf(token));
  note("Off the route", lost);
  const corners = players.map(
    ({ seat, tokens }) => seat + tokens.filter((token) => progressOf(token) === null).length,
  );
  return [...rows.map((row) => row.join("")), `Corners: ${corners.join(" ")}`, ...notes]
    .map((line) => clip(line, BOARD_WIDTH))
    .join("\n");
}
