import { expect, test } from "vitest";
import { compare } from "../../src/uml/compare.js";
import { diagramOf } from "../../src/uml/diagram.js";
import { abstracted } from "../../src/uml/selection.js";
import { arrowsIn, linesIn, modelOf } from "./support.js";

const designOf = async (files, selection = {}) =>
  abstracted(await modelOf(files), "design", selection);
const dependenciesIn = (model) => arrowsIn(model, { dependencies: true });

test("every field has its own sign, and helpers are left out", async () => {
  const model = await designOf({
    "A.java": `class B {} class A { private int id; private int seed; protected int n; private B b;
      public A() {} public int getId() { return id; } public void setId(int i) { id = i; }
      public B getB() { return b; } public void play() {} private void check() {} }`,
  });
  expect(linesIn(model, "A")).toEqual([
    "-id: int {get, set}",
    "-seed: int",
    "#n: int",
    "+play(): void",
  ]);
  expect(diagramOf(model).arrows.map(({ captions }) => captions)).toEqual([["-b {get}"]]);
});

test("an accessor and its field are one line, or one arrow", async () => {
  const model = await designOf({
    "a.ts": `class B {} class A { #n = 1; private _b: B;
      get n() { return this.#n; } get b() { return this._b; } }`,
  });
  expect(linesIn(model, "A")).toEqual(["-#n: number {get}"]);
  expect(arrowsIn(model)).toEqual(["A _b 1 B"]);
});

test("the private helper of an interface is left out too", async () => {
  const model = await designOf({ "A.java": "interface A { void go(); private void check() {} }" });
  expect(linesIn(model, "A")).toEqual(["+go(): void"]);
});

test("accessors are known however they spell their field", async () => {
  const model = await designOf({
    "a.h": "class A { int n; int max; public: int getN(); void setN(int n); int getMax(); };",
    "a.cpp": `int A::getN() { return A::n; } void A::setN(int n) { A::n = n; }
      int A::getMax() { return Limits::max; }`,
    "B.java": "class B { private Boolean isOn; public Boolean getIsOn() { return isOn; } }",
  });
  expect(linesIn(model, "A")).toEqual(["-n: int {get, set}", "-max: int", "+getMax(): int"]);
  expect(linesIn(model, "B")).toEqual(["-isOn: Boolean {get}"]);
});

test("what the line of a field would say is not lost when it is an arrow", async () => {
  const model = await designOf({
    "A.java": `enum Side {} class A { private static A only; Map<Side, Image> icons; Map<String, A> named;
      public static A getOnly() { return only; } }`,
  });
  expect(diagramOf(model).arrows.flatMap(({ captions }) => captions)).toEqual([
    "-only {static, get}",
    "~icons",
    "~named",
  ]);
  expect(linesIn(model, "A")).toEqual(["~icons: Map<Side, Image>"]);
});

test("a design lists every constant, where the public level counts most of them", async () => {
  const model = await modelOf({
    "A.java": "class A { public static final int A, B, C, D, E, F, G, H, I; }",
  });
  expect(linesIn(abstracted(model, "design", {}), "A")).toHaveLength(9);
  expect(linesIn(abstracted(model, "public", {}), "A").at(-1)).toBe("… and 6 more constants");
});

test("a package keeps its name when a package inside it is read first", async () => {
  const model = await modelOf({
    "A.java": "package org.ludo.board; class A {}",
    "B.java": "package org.ludo; class B {}",
  });
  const { boxes } = diagramOf(model, { packages: true });
  expect(boxes.map(({ group }) => group)).toEqual(["ludo.board", "ludo"]);
});

const SQUARES = {
  "S.java": `interface Shown { String toString(); }
    abstract class Square<T> implements Shown { public void enter(T t) {} public void move(int n) {} }
    class Star extends Square<String> {}
    class Goal extends Star { public void enter(String s) {} public void move(int steps) {}
      public void move(Star to) {} public String toString() {} }`,
};

