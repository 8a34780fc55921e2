import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Cache } from "../../../src/debugger/recording/node/cache.js";
import { scratch } from "../../support/cli.js";

test("what has not been used for the longest time makes room", () => {
  const cache = new Cache(scratch({}), 250);
  for (const [second, name] of ["first", "second"].entries()) {
    cache.keepFile([name], new Uint8Array(100));
    utimesSync(cache.find([name]), second, second);
  }
  cache.find(["first"]);
  cache.keepFile(["third"], new Uint8Array(100));
  expect(["first", "second", "third"].filter((name) => cache.find([name]))).toEqual([
    "first",
    "third",
  ]);
});

test("a damaged entry, or a folder that cannot be made, only loses the value", () => {
  const cache = new Cache(scratch({}));
  expect(cache.recall([cache.keep([6], 6)])).toBe(6);
  writeFileSync(cache.find([6]), "cut short");
  expect(cache.recall([6])).toBeUndefined();

  const blocked = new Cache(join(scratch({ file: "" }), "file", "cache"));
  expect([blocked.keep([6], 6), blocked.recall([6])]).toEqual([6, undefined]);
});
