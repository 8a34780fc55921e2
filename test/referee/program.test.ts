import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CommandProgram } from "../../src/referee/node/command-program.js";
import { debugCommand, saveLines } from "../../src/referee/node/lines-file.js";
import { Referee } from "../../src/referee/referee.js";
import { refereeOf } from "../../src/referee/catalogue.js";
import { ludo } from "../../src/games/ludo/definition.js";
import { scratch } from "../support/cli.js";

const ADAPTER = join(import.meta.dirname, "fixtures", "adapter.mjs");

function ruling(command, seconds = 30) {
  const protocol = refereeOf(ludo.name).protocol({}, "game");
  return new Referee(protocol, new CommandProgram(command, seconds), { games: 1, seed: 1 }).check();
}

// These mostly wait, so they run side by side, and those that wait longest begin.
describe.concurrent("a program", () => {
  test.each([
    ["loops", "hang", /did not answer "roll 6 1".*endless loop/, 4],
    ["buffers", "unflushed", /flush/, 4],
    ["noBreak", "unflushed", /no line break/, 4],
    ["asks", "prompt", /"How many players\? "/, 4],
    ["throws", "crash", /status 1 before it answered "roll 3 1"[^]*illegal \\u001b\[31mmove/],
    ["quits", "ended", /go on reading/],
    ["floods", "flood", /floods its output, beginning with "again"/],
    ["banner", "banner", /"Welcome to \\u001b\[2JLudo!"/],
    ["prompt", "prompt", /a prompt, "> "/],
    ["chatty", "extraLines", /after "roll 6 1".*"A rolled a six"/],
    ["twice", "extraLines", /more than one line/],
    ["late", "extraLines", /more than one line/],
    ["short", "unreadable", /it has 4 tokens.*--players/],
  ])("that %s is told of it", async (manner, kind, message, seconds?) => {
    const { failure } = await ruling([process.execPath, ADAPTER, manner], seconds);
    expect(failure.error).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(failure.error.message).not.toContain("\u001B");
  });

  test("that is not there is told of it", async () => {
    const { failure } = await ruling(["no-such-adapter"]);
    expect(failure.error.message).toContain('"no-such-adapter" was not found');
  });

  test("may print a byte-order mark, CRLF and small letters", async () => {
    const { failure, differences, games } = await ruling([process.execPath, ADAPTER, "windows"]);
    expect([failure, differences, games]).toEqual([undefined, [], 1]);
  });
});

test.each([
  ["java -ea -cp out ludo.Adapter", "boardglass debug . --main ludo.Adapter --input a.txt"],
  ["java.exe src/Adapter.java", "boardglass debug . --main Adapter --input a.txt"],
  ["java -jar ludo.jar", "boardglass debug . --input a.txt"],
  ["./gradlew.bat -q run", "boardglass debug . --input a.txt"],
  ["npx tsx adapter.mts", "boardglass debug adapter.mts --input a.txt"],
])("%s is debugged with %s", (command, expected) => {
  expect(debugCommand(command.split(" "), "a.txt", () => false)).toBe(expected);
});

test.each([
  [["src", "test", "LudoAdapter.java"], "src LudoAdapter.java"],
  [["src", "src/main/java"], "src/main/java"],
])("of a project with %j, only %s is debugged", (paths, sources) => {
  const command = ["java", "-cp", "out", "LudoAdapter"];
  expect(debugCommand(command, "a.txt", (path) => paths.includes(path))).toBe(
    `boardglass debug ${sources} --main LudoAdapter --input a.txt`,
  );
});

test.each([
  ["./ludo-adapter", "boardglass debug src ludo-adapter.cpp --main ludo-adapter.cpp --input a.txt"],
  [
    "ludo-adapter.exe",
    "boardglass debug src ludo-adapter.cpp --main ludo-adapter.cpp --input a.txt",
  ],
  ["./written-in-go", "./written-in-go < a.txt"],
])("the compiled program %s is debugged with %s", (program, expected) => {
  const paths = [program, "src", "ludo-adapter.cpp"];
  expect(debugCommand([program], "a.txt", (path) => paths.includes(path))).toBe(expected);
});

test("the same lines go to the same file, and other lines to the next", () => {
  const stem = join(scratch(), "lines");
  const files = [["new"], ["new", "roll 6 1"], ["new"]].map((lines) => saveLines(stem, lines));
  expect(files).toEqual([`${stem}.txt`, `${stem}-2.txt`, `${stem}.txt`]);
});
