import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, moveOf, playOn, randomBot } from "../../../src/games/bot.js";
import { monteCarlo, survivor } from "../../../src/games/tsuro/bots.js";
import { Card } from "../../../src/games/tsuro/card.js";
import { Deck, pairings } from "../../../src/games/tsuro/deck.js";
import { DrawPile } from "../../../src/games/tsuro/draw-pile.js";
import {
  BEND,
  gameHolding,
  STRAIGHT,
  U_TURN,
} from "../../../src/games/tsuro/examples/support/fixtures.js";
import { Game } from "../../../src/games/tsuro/game.js";
import { PORTS } from "../../../src/games/tsuro/port.js";
import { fromRecord, summaryOf, toRecord } from "../../../src/games/tsuro/record.js";
import { Refusal } from "../../../src/games/tsuro/refusal.js";
import { course, official } from "../../../src/games/tsuro/rules.js";
import { forAll, tsuroGame } from "../support/arbitraries.js";

const bot = randomBot();
const officialGame = fc
  .tuple(fc.integer({ min: 2, max: 8 }), fc.nat())
  .map(([players, seed]) => new Game(official({ players }), seed));

test("four turns restore each of the 105 pairings, and its paths run both ways", () => {
  for (const card of pairings().map((pairs) => new Card(pairs))) {
    const turned = [1, 2, 3, 4].reduce((each) => each.rotated(1), card);
    expect([turned.paths, turned.turns]).toEqual([card.paths, 0]);
    expect(PORTS.map((port) => card.exitFor(card.exitFor(port)))).toEqual(PORTS);
    expect(card.rotated(-1).shape).toBe(card.shape);
  }
});

/** Walks the grid by plane geometry alone: ports lie round a cell's centre, and turn about it. */
function walk(game, { row, col, port }) {
  // prettier-ignore
  const OFFSETS = [[-1, -3], [1, -3], [3, -1], [3, 1], [1, 3], [-1, 3], [-3, 1], [-3, -1]];
  const turn = ([x, y], turns) => (turns ? turn([-y, x], turns - 1) : [x, y]);
  let [x, y] = OFFSETS[port - 1];
  for (;;) {
    const cell = game.grid.cells.find((each) => each.row === row && each.col === col);
    const isHere = (offset) => String(offset) === String([x, y]);
    if (!cell?.card) return cell ? { row, col, port: OFFSETS.findIndex(isHere) + 1 } : null;
    const ends = cell.card.pairs.map((pair) =>
      pair.map((p) => turn(OFFSETS[p - 1], cell.card.turns)),
    );
    [x, y] = ends.find((pair) => pair.some(isHere)).find((end) => !isHere(end));
    if (Math.abs(x) === 3) [col, x] = [col + x / 3, -x];
    else [row, y] = [row + y / 3, -y];
  }
}

test("tokens stand where a walk by geometry from their starts ends", () =>
  forAll(150, tsuroGame, fc.integer({ min: 8, max: 40 }), (game, moves) => {
    playOn(game, bot, moves);
    const walked = game.tokens.map(({ name, start }) => [name, walk(game, start)]);
    expect(summaryOf(game).tokens).toEqual(Object.fromEntries(walked));
  }));

test("a path can be walked back to its start, and two who meet have walked the same one", () =>
  forAll(100, tsuroGame, (game) => {
    playOn(game, bot);
    for (const { path, start, journeys, name } of game.tokens.filter(
      (token) => token.path.length,
    )) {
      let spot = path.at(-1).exit;
      for (const { entry } of path.toReversed()) {
        expect(game.grid.cellOf(spot).card.exitFor(spot.port)).toBe(entry.port);
        spot = entry.across();
      }
      expect(spot.across()).toEqual(start);
      const { met, crossings } = journeys.at(-1);
      if (!met) continue;
      const other = game.playerNamed(met).token.journeys.at(-1);
      expect(other.met).toBe(name);
      expect(other.crossings.map((each) => each.exit).reverse()).toEqual(
        crossings.map((each) => each.entry),
      );
    }
  }));

