import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["games/ludo/rules.ts", "./game.js", "Dependency cycle"],
  ["moldable/view.ts", "../input/json.js", "moldable may import only itself"],
  ["moldable/view.ts", "valibot", "restricted"],
  ["ui/notice.ts", "../inspector/codebase.js", "ui may import only"],
  ["inspector/codebase.ts", "../games/random.js", "inspector may import only"],
  ["inspector/node/host.ts", "../../games/catalogue.js", "inspector/node may import only"],
  ["debugger/session.ts", "../games/random.js", "debugger may import only"],
  ["games/random.ts", "../debugger/session.js", "games may import only"],
  ["course/lab/own-bot.ts", "../../games/ludo/rules.js", "only through a catalogue.ts"],
  ["games/random.ts", "./ludo/rules.js", "only through a catalogue.ts"],
  ["games/ui/live-table.ts", "../ludo/rules.js", "only through a catalogue.ts"],
  ["games/tsuro/port.ts", "../ludo/rules.js", "only through a catalogue.ts"],
  ["course/tsuro/lab.ts", "../ludo/lab.js", "only through a catalogue.ts"],
  ["cli/main.ts", "../referee/ludo/engine.js", "only through a catalogue.ts"],
  ["games/ludo/rules.ts", "../../course/exercises/exercise.js", "games may import only"],
  ["games/ludo/rules.ts", "../../referee/protocol.js", "games may import only"],
  ["referee/report.ts", "../course/catalogue.js", "referee may import only"],
  ["cli/main.ts", "../site/paths.js", "cli may import only"],
  ["games/ludo/rules.ts", "lit-html", "belongs in a ui folder"],
  ["uml/node/draw.ts", "../../ui/notice.js", "belongs in a ui folder"],
  ["ui/notice.ts", "node:fs", "belongs in a node folder"],
  ["uml/model.ts", "../node/files.js", "belongs in a node folder"],
])("src/%s may not import %s", async (file, specifier, complaint) => {
  const code = `export * from "${specifier}";`;
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ message }) => message).join("\n")).toContain(complaint);
});

test("a game may not import even a type from the course", async () => {
  const code = `export type { Material } from "../course/material.js";`;
  const [{ messages }] = await eslint.lintText(code, { filePath: "src/games/definition.ts" });
  expect(messages.map(({ message }) => message).join("\n")).toContain("games may import only");
});
