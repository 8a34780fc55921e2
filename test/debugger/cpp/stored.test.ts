// game-v1.bgrun is the case cpp-game in the first format. It must open in every later release.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RECORDED_LANGUAGES } from "../../../src/debugger/languages.js";
import { textOf } from "../../../src/debugger/printed.js";
import { openRun, writeRun } from "../../../src/debugger/recording/run-file.js";
import { InputError } from "../../../src/input/input-error.js";

const bytes = readFileSync(join(import.meta.dirname, "fixtures", "game-v1.bgrun"));
const open = (file) => openRun("game.bgrun", file, RECORDED_LANGUAGES);
const content = gunzipSync(bytes.subarray(bytes.indexOf("\n") + 1));
const end = content.indexOf("\n");
const header = JSON.parse(String(content.subarray(0, end)));

test("the first format opens with its output, values and functions", async () => {
  const session = await open(bytes);
  const { trace, output } = session.recording;
  const steps = Array.from({ length: trace.length }, (_, step) => step);
  const watch = (step, ...watches) =>
    session.snapshot({ step, frame: 0 }, { watches }).watches.map(({ value }) => value.text);
  const at = (line) => steps.find((step) => trace.siteAt(step).line === line);
  expect(textOf(output)).toBe("A on 12, B on 9\n");
  // The call changes the die, but only on a copy.
  expect(watch(at(32), "tokens[1].progress()", "die->roll()", "die->roll()", "rolls")).toEqual([
    "9",
    "4",
    "4",
    "6",
  ]);
  expect(watch(at(26), "tokens[1].progress()", "rolls")).toEqual(["0", "0"]);
});

test("a probe that this version lacks spoils only the calls that reach it", async () => {
  const log = Buffer.from(content.subarray(end + 1));
  log.write("lift", log.indexOf("boardglass\x04load") + "boardglass ".length);
  const session = await open(await writeRun({ ...header, log }));
  const { step } = session.resume(-1, 1, [{ file: "main.cpp", line: 32 }]);
  const { watches } = session.snapshot({ step, frame: 0 }, { watches: ["rolls", "die->roll()"] });
  expect(watches.map(({ value }) => value.text)).toEqual([
    "6",
    expect.stringContaining("another version"),
  ]);
});

test("a damaged log opens, or is refused as damaged", async () => {
  const change = fc.tuple(fc.integer({ min: 1, max: 2000 }), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(change, async ([fromEnd, byte]) => {
      const log = Uint8Array.from(content.subarray(end + 1));
      log[log.length - fromEnd] = byte;
      const result = await open(await writeRun({ ...header, log })).catch((error) => error);
      expect(result instanceof InputError || result.recording.trace.length > 0).toBe(true);
    }),
    { seed: 1, numRuns: 10 },
  );
});
