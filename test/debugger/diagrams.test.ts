import { describe, expect, test } from "vitest";
import { adviceOnText, TEXT_FORMATS } from "../../src/debugger/diagrams/formats.js";
import { changedIn } from "../../src/debugger/diagrams/heap.js";
import { drawSequence } from "../../src/debugger/diagrams/sequence-picture.js";
import { headOf, rowsOf } from "../../src/debugger/diagrams/sequence-rows.js";
import { pointsOnA4, READABLE_POINTS } from "../../src/uml/picture/page.js";
import { debug, lineOf, stepAt } from "./support.js";

const SHOP = `class Item {
  constructor(public price: number) {}
  cost(count = 1) { return this.price * count; }
  warn() {}
}
class Cart {
  #items: Item[] = [];
  add(item: Item) {
    function unused() {}
    this.#items.push(item); // adding
    return this.#items.length;
  }
  total({ tax }: { tax: number }) {
    let sum = 0;
    for (const item of this.#items) {
      sum += item.cost(2);
      if (item.price > 4) item.warn();
    }
    return sum * tax; // summed
  }
  pay() { throw new RangeError("no money"); }
}
const cart = new Cart();
const [tea, egg] = [new Item(3), new Item(1)];
[tea, egg, new Item(5), egg].forEach((item) => cart.add(item));
cart.total({ tax: 2 }); // totalling
tea.price = 4;
cart.pay(); // paying`;

const at = (session, text, condition) => ({ step: stepAt(session, text, condition), frame: 0 });

/** A sequence as lines such as `main.ts > : Cart add(Item)`. */
function linesOf(sequence) {
  const head = (index) => headOf(sequence.lifelines[index]).join(" ");
  return rowsOf(sequence).flatMap(({ kind, from, to, text }) => {
    if (kind === "call") return `${head(from)} > ${head(to)} ${text}`;
    return kind === "end" ? "end" : text ? `${kind} ${text}` : [];
  });
}

