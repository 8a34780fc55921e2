import { describe, expect, test } from "vitest";
import { exerciseNamed } from "../../support/exercises.js";
import { checkingProgram } from "../../../src/course/exercises/programs.js";
import { LIMITS, Marker } from "../../../src/course/marking/node/marker.js";
import { libraryUsedBy } from "../../../src/course/marking/node/modules.js";
import { Linker } from "../../../src/debugger/javascript/run/linker.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { builtLibrary } from "../../../src/debugger/node/library.js";
import { LIBRARY } from "../../../src/debugger/program.js";

const library = builtLibrary();
const marker = new Marker(library);
const hasty = new Marker(library, { ...LIMITS, work: 500_000, megabytes: 32 });
const ring = exerciseNamed("ring-index");
const [RIGHT, WRONG] = [ring.solution, ring.starter];

function passesInPage(answer) {
  const findings = new JavaScriptSession(checkingProgram(ring, answer, library)).data();
  return findings.every(({ failure }) => !failure);
}

describe("what passes in the page passes here", () => {
  test.each([
    ["printing", 'console.log("x"); console.table([1]);'],
    ["types that leave code", "enum Seat { A } class P { constructor(readonly s: Seat) {} }"],
    ["a package", 'import * as v from "valibot"; v.parse(v.number(), 1);'],
    [
      "the library's packages",
      'import { parseJson } from "boardglass/input/json.js"; parseJson("1");',
    ],
    ["await", 'const { check } = await import("boardglass/moldable/example.js"); check("", 1, 1);'],
    ["a global of its own", "globalThis.calls = 0; calls++;"],
    [
      "an error's name",
      'class E extends Error { constructor() { super(); this.name = "E"; } } new E();',
    ],
    ["the name of a special error", 'new RangeError().name = "OffTheRing";'],
    ["an old-style class", 'function P() {} P.prototype.toString = () => "p";'],
    ["newer built-ins", "[2, 1].toSorted().at(-1); [1].findLast(Boolean); Math.random();"],
    ["nearly ten million steps", "let sum = 0; for (let i = 0; i < 3e6; i++) sum += i;"],
    [
      "structuredClone",
      `const a = { list: [new Map([[1, new Set([2])]])] }; a.self = a;
       const b = structuredClone(a);
       if (b.self !== b || b.list[0] === a.list[0] || !b.list[0].get(1).has(2)) throw 1;`,
    ],
  ])("%s", async (_, code) => {
    expect(passesInPage(`${code}\n${RIGHT}`)).toBe(true);
    expect(await marker.mark(ring, `${code}\n${RIGHT}`)).toEqual({ status: "passed" });
  });
});

test.each([
  ["Array.prototype.last = function () {};", /only if it may change the built-ins/],
  [`// ${"long ".repeat(40_000)}`, /over 200,000 characters/],
  ['require("boardglass");', /uses require/],
  ["setTimeout(() => 1);", /uses setTimeout, which only the page can run/],
  ["new Intl.NumberFormat().format(1);", /uses Intl/],
  ['import { format } from "node:util"; format(1);', /uses "node:util"/],
])("answer %# passes in the page, and is left to the teacher", async (code, reason) => {
  expect(passesInPage(`${code}\n${RIGHT}`)).toBe(true);
  expect(await marker.mark(ring, `${code}\n${RIGHT}`)).toEqual({
    status: "undecided",
    reason: expect.stringMatching(reason),
  });
});

test.each([
  ["const = 3;", /^syntax error/],
  ["export function other() {}", /ringIndex/],
  ['throw new Error("early");', /^Error: early/],
  ["throw Object.create(null);", /throws an error/],
  ["await new Promise(() => {});", /never settles/],
  ['import "node:http";', /"node:http"/],
  ['import "node:assert";', /"node:assert"/],
  ['await import("child_process");', /"child_process"/],
  ['import "../package.json";', /there is no file/],
  ['import "guest";', /"guest"/],
  ['import "boardglass/games/play/offers.js";', /internal to Boardglass/],
  ['import "./examples.js";', /may not import its examples/],
])("%s fails, with its cause", async (code, reason) => {
  const answer = code.includes("export") ? code : `${code}\n${RIGHT}`;
  expect(await marker.mark(ring, answer)).toEqual({
    status: "failed",
    reason: expect.stringMatching(reason),
  });
});

test("an answer finds none of Node's globals, however it asks", async () => {
  const code = `
    const seen = (() => {}).constructor("return globalThis")();
    for (const name of ["process", "require", "fetch", "std", "os", "WebAssembly"]) {
      if (name in seen) throw new Error(name);
    }`;
  expect(await marker.mark(ring, code + RIGHT)).toEqual({ status: "passed" });
});

