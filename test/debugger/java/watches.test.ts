import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Jvm } from "../../../src/debugger/java/jvm.js";
import { JavaProgram } from "../../../src/debugger/java/node/program.js";
import { comments, FIXTURES, outputOf, record, stepAt, watch, withJdk } from "./support.js";

const CASES = join(FIXTURES, "watches");
const fileOf = (name, file) =>
  existsSync(join(CASES, name, file)) ? readFileSync(join(CASES, name, file), "utf8") : undefined;
const packageOf = (name) => name.replaceAll("-", "_");

withJdk("a Java watch", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "watches-"));
  const sessions = {};
  const sessionOf = (name) =>
    (sessions[name] ??= record(program, `${packageOf(name)}.Main`, {
      input: fileOf(name, "input.txt") ?? "",
    }));
  let program;
  // Each case gets a package, so that all share one javac and one JVM.
  beforeAll(() => {
    for (const name of readdirSync(CASES)) {
      mkdirSync(join(folder, packageOf(name)));
      const source = `package ${packageOf(name)}; ${fileOf(name, "Main.java")}`;
      writeFileSync(join(folder, packageOf(name), "Main.java"), source);
    }
    program = new JavaProgram([folder]);
  }, 120_000);
  afterAll(() => {
    program?.close();
    rmSync(folder, { recursive: true });
  });

  test.each(readdirSync(CASES))("has Java's values in %s", async (name) => {
    const session = await sessionOf(name);
    const { expected, actual } = comments(session);
    expect(actual).toEqual(expected);
    expect(session.recording.warnings).toEqual([]);
    const output = fileOf(name, "expected.txt");
    if (output) expect(outputOf(session)).toBe(output);
  });

  test.each(
    Object.entries({
      "in.nextInt()": /needs a java.util.Scanner, which is not recorded/,
      "loaded.nextInt(6)": /needs the fields of a java.util.Random/,
      "sorted.contains(low)": /keys have changed and are out of order/,
      "head.poll()": /cannot find symbol/,
      "numbers.remove(1) && head.isEmpty()": /changes a set or map/,
      "new Capturing().all": /local class uses variables/,
      "scores.entrySet().iterator().next() == entry": /whether they are one/,
      "text.capacity()": /uses the spare room/,
      "counting.changes()": /needs the field modCount of a java.util.AbstractList/,
      "next.getClass().isSynthetic()": /needs the class of a lambda/,
      "next instanceof java.io.Serializable": /needs the class of a lambda/,
      "Optional.of(next).map(Object::getClass).get().getName()": /needs the class of a lambda/,
      "LocalDate.class.hashCode()": /needs the identity hash/,
      "weeks.contains(List.of(java.time.DayOfWeek.values()))": /HashSet, which is not recorded/,
      "System.nanoTime()": /uses the clock/,
      'Files.writeString(Path.of("saved"), "")': /uses files/,
      "System.in.read()": /reads input/,
      'Integer.parseInt("x")': /threw java.lang.NumberFormatException/,
      "low.rank +": /ends too early/,
      "low.rank; 1": /one expression/,
      "Math.abs(nothing)": /^nothing has no value here/,
    }),
  )("says why %s has no value", async (expression, why) => {
    const session = await sessionOf("copies");
    expect(watch(session, stepAt(session, "println(low)"), expression)[0]).toMatch(why);
  });

  test("knows what a method returns, and tells apart two lambdas on one line", async () => {
    const session = await sessionOf("scopes");
    const returning = stepAt(session, "return limit * n") + 1;
    expect(watch(session, returning, "max((returns), 1)")).toEqual(["12"]);
    const step = stepAt(session, "map(each ->");
    expect(watch(session, step + 1, "each.toUpperCase()")).toEqual(['"AB"']);
    expect(watch(session, step + 3, "each.compareTo(1)")).toEqual(["1"]);
  });

  test("knows the number that a Random gives next", async () => {
    const session = await sessionOf("copies");
    const drawn = outputOf(session).trim().split("\n").at(-1);
    expect(watch(session, stepAt(session, "println(die"), "die.nextInt()")).toEqual([drawn]);
  });

  test("is a condition too", async () => {
    const session = await sessionOf("java-static-initialiser-input");
    const step = stepAt(session, "at = (at + 1)", "Math.max(i, 0) == 2");
    expect(watch(session, step, "at")).toEqual(["11"]);
  });

  test("gives the texts of many objects at once, as the program prints them", async () => {
    const session = await sessionOf("copies");
    const { history } = session.recording;
    history.seek(stepAt(session, "println(low)"));
    const objects = ["Card", "Scanner"].map((name) =>
      history.objects.find((each) => each.className === name && each.shape.kind !== "statics"),
    );
    const jvm = new Jvm(session.recording, (question) => program.askCopy(question));
    expect(jvm.textsOf(objects)).toEqual([outputOf(session).split("\n")[0], undefined]);
  });

  test("is not answered with the code of a later run", () => {
    expect(() => program.askCopy(JSON.stringify({ sources: 1, records: "" }))).toThrow(
      /sources have changed/,
    );
  });
});
