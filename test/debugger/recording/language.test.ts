// A language that is unlike Java: it logs words of memory, and reads values by their types.
import { describe, expect, test } from "vitest";
import { stepTo } from "../../../src/debugger/paths.js";
import { History } from "../../../src/debugger/recording/changes/history.js";
import { UnknownName } from "../../../src/debugger/recording/language.js";
import { LogReader } from "../../../src/debugger/recording/log-reader.js";
import { Output } from "../../../src/debugger/recording/output.js";
import { openRun, writeRun } from "../../../src/debugger/recording/run-file.js";
import { TraceBuilder } from "../../../src/debugger/recording/trace-builder.js";

const SOURCE = ["Point p = {1, 2}; Point *q = &p;", "move(q);", "print(p.x);", "to->x = 7;", "}"];
const [ENTER, LEAVE, STEP, STORE, PRINT] = [0, 1, 2, 3, 4];
// prettier-ignore
const LOG = [
  ENTER, STEP, 1, STORE, 0, 1, STORE, 1, 2, STORE, 2, 0, STEP, 2,
  ENTER, STORE, 3, 0, STEP, 4, STORE, 0, 7, STEP, 5, LEAVE,
  STEP, 3, PRINT, 2, 55, 10,
];
const VARIABLES = { main: { p: ["Point", 0], q: ["Point*", 2] }, move: { to: ["Point*", 3] } };

function play({ description: files, log }) {
  const sites = SOURCE.map((text, index) => ({
    file: "main.toy",
    line: index + 1,
    columns: [0, text.length],
    owner: index < 3 ? "main" : "move",
    kind: "statement",
    names: { local: [], outer: [] },
  }));
  const [reader, steps, output] = [new LogReader(log), new TraceBuilder(sites), new Output()];
  const [history, memory] = [new History(), { cells: [] }];
  const events = [
    () => steps.enter(),
    () => steps.leave(),
    () => (steps.step(reader.number()), history.addStep()),
    () => history.addChange(memory, reader.number(), reader.number(), steps.cause),
    () => output.print(0, Uint8Array.from(reader.list(() => reader.number())), steps),
  ];
  while (!reader.isOver) events[reader.number()]();
  const trace = steps.build();

  const points = [0].map((address) => ({
    id: address,
    type: VARIABLES,
    className: "Point",
    get unknownBecause() {
      return memory.cells[address] === undefined ? "it was never set" : undefined;
    },
    fieldNames: () => ["x", "y"],
    fields: () => ["x", "y"].map((name, offset) => [name, memory.cells[address + offset]]),
  }));
  const read = ([type, address]) => points[type === "Point" ? address : memory.cells[address]];
  const writesAt = (address) => {
    const [change] = history.changesBefore(history.step, (_, index) => index === address);
    return [{ step: change.cause, note: "changed" }];
  };
  return {
    recording: {
      program: { files, entry: "main.toy" },
      files: ["main.toy"],
      trace,
      beginning: 0,
      ending: { kind: "finished", step: trace.length - 1, message: "" },
      output: output.lines,
    },
    values: {
      isObject: (value) => points.includes(value),
      textOf: (value) => (points.includes(value) ? `Point@${value.id}` : `${value}u`),
      toJavaScript: (value) => value,
      classOf: () => undefined,
      ownTextOf: (point) => `(${point.fields().map(([, value]) => value)})`,
      methodsOf: () => ["length", "viewSumOfParts"],
      call: (point) => point.fields().reduce((sum, [, value]) => sum + value, 0),
    },
    seek: (step) => history.seek(step),
    frameAt(step) {
      const site = trace.siteAt(step);
      const variables = VARIABLES[site.owner];
      const evaluate = (expression) => {
        const [name, field] = expression.split(".");
        if (!variables[name]) throw new UnknownName(name);
        const point = read(variables[name]);
        return field ? new Map(point.fields()).get(field) : point;
      };
      return {
        site,
        locals: () => Object.fromEntries(Object.keys(variables).map((v) => [v, evaluate(v)])),
        outer: () => ({}),
        evaluate,
        holds: (condition) => evaluate(condition) > 5,
        writesTo: (name) => writesAt(variables[name][1]),
      };
    },
    writesIn: (point, [key]) => writesAt(point.id + point.fieldNames().indexOf(key)),
  };
}

const description = { "main.toy": SOURCE.join("\n") };
const file = await writeRun({ language: "toy", format: 1, description, log: Uint8Array.from(LOG) });
const languages = new Map([["toy", async () => ({ format: 1, open: play })]]);
const session = await openRun("run.bgrun", file, languages);
const at = (step) => ({ step, frame: 0 });
const paneAt = (step, view) =>
  session.snapshot(at(step), { panes: [{ path: [stepTo("p")], view }] }).panes[0];

describe("a language that supplies only a playback", () => {
  test("has its steps and its output", () => {
    expect(session.stackAt(2).map(({ owner, line }) => `${owner}:${line}`)).toEqual([
      "move:4",
      "main:2",
    ]);
    expect(session.overview().output).toEqual([{ step: 4, cause: 4, text: "7" }]);
  });

  test("has watches in its own notation, which a caller answers if need be", () => {
    expect(session.snapshot(at(3), { watches: ["to.x", "p.y", "z"] }).watches).toEqual([
      { value: { text: "7u", type: "number" } },
      { value: { text: "2u", type: "number" }, evaluatedIn: "main" },
      { value: { text: "z has no value here", type: "error" } },
    ]);
  });

  test("has conditions, and last changes", () => {
    const candidates = [2, 3].map((step) => ({ step, condition: "to.x" }));
    expect(session.findWhere(candidates, "first")).toEqual({ step: 3 });
    expect(session.findWhere([{ step: 1, condition: "none" }, ...candidates], "first")).toEqual({
      step: 3,
      note: expect.stringContaining("The condition none has no value"),
    });
    expect(session.lastChange(at(4), [stepTo("q")])).toEqual({ step: 0, note: "changed" });
    expect(session.lastChange(at(4), [stepTo("q"), { view: "Raw", keys: ["x"] }])).toEqual({
      step: 2,
      note: "changed",
    });
  });

  test("has panes, with a tab for each view method", () => {
    expect(paneAt(4).titles.slice(0, 3)).toEqual(["Sum of parts", "Raw", "Text"]);
    expect([4, 1].map((step) => paneAt(step, "Text").content.text)).toEqual(["(7,2)", "(1,2)"]);
    expect(paneAt(0, "Text").content.text).toBe("Point is not known: it was never set.");
    expect(() => session.rebuild(at(0), "p").x).toThrow("it was never set");
  });

  test("shows the diagrams one object behind a variable and a pointer to it", () => {
    const seen = [];
    session.visit([4], 1, (_, [frame], reader) => {
      const { p, q } = frame.locals();
      seen.push(reader.idOf(p), reader.idOf(q), Object.fromEntries(reader.fieldsOf(q)));
    });
    expect(seen).toEqual([0, 0, { x: 7, y: 2 }]);
  });
});
