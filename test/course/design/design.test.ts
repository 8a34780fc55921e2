import { describe, expect, test } from "vitest";
import { planRestore } from "../../../src/course/backup/backup.js";
import * as cards from "../../../src/course/design/design.js";
import { plansOf } from "../../../src/course/design/plans.js";
import { withChangesOfCards } from "../../../src/course/design/resending.js";
import { review } from "../../../src/course/design/review.js";
import { DesignStore } from "../../../src/course/design/ui/design-store.js";
import { LUDO_CARDS } from "../../../src/course/ludo/figures/design-cards.js";
import { fromChoicesFile, toChoicesFile } from "../../../src/uml/choosing/choices-file.js";
import { chosen, DEFAULT_CHOICES, extended } from "../../../src/uml/choosing/choices.js";
import { useStorage } from "../../support/browser-storage.js";

const KEY = "boardglass:design-cards:v1";

/** What version 1 stored. It must open in every later release. */
const VERSION_1 = `{"nouns":[
  {"name":"Token","kind":"class","collaborators":[{"name":"Square","hold":"keeps one"}]},
  {"name":"Square","kind":"class","collaborators":[{"name":"Token","hold":"uses"}]},
  {"name":"Board","kind":"class","collaborators":[{"name":"Square","hold":"keeps many"}]},
  {"name":"Six","kind":"value","collaborators":[]},
  {"name":"Family","kind":"not needed","collaborators":[]},
  {"name":"Goal","collaborators":[]}],
"responsibilities":[
  {"text":"knows who is here","needs":[],"owner":"Square"},
  {"text":"moves","needs":["knows who is here"],"owner":"Token"},
  {"text":"prints","needs":["knows who is here","moves"],"owner":"Board"},
  {"text":"rolls","needs":[]}]}`;

const sample = cards.readDesign(JSON.parse(VERSION_1));
const sound = cards.withOwner(sample, "rolls", "Board");

describe("the review", () => {
  test("has no question for a design in which everyone can reach whom they need", () => {
    expect(review(sound)).toEqual([]);
  });

  test.each([
    ["a responsibility that nobody has", sample, "Nobody has “rolls”. Whose"],
    [
      "an owner that is no class",
      cards.withKind(sound, "Board", "value"),
      "goes for 1 other card.",
    ],
    ["a class without work", cards.withKind(sound, "Goal", "class"), "Goal has nothing to know"],
    [
      "a collaborator that is missing on the way",
      cards.withCollaborator(sound, "Square", { name: "Token" }),
      "Board prints, and Token moves. How does Board get to ask Token?",
    ],
    [
      "two that keep each other",
      cards.withCollaborator(sound, "Square", { name: "Token", hold: "keeps many" }),
      "Token and Square keep each other",
    ],
  ])("asks about %s", (_, design, question) => {
    expect(review(design)).toEqual([expect.stringContaining(question)]);
  });

  test("asks about a class that does everything", () => {
    const design = LUDO_CARDS.responsibilities.reduce(
      (design, { text }) => cards.withOwner(design, text, "Game"),
      cards.withKind(LUDO_CARDS, "Game", "class"),
    );
    expect(review(design)).toEqual([expect.stringContaining("Game has 14 of the 14")]);
  });
});

test("a noun that is a class again has its cards back", () => {
  const asValue = cards.withKind(sound, "Square", "value");
  expect(plansOf(asValue).flatMap(({ links }) => links)).toEqual([]);
  expect(cards.withKind(asValue, "Square", "class")).toEqual(sound);
});

test("the reader's own cards are tidied, and refused if empty or there already", () => {
  expect(cards.withNoun(sample, " würfel-cup 2 ").nouns.at(-1).name).toBe("WürfelCup2");
  expect(cards.withResponsibility(sample, " is  fair. ").responsibilities.at(-1).text).toBe(
    "is fair",
  );
  expect(() => cards.withNoun(sample, "6")).toThrow("begins with a letter");
  expect(() => cards.withNoun(sample, "TOKEN")).toThrow("already");
  expect(() => cards.withResponsibility(sample, " . ")).toThrow("known or done");
  expect(() => cards.withResponsibility(sample, "Rolls.")).toThrow("already");
});

