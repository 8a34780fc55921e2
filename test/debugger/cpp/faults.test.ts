import { hash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { Replay } from "../../../src/debugger/cpp/replay/replay.js";
import { textOf } from "../../../src/debugger/printed.js";
import { scratch } from "../../support/cli.js";
import { build } from "./support.js";

const read = (name) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");
const source = read("faults.cpp");
const lineOf = (text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

describe("a program with faults", () => {
  let program;
  beforeAll(async () => void (program = await build({ "faults.cpp": source })), 300_000);
  const recorded = (name, options = {}) =>
    new Replay(program.run({ args: [name], input: "yes\n", ...options })).recording;

  test.each([...source.matchAll(/\/\/ ([a-z-]+): (.*)/g)].map(([, name, words]) => [name, words]))(
    "stops at the line of %s",
    (name, words) => {
      const { ending, trace, output } = recorded(name);
      expect(ending).toMatchObject({ kind: "threw", message: expect.stringContaining(words) });
      expect(trace.siteAt(ending.step).line).toBe(lineOf(`// ${name}: `));
      expect(output).toEqual([]);
    },
  );

  test("leads to where the memory was made and freed", () => {
    const { ending, trace } = recorded("left-behind");
    expect(ending.places.map(({ label, step }) => [label, trace.siteAt(step).line])).toEqual([
      ["Where it was made", lineOf('names{"Ann"}')],
      ["Where it was freed", lineOf('names.push_back("Bo")')],
    ]);
  });

  test("leads to the very round in which a loop's variable was made", () => {
    const { ending, trace } = recorded("earlier-round");
    const line = lineOf("// each round's card");
    const steps = Array.from({ length: trace.length }, (_, step) => step);
    const rounds = steps.filter((step) => trace.siteAt(step).line === line);
    const isInFourth = ({ step }) => step >= rounds[3] && step < rounds[4];
    expect(ending.places.map(isInFourth)).toEqual([true, true]);
  });

  test.each([
    "member",
    "vector",
    "after-delete",
    "shallow-copy",
    "null-this",
    "no-return",
    "unset-getter",
  ])("can go on after %s", (name) => {
    const { ending, output, warnings } = recorded(name, { keepGoing: true });
    expect([ending.kind, textOf(output)]).toEqual(["finished", "over\n"]);
    expect(warnings).toEqual([expect.stringContaining(`faults.cpp:${lineOf(`// ${name}: `)},`)]);
  });

  test("does not run out of memory for dangling pointers that it never follows", () => {
    expect(recorded("abandon").ending.kind).toBe("finished");
  });

  test("lists its leaks by their line", () => {
    expect(recorded("leak").leaks).toMatchObject([
      { line: lineOf("// leaks"), text: expect.stringMatching(/Card.*2 more.*108 bytes/) },
    ]);
  });

  test.each([
    ["loop", /steps/],
    ["recursion", /nested calls/],
    ["output", /printing/],
    ["allocation", /allocations/],
    ["huge", /MB of allocations/],
    ["empty-loop", /does not come to an end/],
  ])("is stopped in an endless %s", (name, message) => {
    const limits = { steps: 5000, prints: 100, objects: 500, work: 1_000_000 };
    expect(recorded(name, { limits }).ending).toMatchObject({
      kind: "stopped",
      message: expect.stringMatching(message),
    });
  });

  test("shows the same values at a step, however far the jump to it", () => {
    const replay = new Replay(program.run({ args: ["count"], limits: { steps: 300_000 } }));
    const memoryAt = (step) => (replay.seek(step), hash("sha1", replay.memory.bytes));
    const afterJumps = [1000, 290_000].map(memoryAt);
    for (let step = 290_000; step > 1000; step -= 1000) replay.seek(step);
    expect(memoryAt(1000)).toBe(afterJumps[0]);
    for (let step = 1000; step < 290_000; step += 1000) replay.seek(step);
    expect(memoryAt(290_000)).toBe(afterJumps[1]);
  });

  test("is stopped where std::filesystem would throw", () => {
    const { ending, trace } = recorded("filesystem", { folder: scratch() });
    expect(ending).toMatchObject({ kind: "stopped", message: expect.stringMatching(/error_code/) });
    expect(trace.siteAt(ending.step).line).toBe(lineOf("filesystem::file_size"));
  });

  test("opens files only below its folder", () => {
    const around = scratch({ "game/data/a.txt": "", "other/b.txt": "" });
    const folder = join(around, "game");
    symlinkSync(join(around, "other"), join(folder, "link"), "junction");
    const opens = (path) => recorded("", { args: ["open", path], folder }).output[0].text;
    expect(
      ["data\\a.txt", "data/../new.txt", join(realpathSync(folder), "b.txt")].map(opens),
    ).toEqual(["opened", "opened", "opened"]);
    for (const path of ["../new.txt", "link/b.txt", "link/new.txt", join(around, "new.txt")])
      expect(opens(path), path).toBe("refused");
    expect(existsSync(join(around, "new.txt"))).toBe(false);
  });
});

test("a correct program prints what it prints under g++, and gets no report", async () => {
  const program = await build({ "correct.cpp": read("correct.cpp") });
  const folder = scratch();
  const { recording } = new Replay(program.run({ input: "42\nhello there\n", folder }));
  expect(recording).toMatchObject({ ending: { kind: "finished" }, leaks: [], warnings: [] });
  expect(textOf(recording.output)).toBe(read("correct.txt"));
  expect(readFileSync(join(folder, "scores.txt"), "utf8")).toBe("Ann 3\nBo 4\n");
}, 300_000);
