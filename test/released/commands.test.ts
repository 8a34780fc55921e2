import { describe, expect, test } from "vitest";
import { boardglass } from "../support/cli.js";
import { released, releasedFile } from "./support.js";

const json = (...words) => JSON.parse(boardglass(words).stdout);

describe.each(Object.entries(released("results.json")))("%s", (file, results) => {
  test("replays to the same end", () => {
    expect(json("replay", releasedFile(file), "--json")).toEqual(results.replay);
  });

  test("the same seed gives the same games under its rules", () => {
    const { game, rules } = released(file);
    const call = "simulate --games 200 --seed 3";
    expect(json(...call.split(" "), game, "--rules", rules, "--json")).toMatchObject(results[call]);
  });
});

test("a recording of Java opens", () => {
  const { status, stdout } = boardglass(["trace", releasedFile("90c797c/game.bgrun")]);
  expect(status).toBe(0);
  expect(stdout).toContain("Move[colour=RED, steps=3] 3");
});

test("the choices of a diagram keep their title and their planned class", () => {
  const choices = ["--choices", releasedFile("90c797c/choices.json")];
  const { stdout } = boardglass(["uml", "src/games/ludo", ...choices, "--format", "svg"]);
  expect(stdout).toContain("Kept title");
  expect(stdout).toContain("KeptBlockade");
});

describe("the class model", () => {
  const sources = "test/uml/fixtures/cases/java-packages";

  test("is written as it was", () => {
    expect(json("uml", sources, "--detail", "all", "--format", "json")).toEqual(
      released("model.json"),
    );
  });

  test("is read, and does not differ from its source", () => {
    const against = [
      "--against",
      releasedFile("model.json"),
      "--detail",
      "all",
      "--format",
      "markdown",
    ];
    expect(boardglass(["uml", sources, ...against]).stdout).toContain("No class differs");
  });
});
