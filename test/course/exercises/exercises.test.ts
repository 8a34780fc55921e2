import { describe, expect, test } from "vitest";
import { preparedLibrary } from "../../../src/debugger/node/library.js";
import { EXERCISES } from "../../../src/course/exercises/catalogue.js";
import { exerciseNamed } from "../../support/exercises.js";
import {
  checkingProgram,
  debuggingProgram,
  stepToSubject,
} from "../../../src/course/exercises/programs.js";
import { Marker } from "../../../src/course/marking/node/marker.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";

const library = preparedLibrary(() => []);
const marker = new Marker(library);

/** For each exercise, a slip that a student might make: a piece of the solution, and its stand-in. */
const SLIPS = {
  "square-contract": ["this.occupant === token", "this.occupant !== undefined"],
  "ring-index": ["(4 * quarter)", "40"],
  "token-move": ["this.route[this.progress].leave(this);", ""],
  "render-square": ["if (token)", "if (token && !(square instanceof StartSquare))"],
  "judge-move": ["progress === null ? 0 : progress + roll", "progress + roll"],
  "catch-faults": ['check("the old square", ring[0].occupants, []);', ""],
  "share-work": ["tokens.every(", "tokens.some("],
  "rotate-card": ["(((fromZero % 8) + 8) % 8)", "(fromZero % 8)"],
  "count-cards": ["[0, 1, 2, 3]", "[0, 1, 2]"],
  "cross-edge": ["FACING[port]", "((port + 3) % 8) + 1"],
  "follow-path": ['if (!cell) return "out";', "if (!cell) return spot;"],
  "stack-cards": ["this.rest.copy()", "this.rest"],
  "player-view": ["[...game.players]", "game.players"],
  "card-view": ["card.paths", "card.pairs"],
};

/** For each exercise, the view in which its subjects open. */
const VIEWS = {
  "square-contract": "Raw",
  "ring-index": "Path",
  "token-move": "Squares",
  "render-square": "Board",
  "judge-move": "Path",
  "catch-faults": "Path",
  "share-work": "Raw",
  "rotate-card": "Rotations",
  "count-cards": "Cards",
  "cross-edge": "Port map",
  "follow-path": "Board",
  "stack-cards": "Players",
  "player-view": "Race",
  "card-view": "Sketch",
};

const check = (exercise, answer) =>
  new JavaScriptSession(checkingProgram(exercise, answer, library));
const failuresIn = (session) => session.data().filter(({ difference }) => difference);

describe.each(EXERCISES)("$id", (exercise) => {
  const { id, starter, solution, examples, shows } = exercise;

  test("the starter fails a check, and the debugger stops at that same failure", () => {
    const findings = check(exercise, starter).data();
    const index = findings.findIndex(({ failure }) => failure);
    expect(findings[index].difference.names).toEqual(["Expected", "Actual"]);

    const debugged = new JavaScriptSession(
      debuggingProgram(exercise, starter, library, examples[index]),
    );
    const { kind, message, step } = debugged.overview().ending;
    expect(kind).toBe("threw");
    expect(message).toContain(`Mismatch: ${findings[index].failure.split(":")[0]}: expected`);
    expect(debugged.stackAt(step)[0].file).toBe("examples.ts");
  });

  test("the solution passes, and every example has something to show", () => {
    const session = check(exercise, solution);
    expect(session.data()).toEqual(examples.map(() => ({})));

    const requests = examples.map((_, index) => ({
      path: [stepToSubject(index)],
      view: shows.view,
    }));
    const panes = session.presentResult(requests);
    expect(panes).toHaveLength(examples.length);
    for (const { className, view, content } of panes) {
      expect(className).not.toBe("String");
      expect(view).toBe(VIEWS[id]);
      expect(JSON.stringify(content)).not.toContain('"error"');
    }
  });

  test("a plausible wrong answer fails a check", () => {
    const [right, wrong] = SLIPS[id];
    expect(solution).toContain(right);
    expect(failuresIn(check(exercise, solution.replace(right, wrong)))).not.toEqual([]);
  });

  test("marking agrees on all three, and on the first example that fails", async () => {
    expect(await marker.mark(exercise, solution)).toEqual({ status: "passed" });
    for (const answer of [starter, solution.replace(...SLIPS[id])]) {
      const findings = check(exercise, answer).data();
      const index = findings.findIndex(({ failure }) => failure);
      const reason = `${examples[index].title}: ${findings[index].failure}`;
      expect(await marker.mark(exercise, answer)).toEqual({ status: "failed", reason });
    }
  });
});

test("the ids, under which work is stored, are unique and stay as they are", () => {
  expect(EXERCISES.map(({ id }) => id).sort()).toEqual(Object.keys(SLIPS).sort());
});

test("an answer that throws fails its examples one by one", () => {
  const answer =
    "export function ringIndex(seat) { if (seat === 1) throw new Error('oops'); return 7; }";
  const [first, second] = check(exerciseNamed("ring-index"), answer).data();
  expect([first, second]).toEqual([{}, { failure: "Error: oops" }]);
});

test("a loop that never ends is stopped in the reader's code", () => {
  const answer = "export function ringIndex() {\n  while (true) {}\n}";
  const exercise = exerciseNamed("ring-index");
  expect(check(exercise, answer).overview().ending.kind).toBe("stopped");
  const debugged = new JavaScriptSession(debuggingProgram(exercise, answer, library));
  expect(debugged.stackAt(debugged.overview().ending.step)[0]).toMatchObject({
    file: "answer.ts",
    line: 2,
  });
});