test("the 35 cards are conserved, and the dragon keeps the hands even", () =>
  forAll(40, officialGame, (game) => {
    while (!game.isOver) {
      game.play(moveOf(survivor, game));
      const { cards: pile, dragon } = game.source;
      const cards = [
        ...game.grid.cards,
        ...pile,
        ...game.players.flatMap(({ hand }) => hand.cards),
      ];
      expect([cards.length, new Deck(cards).cards.length]).toEqual([35, 35]);

      const left = game.clockwiseAfter(game.lastMove.player).filter((player) => !player.isOut);
      const sizes = left.map(({ hand }) => hand.cards.length);
      expect(sizes).toEqual(sizes.toSorted().reverse());
      expect(dragon !== undefined).toBe(sizes.some((size) => size < 3));
    }
  }));

test("a refused move changes nothing", () =>
  forAll(60, tsuroGame, fc.nat(20), (game, moves) => {
    const before = toRecord(playOn(game, bot, moves));
    for (const card of [U_TURN, ...(game.currentPlayer?.hand.cards ?? [])]) {
      for (const { row, col } of [{ row: 0, col: 1 }, ...game.grid.cells.slice(0, 9)]) {
        if (game.snapshot().attempt(card, row, col) instanceof Refusal)
          game.attempt(card, row, col);
      }
    }
    expect(toRecord(game)).toEqual(before);
  }));

test("a record keeps its hands and pile when its seed would deal others", () =>
  forAll(40, tsuroGame, fc.nat(43), (game, moves) => {
    const record = toRecord(playOn(game, survivor, moves));
    const opened = fromRecord({ ...record, seed: 7 });
    expect(toRecord(opened)).toEqual({ ...record, seed: 7 });
    expect(summaryOf(opened)).toEqual(summaryOf(game));
  }));

test("a record that says nothing of hands is dealt the cards that are left", () =>
  forAll(40, officialGame, fc.nat(43), (game, moves) => {
    const record = toRecord(playOn(game, survivor, moves));
    const opened = fromRecord({ ...record, hands: undefined, pile: undefined, dragon: undefined });
    expect(summaryOf(opened)).toEqual(summaryOf(game));
    const { grid } = playOn(opened, bot);
    expect(new Deck(grid.cards).cards).toHaveLength(grid.cards.length);
  }));

test("the survivor puts a rival out when it can, and never itself", () => {
  const game = gameHolding(course(), [U_TURN, STRAIGHT], [BEND]);
  const move = moveOf(survivor, game);
  expect([move.putsOut("A"), move.putsOut("B")]).toEqual([false, true]);
});

test("the Monte Carlo bot sees only its own hand", () => {
  const game = playOn(new Game(official(), 3), survivor, 20);
  const [own, rivals] = game.players.map(({ hand }) => hand.cards);
  const pile = game.source.cards;
  const source = new DrawPile([...rivals, ...pile.slice(3)]);
  const swapped = game.position().toGame({ hands: [own, pile.slice(0, 3)], source });
  const { scores } = decide(monteCarlo, game);
  expect(new Set(scores).size).toBeGreaterThan(1);
  expect(decide(monteCarlo, swapped).scores).toEqual(scores);
});

test("a record whose keys were sorted keeps its order of play", () => {
  const record = toRecord(new Game(course({ players: ["Q", "P"] })));
  const start = Object.fromEntries(Object.entries(record.start).sort());
  expect(fromRecord({ ...record, start }).names).toEqual(["Q", "P"]);
});

test("a record keeps its earlier hands when another program has sorted its keys", () => {
  const game = new Game(official({ players: ["Z", "A"] }), 3);
  for (let move = 0; move < 4; move++) game.play(moveOf(bot, game));
  const record = toRecord(game);
  const hands = Object.fromEntries(Object.entries(record.hands).sort());
  const opened = fromRecord({ ...record, hands });
  expect(toRecord(opened.at(2)).hands).toEqual(toRecord(game.at(2)).hands);
});
