import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SharedViews } from "../../src/inspector/node/shared-views.js";
import { scratch } from "../support/cli.js";

const FORMAT_1 = `{ "format": 1, "views": [
  { "className": "Board", "file": "Board.java", "title": "Size", "code": ["text(", "  'Size', () => 1)"] }] }`;

test("a view takes the place of the one of its tab, and leaves the others", () => {
  const shared = new SharedViews(scratch({ "boardglass-views.json": FORMAT_1 }));
  const [size] = shared.read();
  expect(size.code).toBe("text(\n  'Size', () => 1)");
  shared.save({ ...size, title: "Other" });
  shared.save({ ...size, code: "new" });
  expect(shared.read()).toEqual([
    { ...size, code: "new" },
    { ...size, title: "Other" },
  ]);
});

test.each([`<<<<<<< HEAD\n${FORMAT_1}`, '{ "format": 2, "views": [] }'])(
  "a file that cannot be read is not written over",
  (text) => {
    const shared = new SharedViews(scratch({ "boardglass-views.json": text }));
    expect(() => shared.save({ className: "A", title: "B", code: "" })).toThrow(shared.file);
    expect(readFileSync(shared.file, "utf8")).toBe(text);
  },
);
