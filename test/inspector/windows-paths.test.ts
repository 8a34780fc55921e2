import { win32 } from "node:path";
import { expect, test } from "vitest";
import { fileImportedAs } from "../../src/inspector/codebase.js";
import { EditableObjectSource } from "../../src/inspector/editable-object-source.js";
import { viewsFileBeside } from "../../src/inspector/node/request.js";
import { indexSources } from "../../src/inspector/node/source-index.js";
import { placesIn } from "../../src/inspector/node/stack.js";
import { asText } from "../../src/moldable/presenting/as-text.js";
import { ObjectSource } from "../../src/moldable/object-source.js";

const FOLDERS = ["C:\\Users\\Zoë\\C# and 100% (old)", "\\\\server\\share\\oop"];

test.each(FOLDERS)("an import is found among the files of %s", (folder) => {
  const files = ["a.ts", "b.ts", "b/index.ts", "lib/c.ts"].map((name) => win32.join(folder, name));
  const found = (specifier, from) => files.indexOf(fileImportedAs(specifier, files[from], files));
  expect([found("./b.js", 0), found("./lib/c", 0), found("../a.js", 3)]).toEqual([1, 3, 0]);
  expect([found("./index.ts", 2), found("./c", 0), found("b", 0)]).toEqual([2, -1, -1]);
});

test.each(FOLDERS)("the Class view and the playground know the source in %s", async (folder) => {
  class Book {
    pages = 1;
  }
  const [book, units] = [win32.join(folder, "book.ts"), win32.join(folder, "lib", "units.ts")];
  const index = await indexSources({
    [book]:
      'import { page } from "./lib/units.js";\n/** Something to read. */\nexport class Book {}',
    [units]: 'export const page = "leaf";',
  });
  const modules = { [book]: { Book }, [units]: { page: "leaf" } };
  const source = new EditableObjectSource(new ObjectSource(new Book()), {
    index: async () => index,
    load: async (specifier, from) => modules[fileImportedAs(specifier, from, [book, units])],
  });

  const shown = asText((await source.present({ path: [], view: "Class" })).content);
  expect(shown).toContain("Something to read.");
  expect(shown).toContain(book);
  const path = [{ ask: "code", text: "page" }];
  await source.ask(path);
  expect((await source.present({ path })).label).toBe('"leaf"');
});

test.each(FOLDERS)("a stack trace and the file of views keep the folder %s", (folder) => {
  const file = win32.join(folder, "v1.2", "shelf.ts");
  const stack = `Error\n    at Shelf.add (${file}:3:9)\n    at ${file}:7:1\n    at node:main:1:1`;
  expect(placesIn(stack)).toEqual([`${file}:3:9`, `${file}:7:1`]);
  expect(viewsFileBeside(file)).toBe(win32.join(folder, "v1.2", "shelf.views.ts"));
});
