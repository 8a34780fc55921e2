import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMPLETE, statusesIn, under, verdictIn, without } from "../submission/support.js";
import { run, scratch } from "../support/cli.js";

const check = (cwd, ...words) => run(["check", ...words], { cwd });

test("a class gets a line each, in order, and a broken zip stops nobody", async () => {
  const cwd = scratch({
    ...under("g10", without(COMPLETE, "Contributions.md")),
    "g2.zip": "not a zip",
    ...under("g1", COMPLETE),
  });
  const { status, stdout } = await check(cwd, "g*");
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(2, -1)).toEqual([
    "g1      8 of 9 met; unknown: tag; 0 hints",
    expect.stringMatching(/^g2\.zip {2}not checked: it is not a zip/),
    "g10     7 of 9 met; missing: contributions; unknown: tag; 0 hints",
  ]);
  expect((await check(cwd, "g1")).status).toBe(0);
  const entries = JSON.parse((await check(cwd, "none", "g1", "--json")).stdout);
  expect(entries.map((entry) => [entry.folder, statusesIn(entry).tests])).toEqual([
    ["none", "unknown"],
    ["g1", "met"],
  ]);
});

test("students' text stays text in the terminal, the spreadsheet and the page", async () => {
  const name = "=<img src=x>\u001B[2J";
  const cwd = scratch({
    [`${name}/A\n.java`]: 'class A { public int a; String f() { return "</pre><script>"; } }',
  });
  const { stdout } = await check(cwd, name);
  expect(stdout).toContain("/A\\n.java:1: public-field\n");
  expect(stdout).toContain("http://127.0.0.1:4747/notebook/design/review#encapsulation");
  expect(stdout).toContain('while "boardglass serve --port 4747" is running');
  expect(stdout).not.toContain("\u001B");
  const csv = await check(cwd, name, "--csv", "-o", "report.html");
  expect(csv.stdout).toContain(`\r\n"'=<img src=x>\\u001b[2J","missing"`);
  const page = readFileSync(join(cwd, "report.html"), "utf8");
  expect(page).toMatch(/<svg[^]*>a: int</);
  expect(page).toContain("&#60;script&#62;");
  expect(page).not.toMatch(/<script|<img/);
});

test("the assignment is the one that the files look like, or a teacher's own", async () => {
  const requirements = [
    { id: "heirs", asks: "Inheritance", check: "uses", feature: "inheritance" },
  ];
  const cwd = scratch({
    "a/tsuro.cpp": "class Card {};",
    "next.json": JSON.stringify({ format: 1, name: "chess", title: "Chess", requirements }),
  });
  expect((await check(cwd, "a")).stdout).toMatch(/^a: Tsuro\n/);
  expect((await check(cwd, "a", "--assignment", "next.json")).stdout).toContain("missing  heirs");
  expect((await check(cwd, "a", "--assignment", "chess")).status).toBe(2);
  expect((await check(cwd, "a", "-o", "a/tsuro.cpp")).status).toBe(2);
});

test("only --run runs tests, in a copy, and its recording tells what they missed", async () => {
  const cwd = scratch({
    "src/Token.java": `public class Token {
      public int move(int roll) { return roll > 9 ? leap(roll) : roll; }
      public int leap(int roll) { return roll * roll; } }`,
    "test/TokenTest.java": `import org.junit.Test;
      public class TokenTest {
        @Test public void writes() throws Exception { new java.io.File("ran").createNewFile(); }
        @Test public void moves() { org.junit.Assert.assertEquals(4, new Token().move(3)); } }`,
  });
  const [read] = JSON.parse((await check(cwd, ".", "--json")).stdout);
  expect([statusesIn(read).tests, read.hints]).toEqual(["met", []]);

  const { stdout, stderr } = await check(cwd, ".", "--json", "--run");
  const [ran] = JSON.parse(stdout);
  expect(stderr).toContain("with your rights");
  expect(verdictIn(ran, "tests")).toMatchObject({
    status: "missing",
    evidence: expect.stringContaining(
      "1 test passed, and 1 failed: TokenTest#moves at test/TokenTest.java:4",
    ),
  });
  expect(ran.hints).toMatchObject([{ kind: "untested", file: "src/Token.java", line: 3 }]);
  expect(readdirSync(cwd).sort()).toEqual(["src", "test"]);
});

test("a test that never ends is stopped, and its result is unknown", async () => {
  const cwd = scratch({
    "a.test.js": '/(a+)+b/.test("a".repeat(99));\ntest("waits", () => expect(1));',
  });
  const [entry] = JSON.parse(
    (await check(cwd, ".", "--json", "--run", "--time-limit", "1")).stdout,
  );
  expect(verdictIn(entry, "tests")).toMatchObject({
    status: "unknown",
    evidence: expect.stringContaining("the time limit of 1 s"),
  });
});
