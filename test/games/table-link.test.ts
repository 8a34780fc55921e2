import fc from "fast-check";
import { expect, test } from "vitest";
import { moveOf, randomBot } from "../../src/games/bot.js";
import { GAMES, gameNamed } from "../../src/games/catalogue.js";
import { TableLink } from "../../src/games/play/table-link.js";
import { readTable } from "../../src/games/play/table-state.js";
import { Seating } from "../../src/games/seating.js";
import { Timeline } from "../../src/games/timeline.js";
import { pathsOf } from "../../src/inspector/ui/column.js";
import { decodeLink, encodeLink } from "../../src/inspector/link-format.js";
import { withWaitingExplained } from "../../src/inspector/ui/waiting.js";
import { ObjectSource } from "../../src/moldable/object-source.js";

/** These tabs tell what has just happened in the sender's page, or need the site's source code. */
const NOT_LINKED = ["Changes", "Class"];

/** A table with its panes, and all that a reader can click there. */
class Page {
  columns = [{}];

  constructor(table, source = new ObjectSource(table.timeline.game), link = new TableLink(source)) {
    Object.assign(this, { table, source, link });
  }

  static withNewGame(definition, rules, seed) {
    const timeline = new Timeline(definition.starter({ rules, players: 3 })(seed));
    const page = new Page({ definition, timeline, seating: new Seating() });
    page.draw();
    return page;
  }

  /** The page as someone gets it whose own table holds another game. */
  static async behind(definition, hash) {
    const { columns, subject } = await decodeLink(hash);
    const { source, link } = Page.withNewGame(definition, "course", 99);
    const page = Object.assign(new Page(link.read(definition, subject), source, link), { columns });
    link.recall(definition, subject, pathsOf(columns));
    page.draw();
    return page;
  }

  get game() {
    return this.table.timeline.game;
  }

  get scene() {
    return this.table.definition.table.scene(this.game, true);
  }

  draw() {
    this.source.changed(this.game);
    this.panes = pathsOf(this.columns).map((path, index) => {
      const { view, settings } = this.columns[index];
      return { path, settings, pane: this.source.presentNow({ path, view, settings }) };
    });
  }

  /** Makes a change, after which the page redraws and rewrites its address. */
  do(change) {
    change();
    this.draw();
    this.captured = this.link.capture(this.table, this.panes);
  }

  click(kind, n) {
    const pick = (items) => items[n % items.length];
    const { table, game, columns, panes } = this;
    const { definition, timeline } = table;
    const { pane } = panes.at(-1);
    const change = (choices) =>
      (this.columns = columns.with(-1, { ...columns.at(-1), ...choices }));
    const clicks = {
      button: () => pick(this.scene.buttons)?.run(),
      gold: () => pick([...(this.scene.gestures?.values() ?? [])])?.run(),
      bots() {
        for (let i = 0; i <= n % 12 && !game.isOver; i++) game.play(moveOf(randomBot(), game));
      },
      scrub: () => timeline.show(n % (timeline.whole.moveCount + 1)),
      undo: () => timeline.undo(),
      seat() {
        const kinds = game.names.map((_, seat) => ((n >> seat) & 1 ? "random" : "human"));
        table.seating = Seating.of(game.names, kinds, definition.bots);
      },
      byHand() {
        const token = pick(game.tokens);
        if (token.player.route?.squareAt(n % 30).hasRoomFor(token)) token.placeAt(n % 30);
      },
      tab: () => change({ view: pick(pane.titles.filter((title) => !NOT_LINKED.includes(title))) }),
      filter: () => change({ settings: { "": { filter: String(n % 10) } } }),
      open() {
        const step = pick(stepsIn(pane.content));
        if (step) columns.push({ step });
      },
      close: () => columns.splice(1 + (n % columns.length)),
    };
    this.do(clicks[kind]);
  }

  /** All that there is to see, but for the marks on what has just changed. */
  get looks() {
    const { timeline, seating } = this.table;
    const { drawing, buttons, hint } = this.scene;
    const seen = {
      moves: [this.game.moveCount, timeline.whole.moves.map(String)],
      seats: this.game.names.map((name) => seating.kindOf(name)),
      table: [this.game.status, drawing, buttons, hint],
    };
    const panes = this.panes.map(({ pane }) => ({ ...pane, titles: undefined }));
    return { table: plain(seen, "opens"), panes: plain(panes, "changed") };
  }

