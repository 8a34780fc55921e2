// Programs that read their input, files and the environment.
import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { guardedOutside, inProgram } from "../../src/debugger/node/outside.js";
import { readProgram } from "../../src/debugger/node/read-program.js";
import { withInput } from "../../src/debugger/program.js";
import { scratch } from "../support/cli.js";
import { debug, debugFile, expectSoundReplays, lineOf, printedBy, watch } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

const piped = (text) => ({ text, isEnded: true, isTyped: false });

describe("prints what Node prints", () => {
  const INPUT = "Zoë\r\n\n3 4\nlast";
  const PROGRAMS = {
    "lines as events": `const rl = require("readline").createInterface(process.stdin, process.stdout);
      rl.setPrompt("? "); rl.prompt();
      rl.on("line", (line) => { console.log([line]); rl.prompt(); }).on("close", () => console.log("over"));`,
    "questions with callbacks": `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
      rl.question("Name? ", (name) => rl.question("And? ", (more) => {
        console.log(name, [more]); rl.close();
        try { rl.question("x", () => {}) } catch (e) { console.log(e.code) } }));`,
    "lines in a loop": `(async () => { const rl = require("readline/promises").createInterface({ input: process.stdin });
      for await (const line of rl) { await new Promise((go) => setTimeout(go, 2)); console.log([line]); }
      console.log("over"); })();`,
    "chunks until the end": `let all = ""; process.stdin.setEncoding("utf8");
      process.stdin.on("data", (chunk) => (all += chunk)).on("end", () => console.log([all]));`,
    "all input at once": `console.log(require("fs").readFileSync(0))`,
    files: `const fs = require("fs"), { join } = require("path");
      console.log(fs.readdirSync("maps"), fs.existsSync("none"), fs.statSync("maps").isDirectory(), process.argv[1] === __filename);
      try { fs.readFileSync("maps/none.txt") } catch (e) { console.log(e.code, e.message) }
      fs.promises.readFile(join(process.cwd(), "maps", "a.txt"), { encoding: "latin1" }).then((text) => {
        console.log([text]);
        require("readline").createInterface({ input: fs.createReadStream(__dirname + "/maps/a.txt") }).on("line", console.log);
      });`,
    "faults with files, and facts about the process": `const fs = require("fs"), { randomInt } = require("crypto");
      const faults = [() => fs.readFileSync(undefined), () => fs.readFileSync(""), () => fs.writeFileSync("a", 5),
        () => fs.writeFileSync("a", [1]), () => fs.mkdirSync("main.js/a"), () => process.stdout.write(5)];
      for (const fault of faults) try { fault() } catch (e) { console.log(e.name, e.errno, e.code, e.message) }
      console.log(process.platform, [require("os").EOL], module.id, module.parent, randomInt(3, 4));
      console.table([{ cell: "🔴", name: "赤" }]);
      (async () => {
        for await (const part of fs.createReadStream("maps/a.txt", { start: 2, end: 3 })) console.log(part);
        for await (const line of require("readline").createInterface(fs.createReadStream("none")));
      })().catch((e) => console.log(e.code));`,
    "a timer that is refreshed": `const [kept, cleared] = ["kept", "cleared"].map((it) => setTimeout(console.log, 1, it));
      clearTimeout(cleared); kept.refresh(); cleared.refresh();`,
    "a script that is strict in one function": `function strict() { "use strict"; try { leak = 1 } catch (e) { return [e.name, this] } }
      function sloppy() { with ({ n: 010 }) return [n, this === globalThis] }
      console.log(strict(), sloppy(), this); if (strict) return; console.log("never")`,
  };
  test.each(Object.entries(PROGRAMS))("%s", (_name, code) => {
    const cwd = scratch({ "main.js": code, "maps/a.txt": "é.\r\n.#\n", "maps/b.txt": "" });
    const options = { input: piped(INPUT), currentFolder: inProgram(cwd) };
    const session = debugFile(join(cwd, "main.js"), options);
    expect(session.recording.ending.kind).toBe("finished");
    expect(printedBy(session)).toBe(
      execFileSync(process.execPath, ["main.js"], { cwd, input: INPUT, encoding: "utf8" }),
    );
    expectSoundReplays(session);
  });
});

test("a file is a strict module if its package says so", () => {
  const folder = scratch({ "package.json": '{ "type": "module" }', "main.js": "leak = 1" });
  expect(debugFile(join(folder, "main.js")).recording.ending.message).toContain("not defined");
});

test.each([
  ['require("crypto").createHash("md5")', "crypto.createHash"],
  ['require("crypto").randomInt(6, () => {})', "crypto.randomInt with a callback"],
  ['require("crypto").randomBytes(6, () => {})', "crypto.randomBytes with a callback"],
  ['require("util").styleText("red", "a")', "util.styleText"],
  ['(await import("fs")).rmSync("a")', "fs.rmSync"],
  ['require.resolve("fs")', "require.resolve"],
  ["process.stdout.end()", "process.stdout.end"],
])("%s is refused by name, and no catch hides that", (code, name) => {
  expect(debug(`try { ${code} } catch {}`).recording.ending.message).toContain(`It uses ${name}.`);
});

