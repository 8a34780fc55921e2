import { describe, expect, onTestFinished, test } from "vitest";
import { addViews, chart, check, example, grid, requires } from "../../src/index.js";
import { graph, label, picture, stack, table, text, tree, views } from "../../src/index.js";
import { labelOf } from "../../src/moldable/label.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { present } from "../../src/moldable/presenting/present.js";
import { toSvg, toText } from "../../src/text.js";

const showing = (view) => ({ [views]: () => [view] });
const titlesOf = (value) => new ObjectSource(value).presentNow({ path: [] }).titles;

describe("addViews", () => {
  function isHeading(value) {
    return value.type === "heading";
  }

  test.each([isHeading, (value) => value.type === "heading"])("takes the predicate %s", (test) => {
    const remove = addViews(test, (node) => [text("Level", () => `h${node.depth}`)], {
      label: (node) => `Heading ${node.depth}`,
    });
    const heading = { type: "heading", depth: 2 };
    expect([toText(heading), labelOf([heading])]).toEqual(["h2", "[Heading 2]"]);
    expect([titlesOf({ type: "list" })[0], titlesOf(null)[0]]).toEqual(["Raw", "Raw"]);
    remove();
    expect(titlesOf(heading)[0]).toBe("Raw");
  });

  test("takes an old-style constructor for a class, and never calls it", () => {
    function point() {
      this.x = 1;
    }
    onTestFinished(addViews(point, () => [text("Point", () => "here")]));
    expect([toText(new point()), titlesOf({})[0]]).toEqual(["here", "Raw"]);
  });

  test("says what it takes", () => {
    expect(() => addViews(undefined, () => [])).toThrow("takes a class or a predicate");
  });

  test("a label that fails, or tells nothing, gives way to the class's name", () => {
    class Graph {
      toString = () => "[object Graph]";
    }
    onTestFinished(addViews(Graph, () => [], { label: (graph) => graph.nodes.length }));
    expect(labelOf(new Graph())).toBe("Graph");
  });
});

describe("a chart", () => {
  const sales = [
    { month: "May", sold: 3 },
    { month: "June", sold: NaN },
  ];
  const columns = { Month: (sale) => sale.month, Sold: (sale) => sale.sold };

  test("leaves a gap for what is no number, opens its rows, and reads as a table", () => {
    const source = new ObjectSource(showing(chart("Sales", () => sales, columns)));
    const { mark, points, hidden } = source.presentNow({ path: [] }).content;
    expect([mark, points.map(({ value }) => value), hidden]).toEqual(["bar", [3, null], 1]);
    expect(source.resolve([points[0].opens]).found.value).toBe(sales[0]);
    expect(toText(source.resolve([]).found.value)).toContain("May    3\nJune   NaN");
  });

  test("draws dates as a line, and counts what is beyond its limit", () => {
    const days = Array.from({ length: 5002 }, (_, day) => day);
    const content = present(chart("", () => days, { Day: (d) => new Date(d), N: (d) => d }));
    expect(content).toMatchObject({ mark: "line", scale: "dates", hidden: 2 });
  });

  test("gives rows of one name a bar each", () => {
    const { points } = present(chart("", () => [sales[0], sales[0]], columns));
    expect(points.map(({ at }) => at)).toEqual(["May", "May (2)"]);
  });

  test("as SVG has bars in proportion, and a line that breaks at a gap", () => {
    const svgOf = (numbers, mark) =>
      toSvg(showing(chart("N", () => numbers, { At: (_, at) => at, N: (n) => n }, mark)));
    const bars = svgOf([-1, 2, NaN], "bar");
    expect(bars.match(/(?<=<rect )x="\d+"|width="\d+"(?= height="20")/g).join(" ")).toBe(
      'x="170" width="130" x="300" width="260"',
    );
    expect(bars).toContain("1 value not drawn");
    expect(svgOf([0, 1, null, 2], "line")).toContain('d="M170,260L300,140M560,20"');
    expect(svgOf([], "line") + svgOf([5], "dot")).not.toMatch(/NaN|Infinity/);
  });

  test("names a column that holds no numbers", () => {
    const { message } = present(
      chart("", () => sales, { Sold: columns.Sold, Month: columns.Month }),
    );
    expect(message).toContain('The column "Month" must give numbers, but gave "May"');
  });
});

