import { expect, test } from "vitest";
import { circle, grid, path, views } from "../../src/index.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { toSvg } from "../../src/moldable/pictures/svg.js";
import { toText } from "../../src/text.js";

const showing = (rows, options) => ({ [views]: () => [grid("Grid", () => rows, options)] });

test("a grid takes rows of any length and kind, and missing ones", () => {
  const rows = [[1, null, 300], "a\n", null, new Uint8Array(1)];
  expect(toText(showing(rows))).toBe("   0  1   2\n0  1  ·   300\n1  a  \\n\n2\n3  0");
});

test("a click on a cell opens its item, whatever the cell says", () => {
  const source = new ObjectSource(
    showing([[{ piece: "K" }, { piece: "Q" }]], {
      text: ({ piece }) => piece,
      colour: (_, row, column) => ((row + column) % 2 ? "tan" : undefined),
      rowName: (row) => 8 - row,
      columnName: (column) => "ab"[column],
    }),
  );
  const { drawing } = source.presentNow({ path: [] }).content;
  const queen = drawing.marks.at(-1);
  expect(drawing.text).toBe("   a  b\n8  K  Q");
  expect(queen.name).toBe('row 8, column b: {piece: "Q"}');
  expect(source.presentNow({ path: [queen.opens] }).label).toBe('{piece: "Q"}');
  expect(toSvg(drawing).match(/fill="tan"/g)).toHaveLength(1);
});

test("a large grid says what it leaves out", () => {
  const rows = Array.from({ length: 1101 }, () => new Array(101));
  expect(toText(showing(rows))).toMatch(/\n… and 1,001 more rows and 1 more column$/);
});

test("a free colour fills a shape, and strokes a line", () => {
  const marks = [circle([0, 0], 1, { colour: "gold" }), path("M0 0", { colour: '"><' })];
  expect(toSvg({ width: 1, height: 1, marks })).toMatch(
    /<circle[^>]* fill="gold".*<path[^>]* fill="none" stroke="&#34;&#62;&#60;"/,
  );
});
