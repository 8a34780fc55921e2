import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { printed } from "../../../src/debugger/java/text.js";
import { JavaObject } from "../../../src/debugger/java/values.js";
import { CustomCodeRunner } from "../../../src/debugger/recording/custom-code.js";
import { stepTo } from "../../../src/debugger/paths.js";
import {
  comments,
  FIXTURES,
  jdk,
  outputOf,
  plainOutput,
  QUICK_JVM,
  record,
  stepAt,
  watch,
  withJdk,
} from "./support.js";

withJdk("a recording of Java", () => {
  let program;
  const sessions = {};
  const sessionOf = (main) => (sessions[main] ??= record(program, main));
  const ending = (how, options?) => record(program, "Endings", { args: [how], ...options });
  const lineAt = (session, step) => {
    const { file, line } = session.stackAt(step)[0];
    return session.recording.program.files[file].split("\n")[line - 1].split(" // ")[0].trim();
  };
  beforeAll(
    () =>
      void (program = new JavaProgram([join(FIXTURES, "cases"), join(FIXTURES, "oracle")], {
        seed: 5,
        limits: { steps: 300_000 },
      })),
    60_000,
  );
  afterAll(() => program.close());

  describe.each(["Features", "Writes"])("of %s", (main) => {
    test("prints what the program prints without probes, and misses no write", async () => {
      const session = await sessionOf(main);
      expect(outputOf(session)).toBe(plainOutput(program, main).replaceAll("\r\n", "\n"));
      expect(session.recording).toMatchObject({ ending: { kind: "finished" }, warnings: [] });
    });

    test("has the values that the comments name", async () => {
      const { expected, actual } = comments(await sessionOf(main));
      expect(expected.length).toBeGreaterThan(10);
      expect(actual).toEqual(expected);
    });

    test("agrees with the JDK's debugger on the variables of all frames", async () => {
      const ours = variablesByLine(await sessionOf(main));
      const classes = join(program.scratch, "classes");
      const words = [...QUICK_JVM, "-cp", classes, "Oracle", "lines", classes, main];
      const { stdout } = spawnSync(jdk.java, words, { encoding: "utf8" });
      const theirs = {};
      for (const [line, variables] of stdout.split(/\r?\n/).map((row) => row.split("\t")))
        if (line in ours) (theirs[line] ??= []).push(variables);
      expect(Object.keys(theirs).length).toBeGreaterThan(40);
      expect(ours).toMatchObject(theirs);
    });
  });

  describe("ends", () => {
    test("at the line that throws, and not at the finally block", async () => {
      const session = await ending("throw");
      const { kind, message, step } = session.recording.ending;
      expect([kind, message]).toEqual(["threw", "java.lang.ArithmeticException: / by zero"]);
      expect(lineAt(session, step)).toBe("return 6 / by;");
      expect(watch(session, step, "by", "(thrown)")).toEqual([
        "0",
        "ArithmeticException: / by zero",
      ]);
      expect(session.stackAt(step).map(({ owner }) => owner)).toEqual([
        "Endings.divide",
        "Endings.main",
      ]);
    });

    test("at a failed assertion", async () => {
      const session = await ending("assert");
      expect(session.recording.ending.message).toBe("java.lang.AssertionError: none shared");
      expect(lineAt(session, session.recording.ending.step)).toMatch(/^assert/);
    });

    test("with the cause of a failed initialiser", async () => {
      expect((await ending("initialiser")).recording.ending.message).toBe(
        "java.lang.ExceptionInInitializerError, caused by java.lang.ArithmeticException: / by zero",
      );
    });

    test.each(["throw in thread", "throw after main"])(
      "at the line in another thread: %s",
      async (how) => {
        const session = await ending(how);
        const { message, step } = session.recording.ending;
        expect(message).toBe("java.lang.ArithmeticException: / by zero");
        expect(lineAt(session, step)).toBe("return 6 / by;");
      },
    );

    test("with the status of System.exit", async () => {
      const { recording } = await ending("exit");
      expect(recording.ending.kind).toBe("finished");
      expect(recording.warnings).toEqual(["The program exits with status 3."]);
    });

    test("in a runaway recursion", async () => {
      const session = await ending("recur");
      const { kind, message, step } = session.recording.ending;
      expect([kind, message]).toEqual(["stopped", expect.stringMatching(/nested calls/)]);
      expect(watch(session, step, "depth")).toEqual([String(session.stackAt(step).length - 2)]);
    });

    test("in an endless loop on one line, which can be explored", async () => {
      const session = await ending("loop");
      expect(session.recording.ending.message).toMatch(/Does a loop never end/);
      const step = stepAt(session, "while (true)", "rounds == 1000");
      expect(watch(session, step + 200_000, "rounds")).toEqual(["201000"]);
    });

    test.skipIf(process.platform === "win32")(
      "when it is interrupted, with its steps",
      async () => {
        const interrupt = new AbortController();
        const session = await ending("wait", {
          signal: interrupt.signal,
          echo: () => interrupt.abort(),
        });
        expect(session.recording.ending).toMatchObject({
          kind: "stopped",
          message: "Stopped by Ctrl-C.",
        });
        expect(outputOf(session)).toMatch(/^waiting/);
      },
    );
  });

  test.each(
    Object.entries({
      "big == twin": /^false$/,
      "boxes[0] != list.get(0)": /^true$/,
      "piece.bonus == piece.getBonus()": /^true$/,
      "big.equals(twin) && small == six": /^true$/,
      "big == plain && big == 1000 && big == plains[0]": /^true$/,
      "big == piece.score && big == piece.getValue()": /^true$/,
      "piece.place": /^1$/,
      "piece.getCode()": /^65$/,
      "roll()": /^3$/,
      single: /^'\\''$/,
      twice: /^'"'$/,
    }),
  )("gives Java's answer to %s, or none", async (expression, answer) => {
    const session = await sessionOf("Slips");
    expect(watch(session, stepAt(session, "println"), expression)[0]).toMatch(answer);
  });

  test("takes a field of this from the class whose code is running", async () => {
    const session = await sessionOf("Slips");
    expect(watch(session, stepAt(session, "score++"), "this.place", "place")).toEqual(["1", "1"]);
  });

  test("reads standard input, and ties each piece of output to its step", async () => {
    const session = await ending("input", { input: "4\n" });
    expect(session.recording.output.map(({ step, text }) => [lineAt(session, step), text])).toEqual(
      [
        ['System.out.print("Roll? ");', "Roll? "],
        ["System.out.println(roll * 2);", "8"],
      ],
    );
  });

  test("repeats chance with a seed, and leaves the program's own seeds alone", async () => {
    const [first, second] = (await Promise.all([ending("chance"), ending("chance")])).map(outputOf);
    expect(first).toBe(second);
    expect(first).toMatch(/ -1155869325\n$/);
  });

  test("shows what another thread wrote", async () => {
    const session = await ending("thread");
    expect(session.recording.warnings).toEqual([]);
    expect(watch(session, stepAt(session, '"joined"'), "list", "shared")).toEqual(["[4]", "9"]);
  });

  test("has the steps of Swing's thread, though that starts before main has returned", async () => {
    const session = await ending("swing");
    expect(session.recording.warnings).toEqual([]);
    expect(watch(session, stepAt(session, "6 / by"), "by")).toEqual(["7"]);
  });

  test("owns up to a write that it did not see", async () => {
    const session = await ending("unseen");
    expect(session.recording.warnings).toEqual([expect.stringContaining("byte[]")]);
    expect(watch(session, stepAt(session, '"written"'), "bytes[0]")[0]).toMatch(/not known/);
    const path = [stepTo("bytes"), { ask: "code", text: "self.length" }];
    const moment = { step: stepAt(session, '"written"'), frame: 0 };
    const { panes } = await new CustomCodeRunner(session).snapshot(moment, { panes: [{ path }] });
    expect(panes[0].label).toMatch(/byte\[\] is not known/);
  });

  test("finds the line of a last change", async () => {
    const session = await sessionOf("Writes");
    const moment = { step: stepAt(session, "Hand hand"), frame: 0 };
    const change = (step, ...path) => {
      const found = session.lastChange({ ...moment, step }, path);
      return [lineAt(session, found.step), found.note];
    };
    expect(change(moment.step, stepTo("list"))).toEqual([
      "list.removeIf(each -> each > 6);",
      "Here list changes from [4, 9, 5, 7, 8, 0] to [4, 5, 0].",
    ]);
    expect(change(moment.step, stepTo("array[0]"))).toEqual([
      "array[0] = 6;",
      "Here array[0] changes from 1 to 6.",
    ]);
    expect(change(moment.step, stepTo("box"))[0]).toBe("Box box = new Box();");
    expect(
      change(stepAt(session, 'put("B"'), stepTo("box"), { view: "Raw", keys: ["size"] }),
    ).toEqual(["box.size = seven(box);", "Here size changes from 0 to 7."]);
  });

  describe("in the inspector", () => {
    const paneOf = async (expression, view?, at = "BLUE, 3") => {
      const session = await sessionOf("Views");
      const moment = { step: stepAt(session, at), frame: 0 };
      return session.snapshot(moment, { panes: [{ path: [stepTo(expression)], view }] }).panes[0];
    };

    test("has an object's own text at each step, and asking changes nothing", async () => {
      expect((await paneOf("board", "Text")).content.text).toBe("R.|.. [RED] 1");
      expect((await paneOf("board", "Text", "println(board)")).content.text).toBe(
        "R.|.B [RED, BLUE] 1",
      );
      expect(outputOf(await sessionOf("Views"))).toBe("R.|.B [RED, BLUE] 1\n");
    });

    test("makes a tab of each view method", async () => {
      const pane = await paneOf("board");
      expect(pane.titles).toEqual([
        "Piece count",
        "Heat",
        "Luck",
        "Raw",
        "Text",
        "Class",
        "Object graph",
      ]);
      expect(pane.content.text).toBe("1 on the board");
      expect((await paneOf("board", "Heat")).content.kind).toBe("picture");
    });

    test("makes up no answer from what is not recorded", async () => {
      expect((await paneOf("board", "Luck")).content.message).toMatch(
        /needs a java.util.SplittableRandom/,
      );
    });

    test("shows collections by their items, a grid, and the class among its neighbours", async () => {
      const rows = async (expression) =>
        (await paneOf(expression, "Raw")).content.fields.map(({ name, value }) => [
          name,
          value.text,
        ]);
      expect(await rows("board.pieces")).toContainEqual([
        "RED",
        "{key: RED, value: Piece[colour=RED, at=0]}",
      ]);
      expect(await rows("board.marks")).toContainEqual(["0", '"x"']);
      expect((await paneOf("board.cells")).view).toBe("Grid");
      expect(JSON.stringify((await paneOf("board", "Class")).content)).toMatch(
        /Knows where the pieces are.*Piece/,
      );
    });

    test("lets a watch call a method, whose result is the real object", async () => {
      const session = await sessionOf("Views");
      const step = stepAt(session, "BLUE, 3");
      const watches = [
        "board.pieceOf(Colour.RED) == board.pieces.get(Colour.RED)",
        "Math.max(2, 3)",
      ];
      expect(watch(session, step, ...watches)).toEqual(["true", "3"]);
    });
  });
});

