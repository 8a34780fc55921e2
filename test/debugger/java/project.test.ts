// Which sources make up a program. No JDK is needed to tell.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { settle } from "../../../src/debugger/java/node/entry.js";
import { readProject, readSources } from "../../../src/debugger/java/node/project.js";
import { Source } from "../../../src/debugger/java/node/source.js";
import { scratch } from "../../support/cli.js";

const MAIN = "public static void main(String[] args) {}";
const pathsOf = (sources) => sources.map(({ path }) => path).sort();
const settled = (path, wanted) => settle(readSources([path], wanted).sources, wanted);

const EXERCISES = {
  "one/src/game/Game.java": `package game; class Game { Die die; ${MAIN} }`,
  "one/src/game/Die.java": "package game; class Die {}",
  "one/test/game/DieTest.java": "package game; import org.junit.Test; class DieTest { Die die; }",
  "two/src/game/Game.java": `package game; import util.*; class Game { Die die; Log log; ${MAIN} }`,
  "two/src/game/Die.java": "package game; class Die {}",
  "two/src/game/Robot.java": "package game; class Robot {}",
  "two/test/game/DieTest.java": "package game; import org.junit.*; class DieTest extends Base {}",
  "two/test/game/Base.java": "package game; import org.junit.Test; class Base { Die die; }",
  "shared/util/Log.java": "package util; public class Log {}",
};

describe("a repository of several exercises", () => {
  test("gives the one that is meant, whole, and what that uses of the rest", () => {
    const folder = scratch(EXERCISES);
    const { sources, needed, homes } = readProject([folder], { main: "two/src/game/Game.java" });
    expect(pathsOf(needed)).toEqual([
      "shared/util/Log.java",
      "two/src/game/Die.java",
      "two/src/game/Game.java",
    ]);
    expect(pathsOf(sources)).toEqual([...pathsOf(needed), "two/src/game/Robot.java"]);
    expect(homes[0]).toBe(join(folder, "two"));
  });

  test("gives a test the classes of its own exercise", () => {
    const { needed } = readProject([scratch(EXERCISES)], {
      test: "two\\test\\game\\DieTest.java#a",
    });
    expect(pathsOf(needed)).toEqual([
      "two/src/game/Die.java",
      "two/test/game/Base.java",
      "two/test/game/DieTest.java",
    ]);
  });

  test.each([
    [{}, /--main with "one\/src\/game\/Game.java" or "two\/src\/game\/Game.java"/],
    [{ main: "game.Game" }, /several classes have a main/],
    [{ main: "Die" }, /--main Die: no such class has a main/],
    [{ test: "DieTest#rolls" }, /--test with "one\/test\/game\/DieTest.java" or/],
    [{ test: "other.DieTest" }, /there is no class other.DieTest/],
  ])("does not guess what %o means", async (wanted, message) => {
    await expect(settled(scratch(EXERCISES), wanted)).rejects.toThrow(message);
  });

  test("leaves it to javac to name a clash that nearness does not decide", () => {
    const folder = scratch({
      "app/Main.java": `class Main { Die die; ${MAIN} }`,
      "one/Die.java": "class Die {}",
      "two/Die.java": "class Die {}",
    });
    expect(readProject([folder]).sources).toHaveLength(3);
  });

  test("prefers a class's own file to a copy beside it", () => {
    const folder = scratch({
      "Main.java": `class Main { Die die; ${MAIN} }`,
      "Die.java": "class Die {}",
      "Die - Copy.java": "class Die {}",
    });
    expect(pathsOf(readProject([folder]).sources)).toEqual(["Die.java", "Main.java"]);
  });
});

describe("one project", () => {
  const MAVEN = {
    "src/main/java/game/Die.java": "package game; public class Die {}",
    "src/main/java/module-info.java": "module game {}",
    "src/test/java/game/CupTest.java": "package game; class CupTest {}",
    "src/test/java/game/DieTest.java": "package game; class DieTest { class Rolls {} }",
    "target/generated/Old.java": "stale",
  };

  test("leaves out tests and build folders, but for the test that is named", () => {
    const folder = scratch(MAVEN);
    expect(pathsOf(readProject([folder]).sources)).toEqual(["src/main/java/game/Die.java"]);
    const wanted = { test: "game.DieTest.Rolls#six" };
    expect(pathsOf(readProject([join(folder, "src", "main")], wanted).sources)).toEqual([
      "main/java/game/Die.java",
      "test/java/game/DieTest.java",
    ]);
  });

  test("runs the tests of a file that is named alone", async () => {
    const folder = scratch({ "DieTest.java": "import org.junit.Test; class DieTest {}" });
    expect(await settled(join(folder, "DieTest.java"), {})).toEqual({ test: "DieTest.java" });
  });

  test("takes with one file what that mentions", () => {
    const folder = scratch({
      "src/Main.java": 'import game.*;\n// Other\nclass Main { Die die; Cup cup = "Other"; }',
      "src/Cup.java": "class Cup {}",
      "src/Other.java": "broken",
      "src/game/Die.java": "package game; public class Die {}",
    });
    expect(pathsOf(readProject([join(folder, "src", "Main.java")]).sources)).toEqual([
      "Cup.java",
      "Main.java",
      "game/Die.java",
    ]);
  });
});

describe("a source", () => {
  test("is not misled by comments and literals", () => {
    const text = `/* package no; */ package game;
      class Board { char open = '{', quote = '"'; String art = """
        } class Fake { void main( \\""" """; enum Side {} }
      record Move() {} // void main(`;
    expect(new Source("Board.java", text)).toMatchObject({
      packageName: "game",
      classes: ["Board", "Side", "Move"],
      topClasses: ["Board", "Move"],
      hasMain: false,
    });
  });

  test.each([
    ["new Scanner(System.in)", true],
    ['IO.readln("Roll?")', true],
    ["import static java.lang.System.*;", true],
    ["System.inheritedChannel(); // System.in", false],
  ])("%s reads input: %s", (text, readsInput) => {
    expect(new Source("Main.java", text).readsInput).toBe(readsInput);
  });
});
