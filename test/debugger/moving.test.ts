import { describe, expect, test } from "vitest";
import { stepTo } from "../../src/debugger/paths.js";
import { debug, fieldsOf, lineOf, stepAt, watch } from "./support.js";

const shop = debug(
  `import { price as priceOf } from "./prices.js";
  import { text, views } from "boardglass";
  class Basket {
    #total = 0;
    items: string[] = [];
    constructor(readonly owner: string) {}
    get total() { return this.#total; }
    add(item: string): void {
      this.items.push(item);
      this.#total += priceOf(item);
    }
    [views]() { return [text("Bill", () => this.items.join("+") + "=" + this.total)]; }
  }
  const basket = new Basket("Ann");
  const other = new Basket("Bob");
  let count = 0;
  for (const item of ["tea", "bread", "jam"]) {
    basket.add(item);
    other.add("egg");
    count++;
  }
  const lengths = basket.items.map((each) => each.length);
  console.log("total", basket.total);`,
  {
    "prices.ts":
      "export function price(item: string): number {\n  const cents = item.length;\n  return cents * 10;\n}",
  },
);
const { steps, ending } = shop.overview();
const stepFrom = (step, how, direction = 1, frame = 0) =>
  shop.stepFrom({ step, frame }, how, direction).step;
const owners = (session, step) => session.stackAt(step).map(({ owner }) => owner);

describe("stepping", () => {
  const call = stepAt(shop, "basket.add(item)");

  test("goes into, over and out, across modules", () => {
    const inside = stepFrom(call, "into");
    expect(lineOf(shop, inside)).toBe("this.items.push(item);");
    expect(lineOf(shop, stepFrom(call, "over"))).toBe('other.add("egg");');
    const deeper = stepFrom(stepFrom(inside, "over"), "into");
    expect(owners(shop, deeper)).toEqual(["price", "Basket.add", "(module)"]);
    expect(owners(shop, stepFrom(deeper, "out"))).toEqual(["Basket.add", "(module)"]);
    expect(stepFrom(deeper, "over", 1, 2)).toBe(stepFrom(call, "over"));
  });

  test("backwards undoes each step over, and leaves a call where it was made", () => {
    const staysInCall = (step) =>
      owners(shop, stepFrom(step, "over")).join() === owners(shop, step).join() &&
      shop.stackAt(step)[0].kind !== "end";
    const starts = [...Array(steps - 1).keys()].filter(staysInCall);
    expect(starts).toContain(call);
    expect(starts.map((step) => stepFrom(stepFrom(step, "over"), "over", -1))).toEqual(starts);
    expect(stepFrom(call + 2, "out", -1)).toBe(call);
    expect(stepFrom(call + 1, "over", -1)).toBe(call);
    expect([stepFrom(0, "into", -1), stepFrom(steps - 1, "out")]).toEqual([0, steps - 1]);
  });

  test("over the end of a callback leads to its caller, not to its next call", () => {
    const map = stepAt(shop, "const lengths");
    expect(fieldsOf(shop, map + 2)).toEqual({ "(returns)": "3", each: '"tea"' });
    expect(lineOf(shop, stepFrom(map + 2, "over"))).toContain("console.log");
  });

  test("a suspended generator is off the stack", () => {
    const session = debug(`function* count() {
      yield 1;
      yield 2;
    }
    function pull(numbers) { return numbers.next(); }
    const numbers = count();
    numbers.next();
    const between = 0;
    pull(numbers);`);
    expect(owners(session, stepAt(session, "between"))).toEqual(["(module)"]);
    expect(owners(session, stepAt(session, "yield 2"))).toEqual(["count", "pull", "(module)"]);
  });
});

describe("breakpoints", () => {
  const at = (condition) => [{ file: "prices.ts", line: 2, condition }];
  const item = ({ step }) => watch(shop, step, "item");

  test("are hit in both directions", () => {
    expect(item(shop.resume(0, 1, at()))).toBe('"tea"');
    expect(item(shop.resume(steps - 1, -1, at()))).toBe('"egg"');
  });

  test("heed a condition, which may have types", () => {
    expect(item(shop.resume(0, 1, at("(item as string).length > 3")))).toBe('"bread"');
    expect(item(shop.resume(steps - 1, -1, at('item !== "egg"')))).toBe('"jam"');
  });

  test("stop inside a line's callback if their condition names its parameter", () => {
    expect(watch(shop, stepAt(shop, "const lengths", "each.length === 5"), "each")).toBe('"bread"');
  });

  test("that are never hit lead to the end, and tell of a faulty condition", () => {
    expect(shop.resume(0, 1, at("itme"))).toEqual({
      step: ending.step,
      note: "The condition itme threw ReferenceError: itme is not defined",
    });
  });

  test.each(['item = "jam"', "cents++ > 1", "items.pop()"])(
    "warn of the condition %s, and do not test it",
    (condition) => {
      expect(shop.resume(0, 1, at(condition))).toEqual({
        step: ending.step,
        note: expect.stringContaining("so it is not tested"),
      });
    },
  );

  test("with a condition that changes the run are refused", () => {
    const session = debug("let n = 0, skip = () => !(n = 1000);\nwhile (n < 900)\n  n++;");
    const breakpoints = [{ file: "main.ts", line: 3, condition: "skip()" }];
    expect(() => session.resume(0, 1, breakpoints)).toThrow("took another course");
  });
});

