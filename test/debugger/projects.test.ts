// Programs on the disk: packages, aliases and files of tests.
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { stepTo, THROWN } from "../../src/debugger/paths.js";
import { scratch } from "../support/cli.js";
import { debugFile, expectSoundReplays, lineOf, printedBy, watch } from "./support.js";

const open = (entry, files, options) => debugFile(join(scratch(files), entry), options);
const statusesOf = (session) =>
  session.overview().tests.map(({ name, status }) => `${name}: ${status}`);

describe("a project", () => {
  afterEach(() => vi.unstubAllEnvs());
  const FILES = {
    "tsconfig.json": '{ "extends": "./base.json" } // a comment',
    "base.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    "src/rules/size.ts": "export const size: number = 4;",
    "src/main.ts": `import { size } from "@/rules/size";
      import { twice } from "modern/maths";
      import old, { save } from "old";
      import { EventEmitter } from "node:events";
      import { basename } from "path";
      const n = twice(size);
      new EventEmitter().on("go", console.log).emit("go", n, await old.later(), basename("a/b"), process.argv.slice(2), process.env.SEAT);
      if (process.env.SAVE) save();`,
    "node_modules/modern/package.json": '{ "exports": { "./maths": { "import": "./maths.mjs" } } }',
    "node_modules/modern/maths.mjs": "export function twice(n) {\n  return 2 * n\n}",
    "node_modules/old/index.js": `var net = require("net")
      try { require("optional") } catch (e) {}
      exports.save = function () { net.createServer() }
      exports.later = async function () { var n = 1
        await n
        return n }`,
  };
  const stepInto = (session) => {
    const { step } = session.resume(-1, 1, [{ file: "main.ts", line: 6 }]);
    return session.stackAt(session.stepFrom({ step, frame: 0 }, "into", 1).step)[0].owner;
  };

  test("runs its packages and aliases, and steps over packages unless asked", () => {
    vi.stubEnv("SEAT", "A");
    const session = open("src/main.ts", FILES, { args: ["-x"] });
    expect(printedBy(session)).toBe("8 1 b [ '-x' ] A\n");
    expect(stepInto(session)).toBe("(module)");
    expect(stepInto(open("src/main.ts", FILES, { stepsIntoLibraries: true }))).toBe("twice");
  });

  test("is stopped, by name, where a package does real input or output", () => {
    vi.stubEnv("SAVE", "1");
    expect(open("src/main.ts", FILES).recording.ending).toMatchObject({
      kind: "stopped",
      message: expect.stringContaining("main.ts, line 8: It uses node:net.createServer."),
    });
  });

  test("is told of a package that is not installed", () => {
    expect(() => open("main.ts", { "main.ts": '\nimport "gone";' })).toThrow(
      'line 2: "gone" is neither an installed package',
    );
  });
});

