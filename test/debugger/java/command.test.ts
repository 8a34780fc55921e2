import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { junitJars } from "../../../src/debugger/java/node/junit.js";
import { readProject } from "../../../src/debugger/java/node/project.js";
import { javaTwins } from "../../../src/course/ludo/cases/java-twins.js";
import { attempt } from "../../../src/moldable/reflect.js";
import { ROOT } from "../../../src/site/paths.js";
import { boardglass, MAIN, scratch } from "../../support/cli.js";
import { describeWith, jdk, withJdk } from "./support.js";

const main = (name, body) =>
  `public class ${name} {\n  public static void main(String[] args) {\n    ${body}\n  }\n}\n`;
const trace = (cwd, ...words) => boardglass(["trace", ...words], { cwd });
const WITHOUT_JAVA = { ...process.env, PATH: "", JAVA_HOME: "" };

const MAVEN = {
  "src/main/java/game/Die.java":
    "package game;\npublic class Die {\n  public int roll() {\n    return 7;\n  }\n}\n",
  "src/main/java/module-info.java": "module game {}",
  "src/test/java/game/OldTest.java": `package game;
import org.junit.*;
public class OldTest {
  @Test public void rolls() {
    Assert.assertEquals(6, new Die().roll());
  }
}`,
  "src/test/java/game/NewTest.java": `package game;
import org.junit.jupiter.api.*;
class NewTest {
  Die die;
  @BeforeEach void make() { die = new Die(); }
  @Test void rolls(TestInfo info) {
    Assertions.assertEquals(6, die.roll());
  }
  @Test void passes() {
    Assertions.assertThrows(ArithmeticException.class, () -> { int none = 1 / (die.roll() - 7); });
  }
}`,
  "target/generated/Old.java": "stale",
};

describe("finding a program", () => {
  const pathsIn = (...words) =>
    readProject(...words)
      .sources.map(({ path }) => path)
      .sort();

  test("leaves out tests and build folders, but for the test that is named", () => {
    const folder = scratch(MAVEN);
    expect(pathsIn([folder])).toEqual(["src/main/java/game/Die.java"]);
    expect(pathsIn([join(folder, "src", "main")], "NewTest")).toEqual([
      "main/java/game/Die.java",
      "test/java/game/NewTest.java",
    ]);
  });

  test("takes with one file what that mentions, and the jars in lib", () => {
    const folder = scratch({
      "src/Main.java": "import game.*;\n// Other\nclass Main { Die die; Cup cup; }",
      "src/Cup.java": "class Cup {}",
      "src/Other.java": "broken",
      "src/game/Die.java": "package game; public class Die {}",
      "lib/dice.jar": "",
    });
    expect(pathsIn([join(folder, "src", "Main.java")])).toEqual([
      "Cup.java",
      "Main.java",
      "game/Die.java",
    ]);
    expect(readProject([join(folder, "src")]).jars).toEqual([join(folder, "lib", "dice.jar")]);
  });

  test("takes JUnit's jars of one version from Maven's and Gradle's caches", () => {
    const inMaven = (group, name, version) => [
      `.m2/repository/${group}/${name}/${version}/${name}-${version}.jar`,
      "",
    ];
    const home = scratch(
      Object.fromEntries([
        ...["5.9.1", "5.11.0"].flatMap((version) =>
          ["api", "engine"].map((name) =>
            inMaven("org/junit/jupiter", `junit-jupiter-${name}`, version),
          ),
        ),
        ...["commons", "engine"].map((name) =>
          inMaven("org/junit/platform", `junit-platform-${name}`, "1.9.1"),
        ),
        inMaven("org/opentest4j", "opentest4j", "1.2.0"),
        [
          ".gradle/caches/modules-2/files-2.1/org.junit.platform/junit-platform-launcher/1.9.1/ab/junit-platform-launcher-1.9.1.jar",
          "",
        ],
      ]),
    );
    const names = junitJars("5", [], home).map((jar) => basename(jar));
    expect(names.filter((name) => name.startsWith("junit")).map((name) => name.slice(-8))).toEqual(
      Array(5).fill(".9.1.jar"),
    );
    expect(() => junitJars("5", ["junit-jupiter-api-5.11.0.jar"], home)).toThrow(
      /junit-platform-launcher is not in lib/,
    );
  });

  test("says so if there is no JDK", () => {
    const cwd = scratch({ "Main.java": main("Main", "") });
    const { status, stderr } = boardglass(["trace", "."], { cwd, env: WITHOUT_JAVA });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^boardglass: Java needs a JDK, 17 or later.*\n$/),
    ]);
  });
});

