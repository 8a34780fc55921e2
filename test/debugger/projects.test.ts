// Programs on the disk: packages and aliases.
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratch } from "../support/cli.js";
import { debugFile, printedBy } from "./support.js";

const open = (entry, files, options) => debugFile(join(scratch(files), entry), options);

describe("a project", () => {
  afterEach(() => vi.unstubAllEnvs());
  const FILES = {
    "tsconfig.json": '{ "extends": "./base.json" } // a comment',
    "base.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    "src/rules/size.ts": "export const size: number = 4;",
    "src/main.ts": `import { size } from "@/rules/size";
      import { twice } from "modern/maths";
      import old, { save } from "old";
      import { EventEmitter } from "node:events";
      import { basename } from "path";
      const n = twice(size);
      new EventEmitter().on("go", console.log).emit("go", n, await old.later(), basename("a/b"), process.argv.slice(2), process.env.SEAT);
      if (process.env.SAVE) save();`,
    "node_modules/modern/package.json": '{ "exports": { "./maths": { "import": "./maths.mjs" } } }',
    "node_modules/modern/maths.mjs": "export function twice(n) {\n  return 2 * n\n}",
    "node_modules/old/index.js": `var net = require("net")
      try { require("optional") } catch (e) {}
      exports.save = function () { net.createServer() }
      exports.later = async function () { var n = 1
        await n
        return n }`,
  };
  const stepInto = (session) => {
    const { step } = session.resume(-1, 1, [{ file: "main.ts", line: 6 }]);
    return session.stackAt(session.stepFrom({ step, frame: 0 }, "into", 1).step)[0].owner;
  };

  test("runs its packages and aliases, and steps over packages unless asked", () => {
    vi.stubEnv("SEAT", "A");
    const session = open("src/main.ts", FILES, { args: ["-x"] });
    expect(printedBy(session)).toBe("8 1 b [ '-x' ] A\n");
    expect(stepInto(session)).toBe("(module)");
    expect(stepInto(open("src/main.ts", FILES, { stepsIntoLibraries: true }))).toBe("twice");
  });

  test("is stopped, by name, where a package does real input or output", () => {
    vi.stubEnv("SAVE", "1");
    expect(open("src/main.ts", FILES).recording.ending).toMatchObject({
      kind: "stopped",
      message: expect.stringContaining("main.ts:8: It uses node:net.createServer."),
    });
  });

  test("runs a package in the UMD format", () => {
    const session = open("main.js", {
      "main.js": 'console.log(require("dice").sides);',
      "node_modules/dice/sides.js": "module.exports = 6;",
      "node_modules/dice/index.js": `(function (factory) {
        if (typeof define === "function" && define.amd) define(factory); else factory(require, exports);
      })(function (require, exports) { exports.sides = require("./sides"); });`,
    });
    expect(printedBy(session)).toBe("6\n");
  });

  test("that tsc turns into CommonJS is loaded in that order, and has its folder", () => {
    const session = open("main.ts", {
      "tsconfig.json": '{ "compilerOptions": { "module": "commonjs" } }',
      "main.ts": `console.log("first");
        import { board } from "./board";
        Promise.resolve().then(() => console.log("promise"));
        process.nextTick(() => console.log("tick"));
        export const isMain = require.main === module;
        console.log(board, isMain, __filename === __dirname + "/main.ts");`,
      "board.ts": `import { tile } from "./tile";
        export const board = [tile, require.main === module];
        console.log("second");`,
      "tile.ts": 'import { board } from "./board"; export const tile = typeof board;',
    });
    expect(printedBy(session)).toBe(
      "first\nsecond\n[ 'undefined', false ] true true\ntick\npromise\n",
    );
  });

  test("of ES modules has neither require nor __dirname", () => {
    const session = open("main.js", {
      "package.json": '{ "type": "module" }',
      "main.js": 'import "./other.ts"; console.log(typeof require);',
      "other.ts": "export {}; console.log(typeof __dirname);",
    });
    expect(printedBy(session)).toBe("undefined\nundefined\n");
  });

  test("may declare a const enum, and export an imported type as its default", () => {
    const session = open("main.ts", {
      "main.ts": `import Shape from "./shape";
        import "./shape";
        import first, { bump, Side } from "./count";
        declare const enum Face { One = 1, Two }
        const shape: Shape = { side: Side.Left };
        bump();
        console.log(Face.Two, shape, first);`,
      "shape.ts": 'import { Shape } from "./types"; export default Shape;',
      "count.ts": 'import { count } from "./types"; export * from "./types"; export default count;',
      "types.ts": `export interface Shape { side: string }
        export declare const enum Side { Left = "left" }
        export let count = 0;
        export const bump = () => count++;`,
      "tsconfig.json": '{ "compilerOptions": { "target": "es5", "noEmit": true } }',
    });
    expect(printedBy(session)).toBe("2 { side: 'left' } 0\n");
  });

  test("that tsc turns into ES5 is refused", () => {
    const files = { "main.ts": "", "tsconfig.json": '{ "compilerOptions": { "target": "es5" } }' };
    expect(() => open("main.ts", files)).toThrow("cannot run the target ES5");
  });

  test("is told of a package that is not installed", () => {
    expect(() => open("main.ts", { "main.ts": '\nimport "gone";' })).toThrow(
      'main.ts:2: "gone" is neither an installed package',
    );
  });
});