test("the classes become plans, which a file of choices carries", () => {
  const file = toChoicesFile({ ...DEFAULT_CHOICES, plans: plansOf(sound) });
  const { classes, relations } = extended({ classes: [], relations: [] }, fromChoicesFile(file));
  expect(classes.map(({ id, name, doc, planned }) => [id, name, doc, planned])).toEqual([
    ["p1", "Token", "moves", true],
    ["p2", "Square", "knows who is here", true],
    ["p3", "Board", "prints; rolls", true],
  ]);
  expect(relations).toEqual([
    { from: "p1", to: "p2", kind: "association", multiplicity: "1" },
    { from: "p2", to: "p1", kind: "dependency" },
    { from: "p3", to: "p2", kind: "association", multiplicity: "*" },
  ]);
});

test("cards that are sent again keep the work on the diagram page, and bring their own changes", () => {
  const link = (verb, name) => ({ verb, other: `:${name}` });
  const plan = (name, responsibility = "", links = [], more = {}) => ({
    name,
    kind: "class",
    responsibility,
    members: "",
    links,
    ...more,
  });
  const more = { kind: "abstract class", members: "move(steps: int)" };
  const [old, own, fresh] = [link("uses", "Die"), link("extends", "Piece"), link("has", "Board")];
  const sent = [plan("Token", "walks; rests", [old]), plan("Die"), plan("Cup"), plan("Pen")];
  const onPage = [
    plan("Token", "walks; rests; hides", [old, own], more),
    plan("Die"),
    plan("Cup", "", [], more),
    plan("Piece"),
  ];
  const cards = [plan("Token", "walks; jumps", [fresh]), plan("Pen"), plan("Board")];
  expect(withChangesOfCards(onPage, sent, sent)).toEqual(onPage);
  expect(withChangesOfCards(onPage, sent, cards)).toEqual([
    plan("Token", "walks; hides; jumps", [own, fresh], more),
    plan("Cup", "", [], more),
    plan("Piece"),
    plan("Board"),
  ]);
  // Without a record of what was sent, nothing is removed.
  expect(withChangesOfCards(onPage, [], cards)[0].links).toEqual([old, own, fresh]);
});

test("a verb that is spelt like a class makes no arrow", () => {
  const design = cards.withKind(cards.withNoun(sound, "move"), "Move", "class");
  const choices = { ...DEFAULT_CHOICES, plans: plansOf(design) };
  const model = extended({ classes: [], relations: [] }, choices);
  expect(chosen(model, choices).relations).toHaveLength(model.relations.length);
});

describe("stored cards", () => {
  const browser = useStorage();

  test("of version 1 open whole", () => {
    browser.put(KEY, VERSION_1);
    expect(new DesignStore(LUDO_CARDS).design).toEqual(JSON.parse(VERSION_1));
  });

  test("come back after starting again, even after a reload, and so does what they displace", () => {
    browser.put(KEY, VERSION_1);
    new DesignStore(LUDO_CARDS).replace("started again", () => LUDO_CARDS);
    const reloaded = new DesignStore(LUDO_CARDS);
    expect(reloaded.design).toEqual(LUDO_CARDS);
    const [entry] = reloaded.earlier.entries;
    expect(entry.label).toBe("3 classes, before you started again");
    reloaded.earlier.bringBack(entry);
    expect(reloaded.design).toEqual(sample);
    expect(reloaded.earlier.entries.map(({ work }) => work)).toEqual([LUDO_CARDS]);
  });

  test("keep the moves of two tabs", () => {
    const [one, other] = [new DesignStore(LUDO_CARDS), new DesignStore(LUDO_CARDS)];
    one.update((design) => cards.withKind(design, "Die", "class"));
    other.update((design) => cards.withKind(design, "Game", "class"));
    expect(cards.classesOf(other.design).map(({ name }) => name)).toEqual(["Game", "Die"]);
  });

  test("are set aside when a backup brings others", () => {
    const [ours, theirs] = [{ [KEY]: JSON.stringify(sound) }, { [KEY]: VERSION_1 }];
    expect(planRestore(ours, theirs)).toEqual({ changes: theirs, displaced: ours });
  });
});
