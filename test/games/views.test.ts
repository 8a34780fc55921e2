import { expect, test } from "vitest";
import { playOn, randomBot } from "../../src/games/bot.js";
import { ludo } from "../../src/games/ludo/definition.js";
import { tsuro } from "../../src/games/tsuro/definition.js";
import { childAt, present } from "../../src/moldable/presenting/present.js";
import { actionsOf, searchesOf } from "../../src/moldable/registry.js";
import { viewsOf } from "../../src/moldable/standard-views/standard-views.js";

const OF_EACH_CLASS = 2;

/** Every step that a click in a presented view can take. */
function stepsIn(content) {
  const steps = [];
  JSON.stringify(content, (key, value) => (key === "opens" && value && steps.push(value), value));
  return steps;
}

/** Opens all that clicks, actions and searches lead to, and returns each class's view titles. */
function explore(root) {
  const titles = new Map();
  const visits = new Map();
  const queue = [root];
  for (const value of queue) {
    const { own, all } = viewsOf(value);
    const kind = value?.constructor?.name;
    visits.set(kind, (visits.get(kind) ?? 0) + 1);
    if (typeof value !== "object" || own.length === 0 || visits.get(kind) > OF_EACH_CLASS) continue;
    titles.set(kind, own.map((view) => view.title).join(", "));
    for (const view of all) {
      const content = present(view);
      expect(JSON.stringify(content), `${value}: ${view.title}`).not.toMatch(
        /"(kind|type)":"error"|NaN/,
      );
      if (!own.includes(view)) continue;
      const steps = stepsIn(content);
      const some = steps.filter(
        (_, index) => index < 8 || index % 7 === 0 || index > steps.length - 8,
      );
      queue.push(...some.slice(-40).map(({ keys }) => childAt(view, keys).value));
    }
    for (const search of searchesOf(value)) queue.push(...[...search.candidates()].slice(-2));
    const harmless = actionsOf(value).filter(
      ({ title }) => !/^(Random move|Roll|Ask monte)/.test(title),
    );
    if (visits.get(kind) === 1)
      queue.push(...harmless.filter((a) => a.enabled()).map((a) => a.run()));
  }
  return Object.fromEntries(titles);
}

const after = (definition, variant, moves) =>
  playOn(definition.starter(variant)(2), randomBot(), moves);

test("Ludo's objects have their views", () => {
  const game = after(ludo, { rules: "classic", size: 7 }, 40);
  game.roll();
  expect(explore(game)).toMatchObject({
    Game: "Board, Players, Moves, Text",
    Board: "Cross, Ring, Squares",
    Square: "Occupants, Place",
    Token: "Path, Options",
    Player: "Tokens, Route",
    Die: "Face, Rolls so far",
    Move: "Before and after, Details",
    Turn: "Options",
    RollOff: "Rounds",
    Decision: "Decision",
  });
});

test("Tsuro's objects have their views", () => {
  expect(explore(after(tsuro, { rules: "official", players: 3 }, 9))).toMatchObject({
    Game: "Board, Players, Moves, Text",
    Card: "Port map, Rotations, Text",
    Token: "Path",
    Cell: "Card, Place",
    Hand: "Fates, Cards",
    Deck: "By symmetry, Cards",
    DrawPile: "Pile",
    Entry: "After",
    Placement: "Before and after, Details",
    Journey: "Journey",
  });
});

test.each([
  [ludo, { players: 2 }, 0],
  [ludo, { rules: "classic", size: 5, players: 3 }, Infinity],
  [tsuro, { rules: "official" }, 0],
  [tsuro, { players: 8, size: 2 }, Infinity],
])("a game at its very start or end presents without error (%#)", (definition, variant, moves) => {
  expect(Object.keys(explore(after(definition, variant, moves))).length).toBeGreaterThan(5);
});
