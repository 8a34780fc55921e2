import { describe, expect, test } from "vitest";
import { rowsOf } from "../../src/debugger/diagrams/sequence-rows.js";
import { prepare } from "../../src/debugger/javascript/compile/transpile.js";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { useInstalledTypeScript } from "../../src/debugger/node/library.js";
import { stepTo } from "../../src/debugger/paths.js";
import { provideTypeScript } from "../../src/input/typescript.js";
import { debug, fieldsOf, lineOf, printedBy, stepAt, watch } from "./support.js";

/** The steps at which a breakpoint on a line is hit. */
function hitsOf(session, line) {
  const hits = [];
  for (let step = -1; ;) {
    const found = session.resume(step, 1, [{ file: "main.ts", line }]);
    if (found.note) return hits;
    hits.push((step = found.step));
  }
}

test("each watch sees the state untouched by getters, toString and the other watches", () => {
  const session = debug(`const deck = {
      cards: [3, 1, 2],
      get top() { return this.cards.pop(); },
      toString() { return this.cards.sort().join(); },
    };
    const done = true;`);
  const watches = [
    "deck.top",
    "deck.top",
    "deck",
    "deck.cards",
    "deck.cards.length = 0",
    "deck.cards",
  ];
  const snapshot = session.snapshot({ step: stepAt(session, "done"), frame: 0 }, { watches });
  expect(snapshot.watches.map(({ value }) => value.text)).toEqual([
    "2",
    "2",
    "1,2,3",
    "[3, 1, 2]",
    "0",
    "[3, 1, 2]",
  ]);
});

test("a pane is not misled by a toString that changes its object", () => {
  const session =
    debug(`class Deck { cards = [3, 1, 2]; toString() { return this.cards.sort().join(); } }
    const deck = new Deck(), { cards } = deck;
    const done = true;`);
  const step = stepAt(session, "done");
  expect(fieldsOf(session, step)).toMatchObject({ deck: "Deck", cards: "[3, 1, 2]" });
  expect(fieldsOf(session, step, { path: [stepTo("deck")], view: "Raw" })).toMatchObject({
    cards: "[3, 1, 2]",
  });
});

test("a type may be imported and exported again as if it were a value", () => {
  const files = {
    "a.ts": "export interface T {}\nexport const v = 1;",
    "b.ts": 'import { T, v } from "./a";\nexport { T, v as w };',
  };
  expect(debug('import * as b from "./b"; export default { ...b };', files).data()).toEqual({
    w: 1,
  });
});

test("a condition that draws a number or reads the clock leaves the run as it is", () => {
  const session = debug(
    "for (let i = 0; i < 9; i++) {\nconst n = Math.random() + Date.now();\ni;\n}",
  );
  const plain = watch(session, stepAt(session, "i;", "i === 8"), "n");
  expect(stepAt(session, "i;", `Math.random() + Date.now() > 0 && n === ${plain}`)).toBe(
    stepAt(session, "i;", "i === 8"),
  );
});