  async received() {
    const hash = await encodeLink({ columns: this.columns, subject: this.captured.data });
    return Page.behind(this.table.definition, hash);
  }
}

const plain = (data, omitted) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === omitted ? undefined : value)));

function stepsIn(content) {
  if (typeof content !== "object" || content === null) return [];
  return "keys" in content && "view" in content
    ? [content]
    : Object.values(content).flatMap(stepsIn);
}

const KINDS =
  "button button gold bots bots scrub undo seat byHand tab tab filter open open open close";
const clicks = fc.array(fc.tuple(fc.constantFrom(...KINDS.split(" ")), fc.nat(999)), {
  minLength: 8,
  maxLength: 25,
});
const variants = GAMES.flatMap(({ name, presets }) => presets.map((rules) => [name, rules.name]));

test.each(variants)("whatever clicks reach in %s, %s rules, survives a link", (name, rules) =>
  fc.assert(
    fc.asyncProperty(fc.nat(50), clicks, async (seed, sequence) => {
      const sender = Page.withNewGame(gameNamed(name), rules, seed);
      for (const [kind, n] of sequence) sender.click(kind, n);
      const [sent, received] = [sender.looks, (await sender.received()).looks];
      expect(received.table).toEqual(sent.table);
      // Where the sender is warned, the panes from the first lost object on are empty, never wrong.
      const whole = sender.captured.isComplete
        ? Infinity
        : sent.panes.findIndex(({ gone }) => gone);
      expect(received.panes.slice(0, whole)).toEqual(sent.panes.slice(0, whole));
      expect(received.panes.slice(whole).filter(({ label }) => label !== "Nothing")).toEqual([]);
    }),
    { seed: 11, numRuns: 12 },
  ),
);

function ludoAtMove23() {
  const page = Page.withNewGame(gameNamed("ludo"), "classic", 3);
  for (let i = 0; i < 4; i++) page.click("bots", 11);
  page.click("scrub", 23);
  return page;
}

test("a roll at an earlier move is in the link, with the moves after it", async () => {
  const sender = ludoAtMove23();
  sender.do(() => sender.game.roll());
  sender.do(() => {
    sender.columns.push({ step: { view: "Players", keys: ["1", "Turn"] } });
    sender.columns.push({ step: { view: "Options", keys: ["0"] } });
  });
  const receiver = await sender.received();
  expect(receiver.panes[1].pane.label).toMatch(/^Turn of/);
  expect(receiver.table.timeline.whole.moveCount).toBe(48);
  expect(receiver.looks).toEqual(sender.looks);
  expect(receiver.game.die.roll()).toBe(sender.game.die.roll());
});

test("a move that the slider has gone back past stays in its pane, link after link", async () => {
  const sender = ludoAtMove23();
  sender.do(() => sender.columns.push({ step: { view: "Moves", keys: ["20"] } }));
  sender.click("scrub", 5);
  const receiver = await sender.received();
  receiver.do(() => undefined);
  const { pane } = (await receiver.received()).panes[1];
  expect(pane).toMatchObject({ gone: true, label: expect.stringMatching(/^Move 21:/) });
});

test("a pane behind a view that is not applied yet says what it waits for", () => {
  const page = ludoAtMove23();
  page.columns = [{ view: "Mine", draft: "code" }, { step: { view: "Mine", keys: ["0"] } }];
  page.draw();
  const [, second] = withWaitingExplained(
    page.columns,
    page.panes.map(({ pane }) => pane),
  );
  expect(second.label).toBe("Waits for Apply");
  expect(second.content.message).toContain("“Ludo after move 23”");
});

test("a link leaves out what an action showed, once the game has moved on", async () => {
  const table = readTable(gameNamed("ludo"), {
    format: 1,
    game: "ludo",
    rules: "course",
    moves: [],
  });
  const { game } = table.timeline;
  const source = new ObjectSource(game);
  const link = new TableLink(source);
  const roll = [{ ask: "action", text: "Roll" }];
  const panes = () => [[], roll].map((path) => ({ path, pane: source.presentNow({ path }) }));
  await source.ask(roll);
  expect(link.hasStaleAction(table, panes())).toBe(false);
  game.play(game.beginTurn()[0]);
  expect(link.hasStaleAction(table, panes())).toBe(true);
  await source.ask(roll);
  expect(link.hasStaleAction(table, panes())).toBe(false);
});
