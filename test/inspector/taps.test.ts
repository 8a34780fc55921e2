import { expect, test } from "vitest";
import { TappedObjects, Taps } from "../../src/inspector/node/tap/taps.js";
import { toText } from "../../src/text.js";

const TRACE = { stack: `Error\n    at order (${process.cwd()}/shop.ts:7:3)` };

class Account {
  #cents = 0;
  pay() {
    return ++this.#cents;
  }
}

test.each([
  ["a late item", () => new Array(1000).fill(0), (list) => (list[999] = 1)],
  ["a nested map", () => ({ a: { b: new Map([[1, [2]]]) } }), ({ a }) => a.b.get(1).pop()],
  ["a date", () => [[new Date(0)]], ([[date]]) => date.setTime(1)],
  ["a byte", () => new DataView(new ArrayBuffer(4)), (bytes) => bytes.setUint8(3, 1)],
  ["a private field", () => new Account(), (account) => account.pay()],
])("a tap says when %s has changed", (_name, make, change) => {
  const [taps, value] = [new Taps(), make()];
  taps.add(value, "it", TRACE);
  expect(toText(taps)).toMatch(/\n1 +it: .* \d\d:\d\d:\d\d\.\d{3} +shop\.ts:7$/);
  change(value);
  expect(toText(taps)).toMatch(/shop\.ts:7 +changed$/);
});

test("a tap does not vouch for a value that is too large to compare", () => {
  const taps = new Taps();
  taps.add(new Uint8Array(1e6), undefined, TRACE);
  expect(toText(taps)).toContain("too large to tell");
  expect(taps.noteOn("1")).toContain("may have changed");
});

test("a label that fills a cache is no change", () => {
  const taps = new Taps();
  const lazy = { toString: () => (lazy.cache ??= "lazy") };
  taps.add(lazy, undefined, TRACE);
  expect(toText(taps)).toMatch(/shop\.ts:7$/);
});

test("a pane stays with its value while more arrive, also beyond the list's bound", () => {
  const [taps, first] = [new Taps(), { n: 0 }];
  const objects = new TappedObjects(taps);
  taps.add(first, undefined, TRACE);
  const path = [objects.presentNow({ path: [] }).content.rows[0].opens];
  taps.add("second", undefined, TRACE);
  first.n++;
  expect(objects.presentNow({ path })).toMatchObject({
    label: "{n: 1}",
    note: expect.stringMatching(/changed since its tap.*\{n: 0\}/),
  });
  for (let count = 0; count < 300; count++) taps.add(count, undefined, TRACE);
  expect(objects.presentNow({ path })).toMatchObject({ label: "{n: 1}", gone: true });
  expect(objects.presentNow({ path: [] })).toMatchObject({
    label: "The last 200 of 302 taps",
    content: { paging: { total: 200 } },
  });
});

test("private fields show in the page, but not in the program's own snapshots", () => {
  const [taps, account] = [new Taps(), new Account()];
  taps.add(account, undefined, TRACE);
  const pane = new TappedObjects(taps).presentNow({ path: [{ view: "Taps", keys: ["1"] }] });
  expect([pane.content.fields[0].name, toText(account)]).toEqual(["#cents", ""]);
});
