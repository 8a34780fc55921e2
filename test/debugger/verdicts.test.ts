// Files of tests must get in the debugger what they get from Vitest and from `node --test`.
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { readProgram } from "../../src/debugger/node/read-program.js";
import { stepTo, THROWN } from "../../src/debugger/paths.js";
import { packageFile } from "../../src/node/package-file.js";
import { scratch } from "../support/cli.js";
import { verdictsOfNode, verdictsOfVitest } from "./real-runners.js";
import { debugFile, expectSoundReplays, lineOf, printedBy, watch } from "./support.js";

const FIXTURES = join(import.meta.dirname, "fixtures", "verdicts");

/** A folder of its own in which Vitest is installed. */
function project(files = {}) {
  const folder = scratch(files);
  symlinkSync(packageFile("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

let plain;

/** A file that imports only Vitest and has no configuration. All share one answer of Vitest's. */
function plainTests(code, options) {
  plain ??= readProgram(join(project({ "plain/a.test.ts": "test;" }), "plain", "a.test.ts"));
  const entry = options?.entry ?? plain.entry;
  return new JavaScriptSession({ ...plain, files: { ...plain.files, [entry]: code }, ...options });
}

const statusesOf = ({ recording }) =>
  (recording.tests ?? []).map(({ name, status }) => `${name}: ${status}`);

/** A comment `// fails: NAME` marks the line at which a test, a suite or "the run" must fail. */
function expectPlaces({ recording: { program, tests, ending, trace } }) {
  for (const [index, text] of program.files[program.entry].split(/\r?\n/).entries()) {
    const [, name] = text.split("// fails: ");
    if (!name) continue;
    const { step } = name === "the run" ? ending : tests.find((it) => it.name === name).failure;
    expect(trace.siteAt(step), name).toMatchObject({ file: program.entry, line: index + 1 });
  }
}

/** What a folder's expected.json says. It names a test without its suites. */
function expectAsNoted({ recording: { tests, ending, trace } }, file) {
  const noted = JSON.parse(readFileSync(file, "utf8"));
  const statuses = tests.map(({ name, status }) => [name.split(" > ").at(-1), status]);
  expect(Object.fromEntries(statuses)).toEqual(noted.tests);
  expect(ending.kind).toBe(noted.ending);
  expect(trace.siteAt(ending.step)).toMatchObject(noted.failure ?? {});
}

test.each(readdirSync(FIXTURES))("the folder %s has the real verdicts", (name) => {
  const folder = join(project(), name);
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  const noted = join(folder, "expected.json");
  const ofVitest = name.startsWith("vitest") && !existsSync(noted) && verdictsOfVitest(folder);
  for (const file of readdirSync(folder).filter((each) => each.includes(".test."))) {
    const code = readFileSync(join(folder, file), "utf8");
    const isPlain =
      name.startsWith("vitest") &&
      !existsSync(join(folder, "vitest.config.ts")) &&
      !code.includes('from "./');
    const session = isPlain ? plainTests(code, { entry: file }) : debugFile(join(folder, file));
    expectPlaces(session);
    if (existsSync(noted)) {
      expectAsNoted(session, noted);
      continue;
    }
    // The runners list no suite as a test, though it may fail by itself.
    const isSuite = (verdict) =>
      /^(\(the file\)|hooks > (before|after|empty)( all)?):/.test(verdict);
    expect(
      statusesOf(session)
        .filter((verdict) => !isSuite(verdict))
        .sort(),
    ).toEqual((ofVitest ? ofVitest[file] : verdictsOfNode(join(folder, file))).sort());
    expect(session.recording.ending.kind).toBe(file.startsWith("only") ? "finished" : "threw");
  }
});

describe("a file for Vitest", () => {
  const CART = `describe("Cart", () => {
      let items: string[];
      beforeEach(() => {
        items = ["tea"];
        return () => console.log("tidy");
      });
      it("lists", async () => {
        items.push(await Promise.resolve("jam"));
        expect(items).toEqual(["tea", "egg"]);
      });
      it.skip("later", () => {});
    });
    test("waits", async () => {
      const ring = vi.fn();
      vi.useFakeTimers();
      setTimeout(ring, 1000, 1);
      await vi.advanceTimersByTimeAsync(1000);
      expect(ring).toHaveBeenCalledOnce();
    });`;

  test("ends at the failing assertion, with expected beside actual", () => {
    const session = plainTests(CART);
    const { ending, tests } = session.overview();
    expect(lineOf(session, ending.step)).toBe('expect(items).toEqual(["tea", "egg"]);');
    expect(watch(session, ending.step, "items")).toBe('["tea", "jam"]');
    expect(tests[0].failure).toMatchObject({
      step: ending.step,
      expected: '[\n  "tea",\n  "egg",\n]',
      actual: '[\n  "tea",\n  "jam",\n]',
    });
    const request = { panes: [{ path: [stepTo(THROWN)] }] };
    expect(session.snapshot({ step: ending.step, frame: 0 }, request).panes[0].view).toBe(
      "Assertion",
    );
    expect(printedBy(session)).toBe("tidy\n");
    expectSoundReplays(session);
  });

  test("has the first step of each test, in its hook if it has one", () => {
    const session = plainTests(CART);
    expect(session.recording.tests.map(({ step }) => lineOf(session, step))).toEqual([
      'items = ["tea"];',
      'it.skip("later", () => {});',
      "const ring = vi.fn();",
    ]);
  });

  test("takes no steps in Vitest, even when it steps into libraries", () => {
    expect(plainTests(CART, { stepsIntoLibraries: true }).overview().files).toEqual(["a.test.ts"]);
  });

  test("tells of a spy's calls without a terminal's colours", () => {
    const code = `test("a", () => { const spy = vi.fn(); spy(1); expect(spy).toHaveBeenCalledWith(2); });`;
    const { message } = plainTests(code, { env: { FORCE_COLOR: "1" } }).recording.ending;
    expect(message).toContain("\n-   2,\n+   1,\n");
  });

  test("runs only the tests that are asked for", () => {
    expect(statusesOf(plainTests(CART, { test: "waits" }))).toEqual([
      "Cart > lists: skipped",
      "Cart > later: skipped",
      "waits: passed",
    ]);
    expect(plainTests(CART, { test: "nope" }).recording.ending.message).toContain(
      'No test has "nope"',
    );
  });

  test("gives no verdict on a file that wants a page as it loads", () => {
    const session = plainTests('test("a", () => {}); document.title;');
    expect(statusesOf(session)).toEqual([]);
    expect(session.recording.ending.message).toContain("It uses document.");
  });

  test("skips the tests after a failure if Vitest is to bail", () => {
    const { vitest } = plainTests(CART).recording.program;
    const session = plainTests(CART, {
      vitest: { ...vitest, config: { ...vitest.config, bail: 1 } },
    });
    expect(statusesOf(session).at(-1)).toBe("waits: skipped");
  });

  test.each([
    ["It uses Vitest's mocks of modules", 'vi.doMock("x")'],
    ["It uses Vitest's cache of modules", "vi.resetModules()"],
    ["It uses expect(…).toMatchInlineSnapshot", 'expect(1).toMatchInlineSnapshot("1")'],
    ["It uses import.meta.glob", 'import.meta.glob("*.ts")'],
    ["sets TZ to Pacific/Chatham", 'vi.stubEnv("TZ", "Pacific/Chatham"); new Date().getHours()'],
    ["It uses fetch", "expect(() => fetch('/')).toThrow()"],
    ["cannot tell whether it ends in time", "for (let i = 0; i < 6000; i++) Date.now()"],
  ])("gives no verdict if: %s", (reason, code) => {
    const session = plainTests(`test("a", () => {});\ntest("b", () => { ${code} });`);
    expect(statusesOf(session)).toEqual(["a: passed"]);
    expect(session.recording.warnings).toEqual([expect.stringContaining("have no verdict")]);
    expect(session.recording.ending).toMatchObject({
      kind: "stopped",
      message: expect.stringContaining(reason),
    });
  });

  test.each([
    [":2: It uses vi.mock.", 'test("a", () => {});\nvi.mock("./die");', "{}"],
    ["in the environment jsdom", 'test("a", () => {});', '{ test: { environment: "jsdom" } }'],
    ["the plugin dice", 'test("a", () => {});', '{ plugins: [{ name: "dice", transform() {} }] }'],
    [
      /Vitest cannot start.*no board/s,
      'test("a", () => {});',
      '() => { throw new Error("no board") }',
    ],
  ])("is refused before it runs: %s", (reason, code, config) => {
    const folder = project({ "a.test.js": code, "vitest.config.mjs": `export default ${config}` });
    expect(() => readProgram(join(folder, "a.test.js"))).toThrow(reason);
  });

  test("follows no alias that Vitest does not, and carries no copy of the environment", () => {
    const folder = project({
      "src/a.test.ts": 'import { test } from "vitest";\nimport "@/die";',
      "src/die.ts": "",
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      "vitest.config.mjs": 'export default { test: { env: { ...process.env, SEAT: "north" } } }',
    });
    const read = readProgram(join(folder, "src/a.test.ts"));
    expect(read.vitest.config.env).toMatchObject({ SEAT: "north" });
    expect({ ...read.vitest.env, ...read.vitest.config.env }).not.toHaveProperty("PATH");
    expect(() => new JavaScriptSession(read)).toThrow("nor an alias in Vitest's configuration");
  });
});

describe("a file for node:test", () => {
  const CUP = `import test, { describe, it } from "node:test";
    import assert from "node:assert/strict";
    describe("Cup", () => {
      it("has a die", () => {
        assert.ok([1].length);
      });
      it("has two", () => {
        assert.equal([1].length, 2);
      });
    });
    await test("outer", (t) => t.test("inner", () => {}));`;
  const open = (options) =>
    debugFile(join(scratch({ "cup.test.ts": CUP }), "cup.test.ts"), options);

  test("has the first step of each test, and ends with expected beside actual", () => {
    const session = open();
    const { ending, tests } = session.overview();
    expect(lineOf(session, tests[0].step)).toBe("assert.ok([1].length);");
    expect(lineOf(session, ending.step)).toBe("assert.equal([1].length, 2);");
    expect(tests[1].failure).toMatchObject({ expected: "2", actual: "1" });
    expectSoundReplays(session);
  });

  test("is not saved from a failed test by an exit with 0", () => {
    const code = `${CUP}\nprocess.exit(0);`;
    const { ending } = debugFile(join(scratch({ "cup.test.ts": code }), "cup.test.ts")).recording;
    expect(ending.kind).toBe("threw");
  });

  test("runs only the tests that are asked for", () => {
    expect(statusesOf(open({ test: "Cup > has a" }))).toEqual([
      "Cup > has a die: passed",
      "Cup > has two: skipped",
      "outer: skipped",
    ]);
    expect(open({ test: "nope" }).recording.ending.message).toContain('No test has "nope"');
  });
});
