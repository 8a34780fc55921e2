import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { rowsOf } from "../../../src/debugger/diagrams/sequence-rows.js";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { skippedClasses } from "../../../src/debugger/java/node/recording-options.js";
import { JavaObject } from "../../../src/debugger/java/values.js";
import { repetitionsIn } from "../../../src/debugger/overview/loops.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { comments, FIXTURES, outputOf, record, stepAt, watch, withJdk } from "./support.js";

/** The steps on the line that holds some text. */
function stepsAt(session, text) {
  const { trace } = session.recording;
  const site = trace.siteNumberAt(stepAt(session, text));
  return [...Array(trace.length).keys()].filter((step) => trace.siteNumberAt(step) === site);
}

const ownersAt = (session, step) => session.stackAt(step).map(({ owner }) => owner);

withJdk("the recorder", () => {
  let program;
  const runs = {};
  const threads = (what) => (runs[what] ??= record(program, "Threads", { args: [what] }));
  beforeAll(() => {
    program = new JavaProgram([join(FIXTURES, "recorder")], {
      skip: ["Renderer"],
      limits: { prints: 40_000 },
    });
  }, 60_000);
  afterAll(() => program.close());

  test("a sequence folds only loops, and names a class with a $ as its source does", async () => {
    const session = await record(program, "Diagram");
    const sequence = session.sequence({ step: 0, frame: 0 }, { of: "run" });
    const rows = rowsOf(sequence);
    const texts = rows.flatMap(({ kind, text }) => (kind === "reply" ? [] : (text ?? "end")));
    expect(texts).toEqual([
      ...[..."ABCDEF"].map((name) => `new Player("${name}")`),
      ...["round 1 of 3", "go()", "end", "round 1 of 3", "go()", "end"],
      ...["tick()", "tick()", "tick()", "round 1 of 12", "tick()", "go()", "end"],
      ...["round 1 of 5", "tick()", "end", "round 1 of 3", "go()", "end"],
      ...["new A$B_c()", "f()", "new In$ner()", "g()"],
    ]);
    expect(sequence.classes).toContain("A$B_c");
  });

  describe("with several threads", () => {
    test("has the steps of a worker, and lists the threads", async () => {
      const session = await record(program, "Worker");
      const { expected, actual } = comments(session);
      expect(actual).toEqual(expected);
      expect(session.recording.warnings).toEqual([]);
      const [inside, after] = [stepAt(session, '"on "'), stepAt(session, '"ends on "')];
      const statesAt = (step) =>
        session.threadsAt(step).map(({ name, state }) => `${name}: ${state}`);
      expect(statesAt(0)).toEqual(["main: current", "game: not begun"]);
      expect(statesAt(inside)).toEqual(["main: under way", "game: current"]);
      expect(statesAt(after)).toEqual(["main: current", "game: over"]);
      expect(ownersAt(session, inside)).toEqual(["Worker.play"]);
      expect(ownersAt(session, session.threadsAt(inside)[0].step)).toEqual(["Worker.main"]);
      const { step } = session.lastChange({ step: after, frame: 0 }, [stepTo("square")]);
      expect(session.stackAt(step)[0]).toMatchObject({ owner: "Worker.play", line: 6 });
    });

    test("shows each thread's own variables, and shared objects, as the program prints them", async () => {
      const session = await threads("count");
      const shown = stepsAt(session, "System.out.println(base").map((step) =>
        watch(session, step, "base", "i", "result", "shared.size()", "total").join(" "),
      );
      expect(shown).toHaveLength(900);
      expect([...shown, "counted", ""].join("\n")).toBe(outputOf(session));
      expect(session.recording.warnings).toEqual([]);
    });

    test("steps and draws within one thread", async () => {
      const session = await threads("count");
      const go = (step, kind, direction = 1) =>
        session.stepFrom({ step, frame: 0 }, kind, direction).step;
      const place = (step) => [ownersAt(session, step), ...watch(session, step, "base", "i")];
      for (const step of stepsAt(session, "int result = twice")) {
        const [stack, ...variables] = place(step);
        expect(stack).toEqual(["Threads.count", "Threads.main › lambda"]);
        expect(place(go(step, "into"))).toEqual([["Threads.twice", ...stack], ...variables]);
        expect(place(go(step, "over"))).toEqual(place(step));
        expect(go(go(step, "into"), "out")).toBe(go(step, "over"));
        expect(go(go(step, "over"), "over", -1)).toBe(step);
      }
      const step = stepAt(session, "int result = twice", "base == 2000");
      const drawn = JSON.stringify(
        session.sequence({ step, frame: 0 }, { of: "call", depth: 3 }).items,
      );
      expect(drawn).toContain("2000");
      expect(drawn).not.toMatch(/"text":"[13]00\d"/);
    });

    test("gives each call its own result in a diagram, however the threads take turns", async () => {
      const session = await threads("count");
      for (const step of stepsAt(session, "int result = twice")) {
        const [result] = watch(session, step, "2 * (base + i)");
        const { items } = session.sequence({ step, frame: 0 }, { of: "line", depth: 1 });
        expect(items).toHaveLength(1);
        expect(JSON.stringify(items[0].result)).toContain(result);
      }
    });

    test("finds the rounds of a loop that several threads run, and no others", async () => {
      const { loops } = repetitionsIn((await threads("count")).recording.trace);
      const counting = loops.filter(({ head }) => /count|twice/.test(head.owner));
      expect(counting.map(({ rounds }) => rounds.length)).toEqual([900]);
    });

    test("has what another thread wrote before it handed something over", async () => {
      const session = await threads("hand over");
      const shown = stepsAt(session, "println(parcel[0])").map((step) =>
        watch(session, step, "parcel[0] == i", "sent.get(i) == -i").join(),
      );
      expect(shown).toEqual(Array(300).fill("true,true"));
      expect(session.recording.warnings).toEqual([]);
    });

    test("does not wait for a class that another thread initialises", async () => {
      const session = await threads("initialise");
      expect(outputOf(session)).toBe("3001\n");
      expect(watch(session, stepAt(session, "int ready"), "isReady")).toEqual(["true"]);
    });
  });

  test("has every collection as the program prints it, after each change", async () => {
    const session = await record(program, "Containers");
    const textOf = (value) => (value instanceof JavaObject ? value.at(0) : value);
    const shown = [];
    const steps = stepsAt(session, "println(container)");
    const show = (_, [frame]) => {
      const { container } = frame.locals();
      const { kind } = container.shape;
      if (container.hashing)
        expect(container.hashing.cells).toHaveLength(
          1 + container.itemCount / (kind === "map" ? 2 : 1),
        );
      if (kind === "chars") shown.push(container.chars());
      else if (kind === "entry") shown.push(container.items().map(textOf).join("="));
      else if (kind !== "map") shown.push(`[${container.items().join(", ")}]`);
      else
        shown.push(
          `{${container
            .entries()
            .map((entry) => entry.map(textOf).join("="))
            .join(", ")}}`,
        );
    };
    session.visit(steps, 1, show);
    session.visit(steps.toReversed(), 1, show);
    const lines = outputOf(session).split("\n");
    const printed = lines.slice(0, -2);
    expect(shown).toEqual([...printed, ...printed.toReversed()]);
    expect(session.recording.warnings).toEqual([]);
    // The recorder has not called a hashCode that has effects.
    const hashed = stepsAt(session, "hashings++").length;
    expect(lines.at(-2)).toBe(String(hashed));
  });

  test("says that a long collection is not known, rather than compare it at every step", async () => {
    const session = await record(program, "Large", { args: ["sort"] });
    const sizes = stepsAt(session, "return a - b")
      .filter((_, i) => i % 4999 === 0)
      .map((step) => watch(session, step, "list.size()")[0]);
    expect(new Set(sizes)).toEqual(new Set(["20000", expect.stringMatching(/not known/)]));
    expect(watch(session, stepAt(session, '"sorted"'), "list.get(777)")).toEqual(["777"]);
  });

  test("runs a skipped class without steps, and has what it writes and calls", async () => {
    const session = await record(program, "Large", { args: ["skip"] });
    expect(session.recording.trace.length).toBeLessThan(20);
    expect(ownersAt(session, stepAt(session, "return row + 1"))).toEqual([
      "Large.numberOf",
      "Large.main",
    ]);
    const step = stepAt(session, '"drawn"');
    expect(
      watch(
        session,
        step,
        "renderer.frames",
        "Renderer.pixels",
        "canvas[99]",
        "lines.size()",
        "lines.get(999)",
      ),
    ).toEqual(["1", "100000", "999", "1000", '"line 999"']);
    expect(session.recording.warnings).toEqual([]);
  });

  test("stops a run that prints without end, and says so", async () => {
    const session = await record(program, "Large", { args: ["print"] });
    expect(session.recording.ending).toMatchObject({
      kind: "stopped",
      message: expect.stringMatching(/print without end/),
    });
  });
});

describe("--skip", () => {
  const classes = ["ludo.Game", "ludo.ui.Board", "ludo.ui.Board$Cell", "ludo.BoardTest"];

  test.each([
    ["Board", ["ludo.ui.Board", "ludo.ui.Board$Cell"]],
    ["Board.Cell", ["ludo.ui.Board$Cell"]],
    ["Game.java", ["ludo.Game"]],
    ["ludo.ui.*", ["ludo.ui.Board", "ludo.ui.Board$Cell"]],
  ])("takes %s", (name, skipped) => {
    expect([...skippedClasses([name], classes)]).toEqual(skipped);
  });

  test("refuses a name that means nothing, or everything", () => {
    expect(() => skippedClasses(["Bord"], classes)).toThrow(/no such class.*Board/);
    expect(() => skippedClasses(["ludo"], classes)).toThrow(/leaves no class/);
  });
});
