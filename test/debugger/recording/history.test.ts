import fc from "fast-check";
import { expect, test } from "vitest";
import { JavaHistory } from "../../../src/debugger/java/history.js";
import { Primitive } from "../../../src/debugger/java/values.js";
import { Column } from "../../../src/debugger/recording/changes/column.js";
import { SPLICE } from "../../../src/debugger/recording/changes/history.js";
import { LogReader } from "../../../src/debugger/recording/log-reader.js";

test("a column gives back its numbers, however they are spread", () => {
  const spreads = [(i) => i % 7, (i) => (i % 9 ? i % 300 : 2 ** 31 - 1 - i), (i) => i * 400_001];
  const numbers = spreads.flatMap((spread) => Array.from({ length: 5000 }, (_, i) => spread(i)));
  const column = new Column();
  for (const number of numbers) column.push(number);
  expect(numbers.map((_, index) => column.at(index))).toEqual(numbers);
});

test("a number can lie across two pieces of a log", () => {
  const reader = new LogReader([Uint8Array.of(5, 0x81), Uint8Array.of(1)]);
  expect([reader.number(), reader.number(), reader.isOver]).toEqual([5, 129, true]);
});

test("a history has each step's cells, from whichever step it comes", () => {
  const value = fc.oneof(
    fc.integer(),
    fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    fc.double().map((number) => new Primitive("double", number)),
    fc.nat(0xffff).map((number) => new Primitive("char", number)),
    fc.constantFrom(null, true, false, 1, 5n, "text"),
  );
  const size = fc.oneof({ arbitrary: fc.nat(3), weight: 12 }, fc.nat(2500));
  const change = fc.record({ at: fc.nat(), count: size, added: size, value, isSet: fc.boolean() });
  const changes = fc.array(change, { minLength: 60, maxLength: 90 });
  const property = fc.property(changes, fc.array(fc.nat(59), { minLength: 8 }), (all, seeks) => {
    const [history, holder] = [new JavaHistory(), { cells: [] }];
    let cells: unknown[] = [...Array(6000).keys()];
    history.addChange(holder, SPLICE, [...cells], 0);
    const states = all.map(({ at, count, added, value, isSet }, step) => {
      // Setting the same few cells makes values of all kinds follow each other.
      const from = at % (isSet ? 3 : cells.length + 1);
      if (isSet && from < cells.length) {
        history.addChange(holder, from, value, step);
        cells = cells.with(from, value);
      } else if (!isSet) {
        const items = Array(added).fill(value);
        count = Math.min(count, cells.length - from);
        cells = cells.toSpliced(from, count, ...items);
        history.addChange(holder, SPLICE, { from, count, items }, step);
      }
      history.addStep();
      return cells;
    });
    const textOf = (cell) =>
      cell instanceof Primitive ? cell.type + cell.value : typeof cell + cell;
    for (const step of [0, 59, ...seeks]) {
      history.seek(step);
      expect(holder.cells.map(textOf).join() === states[step].map(textOf).join()).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
