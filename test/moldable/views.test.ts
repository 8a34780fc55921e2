import { describe, expect, test } from "vitest";
import * as boardglass from "../../src/index.js";
import { toCsv } from "../../src/moldable/presenting/csv.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { present } from "../../src/moldable/presenting/present.js";
import { toSvg } from "../../src/moldable/pictures/svg.js";
import { toText } from "../../src/text.js";

const { action, actions, addViews, circle, code, diff, fields, forward, graph, group } = boardglass;
const { label, picture, search, searches, stack, table, text, tree, views } = boardglass;

class Book {
  constructor(
    readonly title,
    readonly pages,
    readonly sequels = [],
  ) {}

  toString() {
    return this.title;
  }
}

class Shelf {
  books = [new Book("Emma", 474, [new Book("Emma II", 12)]), new Book("Beloved", 99)];

  [views]() {
    const spines = () => this.books.map((book, i) => circle([i * 20, 0], 9, { opens: book }));
    return [
      table("Books", () => this.books, { Title: (book) => book, Pages: (book) => book.pages }),
      fields("Facts", () => ({ First: this.books[0], Count: this.books.length })),
      tree(
        "Series",
        () => this.books,
        (book) => book.sequels,
      ),
      graph(
        "Map",
        () => this.books,
        (book) => book.sequels.map((next) => ["then", next]),
      ),
      picture("Spines", () => ({ width: 40, height: 20, marks: [group([10, 10], spines())] })),
      stack("Both", () => [text("Note", () => "dusty"), forward("Again", () => this, "Books")]),
      code("Code", () => ({ text: "a\nb", firstLine: 7, markedLine: 8 })),
      diff("Diff", () => ({ Old: "a\nb\nc", New: "a\nc" })),
      text("Broken", () => this.books[9].title),
      forward("Circle", () => this, "Circle"),
    ];
  }

  [actions]() {
    return [
      action(
        "Lend",
        () => this.books.pop(),
        () => this.books.length > 0,
      ),
    ];
  }

  [searches]() {
    return [search("Books", () => this.books)];
  }
}

/** Every step that a click in some content could take. */
const stepsIn = (content) => {
  const steps = [];
  JSON.stringify(content, (key, value) => (key === "opens" && value && steps.push(value), value));
  return steps;
};

test("the package exports the protocol and nothing else", () => {
  expect(Object.keys(boardglass).sort().join(" ")).toBe(
    "action actions addViews chart check circle code diff ensures example fields forward graph " +
      "grid group invariant label path picture rect requires search searches stack table text " +
      "tree views",
  );
});

describe("as text", () => {
  test.each([
    ["Books", "Title    Pages\n-----    -----\nEmma     474\nBeloved  99"],
    ["Facts", "First  Emma\nCount  2"],
    ["Series", "+ Emma\n- Beloved"],
    ["Map", "Emma --then--> Emma II"],
    ["Spines", "(a picture) Emma, Beloved"],
    ["Code", "7   a\n8>  b"],
    ["Diff", "Old     New\na       a\nb    |\nc       c"],
    ["Circle", "Error: These views forward to each other in a circle."],
  ])("%s", (title, expected) => expect(toText(new Shelf(), title)).toBe(expected));

  test("an unknown view is refused with the list of those there are", () => {
    expect(() => toText(1, "Nope")).toThrow("its views are Raw, Class, Object graph, Changes");
  });

  test("terminal escapes are spelt out", () => {
    expect(toText("\x1b[31mred\x07\x9b")).toBe("\\u001b[31mred\\u0007\\u009b");
  });
});