describe("a sequence diagram", () => {
  const shop = debug(SHOP);

  test("has receivers, arguments and results, and a round for each new turn that a loop takes", () => {
    expect(linesOf(shop.sequence(at(shop, "summed"), {}))).toEqual([
      "main.ts > : Cart total({tax: 2})",
      "loop round 1 of 4",
      ": Cart > #1 : Item cost(2)",
      "reply 6",
      "end",
      "loop round 3 of 4",
      ": Cart > #2 : Item cost(2)",
      "reply 10",
      ": Cart > #2 : Item warn()",
      "end",
      "reply 40",
    ]);
  });

  test("shows a callback's calls as a loop of its writer, and what is thrown", () => {
    const lines = linesOf(shop.sequence(at(shop, "paying"), { of: "run", exclude: ["Item"] }));
    expect(lines.filter((line) => !line.includes("new Cart"))).toEqual([
      "loop round 1 of 4",
      "main.ts > : Cart add(Item)",
      "reply 1",
      "end",
      "main.ts > : Cart total({tax: 2})",
      "reply 40",
      "main.ts > : Cart pay()",
      "reply throws RangeError: no money",
    ]);
  });

  test("keeps to a depth or to some classes, and leads from a message to its step", () => {
    const moment = at(shop, "totalling");
    const shallow = shop.sequence(moment, { of: "line", depth: 1 });
    expect(linesOf(shallow)).toEqual(["main.ts > : Cart total({tax: 2})", "reply 40"]);
    expect(lineOf(shop, shallow.items[0].step)).toBe("let sum = 0;");
    expect(linesOf(shop.sequence(moment, { of: "line", include: ["Item"] }))).toContain(
      "main.ts > #1 : Item cost(2)",
    );
  });

  test("gives the result of a return that a finally block follows, and none for a caught throw", () => {
    const session = debug(`function kept() { try { return 1; } finally { console.log(); } }
      function caught() { try { throw 2; } catch {} }
      kept(); caught(); // here`);
    expect(linesOf(session.sequence(at(session, "here"), {}))).toEqual([
      "main.ts > main.ts kept()",
      "reply 1",
      "main.ts > main.ts caught()",
    ]);
  });

  test("of a whole run gives what follows an await to the object that waited", () => {
    const session = debug(`class Die { face() { return 6; } }
      class Cup { async roll(die) { await null; return die.face(); } }
      new Cup().roll(new Die());`);
    expect(linesOf(session.sequence({ step: 0, frame: 0 }, { of: "run" }))).toEqual([
      "main.ts > : Cup roll(Die)",
      "main.ts > : Cup roll goes on",
      ": Cup > : Die face()",
      "reply 6",
      "reply 6",
    ]);
  });

  const PLAYERS = `class Player { constructor(public name: string) {} toString() { return this.name; } go() {} }
    function tick() {} function tock() {} const twice = () => () => { tick(); };
    const [a, b, c] = ["A", "B", "C"].map((name) => new Player(name));
    function main() {\n`;
  const loopsIn = (code) => {
    const session = debug(`${PLAYERS}${code}\n}\nmain(); // here`);
    const lines = linesOf(session.sequence(at(session, "here"), { of: "line", depth: 2 }));
    return [
      lines.filter((line) => line.startsWith("loop")),
      lines.filter((line) => line.includes(" > ")).length - 1,
    ];
  };

  test.each([
    ['[new Player("A"), new Player("B"), new Player("C")];', 3],
    [`[\n${'new Player("A"), // one more\n'.repeat(30)}];`, 30],
    ["`${a}${b}${c}`;", 3],
    ["class P { x = 1 }\nnew P(); tick();\nnew P(); tick();\nnew P(); tick();", 3],
    ["const f = twice(); f(); f();\nf();", 4],
    ["const f = twice(); [f(), f(), f()];", 4],
    [
      "try { throw 1 } catch {} tick(); try { throw 1 } catch {} tick(); try { throw 1 } catch {} tick();",
      3,
    ],
  ])("draws every call of %j, and no loop", (code, calls) => {
    expect(loopsIn(code)).toEqual([[], calls]);
  });

  test.each([
    ["[1, 2, 3].forEach(tick);", ["1 of 3"]],
    ["[a, b, c].forEach((each) => {\n each.go();\n tick();\n});", ["1 of 3"]],
    ["Array(40).fill(a).join();", ["1 of 40"]],
    ["for (let i = 0; i < 12; i++) { if (i % 4 === 0) tick(); tock(); }", ["1 of 12"]],
    ["for (let i = 0; i < 12; i++) { if (i % 4 === 1) tick(); }", ["2 of 12"]],
    ["[0, 1, 0, 1, 1].forEach((each) => { if (each) tick(); });", ["2 of 5"]],
    ["let i = 0; while ((tick(), i++ < 5)) tock();", ["1 of 5"]],
  ])("counts the rounds of %j", (code, rounds) => {
    expect(loopsIn(code)[0]).toEqual(rounds.map((round) => `loop round ${round}`));
  });

  test("of an async call has all its calls, from any of its steps, and none of another's", () => {
    const session =
      debug(`class Die { face() { return 6; } async roll() { await null; return this.face(); } }
      async function other() { await null; new Die().face(); }
      async function turn(die) {
        const first = await die.roll(); // before
        for (let i = 0; i < 3; i++) await die.face();
        return first + die.face(); // after
      }
      other(); turn(new Die());`);
    for (const place of ["before", "after"]) {
      expect(linesOf(session.sequence(at(session, place), {}))).toEqual([
        "main.ts > main.ts turn(Die)",
        "main.ts > : Die roll()",
        "main.ts > : Die roll goes on",
        ": Die > : Die face()",
        "reply 6",
        "reply 6",
        "loop round 1 of 3",
        "main.ts > : Die face()",
        "reply 6",
        "end",
        "main.ts > : Die face()",
        "reply 6",
        "reply 12",
      ]);
    }
    const whole = linesOf(session.sequence({ step: 0, frame: 0 }, { of: "run" }));
    expect(whole.filter((line) => line.endsWith("face()"))).toHaveLength(6);
  });

  test("spells out control characters in every format", () => {
    const session =
      debug(`class Bell { toString() { return "\\x07\\x7f\\x85\\u2028\\u202e"; } ring(text) { return text; } }
      const bell = new Bell(), text = String(bell);
      bell.ring(text); // here`);
    const moment = at(session, "here");
    for (const diagram of [session.sequence(moment, {}), session.objects(moment, {})])
      for (const format of ["mermaid", "plantuml"])
        expect(TEXT_FORMATS[format](diagram)).not.toMatch(/(?!\n)[\p{Cc}\u2028\u202e]/u);
  });

  test("fits a page for any move of Ludo, and reaches the token that moves", () => {
    const session = debug(`import { moveOf, randomBot } from "boardglass/games/bot.js";
      import { Game } from "boardglass/games/ludo/game.js";
      const [game, bot] = [new Game(), randomBot()];
      while (game.moveCount < 60) {
        const move = moveOf(bot, game);
        game.play(move);
      }`);
    for (const condition of ["move.advance", "move.advance && move.number > 40"]) {
      const sequence = session.sequence(at(session, "game.play", condition), {});
      expect(pointsOnA4(drawSequence(sequence))).toBeGreaterThan(READABLE_POINTS);
      expect(linesOf(sequence).join("\n")).toMatch(/: Move > Token \w : Token /);
    }
  });

  test("that is too long for Mermaid gets a warning", () => {
    const name = "fork".repeat(40);
    const session = debug(
      `const ${name} = (n, text) => (n > 9 ? text : ${name}(n + 1, text) && ${name}(n + 1, text));
      ${name}(0, "a rather long argument");`,
    );
    const sequence = session.sequence({ step: 0, frame: 0 }, { of: "run", depth: 10 });
    const adviceOn = (format) => adviceOnText(sequence, format, "cut it");
    for (const format of ["mermaid", "markdown"])
      expect(adviceOn(format)).toEqual([expect.stringMatching(/50,000 characters.*; cut it$/)]);
    expect(adviceOn("plantuml")).toEqual([]);
  });

  test("of a recursion without end is cut, and says so", () => {
    const session = debug(
      "const fork = (n) => (n > 11 ? 0 : fork(n + 1) + fork(n + 1));\nfork(0);",
    );
    const sequence = session.sequence({ step: 0, frame: 0 }, { of: "run", depth: 10 });
    expect(TEXT_FORMATS.mermaid(sequence)).toContain("… and 723 more messages");
    expect(adviceOnText(sequence, "mermaid", "cut it")).toEqual([]);
  });
});

