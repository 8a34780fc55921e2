import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stepTo } from "../../../src/debugger/paths.js";
import { CustomCodeRunner } from "../../../src/debugger/recording/custom-code.js";
import { ROOT } from "../../../src/site/paths.js";
import { open } from "../java/support.js";

const bytes = readFileSync(join(ROOT, "src", "notebook", "java-ludo.bgrun"));
const session = await open(bytes);
const runner = new CustomCodeRunner(session);
const failure = session.follow([{ to: "the failure" }]);
const before = session.follow([{ to: "the last change", of: "token.square.tokens" }]);
const SQUARE = [stepTo("game.board.corner")];

const define = (code) => runner.useTool(failure, "defineView", SQUARE, [code]);
const contentsAt = async (moment, ...panes) =>
  (await runner.snapshot(moment, { panes })).panes.map(({ content }) => content);

describe("the reader's TypeScript on Java objects", () => {
  test("is a view of their class, at every step", async () => {
    const view = await define('text("Who", (): string => `${this.tokens.map((t) => t.number)}`)');
    expect(view).toMatchObject({ className: "Square", title: "Who" });
    expect(view.file).toMatch(/Square.java$/);
    const request = { path: SQUARE, view: "Who", customViews: [view] };
    expect((await contentsAt(before, request))[0].text).toBe("1,2,1,2");
    expect((await contentsAt(failure, request))[0].text).toBe("1,2,2");
  });

  test("changes nothing that another pane or a watch shows", async () => {
    const customViews = [await define('text("Take", () => `${this.tokens.splice(0).length}`)')];
    const request = { path: SQUARE, view: "Take", customViews };
    const { panes, watches } = await runner.snapshot(failure, {
      panes: [request, request],
      watches: ["game.board.corner.tokens.size()"],
    });
    expect([...panes.map(({ content }) => content), watches[0].value]).toMatchObject(
      Array(3).fill({ text: "3" }),
    );
  });

  test("runs in the playground, anew at each step", async () => {
    const request = { path: [...SQUARE, { ask: "code", text: "self.tokens.length" }] };
    const labelAt = async (moment) =>
      (await runner.snapshot(moment, { panes: [request] })).panes[0].label;
    expect([await labelAt(before), await labelAt(failure)]).toEqual(["4", "3"]);
  });

  test("says why an expression has no value", async () => {
    const [content] = await contentsAt(failure, { path: [stepTo("nobody")] });
    expect(content.message).toBe("There is nothing to show at this step: nobody has no value here");
  });
});