describe("a game that asks", () => {
  const GAME = `import { createInterface } from "node:readline/promises";
    const rl = createInterface({ input: process.stdin, output: process.stdout });
    for (let turn = 0; turn < 2; turn++) {
      const move = await rl.question("Move? ");
      await new Promise((go) => setTimeout(go, 9000));
      console.log("took", move);
    }
    rl.close();`;
  const after = (code, ...lines) =>
    new JavaScriptSession(lines.reduce(withInput, debug(code).recording.program));

  test("waits at its question, and goes on with each line that is typed", () => {
    const waiting = after(GAME, "a1");
    expect(printedBy(waiting)).toBe("Move? a1\ntook a1\nMove? ");
    expect(waiting.recording.ending).toMatchObject({ kind: "stopped", waitsForInput: true });
    expect(lineOf(waiting, waiting.recording.ending.step)).toContain("rl.question");
    expect(watch(waiting, waiting.recording.ending.step, "turn")).toBe("1");
    expect(after(GAME, "a1", "b2").recording.ending.kind).toBe("finished");
  });

  test("loses no line of a file while it is busy, and says when the file is too short", () => {
    const on = (text) =>
      new JavaScriptSession({ ...debug(GAME).recording.program, input: piped(text) });
    expect(printedBy(on("a1\nb2"))).toBe("Move? took a1\nMove? took b2\n");
    expect(on("a1\n").recording.ending.message).toContain("its input has ended");
    expect(after(GAME, undefined).recording.ending.waitsForInput).toBeUndefined();
  });

  test("finishes its own turn before it waits", () => {
    const code = `process.stdin.on("data", () => setTimeout(() => console.log("Your turn"), 800));`;
    expect(printedBy(after(code, "go"))).toBe("go\nYour turn\n");
  });

  test("takes single keys", () => {
    const code = `import { emitKeypressEvents } from "node:readline";
      emitKeypressEvents(process.stdin); process.stdin.setRawMode(true);
      process.stdin.on("keypress", (_, key) => console.log(key.name));`;
    expect(printedBy(after(code, "wA"))).toBe("w\na\nreturn\n");
  });

  test("is told at once that a package with menus cannot run", () => {
    expect(() => debug('import inquirer from "inquirer"; inquirer;')).toThrow("whole terminal");
  });

  test("may use prompt-sync", () => {
    const code = `import create from "prompt-sync"; const ask = create();
      console.log(ask("Name? "), ask("Colour? ", "red"));`;
    expect(printedBy(after(code, "Zoë", ""))).toBe("Name? Zoë\nColour? \nZoë red\n");
  });
});

test("what a program writes it can read again, but the disk is not changed, and it is told", () => {
  const folder = scratch({
    "log.txt": "a",
    "main.ts": `import fs from "node:fs";
      fs.appendFileSync("log.txt", "b"); fs.mkdirSync("saves/old", { recursive: true }); fs.writeFileSync("saves/1", "c");
      console.log(fs.readFileSync("log.txt", "utf8"), fs.readdirSync("saves"));`,
  });
  const session = debugFile(join(folder, "main.ts"), { currentFolder: inProgram(folder) });
  expect(printedBy(session)).toBe("ab [ '1', 'old' ]\n");
  expect(session.overview().warnings[0]).toContain("log.txt, saves");
  expect(existsSync(join(folder, "saves"))).toBe(false);
  expectSoundReplays(session);
});

test("a replay has the variables of the first run, and a watch gets no others", () => {
  vi.stubEnv("SEAT", "A").stubEnv("OTHER", "x");
  const session = debugFile(join(scratch({ "main.ts": "process.env.SEAT;" }), "main.ts"));
  vi.stubEnv("SEAT", "B");
  expect(watch(session, 0, "process.env.SEAT")).toBe('"A"');
  expect(watch(session, 0, "process.env.OTHER")).toContain("does not read OTHER");
});

test("a page is told only of the variables that the code names, and of the project's own files", () => {
  vi.stubEnv("SEAT", "A").stubEnv("PASSWORD", "x");
  const folder = scratch({
    "private.txt": "",
    "game/main.ts": "const { SEAT } = process.env, PASSWORD = './.rules';",
    "game/.rules": "#",
    "game/.env": "",
    "game/board.txt": "#",
    "game/.git/config": "",
  });
  symlinkSync(join(folder, "private.txt"), join(folder, "game/link.txt"));
  const ask = guardedOutside(readProgram(join(folder, "game/main.ts")));
  const read = (path) => ask(`content ${inProgram(folder)}/${path}`);
  expect([
    ask("variable SEAT"),
    ask("variables "),
    read("game/board.txt"),
    read("game/.rules"),
  ]).toEqual([{ fact: "A" }, { fact: ["SEAT"] }, { fact: btoa("#") }, { fact: btoa("#") }]);
  const refused = [
    "private.txt",
    "game/../private.txt",
    "game/link.txt",
    "game/.git/config",
    "game/.env",
  ];
  for (const answer of [ask("variable PASSWORD"), ...refused.map(read)])
    expect(answer).toEqual({ refusal: expect.any(String) });
});