describe("a snapshot", () => {
  const node = (name, ...children) => ({ children, toString: () => name });
  const treeOf = (root) =>
    showing(
      tree(
        "Tree",
        () => [root],
        (each) => each.children,
      ),
    );
  const all = { depth: Infinity, rows: Infinity };

  test("unfolds a tree as deep as it is asked, but not into itself", () => {
    const root = node("a", node("b", node("c")));
    expect(toText(treeOf(root), "Tree", { depth: 1 })).toBe("- a\n  + b");
    root.children.push(root);
    expect(toText(treeOf(root), "Tree", all)).toBe("- a\n  - b\n    - c\n  + a");
  });

  test("counts what it leaves out unasked: folded items, marks and arrows", () => {
    expect(toText(treeOf(node("a", node("b"))), "Tree", { rows: Infinity })).toMatch(
      /^\+ a\n… with 1 folded item; .*depth/,
    );
    expect(toText(treeOf(node("a")), "Tree", { rows: Infinity })).toBe("- a");
    const marks = Array.from({ length: 52 }, () => label([0, 0], "x"));
    const drawing = { width: 9, height: 9, marks };
    expect(toText(showing(picture("P", () => drawing)))).toMatch(/x\n… and 2 more marks$/);
    const roots = () => [1, 2, 3];
    const boxes = showing(graph("G", roots, () => []));
    expect(toSvg(boxes, "G", { rows: 2 })).toContain("… and 1 more arrow");
  });

  test("says where an endless tree was cut", () => {
    const endless = showing(
      tree(
        "Tree",
        () => [1],
        (n) => [n + 1, n + 1],
      ),
    );
    expect(toText(endless, "Tree", { depth: 30, rows: 1 })).toBe(
      "- 1\n… and over 99,999 more items",
    );
  });

  test("unfolds plain data", () => {
    const data = { list: [{ text: "x".repeat(200) }] };
    data.self = data;
    const lines = toText(data, "Raw", all).split("\n");
    expect(lines.map((line) => /^ *\w+/.exec(line)[0])).toEqual([
      "list",
      "  0",
      "    text",
      "self",
    ]);
    expect(lines[2]).toContain(`"${data.list[0].text}"`);
  });

  test("has as many rows as it is asked for, in every part of a stack", () => {
    const numbers = Array.from({ length: 60 }, (_, index) => index);
    const value = showing(stack("All", () => [table("", () => numbers, { N: (n) => n })]));
    expect(toText(value, "All", { rows: 2 })).toBe("N\n-\n0\n1\n… and 58 more rows");
    expect(toText(value, "All", all)).toMatch(/\n59$/);
    expect(() => toText(value, "All", { rows: 0 })).toThrow("rows must be a whole number from 1");
    expect(() => toText(value, all)).toThrow("options come after it");
  });

  test("as SVG is a picture, or says why not", () => {
    expect(toSvg(showing(grid("Board", () => ["<"])))).toMatch(/^<svg.*>&#60;<\/text>/);
    expect(() => toSvg({}, "Raw")).toThrow("choose a picture, a grid, a graph or a chart");
    expect(() => toSvg(showing(grid("Board", () => null.rows)))).toThrow(
      '"Board" failed: TypeError',
    );
  });
});

test("contracts and examples work on a class that knows nothing else of them", () => {
  const account = { balance: 0 };
  const overdrawn = example("overdrawn", () => requires(false, "there is money", account));
  expect(overdrawn.run).toThrow(
    expect.objectContaining({ rule: "there is money", scene: account }),
  );
  expect(() => check("the balance", account.balance, 1)).toThrow("expected 1, but got 0");
});

test.each([
  [[{ a: { b: 2 } }], [{ a: { b: 3 } }], "it[0]: expected {a: {…}}, but got a different"],
  [new Map(), new Map(), "it: expected Map(0), but got a different Map(0)"],
])("a check tells apart two values that look alike", (actual, expected, message) => {
  expect(() => check("it", actual, expected)).toThrow(message);
});