describe("values", () => {
  const step = shop.resume(0, 1, [
    { file: "prices.ts", line: 2, condition: 'item === "bread"' },
  ]).step;
  const pane = (request, frame = 0) =>
    shop.snapshot({ step, frame }, { panes: [request] }).panes[0];

  test("are those of the chosen frame, without variables that are yet to be declared", () => {
    expect(fieldsOf(shop, step)).toEqual({ item: '"bread"' });
    expect(fieldsOf(shop, step, { frame: 1 })).toEqual({ this: "Basket Ann", item: '"bread"' });
    expect(Object.keys(fieldsOf(shop, step, { frame: 2 }))).toEqual([
      "Basket",
      "basket",
      "other",
      "count",
      "item",
    ]);
  });

  test("have their own views as they were then, and show #private fields", () => {
    expect(pane({ path: [stepTo("this")] }, 1).content.text).toBe("tea+bread=30");
    expect(fieldsOf(shop, step, { path: [stepTo("basket")], view: "Raw" })).toMatchObject({
      "#total": "30",
      owner: '"Ann"',
    });
    expect(pane({ path: [stepTo("basket"), { ask: "getter", text: "total" }] }).label).toBe("30");
  });

  test("show a function's source without probes", () => {
    expect(pane({ path: [stepTo("basket.add")] }).content.text).toMatch(
      /^add\(item\) \{\s+this.items.push\(item\);\s+this.#total \+= priceOf\(item\);\s+\}$/,
    );
  });

  test("can be watched, through imports and callers, without changing the run", () => {
    expect(watch(shop, step, "this.#total + priceOf('x')", 1)).toBe("40");
    expect(watch(shop, step, "basket.add('cake'), basket.total")).toBe("70");
    expect(watch(shop, step, "basket.total")).toBe("30");
    expect(watch(shop, step, "1 +")).toMatch(/^SyntaxError/);
    expect(shop.overview().output).toEqual([
      { step: ending.step - 1, cause: expect.any(Number), text: "total 110" },
    ]);
  });

  test("are the same in every replay, with chance and the clock", () => {
    const session = debug(`globalThis.runs = (globalThis.runs ?? 0) + 1;
      export default [Math.random(), Date.now(), new Date(), performance.now(), globalThis.runs];`);
    expect(session.data()).toEqual(session.data());
    expect(session.data()[4]).toBe(1);
  });
});

describe("the last change", () => {
  const back = (expression, step = steps - 1, ...more) =>
    shop.lastChange({ step, frame: 0 }, [stepTo(expression), ...more]);

  test("of a field is the statement that made it, on that very object", () => {
    const { step, note } = back("basket", steps - 1, { view: "Raw", keys: ["#total"] });
    expect([lineOf(shop, step), note]).toEqual([
      "this.#total += priceOf(item);",
      "Here #total changes from 80 to 110.",
    ]);
    expect(back("this.total", step).note).toBe("Here total changes from 30 to 80.");
  });

  test("of a list is where its items changed", () => {
    const { step } = back("basket.items");
    expect([lineOf(shop, step), watch(shop, step, "item")]).toEqual([
      "this.items.push(item);",
      '"jam"',
    ]);
  });

  test("of a field that was set once is where its object was made", () => {
    expect(lineOf(shop, back("other.owner").step)).toBe('const other = new Basket("Bob");');
  });

  test("of an item that a built-in function made is that call", () => {
    expect(lineOf(shop, back("lengths[1]").step)).toContain("const lengths");
  });

  test("of a variable is its assignment", () => {
    const { step, note } = back("count");
    expect([lineOf(shop, step), note]).toEqual(["count++;", "Here count changes from 2 to 3."]);
  });

  test("of anything else is refused", () => {
    expect(back("count + 1").note).toContain("Only a variable");
    expect(() => back("nobody.x")).toThrow("nobody is not defined");
  });
});

test("a breakpoint stops at any field's initialiser, though steps pass the plain ones", () => {
  const session = debug(`class Token {
      static made = 0;
      progress = 0;
      owner = this.progress + 1;
    }
    const token = new Token();
    token; // made`);
  const step = stepAt(session, "owner =");
  expect(session.stackAt(step).map(({ line }) => line)).toEqual([4, 6]);
  expect(watch(session, step, "this.progress")).toBe("0");
  expect(lineOf(session, stepAt(session, "static made"))).toBe("static made = 0;");
  const into = session.stepFrom({ step: stepAt(session, "new Token"), frame: 0 }, "into", 1);
  expect(lineOf(session, into.step)).toBe("token; // made");
  const change = session.lastChange({ step: into.step, frame: 0 }, [
    stepTo("token"),
    { view: "Raw", keys: ["owner"] },
  ]);
  expect(lineOf(session, change.step)).toBe("owner = this.progress + 1;");
});