describe("an object diagram", () => {
  const shop = debug(SHOP);
  const changesIn = ({ boxes }) =>
    boxes.flatMap(({ type, slots }) =>
      slots.flatMap(({ name, text, change, was }) => (change ? [[type, name, text, was]] : [])),
    );

  test("has the frames, private fields, and one box for an object that is held twice", () => {
    const { boxes } = shop.objects(at(shop, "summed"), {});
    const slotsOf = (type) => boxes.find((box) => box.type === type).slots;
    expect(slotsOf("Cart.total").map(({ name, text }) => `${name} ${text}`)).toEqual([
      "this Cart",
      "tax 2",
      "sum 20",
    ]);
    expect(slotsOf("Cart")).toMatchObject([{ name: "#items", to: expect.any(String) }]);
    const egg = slotsOf("(module)").find(({ name }) => name === "egg").to;
    expect(slotsOf("Array").map(({ to }) => to === egg)).toEqual([false, true, false, true]);
  });

  test("names generators and iterators", () => {
    const session =
      debug(`const a = (function* () {})(), b = (async function* () {})(), c = new Map().keys();
      a; // here`);
    const types = session.objects(at(session, "here"), {}).boxes.map(({ type }) => type);
    expect(types).toEqual(["(module)", "Generator", "AsyncGenerator", "Map Iterator"]);
  });

  test("marks what the previous statement changed, and nothing else", () => {
    expect(changesIn(shop.objects(at(shop, "paying"), {}))).toEqual([["Item", "price", "4", "3"]]);
    expect(changesIn(shop.objects(at(shop, "tea.price"), {}))).toEqual([]);
  });

  test("marks nothing as removed or added where a recording lacks an object's fields", () => {
    const list = { id: "list", kind: "collection", type: "List", size: 1, distance: 1 } as const;
    const known = { ...list, fields: new Map([["0", { text: "7" }]]) };
    const [empty, unknown] = [false, true].map((isUnknown) => ({
      ...list,
      fields: new Map(),
      isUnknown,
    }));
    const changes = (was, now) => changedIn(now, new Map([["list", was]]));
    expect(changes(known, empty)).toEqual(["0"]);
    expect([...changes(known, unknown), ...changes(unknown, known)]).toEqual([]);
  });

  test("shows a change however far it lies among many objects", () => {
    const session = debug(`const rows = Array.from({ length: 50 }, () => [{ lit: false }]);
      rows[37][0].lit = true;
      rows; // after`);
    const diagram = session.objects(at(session, "after"), {});
    expect(changesIn(diagram)).toEqual([["Object", "lit", "true", "false"]]);
    expect(TEXT_FORMATS.plantuml(diagram)).toMatch(/--> object\d+ : .*37/);
  });
});
