import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fromChoicesFile, toChoicesFile } from "../../src/uml/choosing/choices-file.js";
import {
  chosen,
  DEFAULT_CHOICES,
  extended,
  fittedTo,
  pinsIn,
} from "../../src/uml/choosing/choices.js";
import { membersFrom } from "../../src/uml/choosing/planned-members.js";
import { contentsOf, fromVersion1, recognise } from "../../src/uml/choosing/project-choices.js";
import { withPlanRenamed } from "../../src/uml/choosing/renaming.js";
import { describeMember } from "../../src/uml/notation.js";
import { arrowsIn, linesIn, modelOf, namesIn } from "./support.js";

const fixture = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const plan = (members, more) => ({
  name: "Team",
  kind: "class",
  responsibility: "",
  members,
  links: [],
  ...more,
});

function drawn(model, changes) {
  const choices = fittedTo(model, { ...DEFAULT_CHOICES, ...changes });
  return chosen(extended(model, choices), choices);
}

describe("a planned member", () => {
  test.each([
    ["private List<Token> tokens;", "- tokens: List<Token>"],
    ["- size: int", "- size: int"],
    ["#score : int = 0", "# score: int"],
    ["~ Token last", "~ last: Token"],
    ["public static final int MOST = max(1, 2); // so far", "+ static MOST: int"],
    ["private Map<String, Token> byName = new HashMap<>();", "- byName: Map<String, Token>"],
    [
      "@Override public boolean won(final Map<A, B> m, int... n) throws X { return true; }",
      "+ won(m: Map<A, B>, n: int...): boolean",
    ],
    ["+ move(token: Token, steps): void {abstract}", "+ abstract move(token: Token, steps): void"],
    ["roll()", "+ roll()"],
    ["score", "+ score"],
    ["Team(int size)", "+ Team(size: int)"],
    [
      "virtual const Token *at(std::size_t i) const = 0;",
      "+ abstract at(i: std::size_t) const: const Token*",
    ],
    ["private:\n  Token* tokens[4];", "- tokens: Token*[4]"],
    ["std::function<void(int)> done;", "+ done: std::function<void(int)>"],
    ["private readonly done?: (n: number) => void", "- done?: (n: number) => void"],
    ["unsigned int n{0};", "+ n: unsigned int"],
    ["bool operator==(const Team& b) const;", "+ operator==(b: const Team&) const: bool"],
    ["bool operator < (Team b);", "+ operator<(b: Team): bool"],
    ["int operator()(int n);", "+ operator()(n: int): int"],
    ["int x; int y;", "+ x: int|+ y: int"],
    ["private int x = 1, y;", "- x: int|- y: int"],
    ["Token *from, *to;", "+ from: Token*|+ to: Token*"],
    ["- x, y: int", "- x: int|- y: int"],
    ["int roll()\n{\n  if (a) { b(); }\n  return 4;\n}\nint n;", "+ roll(): int|+ n: int"],
    ["void roll() {\nint n;", "+ roll(): void|+ n: int"],
    ["public class Team {\n  private int n;\n  void a() {}\n}", "- n: int|+ a(): void"],
  ])("%j is %s", (line, shown) => {
    expect(membersFrom(plan(line)).map(describeMember).join("|")).toBe(shown);
  });

  test.each([
    ["private List<Token*> all;", "*", undefined],
    ["all: Token [0..1]", "0..1", true],
    ["all: Token[*]", "*", true],
    ["std::vector<Token*> all;", "*", undefined],
    ["Asset<Token>& all;", "1", undefined],
    ["std::unique_ptr<Token> all;", "1", true],
  ])("%j holds %s", async (line, multiplicity, composition) => {
    const { relations } = drawn(await modelOf({ "t.h": "class Token {};" }), {
      plans: [plan(line)],
    });
    expect(relations).toEqual([
      { from: "p1", to: "c1", kind: "association", role: "all", multiplicity, composition },
    ]);
  });
});

test("a plan that is written only adds what the class lacks", async () => {
  const model = await modelOf({ "T.java": "class Token {} class Team { Token[] all; }" });
  const shown = drawn(model, { plans: [plan("Token[] all;\nboolean won()")] });
  expect(namesIn(shown)).toEqual(["Token", "Team"]);
  expect(linesIn(shown, "Team")).toEqual(["+won(): boolean «planned»"]);
  expect(arrowsIn(shown)).toEqual(["Team all * Token"]);
});

