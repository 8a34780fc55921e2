import { describe, expect, test } from "vitest";
import { stepTo, THROWN } from "../../src/debugger/paths.js";
import { debug, fieldsOf, lineOf, watch } from "./support.js";

describe("an exception", () => {
  test("stops at its line, before any `finally`, with the variables of its block", () => {
    const session = debug(`let state = "open";
      function risky(list) {
        try {
          for (const item of list) {
            const size = item.length;
          }
        } finally { state = "closed"; }
      }
      try { throw new Error("harmless"); } catch {}
      risky(["a", null]);`);
    const { kind, step, message } = session.overview().ending;
    expect([kind, lineOf(session, step)]).toEqual(["threw", "const size = item.length;"]);
    expect(message).toMatch(/^TypeError/);
    expect(fieldsOf(session, step)).toEqual({
      [THROWN]: message,
      list: '["a", null]',
      item: "null",
    });
    expect(watch(session, step, "state")).toBe('"open"');
  });

  test("from a contract stops where the contract is stated, and has its views", () => {
    const session = debug(`import { requires } from "boardglass/moldable/contracts.js";
      const halve = (n: number) => {
        requires(n % 2 === 0, "n is even");
      };
      halve(3);`);
    const { step } = session.overview().ending;
    const [pane] = session.snapshot(
      { step, frame: 0 },
      { panes: [{ path: [stepTo(THROWN)] }] },
    ).panes;
    expect([lineOf(session, step), pane.view]).toEqual([
      'requires(n % 2 === 0, "n is even");',
      "Contract",
    ]);
    expect(session.presentResult([{ path: [] }])[0].view).toBe("Contract");
  });
});

describe("a runaway", () => {
  test.each([
    ["loop", "let n = 0;\nfor (;;) try { n++; } catch {}", "Does a loop never end?"],
    ["print", 'let n = 0;\nfor (;;) console.log("-".repeat(2000), n++);', "print without end?"],
    [
      "recursion",
      "function f(n) { try { f(n + 1); } catch { f(n + 1); } }\nf(0);",
      "Does a recursion never end?",
    ],
  ])("%s is stopped, whatever it catches, and can be explored", (_name, code, question) => {
    const session = debug(code);
    const { kind, message, step } = session.overview().ending;
    expect([kind, message]).toEqual(["stopped", expect.stringContaining(question)]);
    expect(Number(watch(session, step, "n"))).toBeGreaterThan(1000);
  });

  test("view fails alone", () => {
    const session = debug(`import { text, views } from "boardglass";
      const it = { [views]: () => [text("Spin", () => { for (;;); })] };`);
    const panes = [{ path: [stepTo("it")] }, { path: [] }];
    const snapshot = session.snapshot(
      { step: session.overview().ending.step, frame: 0 },
      { panes },
    );
    expect(snapshot.panes[0].content.message).toContain("too many steps");
    expect(snapshot.panes[1].content.kind).toBe("fields");
  });
});

describe("what cannot be replayed", () => {
  test.each([
    ["let a;\ntry { fetch('x'); } catch {}", ":2: It uses fetch"],
    [
      "const load = async () =>\n  globalThis.fetch('x');\nload().catch(() => 1);",
      ":2: It uses fetch",
    ],
    ["let a;\nprocess.chdir('..');", ":2: It uses process.chdir"],
    ["let a;\nconst net = require('net');", ':2: the debugger cannot step through "net"'],
    ["let a;\ndocument.title;", ":2: It uses document"],
    ["let a;\nawait Function('return (async () => 1)()')();", ":2: It waits for something outside"],
    ["let a;\nawait new Promise(() => 1);", ":2: This waits for a promise that nothing"],
    ["let a;\nprocess.exit(3);", ":2: The program exits with status 3"],
  ])("ends the run when it is reached: %s", (code, message) => {
    const session = debug(`const before = 1; ${code}`);
    const { ending, output } = session.overview();
    expect(ending).toMatchObject({
      kind: "stopped",
      message: expect.stringContaining(`main.ts${message}`),
    });
    expect([session.stackAt(ending.step)[0].line, output]).toEqual([2, []]);
    expect(watch(session, ending.step, "before")).toBe("1");
  });

  test("does no harm while it is not reached", () => {
    const code = `async function later() { await fetch("x"); }
      const process = 1;
      export default [process, typeof window, [] instanceof Promise];`;
    expect(debug(code).data()).toEqual([1, "undefined", false]);
  });
});

test.each([
  ["let a = 1;\r\nlet b: = 2;", ":2: syntax error"],
  ["let a = 1;\nlet a = 2;", ":2: syntax error: Identifier 'a' has already been declared"],
  [
    '\nimport { createServer } from "node:net";\ncreateServer;',
    ':2: the debugger cannot step through "node:net"',
  ],
  ['import "./gone.js";', ':1: there is no file "./gone.js"'],
  ['import { tabel } from "boardglass";\ntabel;', ':1: "boardglass" does not export tabel'],
  ['import "jsonc-parser";', ':1: the debugger cannot step through "jsonc-parser"'],
  ['import { test } from "vitest";\ntest;', ':1: "vitest" is there only for files on your disk'],
])("a program that cannot be run is refused with its line: %s", (code, message) => {
  expect(() => debug(code)).toThrow(`main.ts${message}`);
});

test.each(["", "// only a comment", "#!/usr/bin/env node\n'use strict';", "export type A = 1;"])(
  "a program that does nothing has one step: %j",
  (code) =>
    expect(debug(code).overview()).toMatchObject({ steps: 1, ending: { kind: "finished" } }),
);

describe("a file of the library", () => {
  const importing = (path) =>
    debug(`export { default } from "${path}";`, { [path]: "export default 7;" });

  test.each([
    "games/chess/board.ts",
    "games/chess/drawing/board.ts",
    "games/chess/examples/support/openings.ts",
    "games/simulation/rating.ts",
  ])("%s is offered to a reader", (path) => {
    expect(importing(`boardglass/${path}`).data()).toBe(7);
  });

  test.each([
    "games/play/clock.ts",
    "games/chess/play/prompts.ts",
    "games/chess/exercises/castle.ts",
    "games/chess/cases/lost-pawn.ts",
  ])("%s is only for the library itself", (path) => {
    expect(() => importing(`boardglass/${path}`)).toThrow(`${path}" is internal to Boardglass`);
    const files = {
      [`boardglass/${path}`]: 'import "jsonc-parser"; export default 7;',
      "boardglass/games/all.ts": `export { default } from "boardglass/${path}";`,
    };
    expect(debug('export { default } from "boardglass/games/all.js";', files).data()).toBe(7);
  });
});

test.each([
  ["export default (await {}).go();", "(intermediate value).go is not a function"],
  ["[...(function* () { (yield 1)(); })()];", "(intermediate value) is not a function"],
  ["import.meta.go();", "import.meta.go is not a function"],
  ["class A extends (() => 1) {}", "Class extends value () => … is not a constructor or null"],
])("the message of %s quotes none of the debugger's code", (code, message) => {
  expect(debug(code).recording.ending.message).toBe(`TypeError: ${message}`);
});
