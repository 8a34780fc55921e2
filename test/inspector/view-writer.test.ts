import { describe, expect, test } from "vitest";
import * as protocol from "../../src/index.js";
import { stripTypes } from "../../src/input/strip-types.js";
import { loadTypeScript } from "../../src/input/typescript.js";
import { UNKNOWN_CODEBASE } from "../../src/inspector/codebase.js";
import { evaluate } from "../../src/inspector/typed-code/evaluate.js";
import { SourceFile } from "../../src/inspector/typed-code/source-file.js";
import { compileView } from "../../src/inspector/typed-code/typed-code.js";
import {
  asMethod,
  withView,
  withViewsMethod,
} from "../../src/inspector/custom-views/view-writer.js";
import { toText } from "../../src/text.js";

const VIEWS = [
  'text("T", () => `one\ntwo ${this.n}\n  three`)',
  'const a = 1; const b = 2; text("T", () => `${a + b}`)',
  'text("T", () => "x") // the end',
  'text("T", () => "x"), // copied from a list',
  'text("T", () => "x") /* a */; // b\n// c',
  '// about it\nconst k: number = self.n // why\n/* more */ text("T", () => String(k));',
  'if (this.n > 9) return text("T", () => "many");\ntext("T", () => `few\n`)',
  'return fields("T", () => ({ self }).self);',
  'const n = 5;\ntext("T", () => [1].map((cup) => cup + n + this.n).join())',
  'const other = { n: 0, get() { return this.n; } };\ntext("T", () => `${other.get()}`)',
];

const OWNERS = [
  "class Cup { n = 2; [views]() { return []; } }",
  'class Cup {\n\tn = 2;\n\t[views]() {\n\t\tconst n = 3;\n\t\treturn [\n\t\t\ttext("N", () => `${n}`) // last\n\t\t];\n\t\t// done\n\t}\n}',
  'class Cup { n = 2; [views]() { return [text("T", () => "old"), text("N", () => "3")]; } }',
  "class Cup { n = 2; [views]() { return this.n ? [] : []; } }",
  'class Cup { n = 2; }\naddViews(Cup, (cup) => [text("N", () => "3")]);',
  'class Cup { n = 2; }\naddViews(Cup, function (self) {\n  return [text("T", () => "old")];\n});',
];

await loadTypeScript();
const cupOf = (source) => evaluate(`${stripTypes(source)}\nreturn new Cup();`, protocol);

async function whenApplied(code) {
  const view = (await compileView(code, Object.prototype, UNKNOWN_CODEBASE))({ n: 2 });
  return toText({ [protocol.views]: () => [view] });
}

function saved(source, code) {
  const file = new SourceFile("cup.ts", source);
  const routine = file.viewsMethodOf("Cup") ?? file.addViewsCalls()[0].routine;
  return withView({ file, routine }, "T", code);
}

describe.each(VIEWS)("%j", (code) => {
  test("shows the same when it is copied as code, and keeps its comments", async () => {
    const method = asMethod(code);
    expect(toText(cupOf(`class Cup { n = 2;\n${method}}`), "T")).toBe(await whenApplied(code));
    for (const comment of code.match(/\/\*.*?\*\/|\/\/.*/g) ?? [])
      expect(method).toContain(comment);
  });

  test("shows the same when it is saved, and a later save replaces it", async () => {
    for (const owner of OWNERS) {
      const source = saved(owner, code);
      expect(toText(cupOf(source), "T"), source).toBe(await whenApplied(code));
      if (owner.includes('"N"')) expect(toText(cupOf(source), "N"), source).toBe("3");
      expect(saved(source, 'text("T", () => "new")').match(/"T"/g), source).toHaveLength(1);
    }
  });
});

test("a copy reads as if it had been written in the class", () => {
  expect(asMethod('const a = 1; // one\ntext("T", () => `x\ny`) // two')).toBe(
    '[views]() {\n  const a = 1; // one\n  return [\n    text("T", () => `x\ny`), // two\n  ];\n}\n',
  );
});

test("the source of a view keeps the spaces inside its template literals", () => {
  const file = new SourceFile(
    "",
    "class A {\n  [views]() {\n    return f(\n      `a\n    b`);\n  }\n}",
  );
  expect(file.textOf(file.viewsMethodOf("A").result)).toBe("f(\n  `a\n    b`)");
});

test("a new method follows a field without a semicolon, and keeps the inherited views", () => {
  const source = `class Base { [views]() { return [text("Old", () => "kept")]; } }
class Cup extends Base {
    n = 2 // sips
}`;
  const grown = withViewsMethod(new SourceFile("cup.ts", source), "Cup", true);
  expect(grown).toContain("n = 2; // sips\n\n    override [views]() {\n        return");
  expect(toText(cupOf(saved(grown, VIEWS[2])), "Old")).toBe("kept");
});
