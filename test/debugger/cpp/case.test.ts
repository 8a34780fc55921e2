// The notebook's case, from its stored recording.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cppShallowCopy } from "../../../src/course/tsuro/cases/cpp-shallow-copy.js";
import { navigationsTo } from "../../../src/debugger/cases/case.js";
import { RECORDED_LANGUAGES } from "../../../src/debugger/languages.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { openRun } from "../../../src/debugger/recording/run-file.js";
import { drawPosition } from "../../../src/referee/positions.js";
import { ROOT } from "../../../src/site/paths.js";

const bytes = readFileSync(join(ROOT, "src", "notebook", "cpp-tsuro.bgrun"));
const session = await openRun("cpp-tsuro.bgrun", bytes, RECORDED_LANGUAGES);
const momentOf = (index) => session.follow(navigationsTo(cppShallowCopy, index));

test.each(cppShallowCopy.stops)("the stop $title sees what its text says", (stop) => {
  const request = { watches: Object.keys(stop.sees), panes: [{ path: [stepTo(stop.opens[0])] }] };
  const { panes, watches } = session.snapshot(
    momentOf(cppShallowCopy.stops.indexOf(stop)),
    request,
  );
  expect(watches.map(({ value }) => value.text)).toEqual(Object.values(stop.sees));
  for (const value of Object.values(stop.sees)) expect(stop.text).toContain(`\`${value}\``);
  expect(panes[0].content.kind).toBe("fields");
});

test("the second stop is where the fault says that the cards were freed", () => {
  const { message, places } = session.recording.ending;
  expect(message).toContain("a use after delete[]");
  expect(places).toContainEqual({ label: "Where it was freed", step: momentOf(1).step });
});

test("the third stop's diagram has two boards with one array", () => {
  const { boxes } = session.objects(momentOf(2), {});
  const boards = boxes.filter(({ type }) => type === "Board");
  const targets = boards.map(({ slots }) => slots.find(({ name }) => name === "cards").to);
  expect(boards.map(({ storage }) => storage)).toEqual(["stack", "stack"]);
  expect(targets).toEqual([targets[0], targets[0]]);
  expect(boxes.find(({ id }) => id === targets[0]).storage).toBe("heap");
});

test("its turns and its board are found, with no compiler", () => {
  const { list } = session.turns();
  const [{ output, changes }] = session.reportsOn(list.slice(0, 1));
  expect(output).toBe("A lays 15 26 37 48\n");
  expect(changes).toContain("Player A's spot.row changed from 1 to 2");
  const [pane] = session.snapshot(
    { step: list[2].step, frame: 0 },
    { panes: [session.board()] },
  ).panes;
  expect(pane.view).toBe("Board");
  expect(drawPosition(pane.content.text).marks.length).toBeGreaterThan(0);
});
