import { describe, expect, test } from "vitest";
import { run } from "../support/cli.js";
import { released, releasedFile } from "./support.js";

const json = async (...words) => JSON.parse((await run(words)).stdout);

describe.each(Object.entries(released("results.json")))("%s", (file, results) => {
  test("replays to the same end", async () => {
    expect(await json("replay", releasedFile(file), "--json")).toEqual(results.replay);
  });

  test("the same seed gives the same games under its rules", async () => {
    const { game, rules } = released(file);
    const call = "simulate --games 200 --seed 3";
    expect(await json(...call.split(" "), game, "--rules", rules, "--json")).toMatchObject(
      results[call],
    );
  });
});

test("a recording of Java opens", async () => {
  const { status, stdout } = await run(["trace", releasedFile("90c797c/game.bgrun")]);
  expect(status).toBe(0);
  expect(stdout).toContain("Move[colour=RED, steps=3] 3");
});

test("the choices of a diagram keep their title and their planned class", async () => {
  const choices = ["--choices", releasedFile("90c797c/choices.json")];
  const { stdout } = await run(["uml", "src/games/ludo", ...choices, "--format", "svg"]);
  expect(stdout).toContain("Kept title");
  expect(stdout).toContain("KeptBlockade");
});

describe("the class model", () => {
  const sources = "test/uml/fixtures/cases/java-packages";

  test("is written as it was", async () => {
    expect(await json("uml", sources, "--detail", "all", "--format", "json")).toEqual(
      released("model.json"),
    );
  });

  test("is read, and does not differ from its source", async () => {
    const against = [
      "--against",
      releasedFile("model.json"),
      "--detail",
      "all",
      "--format",
      "markdown",
    ];
    expect((await run(["uml", sources, ...against])).stdout).toContain("No class differs");
  });
});