describe("the last change", () => {
  test.each([
    [
      "an outer variable, from inside a call",
      "score",
      "changes from 0 to 5",
      "let score = 0;\nscore = 5; // this\nfunction show() {\nreturn; // from\n}\nshow();",
    ],
    [
      "a variable that another shadows",
      "n",
      "changes from 1 to 2",
      "let n = 1;\nn = 2; // this\n{\nlet n = 7;\nn++;\n}\nn; // from",
    ],
    [
      "a variable that shadows another",
      "n",
      "is first set, to 7",
      "let n = 1;\nconst bump = () => n++;\n{\nlet n = 7; // this\nbump();\nn; // from\n}",
    ],
    [
      "a variable that a callback writes",
      "sum",
      "changes from 1 to 3",
      "let sum = 0;\n[1, 2].forEach((x) => {\nsum += x; // this\n});\nsum; // from",
    ],
    [
      "the counter of a loop",
      "k",
      "changes from 1 to 2",
      "let a = 0;\nfor (let k = 0; k < 3; k++) { // this\nif (k === 2)\nk; // from\na++;\n}",
    ],
    [
      "the item of a loop",
      "x",
      "changes from 1 to 2",
      "let a = 0;\nfor (const x of [1, 2]) { // this\nif (x === 2)\nx; // from\na++;\n}",
    ],
    [
      "a counter that a closure has kept",
      "k",
      "changes from 0 to 1",
      "const fs = [];\nfor (let k = 0; k < 3; k++) // this\nfs.push(() =>\nk); // from\nfs[1]();",
    ],
    [
      "the variable of one closure among several",
      "n",
      "changes from 0 to 1",
      "function make() {\nlet n = 0;\nreturn [(by) => {\nn += by; // this\n}, () =>\nn]; // from\n}\nconst [a, b] = [make(), make()];\na[0](1); b[0](5); a[1]();",
    ],
    [
      "a parameter in a recursion",
      "n",
      "is first set, to 1",
      "function f(n) {\nif (n) f(n - 1); // this\nif (n === 1)\nn; // from\n}\nf(2);",
    ],
    [
      "a variable that another task writes",
      "n",
      "changes from 0 to 1",
      "let n = 0;\nsetTimeout(() => {\nn++; // this\n});\nawait new Promise((go) => setTimeout(go, 9));\nn; // from",
    ],
    [
      "a field that Object.assign writes in a constructor",
      "p.x",
      "changes from 1 to 2",
      "class P {\nx = 1;\nconstructor(o) {\nObject.assign(this, o); // this\n}\n}\nconst p = new P({ x: 2 });\np; // from",
    ],
    [
      "a field deep in what JSON.parse made",
      "o.a.x",
      "changes from 1 to 2",
      `const o = JSON.parse('{"a":{"x":1}}');\nconst { a } = o;\nObject.assign(a, { x: 2 }); // this\no; // from`,
    ],
    [
      "a square of a board",
      "board",
      "board[1][0] changes from 0 to 5",
      "const board = [[0, 0], [0, 0]];\nboard[1][0] = 5; // this\n1;\nboard; // from",
    ],
    [
      "a value in a map",
      "scores",
      'scores.get("a") changes from 1 to 2',
      'const scores = new Map([["a", 1]]);\nscores.set("a", 2); // this\n1;\nscores; // from',
    ],
    [
      "a list that is replaced by its copy",
      "hand",
      "changes to another [1]",
      "let hand = [1];\nhand = [...hand]; // this\n1;\nhand; // from",
    ],
    [
      "a list that holds itself",
      "ring",
      "ring changes",
      "const ring = [];\nring.push(ring); // this\n1;\nring; // from",
    ],
    [
      "a getter that makes new objects each time",
      "p.places",
      "places[0] changes to another Object",
      "const p = { x: 1, get places() { return [{ x: this.x }]; } };\np.x = 2; // this\n1;\np; // from",
    ],
    [
      "an import",
      "count",
      "changes from 0 to 1",
      'import { count, bump } from "./lib.js";\nbump();\ncount; // from',
    ],
  ])("of %s", (_name, expression, change, code) => {
    const session = debug(code, {
      "lib.js": "export let count = 0;\nexport function bump() {\ncount++; // this\n}",
      "lib.ts": "",
    });
    const { step, note } = session.lastChange({ step: stepAt(session, "// from"), frame: 0 }, [
      stepTo(expression),
    ]);
    expect([lineOf(session, step), note]).toEqual([
      expect.stringContaining("// this"),
      expect.stringContaining(change),
    ]);
  });
});

describe("a breakpoint", () => {
  test("on a loop stops in each round", () => {
    const session = debug("for (let i = 0; i < 2; i++) {}\nfor (const x of [5, 6]) {}");
    expect(hitsOf(session, 1).map((step) => watch(session, step, "i"))).toEqual(["0", "1", "2"]);
    expect(hitsOf(session, 2).map((step) => watch(session, step, "x"))).toEqual(["5", "6"]);
  });

  test("inside a long expression stops before the first call on its line, where no step does", () => {
    const session = debug(`const deck: number[] = [1, 2, 3];
      const cards = [
        deck.pop(),
        deck.splice(0, 1).concat(deck.pop()),
      ];
      const done = true;`);
    const [step, ...others] = hitsOf(session, 4);
    expect([session.stackAt(step)[0].line, watch(session, step, "deck"), others]).toEqual([
      4,
      "[1, 2]",
      [],
    ]);
    expect(session.stepFrom({ step: 1, frame: 0 }, "into", 1).step).toBe(stepAt(session, "done"));
  });
});

