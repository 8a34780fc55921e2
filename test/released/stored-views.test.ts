import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { Board } from "../../src/games/ludo/board.js";
import { gameUnderWay as ludoUnderWay } from "../../src/games/ludo/examples/playing.js";
import { staysOn } from "../../src/games/ludo/stay.js";
import { gameUnderWay as tsuroUnderWay } from "../../src/games/tsuro/examples/playing.js";
import { identify } from "../../src/inspector/codebase.js";
import { installViews } from "../../src/inspector/custom-views/custom-views.js";
import { migrated } from "../../src/inspector/custom-views/migration.js";
import { EditableObjectSource } from "../../src/inspector/editable-object-source.js";
import { Example } from "../../src/moldable/example.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { nameOfPrototype, prototypesOf } from "../../src/moldable/reflect.js";
import { snapshotFrom } from "../../src/moldable/standard-views/snapshot.js";
import { codebase } from "../inspector/support.js";
import { released } from "./support.js";

const modules = import.meta.glob("../../src/games/*/examples/*.ts", { eager: true });
const examples = Object.values(modules)
  .flatMap(Object.values)
  .filter((each) => each instanceof Example);
const [ludo, tsuro] = [ludoUnderWay.run(), tsuroUnderWay.run()];
const objects = [
  ...examples
    .flatMap((example) => [...snapshotFrom(example.run()).keys()])
    // The first release had no board without a game.
    .filter((object) => !(object instanceof Board) || object.game),
  // No example holds on to one of these.
  ...ludo.board.ring.flatMap((square) => staysOn(square)),
  ludo.position(),
  tsuro.position(),
  new ludo.constructor().roll(6),
];

/** The first and the last of the examples' objects of a class. */
async function instancesOf({ className, file }) {
  const found = [];
  for (const object of objects) {
    const prototype = prototypesOf(object).find((each) => nameOfPrototype(each) === className);
    if (prototype && (await identify(prototype, codebase))?.file === file) found.push(object);
  }
  return found.length > 2 ? [found[0], found.at(-1)] : found;
}

// Test files share their classes, so no view may stay on them.
afterAll(() => installViews({}, [], codebase));

const STORED = [...released("views.json"), ...released("90c797c/views.json")];

test.each(STORED)("$file: the stored view $title of $className", async (stored) => {
  const view = migrated(stored);
  expect(migrated(view)).toEqual(view);
  const instances = await instancesOf(view);
  expect(instances).not.toEqual([]);
  for (const instance of instances) {
    const source = new EditableObjectSource(new ObjectSource(instance), codebase);
    const pane = await source.present({ path: [], view: view.title, customViews: [view] });
    expect(pane.customView).toEqual(view);
    expect(
      JSON.stringify(pane.content).match(/[^{]*"(kind|type)":"error"[^}]*/)?.[0],
    ).toBeUndefined();
  }
});

test.each([
  ["BoardRenderer", "games/ludo/alternatives/board-renderer.ts"],
  ["BoardCells", "games/ludo/figures/board-cells.ts"],
  ["PileGame", "games/tsuro/alternatives/dealing-game.ts"],
  ["PastedText", "games/tsuro/figures/pasted-text.ts"],
  ["RollStep", "games/ludo/referee/roll-step.ts"],
  ["CardStep", "games/tsuro/referee/card-step.ts"],
  ["Trial", "course/referee/trial.ts"],
  ["Findings", "moldable/findings.ts"],
  ["Change", "moldable/changes.ts"],
  ["KnownClass", "moldable/class-view.ts"],
  ["Slots", "moldable/slots.ts"],
])("a view of %s follows it from %s", (className, from) => {
  const { file } = migrated({ className, file: from, title: "Mine", code: "" });
  const source = readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8");
  expect(source).toMatch(new RegExp(`class ${className}\\b`));
});

test.each([
  ["ludo", "player.place", "player.board.rules.seats.indexOf(player.seat)"],
  ["ludo", 'judge(this.tokenNamed("A"), 6)', 'judgeToken(this.tokenNamed("A"), 6)'],
  ["ludo", "self.player.tone", "self.player.seatIndex"],
  ["tsuro", "this.cards[0]?.looks", "this.cards[0]?.orientations"],
])("in a view of %s, %s becomes %s", (game, code, expected) => {
  expect(migrated({ file: `games/${game}/game.ts`, code }).code).toBe(expected);
});

test.each([
  ["games/ludo/game.ts", "judge(this.position(), Math.max(1, 2), 1)"],
  ["games/ludo/game.ts", "marks[0].tone"],
  ["games/tsuro/card.ts", 'const mine = { looks: 1 }; text("It looks", () => mine.looks)'],
  ["/shop/games/tsuro/card.ts", "this.looks + this.tone"],
])("in a view for %s, this stays as it is: %s", (file, code) => {
  expect(migrated({ file, code })).toEqual({ file, code });
});
