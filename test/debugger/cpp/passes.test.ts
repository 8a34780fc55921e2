// The passes over IR and WebAssembly, and what is read from sources. None of these needs Clang.
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasMain, includedFile } from "../../../src/debugger/cpp/build/project.js";
import { refuseWhatCannotRun } from "../../../src/debugger/cpp/build/refusals.js";
import { keepersOfUnused } from "../../../src/debugger/cpp/build/units.js";
import { Flow } from "../../../src/debugger/cpp/ir/flow.js";
import { Instruction } from "../../../src/debugger/cpp/ir/instruction.js";
import { Layout } from "../../../src/debugger/cpp/ir/layout.js";
import { keepCopiesWhole } from "../../../src/debugger/cpp/ir/library.js";
import { IrModule } from "../../../src/debugger/cpp/ir/module.js";
import { Memory } from "../../../src/debugger/cpp/memory/memory.js";
import { asWindowsReads } from "../../../src/debugger/cpp/node/disk.js";
import { findProject } from "../../../src/debugger/cpp/node/project.js";
import { Flips } from "../../../src/debugger/cpp/replay/flips.js";
import { CodePage } from "../../../src/debugger/cpp/run/code-page.js";
import { trap } from "../../../src/debugger/cpp/run/sandbox.js";
import { withHooks } from "../../../src/debugger/cpp/wasm/module.js";
import { scratch } from "../../support/cli.js";

describe("the IR", () => {
  test("has instructions with operands and metadata", () => {
    const call = new Instruction(
      `  %r = call noundef i32 @f(ptr noundef byval(%"struct.a<b, c>") align 4 %p, ptr getelementptr inbounds (i8, ptr @g, i32 4)), !dbg !7`,
    );
    expect(call).toMatchObject({ result: "%r", metadata: { dbg: 7 }, call: { callee: "@f" } });
    expect(call.call.arguments.map(({ value }) => value)).toEqual([
      "%p",
      "getelementptr inbounds (i8, ptr @g, i32 4)",
    ]);
    expect(new Instruction("store volatile i32 1, ptr %x, align 4").address).toBe("%x");
  });

  test("has types with WebAssembly's padding", () => {
    const layout = new Layout(["%a = type { i8, double, i1 }", "%b = type <{ i8, [2 x %a] }>"]);
    expect(["%a", "%b", "[3 x [2 x ptr]]", "i24", "{}"].map((type) => layout.sizeOf(type))).toEqual(
      [24, 49, 24, 4, 0],
    );
  });

  test("gives a probe in a handler that handler's name, and no other probe", () => {
    const copy = (to) =>
      `  call void @llvm.memcpy.p0.p0.i32(ptr ${to}, ptr null, i32 4, i1 false), !dbg !1`;
    const module = new IrModule(`define void @f() personality ptr @p !dbg !1 {
entry:
  invoke void @g()
          to label %after unwind label %dispatch, !dbg !1
dispatch:
  %0 = catchswitch within none [label %start] unwind to caller
start:
  %1 = catchpad within %0 [ptr null]
  br label %handler
handler:
${copy("@inside")}
  catchret from %1 to label %after
after:
${copy("@outside")}
  ret void
}
!1 = !{}
`);
    keepCopiesWhole(module.functions[0]);
    expect(String(module)).toContain(`(ptr @inside, ptr null, i32 4) [ "funclet"(token %1) ]\n`);
    expect(String(module)).toContain("(ptr @outside, ptr null, i32 4)\n");
    expect(String(module)).not.toContain("!");
  });

  test("keeps a function of the library's only if something leads to it", () => {
    const define = (name, debug, body = "") =>
      `define linkonce_odr void ${name}() !dbg !${debug} {\nentry:\n${body}  ret void\n}\n`;
    const text = [
      "@vtable = constant ptr @virtual\n",
      define("@own", 1, '  call void @"_Zsort$_0"()\n'),
      define('@"_Zsort$_0"', 2, "  call void @swap()\n"),
      ...["@swap", "@virtual", "@unused"].map((name) => define(name, 2)),
    ].join("");
    const { functions } = new IrModule(text, (debug) => debug === 1);
    expect(functions.map(({ symbol }) => symbol).join(" ")).toBe("@own @_Zsort$_0 @swap @virtual");
  });

  test("knows whether one instruction always comes before another", () => {
    const [ir] = new IrModule(`define void @f(i1 %c) {
entry:
  %first = add i32 0, 0
  br label %loop
loop:
  %round = add i32 0, 0
  br i1 %c, label %then, label %join
then:
  %branch = add i32 0, 0
  br label %join
join:
  %last = add i32 0, 0
  br label %loop
}
`).functions;
    const dominates = (one, other) =>
      new Flow(ir.blocks).dominates(ir.definitionOf(one), [ir.definitionOf(other)]);
    expect(["%first", "%round", "%branch"].map((each) => dominates(each, "%last"))).toEqual([
      true,
      true,
      false,
    ]);
    expect(dominates("%last", "%round")).toBe(false);
  });
});