test("a method is shown where it is first offered, and an overload is no override", async () => {
  const model = await designOf(SQUARES);
  expect(linesIn(model, "Shown")).toEqual(["+toString(): String"]);
  expect(linesIn(model, "Goal")).toEqual(["+move(to: Star): void"]);
  expect(linesIn(await designOf(SQUARES, { exclude: ["Square"] }), "Goal")).toHaveLength(3);
});

test("a getter that overrides another is not repeated, even if it only hands on a field", async () => {
  const model = await designOf({
    "a.ts": `class Square { get isSafe() { return false; } }
      class Start extends Square { private shelters = true; get isSafe() { return this.shelters; } open() {} }`,
  });
  expect(linesIn(model, "Start")).toEqual(["-shelters: boolean", "+open()"]);
});

const goalWith = (members) => ({
  "S.java": `class Square { void enter() {} void leave() {} } class Goal extends Square { ${members} }`,
});

test("a class that adds no method shows its overrides", async () => {
  const model = await designOf(goalWith("int n; int getN() { return n; } void enter() {}"));
  expect(linesIn(model, "Goal")).toEqual(["~n: int {get}", "~enter(): void"]);
});

test("an override is marked when it comes or goes, and not when a design shows or hides it", async () => {
  const [bare, more] = ["void enter() {}", "void enter() {} void win() {}"].map(goalWith);
  const goalIn = async (older, files) =>
    linesIn(compare(await older, await modelOf(files), "design"), "Goal");
  for (const read of [modelOf, designOf]) {
    expect(await goalIn(read(bare), more)).toEqual(["~win(): void «added»"]);
    expect(await goalIn(read(more), bare)).toEqual(["~enter(): void", "~win(): void «removed»"]);
  }
  expect(await goalIn(modelOf(bare), goalWith("void leave() {}"))).toEqual([
    "~leave(): void «added»",
    "~enter(): void «removed»",
  ]);
  // Earlier releases saved a design without any overrides.
  expect(await goalIn(designOf(goalWith("")), bare)).toEqual(["~enter(): void"]);
});

const UNCONNECTED = {
  "G.java": `class Main extends Frame { void run() { new Die(); new Game(); } }
    class Game extends Frame { Board board; Die die; void play() { new Square(); } }
    class Board { Square[] squares; } class Square {} class Die {}`,
  "plan/P.java": `/** Judges. */ class Umpire { boolean allows(Die d, Square s) {} }
    /** Saves a Board. */ class Archive {}`,
};

test("only the dependencies that connect a class are drawn, and those of plans", async () => {
  expect(dependenciesIn(await designOf(UNCONNECTED))).toEqual([
    "Umpire dependency Die",
    "Umpire dependency Square",
    "Main dependency Game",
    "Archive dependency Board",
  ]);
  expect(dependenciesIn(await designOf(UNCONNECTED, { exclude: ["Game", "Umpire"] }))).toContain(
    "Main dependency Die",
  );
});

test("the verb that opens a responsibility names no class", async () => {
  const model = await designOf({
    "G.java": "class Move {} class Turn {} class Token {}",
    "plan/P.java": "/** Moves a Token. Turns it round. */ class Hand {}",
  });
  expect(dependenciesIn(model)).toEqual(["Hand dependency Token"]);
});

test("members are left out by pattern, with their arrows", async () => {
  const model = await designOf(UNCONNECTED, { excludeMembers: ["pl*", "Game.die", "Board.run"] });
  expect([linesIn(model, "Game"), linesIn(model, "Main")]).toEqual([[], ["~run(): void"]]);
  expect(arrowsIn(model)).not.toContain("Game die 1 Die");
});

test.each(["public", "design"])("a saved design does not differ at %s", async (detail) => {
  const files = { ...SQUARES, ...UNCONNECTED };
  const { classes, relations } = compare(await designOf(files), await modelOf(files), detail);
  expect([...classes, ...relations].filter(({ change }) => change)).toEqual([]);
});
