import { afterAll, expect, test } from "vitest";
import { gameUnderWay as ludoUnderWay } from "../../src/games/ludo/examples/playing.js";
import { gameUnderWay as tsuroUnderWay } from "../../src/games/tsuro/examples/playing.js";
import { identify } from "../../src/inspector/codebase.js";
import { installViews, withPresentNames } from "../../src/inspector/custom-views/custom-views.js";
import { EditableObjectSource } from "../../src/inspector/editable-object-source.js";
import { nearbyExport } from "../../src/inspector/typed-code/nearby-export.js";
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
const staysOn = await nearbyExport("staysOn", "games/ludo/square.ts", codebase);
const objects = [
  ...examples.flatMap((example) => [...snapshotFrom(example.run()).keys()]),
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

test.each(released("views.json"))("$file: the stored view $title of $className", async (stored) => {
  const view = withPresentNames(stored);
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
