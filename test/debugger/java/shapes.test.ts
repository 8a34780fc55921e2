import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { markChanges } from "../../../src/debugger/board/changes.js";
import { withPositionDrawn } from "../../../src/debugger/board/notations.js";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { java } from "../../../src/debugger/java/playback.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { RecordingSession } from "../../../src/debugger/recording/session.js";
import { asText } from "../../../src/moldable/presenting/as-text.js";
import { drawPosition } from "../../../src/referee/positions.js";
import { fieldsOf } from "../support.js";
import { FIXTURES, outputOf, stepAt, watch, withJdk } from "./support.js";

const paneAt = (session, step, request) =>
  session.snapshot({ step, frame: 0 }, { panes: [request] }).panes[0];

withJdk("the objects of a Java recording", () => {
  let program;
  /** It has no JVM to ask. */
  const sessionOf = async (main) =>
    new RecordingSession(
      java.open(await program.record(await program.launch({ main }), { input: "" })),
    );
  beforeAll(() => {
    program = new JavaProgram([join(FIXTURES, "shapes"), join(FIXTURES, "race")]);
  }, 60_000);
  afterAll(() => program.close());

  test("have a history for an item of a list, and for a key of a map", async () => {
    const session = await sessionOf("Tally");
    const moment = { step: stepAt(session, "The end."), frame: 0 };
    const writes = (...path) =>
      session
        .history(moment, path, { ofObject: false })
        .writes.map(({ line, value }) => `${line}: ${value}`);
    expect(writes(stepTo('wins.get("c")'))).toEqual(["8: 0", "11: 1"]);
    expect(writes(stepTo("wins"), { view: "Raw", keys: ["[2]"] })).toEqual(["8: 0", "11: 1"]);
    expect(writes(stepTo("rolls.get(0)"))).toEqual(["12: 4", "14: 6"]);
  });

  test("have the texts that the JVM gives them, or without a JVM perhaps none", async () => {
    const run = await program.record(await program.launch({ main: "Texts" }), { input: "" });
    const session = new RecordingSession(java.open(run));
    const texts = {};
    session.visit([stepAt(session, "The end.")], 1, (_, [frame], reader) => {
      for (const name of ["known", "unknown"])
        texts[name] = reader.itemsOf(frame.locals()[name]).map((each) => reader.ownTextOf(each));
    });
    expect(texts.known).toHaveLength(120);
    expect(texts.known).toEqual(outputOf(session).split("\n").slice(0, -1));
    expect(texts.unknown).toEqual([undefined, undefined, undefined, undefined]);

    const withJvm = new RecordingSession(java.open(run, (request) => program.askCopy(request)));
    expect(watch(withJvm, stepAt(session, "The end."), "unknown")).toEqual([
      "[sum 3, asked 0, short, same true]",
    ]);
  });

  test("have views that give rows, a picture or a position", async () => {
    const run = await program.record(await program.launch({ main: "Shows" }), { input: "" });
    const session = new RecordingSession(java.open(run, (request) => program.askCopy(request)));
    const step = stepAt(session, '"moved"');
    const shown = (view) => paneAt(session, step, { path: [stepTo("game")], view });
    expect(asText(shown("Lines").content)).toBe("first\nat 3");
    expect(asText(shown("Scores").content)).toBe(
      "player  points\n------  ------\nAnn     3.0\nBo      2.0",
    );
    expect(shown("Picture").content.drawing).toMatchObject({ width: 120, height: 40 });
    expect(session.board().view).toBe("Board");
    expect(asText(withPositionDrawn(shown("Board"), drawPosition))).toContain("Off the route: b");
  });

  describe("in a ring", () => {
    let session, step;
    beforeAll(async () => {
      session = await sessionOf("Ring");
      step = stepAt(session, "turn < 120", "turn == 9");
    });

    test("go by the lasting fields that tell them apart", () => {
      expect(watch(session, step, "this", "tokens.get(1)", "start", "dice")).toEqual([
        "Ring",
        "Token RED 2",
        "Square 0",
        "[Die #1, Die #2]",
      ]);
      const { boxes } = session.objects({ step, frame: 0 }, { include: ["Token"], depth: 3 });
      expect(JSON.stringify(boxes)).toContain("YELLOW 1");
    });

    test("hold values in Java's notation", () => {
      const path = [stepTo("this")];
      expect(fieldsOf(session, step, { path })).toMatchObject({
        letter: "'a'",
        share: "2.0",
        seed: "9223372036854775807",
        marks: "char[2][2]",
      });
      expect(fieldsOf(session, step, { path: [stepTo("odds")] })).toMatchObject({ "'x'": "1.0" });
      const letter = paneAt(session, step, { path: [...path, { view: "Raw", keys: ["letter"] }] });
      expect([letter.label, asText(letter.content)]).toEqual(["'a'", "'a'"]);
      expect(asText(paneAt(session, step, { path: [stepTo("marks")] }).content)).toBe("X ·\n· O");
    });

    test("are a board, with its branch and its tokens, also after the game's call is over", () => {
      const board = session.board();
      expect(board.view).toBe("Ring");
      const lines = asText(paneAt(session, step + 1, board).content).split("\n");
      expect(lines[0]).toMatch(
        /^Square 0 → Square 1 \[Token YELLOW 1\] → Square 2 \[Token RED 2\]/,
      );
      expect(lines.slice(1)).toEqual([
        "Fork 5, goal: Square 100 → Square 101",
        "Square 11, next: Square 0",
      ]);
      expect(paneAt(session, stepAt(session, '"over"'), board).view).toBe("Ring");
      expect(paneAt(session, 0, board).content.message).toContain("Ring.play has not run yet");
    });
  });

  describe("in a grid", () => {
    let session, board, first;
    beforeAll(async () => {
      session = await sessionOf("Main");
      board = session.board();
      first = stepAt(session, "tokens.add(token)");
    });

    test("are the board, deep in a renderer that has a variable of the same name", () => {
      const pane = paneAt(session, stepAt(session, "text.append('"), board);
      expect(pane).toMatchObject({ label: "Square[3][20]", view: "Grid" });
      expect(asText(pane.content).split("\n")).toEqual([
        `. . . . R${" .".repeat(15)}`,
        `.${" .".repeat(19)}`,
        `.${" .".repeat(19)}`,
      ]);
    });

    test("open on a click, and have a history", () => {
      const { marks } = paneAt(session, first, board).content.drawing;
      const opened = (key) => [...board.path, marks.find((mark) => mark.key === key).opens];
      expect(paneAt(session, first, { path: opened("piece Token RED") }).label).toBe("RED token");
      expect(fieldsOf(session, first, { path: opened("0,4") })).toEqual({ token: "RED token" });
      const valuesAt = (path) => session.history({ step: first, frame: 0 }, path).writes;
      expect(valuesAt(opened("0,4")).filter(({ name }) => name === "token")).toMatchObject([
        { line: 28, value: "RED token" },
        { line: 26, value: "null" },
      ]);
      const visits = [stepTo("board.visits @ Main.main"), { view: "Grid", keys: ["0,4"] }];
      expect(valuesAt(visits)).toMatchObject([{ line: 29, value: "1" }]);
    });

    test("are marked where they have changed", () => {
      const [before, after] = [2, 3].map((turn) =>
        paneAt(session, stepAt(session, "tokens.add(token)", `turn == ${turn}`), board),
      );
      const outlined = markChanges(after, before).content.drawing.marks.filter(({ marks }) =>
        marks?.some(({ role }) => role === "highlight"),
      );
      expect(outlined.map(({ name }) => name)).toEqual([
        "[0][4]: .",
        expect.stringContaining("R, with RED token"),
      ]);
    });

    test("name the calls of the stack", () => {
      const moment = { step: stepAt(session, "token.progress += steps"), frame: 0 };
      expect(session.snapshot(moment, { receivers: 5 }).receivers).toEqual(["Board", undefined]);
    });

    test("can be pinned from any frame", () => {
      const moment = { step: stepAt(session, "token.progress += steps"), frame: 0 };
      const path = [stepTo("this"), { view: "Raw", keys: ["squares"] }];
      expect(session.lastingPath(moment, path)).toEqual(board.path);
      expect(session.lastingPath(moment, [stepTo("steps")])).toEqual([
        stepTo("steps @ Board.move"),
      ]);
    });
  });
});