withJdk("trace on Java", () => {
  test("takes a main, arguments and input, and writes a recording that opens without Java", () => {
    const game = main(
      "Game",
      'int roll = new java.util.Scanner(System.in).nextInt();\n    assert roll < 7 : args[0] + " \xe9";',
    );
    const cwd = scratch({
      "my src/Game.java": Buffer.from(game.replaceAll("\n", "\r\n"), "latin1"),
      "my src/Demo.java": main("Demo", ""),
    });
    expect(trace(cwd, "my src")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--main with "Demo" or "Game"'),
    });

    const words = ["--json", "--break", "Game.java:4", "--watch", "roll"];
    const live = boardglass(
      ["trace", "my src", "--main", "Game", "-o", "run.bgrun", ...words, "--", "too high"],
      { cwd, input: "7\n" },
    );
    expect(live.status).toBe(1);
    expect(JSON.parse(live.stdout)).toMatchObject({
      ending: "threw",
      failure: { file: "Game.java", line: 4, message: "java.lang.AssertionError: too high é" },
      stops: [{ watches: { roll: "7" } }],
    });
    expect(boardglass(["trace", "run.bgrun", ...words], { cwd, env: WITHOUT_JAVA }).stdout).toBe(
      live.stdout,
    );
    expect(readdirSync(join(cwd, "my src"))).toEqual(["Demo.java", "Game.java"]);
  });

  test.skipIf(process.platform === "win32")("keeps the steps before a Ctrl-C", async () => {
    const asking = 'System.out.println("Roll?");\n    new java.util.Scanner(System.in).nextInt();';
    const cwd = scratch({ "Main.java": main("Main", asking) });
    const child = spawn(process.execPath, [MAIN, "trace", ".", "--json"], { cwd, detached: true });
    onTestFinished(() => void child.kill());
    await once(child.stderr, "data");
    // A terminal signals the whole group, and so the JVM too.
    process.kill(-child.pid, "SIGINT");
    expect(JSON.parse(await text(child.stdout))).toMatchObject({
      ending: "stopped",
      output: "Roll?\n",
    });
  });

  test("gives javac's own words, on the line of the real file", () => {
    const { status, stderr } = trace(
      scratch({ "src/Main.java": `import dice.Cup;\n${main("Main", "")}` }),
      "src",
    );
    expect(status).toBe(1);
    expect(stderr).toContain(`${join("src", "Main.java")}:1: error: package dice does not exist`);
    expect(stderr).toContain("--class-path");
  });

  test("says so if there is no main", () => {
    expect(trace(scratch(MAVEN), ".").stderr).toMatch(/^boardglass: No class has a .*main.*--test/);
  });

  test("runs a method that is too large for probes as it is, and names it", () => {
    const table = `static int[] table() { return new int[] {${Array(8000).fill(9)}}; }\n}`;
    const cwd = scratch({
      "Main.java": main("Main", "System.out.println(table()[7999]);").replace(/}\n$/, table),
    });
    expect(trace(cwd, ".")).toMatchObject({
      status: 0,
      stdout: "9\n",
      stderr: expect.stringContaining("Main.table in Main.java is too large"),
    });
  });

  test("finishes the Java case once it has its fix", () => {
    const folder = join(ROOT, "examples", "java-ludo", "src", "ludo");
    const mended = (name) =>
      readFileSync(join(folder, name), "utf8").replace(
        /return other instanceof.*/,
        javaTwins.right,
      );
    const cwd = scratch(
      Object.fromEntries(readdirSync(folder).map((name) => [name, mended(name)])),
    );
    expect(trace(cwd, ".")).toMatchObject({ status: 0, stdout: expect.stringMatching(/ wins\n$/) });
  });
});

const hasJUnit = jdk && attempt(() => junitJars("4", []) && junitJars("5", []), false);

describeWith("JDK with JUnit 4 and 5", hasJUnit)("trace on a JUnit test", () => {
  test.each([
    ["OldTest#rolls", 5, "java.lang.AssertionError: expected:<6> but was:<7>"],
    ["game.NewTest#rolls", 7, "org.opentest4j.AssertionFailedError: expected: <6> but was: <7>"],
  ])("ends %s at its failed assertion", (name, line, message) => {
    const { status, stdout } = trace(scratch(MAVEN), ".", "--test", name, "--json");
    expect(JSON.parse(stdout)).toMatchObject({ ending: "threw", failure: { line, message } });
    expect(status).toBe(1);
  });

  test("finishes a test that expects an exception", () => {
    expect(trace(scratch(MAVEN), "src", "--test", "NewTest#passes")).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});