describe("a click", () => {
  test.each([
    ["Books", ["Emma", "Emma", "Beloved", "Beloved"]],
    ["Facts", ["Emma", "2"]],
    ["Series", ["Emma", "Beloved"]],
    ["Map", ["Emma", "Emma II", "Beloved"]],
    ["Spines", ["Emma", "Beloved"]],
    ["Both", ["Emma", "Emma", "Beloved", "Beloved"]],
    ["Broken", ["TypeError: Cannot read properties of undefined (reading 'title')"]],
  ])("in %s opens the object that was shown", (view, labels) => {
    const source = new ObjectSource(new Shelf());
    const steps = stepsIn(source.presentNow({ path: [], view }).content);
    expect(steps.map((step) => source.presentNow({ path: [step] }).label)).toEqual(labels);
  });

  test("opens the right row of a sorted and filtered table", () => {
    const source = new ObjectSource(new Shelf());
    const rowsWith = (settings) =>
      source.presentNow({ path: [], settings: { "": settings } }).content.rows;
    const opened = (rows) => rows.map(({ opens }) => source.presentNow({ path: [opens] }).label);
    expect(opened(rowsWith({ sort: { column: "Pages", descending: false } }))).toEqual([
      "Beloved",
      "Emma",
    ]);
    expect(opened(rowsWith({ filter: "LOVE" }))).toEqual(["Beloved"]);
  });
});

test("a pane keeps its object, and says so, when its path no longer leads there", async () => {
  const source = new ObjectSource(new Shelf());
  const path = [{ view: "Books", keys: ["1"] }];
  expect(source.presentNow({ path })).toMatchObject({ label: "Beloved", gone: false });
  await source.ask([{ ask: "action", text: "Lend" }]);
  expect(source.presentNow({ path })).toMatchObject({ label: "Beloved", gone: true });
});

test("presenting a path never runs the action in it", () => {
  const shelf = new Shelf();
  const pane = new ObjectSource(shelf).presentNow({ path: [{ ask: "action", text: "Lend" }] });
  expect([pane.content.kind, shelf.books.length]).toEqual(["unasked", 2]);
});

test("a search finds by label", () => {
  const { content } = new ObjectSource(new Shelf()).presentNow({ path: [{ search: "emm" }] });
  expect(content.parts[0].content.rows.map(({ cells }) => cells[0].text)).toEqual(["Emma"]);
});

test("views given to a class replace those given before, and can be taken away", () => {
  addViews(Date, () => [text("Year", () => "first")]);
  const remove = addViews(Date, (date) => [text("Year", () => String(date.getUTCFullYear()))]);
  expect(toText(new Date(0))).toBe("1970");
  remove();
  expect(() => toText(new Date(0), "Year")).toThrow("has no view");
});

test("a list of views that is no list becomes one broken tab", () => {
  const pane = new ObjectSource({ [views]: () => "oops" }).presentNow({ path: [] });
  expect(pane.titles.slice(0, 2)).toEqual(["Views", "Raw"]);
  expect(pane.content.message).toContain("must return an array of views");
});

test("CSV keeps formulas, quotes and line breaks as text, and numbers as numbers", () => {
  const cells = ["=1+1", " @SUM(A1)", 'say "hi"\nagain', -3];
  const csv = toCsv(present(table("T", () => cells, { "+Cell": (cell) => cell })));
  expect(csv).toBe(`\uFEFF"'+Cell"\r\n"'=1+1"\r\n"' @SUM(A1)"\r\n"say ""hi""\nagain"\r\n-3\r\n`);
});

test("SVG keeps markup as text", () => {
  const svg = toSvg({ width: 9, height: 9, marks: [label([0, 0], "<b>\0", { name: '"&' })] });
  expect(svg).toContain("<title>&#34;&#38;</title>&#60;b&#62;\uFFFD</text>");
});

test("a click from a view still opens its object when another view takes its title", () => {
  const token = { name: "A" };
  class Game {
    [boardglass.views]() {
      return [boardglass.fields("Board", () => ({ Token: token }))];
    }
  }
  const source = new ObjectSource(new Game());
  const { opens } = source.presentNow({ path: [] }).content.fields[0].value;
  boardglass.addViews(Game, () => [boardglass.text("Board", () => "mine")]);
  expect(source.presentNow({ path: [] }).content.text).toBe("mine");
  expect(new ObjectSource(new Game()).resolve([opens]).found.value).toBe(token);
});
