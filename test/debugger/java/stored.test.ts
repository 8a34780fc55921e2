// These need no JDK, but for the last.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { navigationsTo } from "../../../src/debugger/cases/case.js";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { javaTwins } from "../../../src/course/ludo/cases/java-twins.js";
import { ROOT } from "../../../src/site/paths.js";
import { FIXTURES, open, outputOf, record, stepAt, watch, withJdk } from "./support.js";

const sample = await open(readFileSync(join(FIXTURES, "features-v1.bgrun")));
const ludo = await open(readFileSync(join(ROOT, "src", "notebook", "java-ludo.bgrun")));

describe("a watch", () => {
  const step = stepAt(sample, "int later;");

  test.each(
    Object.entries({
      "7 / 2 + -7 % 3": "2",
      "7 / 2.0": "3.5",
      "2147483647 + 1": "-2147483648",
      "big * 1024": "-9223372036854774784",
      "(int) huge": "2147483647",
      "-1 >>> 28": "15",
      "letter + 1": "121",
      "(char) (letter + 1)": "'y'",
      'letter + "" + small': '"x-3"',
      "tenth + 0.2": "0.30000000000000004",
      "third * 3": "1.0",
      "1e-4": "1.0E-4",
      "whole == 2 && !(small > 0) ? 010 : 0x10": "8",
      "yes || 1 / 0 == 0": "true",
      "NAMES.get(0).length() < LIMIT": "false",
      'NAMES.get(0).equals("other")': "false",
      "args.length": "0",
    }),
  )("works out %s as Java does", (expression, text) => {
    expect(watch(sample, step, expression)).toEqual([text]);
  });

  test.each(
    Object.entries({
      "1 / 0": /by zero/,
      "args[0]": /Index 0 out of bounds for length 0/,
      "null + args[0]": /needs a JVM/,
      "null == later": /later has no value here/,
      "small = 1": /needs a JVM/,
      "NAMES.stream().count()": /needs a JVM/,
      "absent.stream().map(x -> x)": /absent has no value here/,
      later: /later has no value here/,
      "Base.made": /nothing has set Base.made/,
      "NAMES.get(0) == NAMES.get(0)": /needs a JVM/,
    }),
  )("has no value for %s, and says why", (expression, why) => {
    expect(watch(sample, step, expression)[0]).toMatch(why);
  });

  test("says what needs a JVM", () => {
    expect(watch(sample, stepAt(sample, "circle.area()"), "circle.area()")[0]).toMatch(
      /needs a JVM/,
    );
  });

  test("shows the same at a step, from whichever step it is reached", () => {
    const { length } = ludo.recording.trace;
    const show = (at) =>
      JSON.stringify(
        ludo.snapshot(
          { step: at, frame: 0 },
          { panes: [{ path: [] }], watches: ["game.board.corner.tokens"] },
        ),
      );
    const steps = fc.sample(fc.nat(length - 1), { seed: 1, numRuns: 60 });
    const forwards = new Map(steps.toSorted((a, b) => a - b).map((at) => [at, show(at)]));
    expect(steps.map(show)).toEqual(steps.map((at) => forwards.get(at)));
  });
});

describe("the Java case", () => {
  test.each(javaTwins.stops)("reaches $title, with the values that its text names", (stop) => {
    const moment = ludo.follow(navigationsTo(javaTwins, javaTwins.stops.indexOf(stop)));
    const request = { panes: [{ path: [stepTo(stop.opens[0])] }], watches: Object.keys(stop.sees) };
    const { panes, watches } = ludo.snapshot(moment, request);
    expect(watches.map(({ value }) => value.text)).toEqual(Object.values(stop.sees));
    for (const value of Object.values(stop.sees)) expect(stop.text).toContain(`\`${value}\``);
    expect(panes[0].content.kind).toBe("fields");
  });

  withJdk("with a JDK", () => {
    test("is what a new recording would be", async () => {
      const program = new JavaProgram([join(ROOT, "examples", "java-ludo")]);
      const fresh = await record(program).finally(() => program.close());
      const placesOf = (session) =>
        Array.from(
          { length: session.recording.trace.length },
          (_, step) => session.recording.trace.siteAt(step).line,
        );
      expect(outputOf(ludo)).toBe(outputOf(fresh));
      expect(placesOf(ludo)).toEqual(placesOf(fresh));
    });
  });
});
