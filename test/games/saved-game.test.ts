import { describe, expect, test } from "vitest";
import { playOn, randomBot } from "../../src/games/bot.js";
import { GAMES, gameNamed } from "../../src/games/catalogue.js";
import { Seating } from "../../src/games/seating.js";
import { Timeline } from "../../src/games/timeline.js";
import { SavedGame } from "../../src/games/ui/saved-game.js";
import { useStorage } from "../support/browser-storage.js";

const browser = useStorage();

function tableWith(definition, seed, moves) {
  const fresh = definition.starter({ rules: definition.presets[1].name, players: 4 })(seed);
  const timeline = new Timeline(playOn(fresh, randomBot(), moves));
  return { definition, timeline, seating: new Seating() };
}

/** A page that gives a game of six moves, in a tab of its own. */
function openTab(definition) {
  const table = tableWith(definition, 1, 6);
  const saved = new SavedGame("test", table);
  const change = (work) => {
    work(table.timeline);
    saved.keep();
  };
  table.show = (other) => change(() => Object.assign(table, other));
  Object.assign(table, saved.found);
  saved.follow();
  return {
    table,
    saved,
    change,
    playTo: (count) => change(({ game }) => playOn(game, randomBot(), count)),
    moves: () => table.timeline.whole.moveCount,
    earlier: () => saved.earlier.entries.map(({ label }) => parseInt(label)),
  };
}

describe.each(GAMES.map(({ name }) => name))("a table of %s", (name) => {
  const definition = gameNamed(name);
  const open = () => openTab(definition);

  test("writes nothing while it is looked at", async () => {
    const tab = open();
    tab.change((timeline) => timeline.show(2));
    tab.saved.visit(tableWith(definition, 2, 7));
    await browser.settled();
    expect(browser.rows.size).toBe(0);
  });

  test("keeps the line that was left, over a reload, and in turn the one that makes way for it", () => {
    const tab = open();
    tab.playTo(9);
    expect(tab.earlier()).toEqual([]);
    tab.change((timeline) => timeline.show(3));
    tab.change(({ game }) => game.play(game.beginTurn().at(-1)));
    const reloaded = open();
    expect([reloaded.moves(), reloaded.earlier()]).toEqual([4, [9]]);
    reloaded.table.show(tableWith(definition, 2, 5));
    reloaded.saved.earlier.bringBack(reloaded.saved.earlier.entries.at(-1));
    expect([open().moves(), open().earlier()[0]]).toEqual([9, 5]);
  });

  test("sets one line aside for many undos, and no game that was never played", () => {
    const tab = open();
    for (let i = 0; i < 4; i++) tab.change((timeline) => timeline.undo());
    for (const seed of [2, 3, 4]) tab.table.show(tableWith(definition, seed, 0));
    expect(tab.earlier()).toEqual([6]);
  });

  test("keeps every move of a whole game", () => {
    const tab = open();
    while (!tab.table.timeline.game.isOver) {
      tab.playTo(tab.moves() + (name === "ludo" ? 37 : 1));
      expect(open().moves()).toBe(tab.moves());
    }
  });

  test("follows another tab, and never saves over its moves", async () => {
    const inNewTab = async () => (await browser.openTab(), open());
    const [first, second] = [open(), await inNewTab()];
    second.playTo(8);
    first.change((timeline) => timeline.show(2));
    expect((await inNewTab()).moves()).toBe(8);
    await browser.deliver();
    expect([first.table.timeline.game.moveCount, first.moves()]).toEqual([2, 8]);

    second.playTo(10);
    await browser.deliver();
    first.change((timeline) => timeline.undo());
    const third = await inNewTab();
    expect([third.moves(), third.earlier()]).toEqual([1, [10]]);
  });

  test("sets its own game aside when a move is made in a link's", () => {
    const tab = open();
    tab.playTo(9);
    tab.saved.visit(tableWith(definition, 2, 5));
    expect([tab.saved.isHidden, open().moves()]).toEqual([true, 9]);
    tab.playTo(6);
    expect([tab.saved.isHidden, open().moves(), open().earlier()]).toEqual([false, 6, [9]]);
  });
});

test.each([0, 6])("a player who is put home by hand after %i moves is saved so", (moves) => {
  const tab = openTab(gameNamed("ludo"));
  tab.change((timeline) => timeline.show(moves));
  tab.change((timeline) => tab.table.show({ timeline: new Timeline(timeline.game) }));
  tab.change(({ game }) => {
    const { tokens, route } = game.playerAt(game.toMove);
    tokens.forEach((token, index) => token.placeAt(route.goalBegins + index));
  });
  const { game } = openTab(gameNamed("ludo")).table.timeline;
  expect([game.moveCount, game.playerAt(game.toMove).hasFinished]).toEqual([moves, true]);
});

test.each([
  ["a card laid without a move", (game, card) => game.grid.cellAt(3, 3).lay(card)],
  ["a card that is there twice", (game, card) => game.source.cards.push(card)],
])("after %s, Tsuro says that it is not kept, and the moves before are safe", (_, byHand) => {
  const tab = openTab(gameNamed("tsuro"));
  tab.playTo(7);
  tab.change(({ game }) => byHand(game, game.currentPlayer.hand.cards[0]));
  tab.change((timeline) => timeline.show(2));
  expect(browser.notices).toEqual([expect.stringContaining("not kept")]);
  expect(openTab(gameNamed("tsuro")).moves()).toBe(7);

  tab.saved.showOwn();
  tab.playTo(8);
  expect([tab.saved.isUnrecordable, openTab(gameNamed("tsuro")).moves()]).toEqual([false, 8]);
});