test("a tick overrules the detail and the patterns, and follows its class to another file", async () => {
  const model = await modelOf({
    "game.ts": "class Position {} class Game { a() {} ab() {} private c() {} }",
  });
  const ticks = { "position.ts:Position": false, "old.ts:Game ab": true, "game.ts:Game c": true };
  const shown = drawn(model, { ticks, excludeMembers: ["a*"] });
  expect([namesIn(shown), linesIn(shown, "Game")]).toEqual([["Game"], ["+ab()", "-c()"]]);
});

test("a plan to use a class is fulfilled by code that holds it", async () => {
  const model = await modelOf({ "G.java": "class Team { Die die; } class Die {}" });
  const plans = [plan("", { links: [{ verb: "uses", other: "G.java:Die" }] })];
  expect(drawn(model, { plans, detail: "all" }).relations.map(({ kind }) => kind)).toEqual([
    "association",
  ]);
});

test("a planned class that is renamed keeps every arrow, tick and place", async () => {
  const model = await modelOf({ "G.java": "class Game {}" });
  const has = (other) => ({ links: [{ verb: "has", other, role: "linked" }] });
  const choices = {
    ...DEFAULT_CHOICES,
    ticks: { ":Team size": false },
    excludeMembers: ["Team.debug*"],
    places: { ":Team": [8, 8], ":Team rules": [0, 0] },
    plans: [
      plan("Team next;\nint size;\nint debugCount;", has(":Team")),
      plan("List<Team> all;\nTeamwork work;", { name: "League", ...has(":Team rules") }),
      plan("", { name: "Team rules", ...has(":Team") }),
      plan("", { name: "Coach", responsibility: "Teams up. Trains two Teams." }),
    ],
  };
  const renamed = withPlanRenamed(choices, "Team", "Side");
  const after = drawn(model, renamed);
  expect(after.relations).toEqual(drawn(model, choices).relations);
  expect(after.relations).toHaveLength(6);
  expect([linesIn(after, "Side"), linesIn(after, "League")]).toEqual([[], ["+work: Teamwork"]]);
  expect(Object.keys(renamed.places)).toEqual([":Side", ":Team rules"]);
  expect(renamed.plans[3].responsibility).toBe("Teams up. Trains two Sides.");
});

test("a removed class can be hidden without its namesake, and a plan is no member", async () => {
  const newer = { "a/Game.java": "package a; class Game {}", "Die.java": "class Die {}" };
  const model = await modelOf(newer);
  const older = await modelOf({ ...newer, "b/Game.java": "package b; class Game {}" });
  const ticks = { "b/Game.java:Game": false, ":Die cup": false };
  const plans = [plan("", { name: "Die cup" })];
  const choices = fittedTo(model, { ...DEFAULT_CHOICES, ticks, plans }, older);
  const { classes } = chosen(extended(model, choices), choices, { older });
  expect(classes.map(({ file }) => file).sort()).toEqual(["Die.java", "a/Game.java"]);
});

test("a file of format 1 opens whole, and a later one is refused", async () => {
  const text = fixture("fixtures/stored/choices-file-1.json");
  const choices = fromChoicesFile(text);
  expect(JSON.parse(toChoicesFile(choices))).toEqual(JSON.parse(text));
  expect(pinsIn(await modelOf({ "Game.java": "class Game {}" }), choices)).toEqual({
    c1: [-40, 120],
  });
  expect(() => fromChoicesFile(text.replace('"format": 1', '"format": 2'))).toThrow(
    "update Boardglass",
  );
});

test("what version 1 stored is migrated whole", () => {
  const released = JSON.parse(fixture("../released/fixtures/browser-storage.json"));
  for (const text of [
    released["boardglass:diagrams:v1"],
    fixture("fixtures/stored/choices-1.json"),
  ]) {
    const [[name, { plans, ...rest }]] = JSON.parse(text);
    const [{ owner, ...first }] = plans;
    const links = owner ? [{ verb: "is held by", other: owner }] : [];
    expect(fromVersion1(JSON.parse(text))).toMatchObject([
      { id: name, name, choices: { ...rest, plans: [{ ...first, links }] } },
    ]);
  }
});

test("a project is known by its contents, and one of version 1 by its name", async () => {
  const given = async (name, code) => ({
    name,
    contents: contentsOf(await modelOf({ "A.java": code })),
  });
  const ours = await given("src", "class Game { Die die; void play() {} } class Die { int face; }");
  const known = [ours, { name: "ex5" }];
  const grown =
    "class Game { Die die; void play() {} void undo() {} } class Die { int face; } class Cup {}";
  const theirs = "class Game { Die d; void run() {} } class Die { int pips; }";
  expect(recognise(await given("renamed", grown), known)).toBe(ours);
  expect(recognise(await given("src", theirs), known)).toBeUndefined();
  expect(recognise(await given("ex5", theirs), known)).toBe(known[1]);
});
