import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  attemptAt,
  displaced,
  merged,
  readExport,
  readWork,
  replacingCode,
  writeWork,
} from "../../../src/course/exercises/work.js";

const sample = JSON.parse(
  readFileSync("test/course/exercises/fixtures/work-format-1.json", "utf8"),
);
const attempt = (id, more) => ({ ...attemptAt([], id), ...more });

test("work of format 1 is read, and written again as it was", () => {
  const work = readWork(sample);
  expect(attemptAt(work, "ring-index")).toMatchObject({ solved: true, hints: 1 });
  expect(attemptAt(work, "rotate-card").code).toBeUndefined();
  expect(writeWork(work)).toEqual(sample);
});

test("a file that was written by hand needs only ids and code", () => {
  const work = readWork({ Format: 1, Exercises: [{ id: "__proto__", code: "a\r\nb" }] });
  expect(work).toEqual([attempt("__proto__", { code: "a\nb" })]);
});

test.each([
  [{ format: 2, anything: [] }, /format 2, which needs a newer Boardglass/],
  [{ format: 1, game: "ludo", moves: [] }, /holds no "exercises"; choose a file that/],
  [null, /holds no "exercises"/],
  [{ format: 1, exercises: [{ id: "a", code: 3 }] }, /"exercises", item 1, "code" must be text/],
  [{ format: 1, exercises: [{ id: "a", cod: "" }] }, /"cod" is not a known key/],
])("%j is refused with its cause", (data, cause) => {
  expect(() => readWork(data)).toThrow(cause);
});

test("an import takes the editor, keeps what was there, and says where", () => {
  const present = [
    attempt("a", { code: "mine", solved: true }),
    attempt("b", { code: "same" }),
    attempt("c", { code: "only mine" }),
  ];
  const incoming = [
    attempt("a", { code: "theirs", hints: 2 }),
    attempt("b", { code: "same" }),
    attempt("c"),
  ];
  expect(merged(present, incoming)).toEqual([
    attempt("a", { code: "theirs", solved: false, hints: 2, earlier: ["mine"] }),
    ...present.slice(1),
  ]);
  expect(displaced(present, incoming)).toEqual(["a"]);
});

test("no import loses any code, and a second import of the same file adds none", () => {
  const code = fc.constantFrom("w", "x", "y", "z");
  const anyAttempt = fc.record({
    id: fc.constantFrom("a", "b"),
    code: fc.option(code, { nil: undefined }),
    solved: fc.boolean(),
    hints: fc.nat(3),
    earlier: fc.array(code, { maxLength: 2 }),
  });
  const anyWork = fc.array(anyAttempt, { maxLength: 3 });
  const texts = (work) =>
    work.flatMap(({ id, code, earlier }) => [code ?? [], earlier].flat().map((it) => id + it));
  const holds = fc.property(anyWork, anyWork, (ours, theirs) => {
    const once = merged(merged([], ours), theirs);
    expect(new Set(texts(once))).toEqual(new Set(texts([...ours, ...theirs])));
    expect(texts(merged(once, theirs)).sort()).toEqual(texts(once).sort());
  });
  fc.assert(holds, { seed: 1 });
});

test("starting again keeps the code, and bringing it back is a swap", () => {
  const afresh = replacingCode(attempt("a", { code: "first" }), undefined);
  expect(afresh).toEqual(attempt("a", { earlier: ["first"] }));
  expect(replacingCode({ ...afresh, code: "second" }, "first")).toEqual(
    attempt("a", { code: "first", earlier: ["second"] }),
  );
});

test("a file with a name is read, and written again as it was", () => {
  const named = JSON.parse(
    readFileSync("test/course/exercises/fixtures/work-format-1-named.json", "utf8"),
  );
  const { name, work } = readExport(named);
  expect(name).toBe("Zoë 李");
  expect(writeWork(work, name)).toEqual(named);
});

test.each([[undefined], [null], ["  "]])("the name %j is none, and is not written", (name) => {
  expect(readExport({ ...sample, name }).name).toBeUndefined();
  expect(writeWork([], name ?? undefined)).toEqual({ format: 1, exercises: [] });
});