describe("a file for Vitest", () => {
  const FILES = {
    "cart.test.ts": `import { afterAll, beforeEach, describe, expect, it, test, vi } from "vitest";
      describe("Cart", () => {
        let items: string[];
        beforeEach(() => { items = ["tea"]; return () => console.log("tidy"); });
        it.each([[1, 2]])("adds %i", (a, b) => expect({ a, b }).toEqual({ a: expect.any(Number), b }));
        it("lists", async () => {
          items.push(await Promise.resolve("jam"));
          expect(items).toEqual(["tea", "egg"]);
        });
        it.skip("later", () => {});
      });
      test("waits", async () => {
        expect.assertions(3);
        vi.useFakeTimers();
        const ring = vi.fn();
        setTimeout(ring, 1000);
        await vi.advanceTimersByTimeAsync(999);
        expect(ring).not.toHaveBeenCalled();
        vi.runAllTimers().useRealTimers();
        expect(ring).toHaveBeenCalledOnce();
        await expect(Promise.reject(new Error("no"))).rejects.toThrow("no");
      });
      test("hangs", () => new Promise(() => {}));
      test("rejects", async () => { await expect(Promise.resolve(1)).resolves.toBe(2); });
      afterAll(() => console.log("over"));`,
  };

  test("lists its tests, and ends at the failing assertion with expected beside actual", () => {
    const session = open("cart.test.ts", FILES);
    expect(statusesOf(session)).toEqual([
      "Cart > adds 1: passed",
      "Cart > lists: failed",
      "Cart > later: skipped",
      "waits: passed",
      "hangs: failed",
      "rejects: failed",
    ]);
    const { ending, tests } = session.overview();
    expect([
      ending.kind,
      lineOf(session, ending.step),
      watch(session, ending.step, "items"),
    ]).toEqual(["threw", 'expect(items).toEqual(["tea", "egg"]);', '["tea", "jam"]']);
    expect(tests[1].failure).toMatchObject({
      step: ending.step,
      expected: "[\n  'tea',\n  'egg'\n]",
      actual: "[\n  'tea',\n  'jam'\n]",
    });
    expect(lineOf(session, tests[5].failure.step)).toContain("resolves.toBe(2)");
    const { panes } = session.snapshot(
      { step: ending.step, frame: 0 },
      { panes: [{ path: [stepTo(THROWN)] }] },
    );
    expect(panes[0].view).toBe("Assertion");
    expect(printedBy(session)).toBe("tidy\ntidy\nover\n");
    expectSoundReplays(session);
  });

  test("takes no steps in `expect`, even when it steps into libraries", () => {
    const { files } = open("cart.test.ts", FILES, { stepsIntoLibraries: true }).overview();
    expect(files).toEqual(["cart.test.ts"]);
  });

  test("tells of a spy's calls without a terminal's colours", () => {
    const code = `test("a", () => { const spy = vi.fn(); spy(1); expect(spy).toHaveBeenCalledWith(2); });`;
    const { message } = open("a.test.js", { "a.test.js": code }).recording.ending;
    expect(message).toContain("\n-   2,\n+   1,\n");
  });

  test("runs only the tests that are asked for", () => {
    expect(open("cart.test.ts", FILES, { test: "waits" }).recording.ending.kind).toBe("finished");
    expect(open("cart.test.ts", FILES, { test: "nope" }).recording.ending.message).toContain(
      'No test has "nope"',
    );
  });

  test("may use globals, and is refused what the debugger cannot do", () => {
    const session = open("a.test.js", {
      "a.test.js": 'test("a", () => expect(1).toBe(1));\ntest("b", () => vi.mock("x"));',
    });
    expect(statusesOf(session)).toEqual(["a: passed"]);
    expect(session.recording.ending.message).toContain("line 2: It uses vi.mock.");
  });
});

test("a file for node:test has suites, subtests, hooks and mocks", () => {
  const session = open("cup.test.ts", {
    "cup.test.ts": `import test, { describe, it, beforeEach } from "node:test";
      import assert from "node:assert/strict";
      describe("Cup", () => {
        let dice: number[];
        beforeEach(() => { dice = [1]; });
        it("has a die", (t, done) => { t.mock.method(Math, "random", () => 0); assert.equal(Math.random(), 0); setTimeout(done, 9); });
        it("has two", () => {
          assert.equal(dice.length, 2);
        });
      });
      await test("outer", async (t) => {
        await t.test("inner", () => assert.notEqual(Math.random(), 0));
        await t.test("unready", { skip: true }, () => assert.fail());
      });`,
  });
  expect(statusesOf(session)).toEqual([
    "Cup > has a die: passed",
    "Cup > has two: failed",
    "outer: passed",
    "outer > inner: passed",
    "outer > unready: skipped",
  ]);
  const { ending, tests } = session.overview();
  expect(lineOf(session, ending.step)).toBe("assert.equal(dice.length, 2);");
  expect(tests[1].failure).toMatchObject({ expected: "2", actual: "1" });
});
