import { describe, expect, test } from "vitest";
import { CASES } from "../../src/course/catalogue.js";
import { faultyProgram, correctProgram, navigationsTo } from "../../src/debugger/cases/case.js";
import { fixOf } from "../../src/debugger/cases/patch.js";
import { symptomOf } from "../../src/debugger/cases/symptom.js";
import { stepTo } from "../../src/debugger/paths.js";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { faultsIn } from "../support/faults.js";
import { library } from "./support.js";

describe.each(CASES)("$id", (aCase) => {
  let session;
  const faulty = () => (session ??= new JavaScriptSession(faultyProgram(aCase, library)));

  test("passes on the real source", () => {
    expect(new JavaScriptSession(correctProgram(aCase, library)).recording.ending).toMatchObject({
      kind: "finished",
    });
  });

  test("differs from the real source in a few lines, so that its fix is plain to see", () => {
    const { wrong, right } = fixOf(aCase.patch, library);
    expect(`${wrong}\n${right}`.split("\n").length).toBeLessThanOrEqual(8);
  });

  test("fails with its patch, on a board that looks wrong", () => {
    const { message, expected, actual } = symptomOf(aCase, library, faulty());
    expect(faulty().recording.ending.kind).not.toBe("finished");
    expect(message).toMatch(/^Mismatch|^ContractError|never end/);
    expect(actual.board.marks).not.toEqual(expected.board.marks);
  });

  test.each(aCase.stops)("reaches $title, with the values that its text names", (stop) => {
    const [expression, view] = stop.opens;
    const moment = faulty().follow(navigationsTo(aCase, aCase.stops.indexOf(stop)));
    const { panes, watches } = faulty().snapshot(moment, {
      panes: [{ path: [stepTo(expression)], view }],
      watches: Object.keys(stop.sees),
    });
    expect(watches.map(({ value }) => value.text)).toEqual(Object.values(stop.sees));
    for (const value of Object.values(stop.sees)) expect(stop.text).toContain(`\`${value}\``);
    expect(panes[0].view).toBe(view ?? panes[0].titles[0]);
    expect(faultsIn(panes)).toEqual([]);
  });
});

test("loading Tsuro's deck is not taken for the game, though it is most of a short run", () => {
  const aCase = CASES.find(({ id }) => id === "stray-card");
  const session = new JavaScriptSession(faultyProgram(aCase, library));
  expect(session.board().path).toEqual([stepTo("game @ main.ts")]);
  expect(session.turns().list).toEqual([]);
});
