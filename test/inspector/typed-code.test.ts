import { describe, expect, test } from "vitest";
import { capture, gameUnderWay, refusedMove } from "../../src/games/ludo/examples/playing.js";
import { firstMove } from "../../src/games/tsuro/examples/playing.js";
import { addViews, text, views } from "../../src/index.js";
import { asText } from "../../src/moldable/presenting/as-text.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { snapshotFrom } from "../../src/moldable/standard-views/snapshot.js";
import { EditableObjectSource } from "../../src/inspector/editable-object-source.js";
import { codebase } from "./support.js";

const sourceOn = (value, known = codebase) =>
  new EditableObjectSource(new ObjectSource(value), known);

async function evaluate(code, self = { n: 2 }) {
  const source = sourceOn(self);
  const path = [{ ask: "code", text: code }];
  await source.ask(path);
  return (await source.present({ path })).label;
}

describe("the playground", () => {
  test.each([
    ["self.n + this.n", "4"],
    ["const x: number = self.n;\nx * 3;", "6"],
    ["{ a: self.n }", "{a: 2}"],
    ["if (self.n) return 'early'; 0", '"early"'],
    ["await Promise.resolve(7)", "7"],
    ["const table = () => ({ a: 1 }); table().a", "1"],
    ["let n = 0; outer: for (;;) while (true) if (++n > 3) break outer; n", "4"],
    ["1 +\n* 2", "SyntaxError: line 2, column 1: Expression expected."],
    ["await (Promise.resolve(7) as Promise<number>)", "7"],
    ["const n: number = 1; if (n) return new Set<number>([n]).size; 0", "1"],
    ["let a; let a", "SyntaxError: line 1, column 12: Identifier 'a' has already been declared"],
    [
      "type N = number;\n\nlet a: N;\nlet b: N, a;",
      "SyntaxError: line 4, column 11: Identifier 'a' has already been declared",
    ],
    ["missing", "ReferenceError: missing is not defined"],
    ["const f = () => f(); f()", "RangeError: Maximum call stack size exceeded"],
  ])("%s", async (code, label) => {
    expect(await evaluate(code)).toBe(label);
  });

  test.each([
    "for (;;) try { while (true); } catch {}",
    "const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(99)",
    "while (true) await 0",
  ])("stops %s", async (code) => {
    expect(await evaluate(code)).toMatch(/^Runaway: /);
  });

  test("can use what the class's file imports", async () => {
    expect(await evaluate("judgeToken(self, 1).roll", gameUnderWay.run().tokens[0])).toBe("1");
  });

  test("can use what the class's game exports, but nothing of another game", async () => {
    const token = gameUnderWay.run().tokens[0];
    expect(await evaluate("renderBoard.name", token)).toBe('"renderBoard"');
    expect(await evaluate("ludo.name", token)).toBe('"ludo"');
    expect(await evaluate("renderGrid", token)).toContain("renderGrid is not defined");
  });

  test("completes members without running a getter", async () => {
    const members = await sourceOn(gameUnderWay.run()).membersAt([], ["tokens", "0"]);
    expect(members).toContainEqual({ name: "move", type: "method" });
    expect(members).toContainEqual({ name: "square", type: "property" });
  });
});

describe("custom views", () => {
  const roots = [gameUnderWay, capture, refusedMove, firstMove].map((example) => example.run());
  const objects = roots
    .flatMap((root) => [...snapshotFrom(root).keys()])
    .filter((each) => each[views]);
  const oneOfEachClass = [...new Map(objects.map((each) => [each.constructor, each])).values()];

  test.each(oneOfEachClass.map((each) => [each.constructor.name, each]))(
    "every view of %s shows the same when its source is applied unchanged",
    async (_name, value) => {
      const source = sourceOn(value);
      for (const view of (await source.present({ path: [] })).titles) {
        const original = await source.present({ path: [], view });
        const { code } = await source.sourceOf([], view);
        const customView = await source.defineView([], code, view);
        expect(customView, code).toMatchObject({ title: view });
        const edited = await source.present({ path: [], view, customViews: [customView] });
        expect(edited.customView).toEqual(customView);
        // The Class view lists the views of the class, of which it has now become one.
        if (view !== "Class") expect(edited.content, code).toEqual(original.content);
      }
    },
  );

  test("the source has its types and no other view", async () => {
    const { code, origin } = await sourceOn(roots[0]).sourceOf([], "Text");
    expect(code).toBe('const game = this;\ntext("Text", () => renderBoard(game))');
    expect(origin).toBe("games/ludo/game-views.ts");
  });

  test("a view for one game's Token leaves the other game's alone", async () => {
    const [ludo, tsuro] = oneOfEachClass
      .filter((each) => each.constructor.name === "Token")
      .map((each) => sourceOn(each));
    const customViews = [await ludo.defineView([], 'text("Mine", () => "x")')];
    expect((await ludo.present({ path: [], customViews })).titles).toContain("Mine");
    expect((await tsuro.present({ path: [], customViews })).titles).not.toContain("Mine");
    expect((await ludo.present({ path: [] })).titles).not.toContain("Mine");
  });

  test("without source files, a view's code comes from the running function", async () => {
    class Cup {
      [views]() {
        return [text("Full", () => "yes")];
      }
    }
    addViews(Cup, () => [text("Given", () => "later")]);
    const source = new EditableObjectSource(new ObjectSource(new Cup()));
    expect((await source.sourceOf([], "Full")).code).toContain('"yes"');
    expect((await source.sourceOf([], "Given")).code).toContain('"later"');
  });

  test.each([
    ["42", "The last expression must be a view"],
    ["text('A', () =>", "line 1"],
    ["text('', () => '')", "needs a title"],
  ])("%s is no view", async (code, fault) => {
    expect((await sourceOn({}).defineView([], code)).fault).toContain(fault);
  });
});

test("the Class view has the doc comment, the members and the neighbours", async () => {
  const pane = await sourceOn(gameUnderWay.run().tokens[0]).present({ path: [], view: "Class" });
  const shown = asText(pane.content);
  expect(shown).toContain("A playing piece.");
  expect(shown).toContain("move(steps: number): void");
  expect(shown).toContain("Token --player 1--> Player");
});
