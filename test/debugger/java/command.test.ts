import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { javaTwins } from "../../../src/course/ludo/cases/java-twins.js";
import { ROOT } from "../../../src/site/paths.js";
import { boardglass, MAIN, scratch } from "../../support/cli.js";
import { withJdk } from "./support.js";

const main = (name, body) =>
  `public class ${name} {\n  public static void main(String[] args) {\n    ${body}\n  }\n}\n`;
const trace = (cwd, ...words) => boardglass(["trace", ...words], { cwd });
const WITHOUT_JAVA = { ...process.env, PATH: "", JAVA_HOME: "" };

describe("trace without Java", () => {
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
    expect(trace(scratch({ "Die.java": "class Die {}" }), ".").stderr).toMatch(
      /^boardglass: No class has a .*main.*--test/,
    );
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
