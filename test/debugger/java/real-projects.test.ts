// Projects as students have them, with the JDK, JUnit and Mockito themselves.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { Repositories } from "../../../src/debugger/java/node/libraries/repositories.js";
import { java } from "../../../src/debugger/java/playback.js";
import { RecordingSession } from "../../../src/debugger/recording/session.js";
import { THROW } from "../../../src/debugger/site.js";
import { scratch } from "../../support/cli.js";
import {
  comments,
  describeWith,
  FIXTURES,
  jdk,
  outputOf,
  record,
  stepAt,
  watch,
  withJdk,
} from "./support.js";

const COPIES = mkdtempSync(join(tmpdir(), "boardglass-"));

afterAll(() => rmSync(COPIES, { recursive: true }));
afterEach(() => void vi.unstubAllEnvs());

/** Where it lies, a fixture would count as a test of Boardglass's own `src`. */
function copyOf(name) {
  cpSync(join(FIXTURES, name), join(COPIES, name), { recursive: true });
  return join(COPIES, name);
}

function compiled(folder, options = {}) {
  const program = new JavaProgram([folder], options);
  onTestFinished(() => program.close());
  return program;
}

function placeOf(session, step) {
  const [{ file, line }] = session.stackAt(step);
  return { file, line };
}

/** Runs a case, and holds it to its expected.txt, its expected.json and its comments. */
async function checkCase(name) {
  const read = (file) => readFileSync(join(FIXTURES, name, file), "utf8");
  const [, flag, value] = read("command.txt").trim().split(" ");
  const session = await record(compiled(copyOf(name), { [flag.slice(2)]: value }));
  const { ending, tests } = session.recording;
  const verdicts = tests?.map(({ name, status }) => [name.replace(/\[.*/, ""), status]);
  expect({
    ending: ending.kind,
    failure: ending.kind === "threw" ? placeOf(session, ending.step) : undefined,
    tests: verdicts && Object.fromEntries(verdicts),
  }).toEqual(JSON.parse(read("expected.json")));
  expect(outputOf(session).replaceAll("\r", "").trim()).toBe(read("expected.txt").trim());
  const { expected, actual } = comments(session);
  expect(actual).toEqual(expected);
  return session.recording;
}

withJdk("a Java project", () => {
  test("runs one of several exercises", () => checkCase("java-several-projects"));

  test("runs without a file that does not compile, and says so in any language", async () => {
    vi.stubEnv("JAVA_TOOL_OPTIONS", "-Duser.language=ja");
    const { warnings } = await checkCase("java-unrelated-broken-file");
    expect(warnings).toEqual([expect.stringMatching(/^ScoreLabel.java does not compile/)]);
  });

  test("is told which of its dependencies it lacks, and that its JDK is too old", () => {
    const folder = scratch({
      "build.gradle": `dependencies { implementation 'org.example:dice:1.0' }
        java { toolchain { languageVersion = JavaLanguageVersion.of(99) } }`,
      "src/Main.java": "import dice.Cup; class Main { void main() {} }",
    });
    expect(() => compiled(folder)).toThrow(
      /dice does not exist[^]*lacks org.example:dice:1.0.*gradle.*\nThe build asks for Java 99/,
    );
  });

  test("repeats every kind of chance with a seed, and takes text to be UTF-8", async () => {
    vi.stubEnv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=Cp1252");
    const program = compiled(join(FIXTURES, "chance"), { seed: 3 });
    const run = async () => outputOf(await record(program, undefined, { input: "Zoë\n" }));
    const output = await run();
    expect(await run()).toBe(output);
    expect(new Set(output.trim().split("\n")).size).toBe(7);
    expect(output).toContain("Zoë has 3 letters ♟");
  });
});

const hasLibraries = [
  { group: "junit", name: "junit" },
  { group: "org.junit.platform", name: "junit-platform-launcher" },
  { group: "org.mockito", name: "mockito-core" },
].every((artifact) => new Repositories().versionsNear(artifact).length > 0);

describeWith("JDK with JUnit and Mockito", jdk && hasLibraries)("a JUnit test", () => {
  test.each(["java-junit-verdicts", "java-junit4-parameterized"])("passes the case %s", checkCase);

  test("has the spies of Mockito, which its pom.xml names", async () => {
    const { warnings } = await checkCase("java-maven-dependencies");
    expect(warnings.filter((warning) => !warning.startsWith("Other versions"))).toEqual([]);
  });

  test("shows the mocks that are put into its fields, and takes none for the real thing", async () => {
    const session = await record(compiled(copyOf("mocks"), { test: "CupTest" }));
    const { expected, actual } = comments(session);
    expect(actual).toEqual(expected);
    expect(session.recording).toMatchObject({ warnings: [], tests: [{ status: "passed" }] });
    expect(watch(session, stepAt(session, "println"), "die.getFace()", "names.size()")).toEqual([
      expect.stringContaining("is not recorded"),
      expect.stringContaining("is not recorded"),
    ]);
  });

  /** Each test with its verdict, the line of its first step, and where and why it fails. */
  async function verdictsOf(program, name) {
    const run = await program.record(program.launch({ test: name }), { input: "" });
    const session = new RecordingSession(java.open(run));
    const rows = session.recording.tests.map(({ name, status, step, failure }) =>
      [
        `${status} ${name} at ${placeOf(session, step).line}`,
        ...(failure
          ? [placeOf(session, failure.step).line, failure.message.replace(/^\S+: /, "")]
          : []),
      ].join(", "),
    );
    return { ...session.recording, rows };
  }

  describe("of JUnit 5", () => {
    let program;
    beforeAll(
      () => void (program = new JavaProgram([copyOf("junit")], { test: "NewTest" })),
      60_000,
    );
    afterAll(() => program.close());

    test("has a verdict for each row, and begins where its instance is made", async () => {
      expect((await verdictsOf(program, "NewTest")).rows).toEqual([
        "passed NewTest#a_expectsAnException at 9",
        "passed NewTest#b_rolls[1: 6] at 9",
        "failed NewTest#b_rolls[2: 7] at 9, 21, too high ==> expected: <true> but was: <false>",
        "passed NewTest#c_made[1: six] at 9",
        "failed NewTest.Empty#rolls at 9, 30, no dice",
      ]);
    });

    test("is skipped if its class fails before it", async () => {
      expect((await verdictsOf(program, "Unprepared")).rows).toEqual([
        "failed NewTest.Unprepared at 38, 38, no board",
        "skipped NewTest.Unprepared#moves at 38",
      ]);
    });

    test("has the verdict of a plain run, if recording slows it down or stops it", async () => {
      const { rows, warnings } = await verdictsOf(program, "Hindered");
      expect(rows).toEqual([
        expect.stringMatching(/^passed NewTest.Hindered#a_isSlowWithProbes/),
        expect.stringMatching(/^failed NewTest.Hindered#b_sleeps.*timed out after 50/),
        expect.stringMatching(/^passed NewTest.Hindered#c_recurs\[1: 3000]/),
        expect.stringMatching(/^failed NewTest.Hindered#c_recurs\[2: -1].*StackOverflowError/),
      ]);
      expect(warnings).toEqual([expect.stringMatching(/second run.*a_isSlow/)]);
    });

    test("does not pass by ending the JVM", async () => {
      const { rows, ending } = await verdictsOf(program, "NewTest.Exiting");
      expect(rows).toEqual([
        "failed NewTest.Exiting#a_exits at 45, 47, System.exit was called during a test.",
        "skipped NewTest.Exiting#b_waits at 47",
      ]);
      expect(ending.kind).toBe("stopped");
    });
  });

  test("of JUnit 4 has its verdict, even if none of the program runs", async () => {
    const program = compiled(copyOf("junit"), { test: "OldTest" });
    const { rows, tests } = await verdictsOf(program, "OldTest");
    expect(rows).toEqual([
      "skipped OldTest#a_assumes at 5",
      "failed OldTest#b_compares at 5, 11, expected:<[red]> but was:<[blue]>",
      "passed OldTest#c_expects at 5",
      "skipped OldTest#d_waits at 15",
    ]);
    expect(tests[1].failure).toMatchObject({ expected: "red", actual: "blue" });
    expect(await verdictsOf(program, "OldTest#d_waits")).toMatchObject({
      rows: ["skipped OldTest#d_waits at 1"],
      ending: { kind: "finished" },
    });
  });
});

const { BOARDGLASS_JDK_25 } = process.env;

describe.skipIf(!BOARDGLASS_JDK_25)("with the JDK 25 that BOARDGLASS_JDK_25 names", () => {
  let program;
  beforeAll(() => {
    vi.stubEnv("JAVA_HOME", BOARDGLASS_JDK_25);
    program = new JavaProgram([join(FIXTURES, "jdk25")]);
  }, 120_000);
  afterAll(() => program.close());

  test("a run ends where an enum's constructor throws, or goes on if that is caught", async () => {
    const session = await record(program, "Main");
    expect(placeOf(session, session.recording.ending.step)).toEqual({ file: "Main.java", line: 8 });
    expect(outputOf(await record(program, "Survivor"))).toMatch(/^no die\s+12497500\s+$/);
  });

  test("a constructor writes and throws before super()", async () => {
    const session = await record(program, "Early", { input: "Zoë\n" });
    const { trace, warnings } = session.recording;
    const { expected, actual } = comments(session);
    expect(actual).toEqual(expected);
    expect(warnings).toEqual([]);
    expect(outputOf(session)).toContain("Hello, Zoë");
    const throws = Array.from({ length: trace.length }, (_, step) => step)
      .filter((step) => trace.siteNumberAt(step) === THROW)
      .map((step) => placeOf(session, step).line);
    expect(throws).toEqual([16, 5]);
  });
});
