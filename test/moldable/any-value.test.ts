import fc from "fast-check";
import { expect, test } from "vitest";
import { table, views } from "../../src/index.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { toText } from "../../src/text.js";
import { faultsIn } from "../support/faults.js";

const fail = () => {
  throw new Error("touched");
};
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const cycle = { name: "me" };
cycle.self = cycle;
const endlessChain = () => new Proxy({}, { getPrototypeOf: endlessChain });

const VALUES = {
  cycle,
  "revoked proxy": revoked.proxy,
  "object holding a revoked proxy": { inside: revoked.proxy, list: [revoked.proxy] },
  "proxy whose traps throw": new Proxy({}, new Proxy({}, { get: () => fail })),
  "proxy with endless prototypes": endlessChain(),
  "huge array": new Array(1e6).fill(1),
  "huge sparse array": Object.assign([], { 4e9: 1 }),
  "huge typed array": new Float64Array(1e6),
  "huge map": new Map(Array.from({ length: 1e5 }, (_, i) => [i, { i }])),
  "huge string": "x".repeat(1e7),
  "deep chain": Array.from({ length: 1e5 }).reduce((next) => ({ next }), null),
  "object without a prototype": Object.assign(Object.create(null), { a: 1 }),
  "throwing toString": { toString: fail },
  "toString that returns an object": { toString: () => Object.create(null) },
  "prototype of a map": Object.create(Map.prototype),
  symbols: { [Symbol("a")]: Symbol("b") },
  bigint: 10n ** 400n,
  promise: new Promise(() => {}),
  "endless rows": {
    [views]: () => [
      table(
        "Rows",
        function* () {
          for (;;) yield 1;
        },
        { N: (n) => n },
      ),
    ],
  },
  undefined: undefined,
};

function panesOf(value) {
  const source = new ObjectSource(value);
  source.changed();
  return source
    .presentNow({ path: [] })
    .titles.map((view) => source.presentNow({ path: [], view }));
}

test.each(Object.keys(VALUES))("%s gives small panes of plain data", (name) => {
  const panes = panesOf(VALUES[name]);
  expect(panes.map(({ view }) => view)).toContain("Raw");
  expect(JSON.stringify(panes).length).toBeLessThan(60_000);
  expect(() => structuredClone(panes)).not.toThrow();
});

test("no ordinary value has a broken view", () => {
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
    withBoxedValues: true,
  });
  const isWhole = (value) => faultsIn(panesOf(value)).length === 0;
  fc.assert(fc.property(anything, isWhole), { seed: 1, numRuns: 150 });
});

test("a getter runs only when it is asked for, and then once", async () => {
  let calls = 0;
  const counter = {
    get next() {
      return ++calls;
    },
  };
  const holder = { counter, list: [counter] };
  [holder, counter, holder.list].forEach(panesOf);
  expect(calls).toBe(0);

  const source = new ObjectSource(counter);
  const path = [source.presentNow({ path: [] }).content.fields[0].value.opens];
  await source.ask(path);
  source.changed();
  expect([source.presentNow({ path }).label, calls]).toEqual(["1", 1]);
});

test("a getter's error, and a promise's outcome, open as values", async () => {
  const outcome = async (value, question) => {
    const source = new ObjectSource(value);
    await source.ask([question]);
    return source.presentNow({ path: [question] }).label;
  };
  const risky = Object.defineProperty({}, "risky", { get: fail });
  expect(await outcome(risky, { ask: "getter", text: "risky" })).toBe("Error: touched");
  expect(await outcome(risky, { ask: "getter", text: "renamed" })).toMatch(/no property called/);
  expect(await outcome(Promise.resolve(42), { ask: "action", text: "Wait for the outcome" })).toBe(
    "42",
  );
});

test.each([
  [Object.assign([1], { 2: 3n }), "0  1\n1  empty\n2  3n"],
  [new Map([["a", -0]]), '"a"   -0\nsize  run getter…'],
  [{ [Symbol("s")]: "<b>" }, 'Symbol(s)  "<b>"'],
])("Raw shows %o as it is", (value, expected) => {
  expect(toText(value, "Raw")).toBe(expected);
});

test("an error shows its cause", () => {
  const error = new Error("outer", { cause: new RangeError("inner") });
  expect(toText(error)).toMatch(
    /^Message +outer\nCause +RangeError: inner\n\nStack:\nError: outer/,
  );
});

test("an error shows a stack that it inherits from the engine, as in Firefox", () => {
  const inheriting = (get) => Object.create(Object.create(Error.prototype, { stack: { get } }));
  // A bound function prints as native code, as the engine's own getter does.
  const native = (() => "play@game.js:3:7").bind(null);
  expect(toText(inheriting(native))).toContain("Stack:\nplay@game.js:3:7");
  expect(toText(inheriting(() => "the program's own"))).not.toContain("the program's own");
});

test("the last page of a huge array holds its last item", () => {
  const source = new ObjectSource(Array.from({ length: 1e6 }, (_, i) => i));
  const { fields } = source.presentNow({ path: [], settings: { "": { page: 1e9 } } }).content;
  expect(fields.at(-1)).toMatchObject({ name: "999999", value: { text: "999999" } });
});

test("a table of records has the columns that the first one lacks", () => {
  expect(toText([{ a: 1 }, { a: 2, b: 3 }])).toBe("a  b\n-  -\n1\n2  3");
});
