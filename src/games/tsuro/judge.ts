// The one place that decides what is legal. Buttons, bots, replay and explanations all ask here.
// A verdict depends on how one game stands, and nothing here changes a game.
import type { Card } from "./card.js";
import type { Cell } from "./cell.js";
import type { Game, Position } from "./game.js";
import { followPath, journeysThrough } from "./journey.js";
import { Entry, Move, Placement } from "./move.js";
import type { Player } from "./player.js";
import { Refusal, type RuleName } from "./refusal.js";
import type { Spot } from "./spot.js";

/** The judge's answer: a move, or the rule against it. */
export type Verdict<Kind extends Move = Move> = Kind | Refusal;

/** May the player to move lay this card, turned as it is, in this row and column? */
export function judge(game: Game, card: Card, row: number, col: number): Verdict<Placement> {
  return verdictOnCard(game, game.position(), card, row, col);
}

/** May the player to move start at this port? */
export function judgeStart(game: Game, spot: Spot): Verdict<Entry> {
  return verdictOnStart(game, game.position(), spot);
}

/** Every legal move. Rotations that look the same count as one. */
export function choicesIn(game: Game): Move[] {
  const player = game.currentPlayer;
  if (!player) return [];
  // There can be over a thousand, so they share one position.
  const before = game.position();
  const cards = player.hand.orientations;
  const verdicts: Verdict[] = player.token.start
    ? cellsOpenTo(player).flatMap(({ row, col }) =>
        cards.map((card) => verdictOnCard(game, before, card, row, col)),
      )
    : game.grid.entries.map((spot) => verdictOnStart(game, before, spot));
  return verdicts.filter((verdict) => verdict instanceof Move);
}

/** Whether the judge would make this very move now. It may be an old one, or made by hand. */
export function isChoice(game: Game, move: Move): boolean {
  const agrees = (verdict: Verdict): boolean => verdict instanceof Move && verdict.equals(move);
  if (move instanceof Entry) return agrees(judgeStart(game, move.spot));
  return move instanceof Placement && agrees(judge(game, move.card, move.row, move.col));
}

/** The cells on which a player could lay a card. */
export function cellsOpenTo({ grid, token }: Player): Cell[] {
  if (!grid.rules.laysInFront) return grid.emptyCells;
  return token.cell ? [token.cell] : [];
}

function verdictOnStart(game: Game, before: Position, spot: Spot): Verdict<Entry> {
  const refuse = (rule: RuleName): Refusal => new Refusal(before, rule, spot.row, spot.col);
  const player = game.currentPlayer;
  if (!player) return refuse("gameOver");
  if (player.token.start) return refuse("startOnce");
  if (!game.grid.isEntry(spot)) return refuse("startOnRim");
  if (game.grid.isTaken(spot)) return refuse("startTaken");
  return new Entry(before, player.name, spot);
}

function verdictOnCard(
  game: Game,
  before: Position,
  card: Card,
  row: number,
  col: number,
): Verdict<Placement> {
  const refuse = (rule: RuleName): Refusal => new Refusal(before, rule, row, col, card);
  const { currentPlayer: player, rules } = game;
  const cell = game.grid.cellAt(row, col);
  if (!player) return refuse("gameOver");
  if (!player.token.start) return refuse("startFirst");
  if (!cell) return refuse("onGrid");
  if (cell.card) return refuse("emptyCell");
  if (rules.laysInFront && cell !== player.token.cell) return refuse("inFront");
  if (!player.hand.holds(card)) return refuse("inHand");

  const move = new Placement(before, player.name, card, row, col, journeysThrough(cell, card));
  const isNeedless = rules.mustSurvive && move.putsOut(player.name) && canSurvive(player);
  return isNeedless ? refuse("mustSurvive") : move;
}

function canSurvive({ hand, token }: Player): boolean {
  return hand.orientations.some((card) => !followPath(token, card).isFatal);
}
