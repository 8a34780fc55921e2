// What g++ and gdb make of fixtures/values/model.h.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CppObject, Written } from "../../../src/debugger/cpp/values/value.js";

const FIXTURES = join(import.meta.dirname, "fixtures");

/** A watch that has a value must not be undefined behaviour, so that ends the program. */
const FLAGS = `-std=c++17 -g -w -fsigned-char -fno-sanitize-recover
  -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift-exponent,float-cast-overflow`.split(
  /\s+/,
);

export const hasGdb = spawnSync("gdb", ["--version"]).status === 0;

/** A program that prints some expressions on the model. */
export function buildWithGcc(expressions, seed) {
  const folder = mkdtempSync(join(tmpdir(), "watches-"));
  const run = (command, args) =>
    execFileSync(command, args, { cwd: folder, encoding: "utf8", timeout: 200_000 }).split("\n");
  const lines = expressions.map((expression) => `std::puts(text(${expression}).c_str());`);
  writeFileSync(
    join(folder, "oracle.cpp"),
    `#include "show.h"
    void Model::look() {\n${lines.join("\n")}\n}
    int main() { Model model(${seed}); stroll(model, model.q, model.t); model.look(); }`,
  );
  run("g++", [
    ...FLAGS,
    "-I",
    FIXTURES,
    "-I",
    join(FIXTURES, "values"),
    "oracle.cpp",
    "-o",
    "oracle",
  ]);
  return {
    print: () => run("./oracle", []),
    /** For each time that the program passes a line. */
    variablesAt: (place) =>
      run("gdb", [
        "-batch",
        "-nx",
        "-ex",
        `break ${place}`,
        "-x",
        join(FIXTURES, "variables.py"),
        "oracle",
      ])
        .filter((line) => line.startsWith("{"))
        .map((line) => JSON.parse(line)),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** Whether a watch's value is what fixtures/show.h has printed. */
export function agrees(printed, value, values) {
  if (typeof value === "string") return printed === `"${value}"`;
  const [, type, digits] = /^(char|float|double) (.*)/.exec(printed) ?? [];
  const [text, plain] = [values.textOf(value), values.toJavaScript(value)];
  if (!type)
    return text === printed || (text.endsWith("…") && printed.startsWith(text.slice(0, -1)));
  if (type === "char") return text.startsWith("'") && plain.charCodeAt(0) === Number(digits);
  const wanted = Number(digits.replace("inf", "Infinity"));
  return /[.en]/.test(text) && Object.is(type === "float" ? Math.fround(plain) : plain, wanted);
}

/** A value in the form of fixtures/variables.py. */
export function asGdbHasIt(value) {
  if (value === undefined) return null;
  if (typeof value === "number") return String(value);
  if (value instanceof Written)
    return typeof value.value === "number" ? Math.fround(value.value) + 0 : String(value.value);
  if (!(value instanceof CppObject)) return value;
  const { template = "" } = value.place.type;
  const fields = value.fields().filter(([name]) => !NOT_IN_GDB.test(name));
  if (value.type.kind === "cell") return asGdbHasIt(fields[0][1]);
  if (/^(pair|tuple)$/.test(template)) return fields.map(([, part]) => asGdbHasIt(part));
  if (!value.collection)
    return [
      value.className,
      ...fields.map(([name, part]) => [name.replace(/.*::/, ""), asGdbHasIt(part)]),
    ];
  const items = value.entries().map((entry) => entry.map(asGdbHasIt));
  const flat = value.collection === "map" ? items : items.map(([item]) => item);
  const keyOf = (item) => String([item].flat()[0]);
  return /unordered|priority/.test(template)
    ? flat.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    : flat;
}

/** gdb does not know the length of `cells`, and has the iterators only as text. */
const NOT_IN_GDB = /^(cells|third|entry|firstWord|noWord|head)$/;
