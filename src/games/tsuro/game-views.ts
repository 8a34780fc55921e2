import { search, type Action, type Search } from "../../moldable/tools.js";
import { fields, picture, stack, table, text, type View } from "../../moldable/view.js";
import { botActions } from "../actions.js";
import { BOTS } from "./bots.js";
import { cardIcon } from "./card-views.js";
import { Deck } from "./deck.js";
import { drawBoard } from "./drawing/board.js";
import type { Game } from "./game.js";
import { renderGrid } from "./text-grid.js";

/** The ways to look at a game. */
export function gameViews(game: Game): View[] {
  return [
    picture("Board", () => drawBoard(game)),
    stack("Players", () => [
      table("", () => game.players, {
        Token: (player) => player.token,
        Hand: (player) => player.hand,
        Now: ({ token }) => token.cell ?? (token.isOut ? "out" : "no start yet"),
      }),
      fields("On the table", () => ({
        Grid: game.grid,
        "Cards from": game.source,
        Deck: Deck.standard,
        "Hand to play": game.currentPlayer?.hand ?? "none",
        "Last move": game.lastMove ?? "none yet",
      })),
    ]),
    table("Moves", () => game.moves, {
      "#": (move) => move.number,
      Player: (move) => move.player,
      Card: ({ playedCard }) => playedCard && cardIcon(playedCard),
      Outcome: (move) => move.outcome,
    }),
    text("Text", () => renderGrid(game)),
  ];
}

/** What a reader can do to a game from its pane. */
export function gameActions(game: Game): Action[] {
  return botActions(game, BOTS);
}

/** How the parts of a game are found. */
export function gameSearches(game: Game): Search[] {
  return [
    search("Tokens", () => game.tokens),
    search("Cells", () => game.grid.cells),
    search("Cards", () => game.grid.cards),
    search("Moves", () => game.moves),
  ];
}

/** One sentence on how a game stands. */
export function statusOf({ currentPlayer: player, winners }: Game): string {
  if (player) return `${player.name} to ${player.token.start ? "lay a card" : "choose a start"}`;
  const names = new Intl.ListFormat("en-GB").format(winners);
  return winners.length > 1 ? `${names} share the win` : `${names} wins`;
}