describe("with await", () => {
  const session = debug(`const wait = (ms) => new Promise((done) => setTimeout(done, ms));
    async function turn(name, ms) {
      await wait(ms);
      const roll = ms / 10;
      return roll;
    }
    turn("B", 20);
    const first = await turn("A", 50);
    const done = true;`);
  const go = (step, kind, direction = 1) =>
    session.stepFrom({ step, frame: 0 }, kind, direction).step;
  const waiting = stepAt(session, "await wait", 'name === "A"');

  test("a step over stays in its call, both ways", () => {
    const after = go(waiting, "over");
    expect([lineOf(session, after), watch(session, after, "name")]).toEqual([
      "const roll = ms / 10;",
      '"A"',
    ]);
    expect(go(after, "over", -1)).toBe(waiting);
    expect(go(stepAt(session, "const first"), "over")).toBe(stepAt(session, "const done"));
  });

  test("a step out leads to the caller that waits, or back to its call", () => {
    const out = go(waiting, "out");
    expect([lineOf(session, out), out > stepAt(session, "return roll", 'name === "A"')]).toEqual([
      'const first = await turn("A", 50);',
      true,
    ]);
    expect(go(go(waiting, "over"), "out", -1)).toBe(stepAt(session, "const first"));
  });

  test.each(["await f();", "f();"])(
    "a rejection that %s leaves ends the run where it was thrown",
    (call) => {
      const failing = debug(
        `async function f() {\nconst n = await 1;\nthrow new Error("no");\n}\n${call}`,
      );
      const { kind, step, message } = failing.recording.ending;
      expect([kind, message, lineOf(failing, step), watch(failing, step, "n")]).toEqual([
        "threw",
        "Error: no",
        'throw new Error("no");',
        "1",
      ]);
    },
  );
});

test("a printed object opens as it was then", () => {
  const session = debug("const hand = { size: 1 };\n(console.log('hand', hand), hand.size++);");
  const [{ objects }] = session.recording.output;
  const path = [stepTo(objects[0].expression)];
  expect(fieldsOf(session, session.overview().steps - 1, { path, view: "Raw" })).toMatchObject({
    size: "1",
  });
});

test("a stack has the program's frames with their written lines, and no others", () => {
  const session = debug(`interface A {
      a: 1;
    }
    class Die { async roll() { return new Error("x").stack; } }
    function play() { return new Die().roll(); }
    console.log(await play());`);
  expect(printedBy(session)).toMatch(
    /^Error: x\n {4}at Die.roll \(main.ts:4\)\n {4}at play \(main.ts:5\)\n {4}at main.ts:6\n$/,
  );
});

test("a run leaves the globals and the built-ins as it found them", () => {
  const holders = [globalThis, Array.prototype, Object, Math, Date, Error, Intl];
  const state = () =>
    holders.flatMap((holder) =>
      Object.getOwnPropertyNames(holder)
        .sort()
        .flatMap((key) => [key, ...Object.values(Object.getOwnPropertyDescriptor(holder, key))]),
    );
  debug("");
  const before = state();
  // V8 is slower for good on what has lost a property, so it is one that later tests hardly use.
  debug(
    `Object.defineProperty(Array.prototype, "last", { value: 1 }); Object.freeze(Math); delete Intl.Collator; globalThis.x = 1;`,
  );
  expect(state().filter((each, index) => !Object.is(each, before[index]))).toEqual([]);
});

test("a prepared program, and a watch without types, run without TypeScript", () => {
  const code = "const n: number = 6; export default n;";
  const program = {
    files: { "ready.ts": code, ...prepare([["ready.ts", code]]) },
    entry: "ready.ts",
  };
  provideTypeScript(() => expect.unreachable());
  try {
    const session = new JavaScriptSession(program);
    expect(session.data()).toBe(6);
    const watches = ["[1, 2].filter((each) => each < 2 && (each > 0)).length"];
    expect(session.snapshot({ step: 0, frame: 0 }, { watches }).watches[0].value.text).toBe("1");
  } finally {
    useInstalledTypeScript();
  }
});