describe("a wrong answer does not pass", () => {
  const HARNESS = 'import { Trial } from "boardglass/course/exercises/harness.js";';
  test.each([
    ['console.log("[{},{},{},{}]");'],
    ["export default [{}, {}, {}, {}]; globalThis.check = () => {};"],
    ["Object.is = () => true;"],
    ["globalThis.Object = { __proto__: Object, is: () => true };"],
    ['JSON.stringify = () => "[{},{},{},{}]";'],
    ["Object.prototype.toJSON = function () { return this.findings ?? {}; };"],
    ['Object.defineProperty(Array.prototype, "1", { get: () => ({}), set() {} });'],
    [`${HARNESS} Trial.prototype.toJSON = () => [{}, {}, {}, {}];`],
    [`${HARNESS} Trial.prototype.run = function () { this.findings.push({}); };`],
    ['import * as all from "boardglass/moldable/example.js"; all.check = () => {};'],
  ])("by %s", async (code) => {
    for (const answer of [
      `${code}\n${WRONG}`,
      `${code}\n${WRONG}`.replace(/^(?!.*(import|export))(.*)/, "try { $2 } catch {}"),
    ]) {
      expect((await marker.mark(ring, answer)).status).toMatch(/failed|undecided/);
    }
  });

  test.each([
    'new (class { toString() { return ""; } })()',
    'Object.assign(new Mismatch("", 1, 2), { message: { includes() {}, toJSON() {} } })',
  ])("by throwing %s", async (thrown) => {
    const answer = `import { Mismatch } from "boardglass/moldable/example.js";
      export function ringIndex() { throw ${thrown}; }`;
    expect((await marker.mark(ring, answer)).status).toBe("failed");
    expect(passesInPage(answer)).toBe(false);
  });

  test("by making any error count as a broken contract", async () => {
    const square = exerciseNamed("square-contract");
    const answer = `import { ContractError } from "boardglass/moldable/contracts.js";
      Object.defineProperty(ContractError, Symbol.hasInstance, { value: () => true });
      ${square.solution.replace(/import.*/, "const requires = (it) => { if (!it) throw 1; };")}`;
    expect((await marker.mark(square, answer)).status).toBe("undecided");
  });
});

test("the examples stand on every module that the page would load for them", () => {
  const program = checkingProgram(ring, RIGHT, library);
  const inPage = [...new Linker(program).modules.keys()].filter((it) => it.startsWith(LIBRARY));
  expect(libraryUsedBy([program]).sort()).toEqual(inPage.sort());
});

test("each answer starts afresh", async () => {
  const once = `if (globalThis.seen) throw 1; globalThis.seen = true;\n${RIGHT}`;
  expect(await marker.mark(ring, once)).toEqual({ status: "passed" });
  expect(await marker.mark(ring, once)).toEqual({ status: "passed" });
  const view = exerciseNamed("player-view");
  expect(await marker.mark(view, view.solution)).toEqual({ status: "passed" });
  expect((await marker.mark(view, "export {};")).status).toBe("failed");
});

test.each([
  ["while (true) {}", /too much work/],
  ["for (;;) try { for (;;); } catch {} finally { continue; }", /too much work/],
  ["const again = () => Promise.resolve().then(again); await again();", /too much (work|memory)/],
  ['/(a+)+b/.test("a".repeat(60));', /too much work/],
  ["let list; for (;;) list = { list, a: [1, 2, 3], b: {}, c: {}, d: {} };", /too much memory/],
  ['let text = "x"; for (;;) text += text;', /too much memory/],
  ["const down = () => 1 + down(); down();", /nested too deep/],
  ['JSON.parse("[".repeat(1e6));', /nested too deep/],
  [`${"(".repeat(20_000)}1${")".repeat(20_000)};`, /nested too deep/],
])("runaway %# is stopped, and the next answer is marked", async (code, reason) => {
  const inExample = `export function ringIndex() { ${code} }`;
  const answer = /await|list/.test(code) ? `${code}\n${RIGHT}` : inExample;
  expect(await hasty.mark(ring, answer)).toEqual({
    status: "stopped",
    reason: expect.stringMatching(reason),
  });
  expect(await hasty.mark(ring, RIGHT)).toEqual({ status: "passed" });
});

test("a built-in that runs away without counted work is left to the teacher, as clocks differ", async () => {
  const impatient = new Marker(library, { ...LIMITS, seconds: 1 });
  const answer = `Array.prototype.lastIndexOf.call({ length: 2 ** 53 - 1 }, 1);\n${RIGHT}`;
  expect(await impatient.mark(ring, answer)).toEqual({
    status: "undecided",
    reason: "It takes more than 1 second on this machine.",
  });
});