/** For each line with one statement site, what the oracle should print whenever it is reached. */
function variablesByLine(session) {
  const { trace, description } = session.recording;
  const keyOf = ({ className, line }) => `${className}:${line}`;
  const keys = description.sites.filter(({ kind }) => kind === "statement").map(keyOf);
  const steps = [...Array(trace.length).keys()].filter((step) => {
    const site = session.recording.siteAt(step);
    const isOnly = keys.indexOf(keyOf(site)) === keys.lastIndexOf(keyOf(site));
    // The JDK's debugger stops at a catch before its exception has a name.
    const isCatch = description.files[site.file].split("\n")[site.line - 1].includes("catch (");
    return site.kind === "statement" && !trace.isThrow(step) && isOnly && !isCatch;
  });
  const found = {};
  session.visit(steps, Infinity, (step, frames) => {
    const texts = frames.map((frame) => {
      const isShown = ([name]) => name !== "this" || !frame.site.owner.startsWith("new ");
      const variables = Object.entries(frame.locals())
        .filter(isShown)
        .sort(([a], [b]) => (a < b ? -1 : 1));
      return `{${variables.map(([name, value]) => `${name}=${oracleText(value, 3)}`).join(", ")}}`;
    });
    (found[keyOf(session.recording.siteAt(step))] ??= []).push(texts.join(" < "));
  });
  return found;
}

function oracleText(value, depth) {
  if (!(value instanceof JavaObject)) return printed(value);
  const { className, fields, kind } = value.shape;
  const isContainer = /^\[|^java.util.(ArrayList|HashMap)$/.test(className);
  if (depth === 0 || (!isContainer && (className.startsWith("java.") || kind === "opaque")))
    return "?";
  const parts = isContainer
    ? value.items().map((item) => oracleText(item, depth - 1))
    : fields.map(({ name }, index) => `${name}=${oracleText(value.at(index), depth - 1)}`).sort();
  return `[${parts.join(", ")}]`;
}
