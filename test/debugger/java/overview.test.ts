import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { listTurns } from "../../../src/debugger/node/turn-list.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { stopsAt } from "../../../src/debugger/stops.js";
import { FIXTURES, record, stepAt, withJdk } from "./support.js";

withJdk("a student's game in Java", () => {
  let program, session, moment;
  beforeAll(async () => {
    program = new JavaProgram([join(FIXTURES, "race")]);
    session = await record(program);
    moment = { step: stepAt(session, "tokens.add(token)", "turn == 3"), frame: 0 };
  }, 60_000);
  afterAll(() => program.close());

  const history = (expression, wanted = { until: moment.step }) =>
    session
      .history(moment, [stepTo(expression)], wanted)
      .writes.map(({ line, name, value }) => `${line}: ${name} = ${value}`);

  test("has its turns, with what each printed and changed", () => {
    const { list, ...where } = listTurns(session);
    expect(where).toEqual({ file: "Main.java", line: 51 });
    expect(list).toHaveLength(20);
    expect(list[0].output).toMatch(/^RED token rolls 5\n(\[.*\n){3}$/);
    expect(list[0].changes[0]).toBe("RED token's progress changed from -1 to 4");
    expect(list[0].changes.join("\n")).toContain("visits[0][4] changed from 0 to 1");
    expect(list[19].output).not.toContain("The end");
  });

  test.each([50, 25, 53])("has as many turns if they begin at line %i", (line) => {
    expect(listTurns(session, { file: "Main.java", line }).list).toHaveLength(20);
  });

  test("has the history of a field, up to a step or over the whole run", () => {
    const sofar = history("token.progress");
    expect(sofar.slice(0, 2)).toEqual(["7: token.progress = -1", "27: token.progress = 4"]);
    expect(sofar).toHaveLength(3);
    expect(history("token.progress", {})).toHaveLength(11);
    expect(history("token", { ofObject: true }).slice(0, 3)).toEqual([
      "7: progress = -1",
      "8: colour = RED",
      "27: progress = 4",
    ]);
  });

  test("has the history of a variable within its own call", () => {
    expect(history("turn")).toEqual(["50: turn = 1", "50: turn = 2", "50: turn = 3"]);
    const [{ histories }] = stopsAt(
      session,
      [{ file: "Main.java", line: 27, condition: "token.progress > 20" }],
      { history: ["steps"] },
      expect.unreachable,
    );
    expect(histories.steps).toMatchObject([{ line: 54 }]);
  });

  test("finds the last change of an array in an array", () => {
    const first = { step: stepAt(session, "tokens.add(token)"), frame: 0 };
    const { step, note } = session.lastChange(first, [stepTo("board.visits")]);
    expect(session.stackAt(step)[0].line).toBe(29);
    expect(note).toBe("Here board.visits[0][4] changes from 0 to 1.");
  });
});
