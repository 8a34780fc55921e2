// These need no JDK.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeRun } from "../../../src/debugger/recording/run-file.js";
import { InputError } from "../../../src/input/input-error.js";
import { attempt } from "../../../src/moldable/reflect.js";
import { releasedFile } from "../../released/support.js";
import { comments, FIXTURES, open, outputOf } from "../java/support.js";

/** The samples are never made anew: they stand for the files that users have kept. */
const SAMPLES = {
  game: readFileSync(releasedFile("90c797c/game.bgrun")),
  features: readFileSync(join(FIXTURES, "features-v1.bgrun")),
  latest: readFileSync(join(FIXTURES, "features-v2.bgrun")),
  "features in Java's format 2": readFileSync(join(FIXTURES, "features-format-2.bgrun")),
  "threads in Java's format 2": readFileSync(join(FIXTURES, "worker-format-2.bgrun")),
};

describe("a stored recording", () => {
  test.each([
    ["features", 1, 11],
    ["game", 1, 2],
    ["latest", 2, 11],
    ["features in Java's format 2", 2, 11],
    ["threads in Java's format 2", 2, 2],
  ])(
    "opens with its sources and all its values: %s, in version %i",
    async (name, version, lines) => {
      expect(SAMPLES[name].toString("latin1")).toMatch(new RegExp(`^boardglass run ${version}\n`));
      const { expected, actual } = comments(await open(SAMPLES[name]));
      expect(expected.length).toBeGreaterThanOrEqual(lines);
      expect(actual).toEqual(expected);
    },
  );

  test("has its output and its ending", async () => {
    const session = await open(SAMPLES.game);
    expect(outputOf(session)).toBe("Move[colour=RED, steps=3] 3\nMove[colour=BLUE, steps=9] 1\n");
    expect(session.recording.ending.kind).toBe("finished");
  });
});

describe("a file is refused", () => {
  const SAMPLE = SAMPLES.latest;
  const fileOf = (run) =>
    writeRun({ language: "java", format: 1, description: {}, log: new Uint8Array(), ...run });

  test("if its version, its language or that language's format is newer", async () => {
    const newer = Buffer.from(SAMPLE.toString("latin1").replace("run 2", "run 3"), "latin1");
    await expect(open(newer)).rejects.toThrow(/^run.bgrun: a newer Boardglass.*\(format 3\)/);
    await expect(open(await fileOf({ language: "cobol" }))).rejects.toThrow(
      /^run.bgrun: a newer Boardglass.*\(language cobol\)/,
    );
    await expect(open(await fileOf({ format: 99 }))).rejects.toThrow(
      /^run.bgrun: a newer Boardglass.*\(java format 99\)/,
    );
  });

  test("if it is cut short, or not what its language writes", async () => {
    const files = [SAMPLE.subarray(0, -9), await fileOf({}), await fileOf({ language: "\x1b[2J" })];
    for (const file of files)
      await expect(open(file)).rejects.toThrow(/^run.bgrun: the recording is damaged/);
  });

  test("if it is something else", async () => {
    await expect(open(Buffer.from("class Main {}"))).rejects.toThrow(
      /^run.bgrun: it is no recording/,
    );
  });

  test("if a byte of its content has changed", async () => {
    const contentOf = (file) => attempt(() => gunzipSync(file.subarray(17)).toString("hex"), "");
    const place = fc.integer({ min: 40, max: SAMPLE.length - 1 });
    const property = fc.asyncProperty(place, async (at) => {
      const changed = SAMPLE.with(at, SAMPLE[at] ^ 4);
      // Gzip has more than one way to say the same.
      fc.pre(contentOf(Buffer.from(changed)) !== contentOf(SAMPLE));
      await expect(open(changed)).rejects.toThrow(InputError);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
