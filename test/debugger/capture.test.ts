import { expect, test } from "vitest";
import { pictureOf } from "../../src/debugger/capture/picture.js";
import { reportOf, sectionsOf } from "../../src/debugger/capture/report.js";
import { stepTo, THROWN } from "../../src/debugger/paths.js";
import { terminalLines } from "../../src/inspector/terminal-text.js";
import { debug, stepAt } from "./support.js";

test("a picture has the current line, the stack, the locals and the view, all as text", () => {
  const source =
    'function greet(names) {\n  return names.join("<&>");\n}\ngreet(["</svg>", "\\u0001"]);';
  const session = debug(source);
  const step = stepAt(session, "return names");
  const panes = [{ path: [] }, { path: [stepTo("names")], view: "Raw" }];
  const [locals, chosen] = session.snapshot({ step, frame: 0 }, { panes }).panes;
  const svg = pictureOf({
    source,
    stack: session.stackAt(step),
    frame: 0,
    locals,
    watches: [],
    chosen,
  });
  // Each line of text is a group of its own.
  const lines = svg
    .split("</g>")
    .map((line) =>
      line.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    );
  expect(lines).toEqual(
    expect.arrayContaining([
      '▶  2   return names.join("<&>");',
      "greet  main.ts:2",
      "(module)  main.ts:4",
      'names  ["</svg>", "\\u0001"]',
      '0  "</svg>"',
    ]),
  );
});

test("a report groups captures by problem, and a caption cannot become markup", () => {
  const { markdown, pictures } = reportOf(
    sectionsOf([
      { problem: "Wrap #1", caption: "# `a<b` is *so*\n1. [x](y)", svg: "one" },
      { problem: "Capture", caption: "", svg: "two" },
      { problem: "Wrap #1", caption: "Fixed", svg: "three" },
    ]),
  );
  expect([...pictures]).toEqual([
    ["problem-1-1.png", "one"],
    ["problem-1-2.png", "three"],
    ["problem-2-1.png", "two"],
  ]);
  expect(markdown).toContain(
    "## Problem 1: Wrap \\#1\n\n\\# `a<b` is \\*so\\*\n1\\. \\[x\\](y)\n\n![",
  );
  expect(markdown).toContain("## Problem 2: Capture\n\n![The debugger](problem-2-1.png)\n");
});

test("a picture cuts neither an error's text nor the place where two values differ", () => {
  const source = `import { check } from "boardglass/moldable/example.js";
    const long = "the same words ".repeat(90);
    check("the text", long + "WRONG", long + "RIGHT");`;
  const session = debug(source);
  const { step } = session.recording.ending;
  const panes = [{ path: [] }, { path: [stepTo(THROWN)] }];
  const [locals, chosen] = session.snapshot({ step, frame: 0 }, { panes }).panes;
  const state = { source, stack: session.stackAt(step), frame: 0, locals, watches: [] };
  const textIn = (more) => pictureOf({ ...state, ...more }).replace(/<[^>]*>/g, "");
  expect(textIn({ chosen })).toMatch(/Expected.*RIGHT.*Actual.*WRONG/);

  const [expected, actual] = ["OLD", "NEW"].map((end) => "line\n".repeat(200) + end);
  const failure = { step, message: `${"word ".repeat(300)}LAST`, expected, actual };
  expect(textIn({ failure })).toMatch(/LAST.*OLD.*NEW/);
});

test("a picture has a board of 120 columns whole, with its colours in their columns", () => {
  const source = "let a = 1;";
  const session = debug(source);
  const [locals] = session.snapshot({ step: 0, frame: 0 }, { panes: [{ path: [] }] }).panes;
  const row = "─".repeat(119);
  const shows = terminalLines([`${row}┐\n🎲\t${" ".repeat(111)}\u001b[31mR`]);
  const state = { source, stack: session.stackAt(0), frame: 0, locals, watches: [] };
  const svg = pictureOf({ ...state, board: { title: "Board", shows } });
  expect(svg).toContain(`>${row}┐</text>`);
  const [, x] = /<text x="([\d.]+)"[^>]*fill="rgb\(187,0,0\)"[^>]*>R</.exec(svg);
  expect(Number(x)).toBeCloseTo(119 * 13 * 0.602, 1);
  expect(Number(/width="(\d+)"/.exec(svg)[1])).toBeGreaterThan(Number(x));
});

test("a report has a problem's symptom and guess before its pictures, and its cause and fix after", () => {
  const capture = { problem: "Wrap", caption: "", svg: "", symptom: "On *41*", cause: "No %" };
  const moved = { ...capture, guess: "The ring", cause: "An old note", fix: "" };
  expect(
    reportOf(sectionsOf([capture, moved]))
      .markdown.split("\n\n")
      .slice(2),
  ).toEqual([
    "**Symptom.** On \\*41\\*",
    "**Guess.** The ring",
    "![The debugger](problem-1-1.png)",
    "![The debugger](problem-1-2.png)",
    "**Cause.** No %",
    "An old note\n",
  ]);
});