test.each([
  ["n + 1 as number * 2", "14"],
  ["(n + 1 as number) * 2", "14"],
  ["same<Card>(n)", "6"],
  ["new Set<number>([n, n]).size", "1"],
  ["<number>n! satisfies number", "6"],
  ["({ n } as Card).n", "6"],
  ["(() => { enum Seat { A = 3 } return Seat.A; })()", "3"],
  ["n < 7 && n > (1)", "true"],
])("%s means the same in a watch as in the program", (expression, value) => {
  const session = debug(`class Card {}
    const n = 6, same = <T>(it: T) => it;
    export default ${expression};`);
  const moment = { step: stepAt(session, "export default"), frame: 0 };
  const [watched] = session.snapshot(moment, { watches: [expression] }).watches;
  expect([watched.value.text, String(session.data())]).toEqual([value, value]);
});

test("a breakpoint on a for…of stops in each round, and once if there is none", () => {
  const session = debug(`for (const hand of [[], [1, 2]]) {
      for (const card of hand) console.log(card);
    }`);
  expect(hitsOf(session, 2).map((step) => watch(session, step, "card"))).toEqual([
    "ReferenceError: card is not defined",
    "1",
    "2",
  ]);
});

test.each([
  ["process.exitCode = 2;", "stopped"],
  ["process.exitCode = 2; process.exit();", "stopped"],
  ["process.exitCode = 2; process.exit(0);", "finished"],
  ["process.exitCode = 2; setTimeout(() => (process.exitCode = 0));", "finished"],
])("%s ends as %s", (code, kind) => {
  expect(debug(code).recording.ending.kind).toBe(kind);
});

test("diagrams are not misled by a toString that changes its object", () => {
  const session = debug(`class Hand {
      cards = [3, 1, 2];
      first() { return this.cards[0]; }
      toString() { return this.cards.sort().join(); }
    }
    const hand = new Hand();
    hand.first();
    const done = true;`);
  const moment = { step: stepAt(session, "done"), frame: 0 };
  expect(JSON.stringify(session.sequence(moment, {}))).toContain('"result":"3"');
  expect(session.objects(moment, {}).boxes[1].slots).toMatchObject([{ text: "[3, 1, 2]" }]);
});

test("a variable that has no value yet is not taken from a caller", () => {
  const session = debug(`function inner() {
      const total = 2;
    }
    function outer(total, other) { inner(); }
    outer(1, 3);`);
  const step = stepAt(session, "const total");
  expect(watch(session, step, "total")).toContain("before initialization");
  expect(watch(session, step, "other")).toBe("3");
});

test("a failing exit code is blamed on the line that set it", () => {
  const session = debug("process.exitCode = 2;\nconsole.log(process.exitCode);");
  expect(session.recording.ending.message).toBe("main.ts:1: The program exits with status 2.");
  expect(printedBy(session)).toBe("2\n");
});

test("the initialiser of a field is not drawn as a method", () => {
  const session = debug("class Player { hand = new Set(); }\nnew Player();");
  const rows = rowsOf(session.sequence({ step: 0, frame: 0 }, {}));
  expect(rows[0].text).toBe("hand (field)");
});

test("printing a proxy runs none of its traps", () => {
  const session = debug(`const spied = new Proxy({ a: 1 }, { get: () => console.log("read") });
    console.log(spied, Date);`);
  expect(printedBy(session)).toBe("Proxy({ a: 1 }) [Function: Date]\n");
});

test("a format of dates reads the run's clock, and only during the run", () => {
  const session = debug(`const year = new Intl.DateTimeFormat("en", { year: "numeric" });
    console.log(year.format(), year.formatToParts()[0].value, year.format(new Date(1999, 5)));`);
  expect(printedBy(session)).toBe("2025 2025 1999\n");
  const now = new Intl.DateTimeFormat("en", { year: "numeric" }).format();
  expect(now).toBe(String(new Date().getFullYear()));
});
