import { expect, test } from "vitest";
import { EXERCISES } from "../../../src/course/exercises/catalogue.js";
import { marksAsCsv, marksAsJson, marksAsTable } from "../../../src/course/marking/report.js";
import { widthOf } from "../../../src/moldable/presenting/as-text.js";

const IDS = EXERCISES.map(({ id }) => id);
const VERDICTS = [
  { status: "passed" },
  { status: "failed", reason: "wrong sum" },
  { status: "stopped", reason: "endless" },
  { status: "undecided", reason: "read it" },
];
const exercises = Object.fromEntries(
  IDS.map((id, index) => [id, VERDICTS[index] ?? { status: "not begun" }]),
);
const marked = (file, name) => ({ file, name, exercises, unknown: [] });
const broken = { file: "b.json", error: "it is empty", exercises: {}, unknown: [] };

test("the table has a sign for each exercise, and notes on what needs a look", () => {
  const table = marksAsTable([marked("a.json", "Zoë"), broken], { width: 80 });
  expect(table).toMatch(new RegExp(`^Zoë +a.json +1/${IDS.length} +\\+x!\\?\\.+$`, "m"));
  expect(table).toMatch(/^ +b.json +error$/m);
  expect(table).toContain(`a.json\n  ${IDS[2]}, stopped: endless\n  ${IDS[3]}, undecided: read it`);
  expect(table).toContain("b.json\n  Not marked: it is empty");
  expect(table).not.toContain("wrong sum");
  expect(marksAsTable([marked("a.json")], { width: 80, details: true })).toContain("wrong sum");
});

test("long names and paths fit the terminal, and keep what tells them apart", () => {
  const pathOf = (folder) =>
    `/courses/objects/week-3/${folder}_submission/boardglass-exercises.json`;
  const files = [
    marked(pathOf("first"), "李".repeat(60)),
    marked(pathOf("second"), "x".repeat(99)),
  ];
  const rows = marksAsTable(files, { width: 80 }).split("\n\n")[0].split("\n");
  expect(rows.map(widthOf)).toEqual([80, 80, 80]);
  expect(rows.slice(1)).toEqual([
    expect.stringMatching(/ first_/),
    expect.stringMatching(/ second_/),
  ]);
});

test("no name can steer a terminal or add a row, and JSON still holds it whole", () => {
  const name = "a\u001b[2J\u009b\u202e\r\nb";
  const files = [{ ...marked(name, name), unknown: [name] }];
  for (const text of [marksAsTable(files, { width: 200 }), marksAsJson(files)]) {
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\u202e]|\nb\b(?! [a-z])/u);
  }
  expect(JSON.parse(marksAsJson(files))[0]).toMatchObject({ name, passed: [IDS[0]] });
});

test("CSV has numbers for marks, nothing where there is no verdict, and no formula", () => {
  const csv = marksAsCsv([marked("x;=1.json", '=Zoë("a",1)'), broken]);
  const [headings, first, second, end] = csv.split("\r\n");
  expect(headings).toMatch(new RegExp(`^\uFEFF"Name","File","Passed","${IDS[0]}",.*,"Notes"$`));
  expect(first).toContain(`"'=Zoë(""a"",1)","x;'=1.json",1,1,0,0,"",0,`);
  expect(second).toBe(`"","b.json",${'"",'.repeat(IDS.length + 1)}"Not marked: it is empty"`);
  expect(end).toBe("");
});
