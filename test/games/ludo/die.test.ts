import { expect, test } from "vitest";
import { Die, FACES, isFace } from "../../../src/games/ludo/die.js";

const rollsOf = (die, length) => Array.from({ length }, () => die.roll());

test("a die shows no face before its first roll", () => {
  expect(new Die(1).face).toBeUndefined();
});

test("a die shows what it rolled last", () => {
  const die = new Die(1);
  const rolls = rollsOf(die, 3);
  expect(die.face).toBe(rolls[2]);
});

test("each face comes up about as often as the others", () => {
  const rolls = rollsOf(new Die(1), 6000);
  for (const face of FACES) {
    const times = rolls.filter((roll) => roll === face).length;
    expect(times).toBeGreaterThan(900);
    expect(times).toBeLessThan(1100);
  }
});

test("the seed decides the rolls", () => {
  expect(rollsOf(new Die(7), 20)).toEqual(rollsOf(new Die(7), 20));
  expect(rollsOf(new Die(7), 20)).not.toEqual(rollsOf(new Die(8), 20));
});

test("a die that is turned back repeats its rolls from there", () => {
  const die = new Die(1);
  const rolls = rollsOf(die, 10);
  die.turnTo(rolls[3], 4);
  expect(rollsOf(die, 6)).toEqual(rolls.slice(4));
});

test("only the whole numbers from 1 to 6 are faces", () => {
  expect([0, 1, 2.5, 6, 7].filter(isFace)).toEqual([1, 6]);
});
