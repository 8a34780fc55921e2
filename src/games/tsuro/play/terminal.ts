import { moveOf, randomBot } from "../../bot.js";
import type { Card } from "../card.js";
import type { Cell } from "../cell.js";
import type { Game } from "../game.js";
import { journeysThrough } from "../journey.js";
import { judge, judgeStart, type Verdict } from "../judge.js";
import type { Move } from "../move.js";
import type { Player } from "../player.js";
import { PORTS, TURNS } from "../port.js";
import { Refusal } from "../refusal.js";
import { Spot } from "../spot.js";
import { renderCards } from "../text-card.js";
import { renderGrid } from "../text-grid.js";
import type { TerminalDefinition } from "../../play/terminal.js";

/** Tsuro at a terminal. */
export const terminal: TerminalDefinition<Game, Move> = {
  help: [
    "2          lays card 2 as it is, in front of your token",
    "2 1        gives it one quarter turn clockwise first (-1 turns it the other way)",
    "2 1 3 2    lays it on row 3, column 2 instead, if the rules allow",
    "show 2     prints card 2 in all four rotations",
    "A start is a row, a column and a port on the rim. Ports run clockwise:",
    "top 1 2, right 3 4, bottom 5 6, left 7 8. Just inside each port of a card stands",
    "the port that it leads to.",
  ].join("\n"),

  board: (game, inTone) =>
    renderGrid(game, ({ row, col }) => `${row},${col}`).replace(/\p{Lu}/gu, (letter) =>
      game.names.includes(letter) ? inTone(letter, game.names.indexOf(letter)) : letter,
    ),

  offer(game) {
    const { hand, token, name } = game.currentPlayer as Player;
    const { cell } = token;
    if (!cell) return `${game.status}: one of the ports marked "o", such as 1 2 1.`;
    const fates = hand.cards.flatMap((card, index) =>
      card.orientations.map((turned, turns) => `  ${index + 1} ${turns}: ${fatesOf(turned, cell)}`),
    );
    return [
      `${name} ${token.fate}, and holds:`,
      renderCards(
        hand.cards,
        hand.cards.map((_, index) => `Card ${index + 1}`),
      ),
      `Laid on ${cell.row},${cell.col}, by card and turns:`,
      ...fates,
    ].join("\n");
  },

  prompt({ currentPlayer, rules }) {
    if (!currentPlayer?.token.start) return "row column port, or Enter for any";
    return rules.laysInFront ? "card turns" : "card turns [row column]";
  },

  read(game, answer) {
    const player = game.currentPlayer as Player;
    const shown = /^show\s*(\d)$/i.exec(answer);
    const card = shown && player.hand.cards[Number(shown[1]) - 1];
    if (card)
      return renderCards(
        TURNS.map((n) => card.rotated(n)),
        TURNS.map((n) => `Turns: ${n}`),
      );

    const numbers = answer
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    const verdict = player.token.start ? readCard(game, player, numbers) : readStart(game, numbers);
    return verdict instanceof Refusal ? `Not allowed: ${verdict.reason}.` : verdict;
  },
};

function readStart(game: Game, numbers: number[]): Verdict | string {
  if (numbers.length === 0) return moveOf(randomBot<Move>(), game);
  const [row = 0, col = 0, third] = numbers;
  const port = PORTS.find((each) => each === third);
  if (numbers.length !== 3 || !numbers.every(Number.isInteger) || !port) {
    return "Type a row, a column and a port from 1 to 8, such as 1 2 1.";
  }
  return judgeStart(game, new Spot(row, col, port));
}

function readCard(game: Game, { hand, token }: Player, numbers: number[]): Verdict | string {
  const front = token.cell as Cell;
  const [number = 0, turns = 0, row = front.row, col = front.col] = numbers;
  const card = hand.cards[number - 1];
  if (![1, 2, 4].includes(numbers.length) || !numbers.every(Number.isInteger)) {
    return "Type the number of a card and of its quarter turns, such as 1 0.";
  }
  if (!card) return `There is no card ${number}: you hold ${hand.cards.length}.`;
  if (Math.abs(turns) > 3) return `A card takes 0 to 3 quarter turns, not ${turns}.`;
  return judge(game, card.rotated(turns), row, col);
}

function fatesOf(card: Card, cell: Cell): string {
  return journeysThrough(cell, card).join("; ");
}