test("merged changes to memory come to the same as all of them", () => {
  const flips = fc.array(fc.tuple(fc.nat(9000), fc.integer(), fc.nat(255)), {
    maxLength: 3000,
    size: "max",
  });
  fc.assert(
    fc.property(flips, (changes) => {
      const [all, memory] = [new Flips(), new Memory(new WebAssembly.Memory({ initial: 1 }))];
      for (const change of changes) all.push(...change);
      all.applyTo(memory);
      all.merged(0, all.length).applyTo(memory);
      expect([memory.bytes.some(Boolean), memory.marks.some(Boolean)]).toEqual([false, false]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

describe("WebAssembly with hooks", () => {
  const list = (items) => [items.length, ...items.flat()];
  const name = (text) => list([...text].map((each) => each.charCodeAt(0)));
  const section = (id, items) => [id, ...list(list(items))];
  const I32 = 0x7f;
  const IMPORTS = { fill: 0, move: 1, tick: 2, unwind: 3, read: 0, write: 0 };

  /** A module with one function of its own, which is run. It gives what the hooks heard. */
  function run(code, tick = () => 1000) {
    const types = [
      [[I32, I32], []],
      [[I32, I32, I32], []],
      [[], [I32]],
      [[], []],
    ];
    const wasm = Uint8Array.from([
      ...[0, 97, 115, 109, 1, 0, 0, 0],
      ...section(
        1,
        types.map(([from, to]) => [0x60, ...list(from), ...list(to)]),
      ),
      ...section(
        2,
        Object.entries(IMPORTS).map(([each, type]) => [
          ...name("boardglass"),
          ...name(each),
          0,
          type,
        ]),
      ),
      ...section(3, [3]),
      ...section(5, [[0, 1]]),
      ...section(6, [[I32, 1, 0x41, 0, 0x0b]]),
      ...section(7, [
        [...name("__bg_read"), 0, 4],
        [...name("__bg_write"), 0, 5],
        [...name("f"), 0, 6],
        [...name("memory"), 2, 0],
      ]),
      ...section(10, [list([0, ...code, 0x0b])]),
    ]);
    const heard = [];
    const hooks = Object.keys(IMPORTS).map((each) => [
      each,
      (...values) => void heard.push([each, ...values]),
    ]);
    const imports = { boardglass: { ...Object.fromEntries(hooks), tick } };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(withHooks(wasm)), imports);
    exports.f();
    return { heard, bytes: new Uint8Array(exports.memory.buffer) };
  }

  test("tells of each access before it, and does what it did", () => {
    const { heard, bytes } = run([
      ...[0x41, 8, 0x42, 7, 0x37, 0, 4], // i64.store offset=4 (8, 7)
      ...[0x41, 12, 0x28, 0, 0, 0x1a], // drop (i32.load 12)
      ...[0x41, 30, 0x41, 12, 0x41, 2, 0xfc, 10, 0, 0], // memory.copy (30, 12, 2)
      ...[0x41, 40, 0x41, 9, 0x41, 3, 0xfc, 11, 0], // memory.fill (40, 9, 3)
    ]);
    expect(heard).toEqual([
      ["write", 12, 8],
      ["read", 12, 1],
      ["move", 30, 12, 2],
      ["fill", 40, 3],
    ]);
    expect([bytes[12], bytes[30], bytes[42]]).toEqual([7, 7, 9]);
  });

  test("can be ended in an endless loop that catches everything", () => {
    let ticks = 0;
    const loop = [0x03, 0x40, 0x06, 0x40, 0x03, 0x40, 0x0c, 0, 0x0b, 0x19, 0x0b, 0x0c, 0, 0x0b];
    expect(() => run(loop, () => (++ticks < 3 ? 1000 : trap()))).toThrow(WebAssembly.RuntimeError);
    expect(ticks).toBe(3);
  });

  test.each([
    ["sets the fuel itself", [0x41, 1, 0x24, 1]],
    ["grows its memory", [0x41, 1, 0x40, 0, 0x1a]],
  ])("is refused if it %s", (_, code) => expect(() => run(code)).toThrow(/damaged/));
});

describe("a project", () => {
  const MAIN = "int main() {}\n";
  const refusal = (text) => () =>
    refuseWhatCannotRun({ files: { "a.cpp": text }, units: ["a.cpp"], entry: "a.cpp" });

  test("is refused by the name of what cannot run", () => {
    expect(refusal("\n#include <SFML/Graphics.hpp>")).toThrow("a.cpp:2: the program uses SFML");
    expect(refusal("#include <QApplication>")).toThrow("Qt");
    expect(refusal("using namespace System;")).toThrow("C++/CLI");
    expect(refusal("void f() { std::thread timer(g); }")).toThrow("threads");
    expect(
      refusal("#include <thread>\nvoid f() { std::this_thread::sleep_for(d); }"),
    ).not.toThrow();
    expect(
      refusal("// #include <QApplication>\n#ifdef GUI\n#include <SDL.h>\n#endif"),
    ).not.toThrow();
  });

  test("has a main only in its code", () => {
    expect(
      [
        "int\nmain(int, char**)\n{",
        "// int main() {",
        'auto s = "int main() {";',
        "int Menu::main() {",
      ].map(hasMain),
    ).toEqual([true, false, false, false]);
  });

  test("finds a header as Windows does", () => {
    const files = { "src/a.cpp": "", "include/Token.h": "", "src/Die.h": "", "old/Die.h": "" };
    expect(
      ["..\\include\\token.h", "Token.h", "die.h", "none.h"].map((name) =>
        includedFile(files, "src/a.cpp", name),
      ),
    ).toEqual(["include/Token.h", "include/Token.h", "src/Die.h", undefined]);
  });

  test("of several programs has the files of the one that is meant", async () => {
    const folder = scratch({
      "one.cpp": `#include "die.h"\n#include "stack.cpp"\n${MAIN}`,
      "two.cpp": `#include "card.h"\n${MAIN}`,
      ...{ "die.h": "", "die.cpp": '#include "die.h"', "stack.cpp": '#include "die.h"' },
      ...{ "card.h": "", "card.cpp": '#include "card.h"' },
    });
    await expect(findProject([folder])).rejects.toThrow('--main with "one.cpp" or "two.cpp"');
    expect((await findProject([folder], "one.cpp")).units).toEqual(["one.cpp", "die.cpp"]);
    expect((await findProject([join(folder, "two.cpp")])).units).toEqual(["two.cpp", "card.cpp"]);
  });

  test("compiles the unused functions of each header, in as few units as may be", () => {
    const files = {
      ...{ "die.h": "class Die {};", "die.cpp": '#include "die.h"' },
      ...{ "bot.h": "inline int depth() {}", "bot.cpp": '#include "bot.h"' },
      ...{ "game.h": '#include "die.h"', "game.cpp": '#include "game.h"\nstatic int f() {}' },
      ...{ "main.cpp": '#include "game.h"', "rules.cpp": "// no class" },
    };
    const units = ["die.cpp", "bot.cpp", "main.cpp", "game.cpp", "rules.cpp"];
    expect(keepersOfUnused({ files, units })).toEqual(new Set(["main.cpp", "game.cpp", "bot.cpp"]));
    files["die.h"] = "static int rolls() { return count; }";
    expect(keepersOfUnused({ files, units })).toContain("die.cpp");
  });

  test("leaves out its tests, but not a source whose header it includes", async () => {
    const folder = scratch({
      "main.cpp": `#include "tester.h"\n${MAIN}`,
      ...{ "tester.h": "", "tester.cpp": "", "test_die.cpp": "" },
    });
    expect((await findProject([folder])).units).toEqual(["main.cpp", "tester.cpp"]);
  });

  test("leaves out the sources that a build has made, but not a header that it includes", async () => {
    const folder = scratch({
      "src/main.cpp": `#include "config.h"\n${MAIN}`,
      ...{ "src/build/house.cpp": "", "build/config.h": "", "build/moc_board.cpp": "" },
    });
    expect(Object.keys((await findProject([folder])).files)).toEqual([
      "build/config.h",
      "src/build/house.cpp",
      "src/main.cpp",
    ]);
  });

  test.each([
    ["UTF-8, even byte by byte", [[0xe2], [0x96], [0x88, 33]], "█!"],
    ["the frames of Windows", [[201], [205], [187], [10], [0xc3, 0xa9]], "╔═╗\né"],
  ])("may print %s", (_, prints, text) => {
    const page = new CodePage();
    expect(String(Buffer.concat(prints.map((each) => page.toUtf8(Uint8Array.from(each)))))).toBe(
      text,
    );
  });

  test("reads a text file without carriage returns on Windows", () => {
    const folder = scratch({ "text.txt": "a\r\nb", "data.bin": "a\r\n\0" });
    const bytes = Buffer.alloc(3);
    asWindowsReads(join(folder, "text.txt")).read(bytes, 0);
    expect([String(bytes), asWindowsReads(join(folder, "data.bin"))]).toEqual(["a\nb", undefined]);
  });
});
