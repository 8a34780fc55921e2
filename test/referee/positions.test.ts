import { expect, test } from "vitest";
import { drawPosition } from "../../src/referee/positions.js";

const namesIn = (text) => drawPosition(text).marks.flatMap(({ name }) => name ?? []);

test("a position of Ludo is drawn even if it is impossible", () => {
  const tokens = namesIn("B 3 3 - 50 - - - -\r\n").filter((name) => name.startsWith("Token"));
  expect(tokens).toHaveLength(8);
  expect(tokens[0].split(", ")[1]).toBe(tokens[1].split(", ")[1]);
  expect(tokens[3]).toContain("at 50, which is off its route");
  expect(JSON.stringify(drawPosition("A - - - -"))).not.toContain('"opens"');
});

test("the rules follow from the number of tokens, unless they are named", () => {
  expect(namesIn(`A${" -".repeat(16)}`).join()).toContain("D4");
  expect(namesIn(`--rules classic\nA${" -".repeat(8)}`).join()).toContain("C4");
});

test("a position of Tsuro has its cards", () => {
  const [bare, laid] = ["", "lay 1 1 0 18 26 35 47\n"].map((it) => `${it}A 1,2,7 3,2,6`);
  expect(namesIn(laid)).toContain("Token A, at row 1, column 2, port 7");
  expect(drawPosition(laid).text).not.toBe(drawPosition(bare).text);
  expect(drawPosition("A 5,1,7 -").width).toBeGreaterThan(drawPosition(bare).width);
});

test("other texts are left alone, and a position that is amiss is refused", () => {
  for (const text of ["", "A 1", "score\nA 1 2 3 4", "A wins"])
    expect(drawPosition(text)).toBeUndefined();
  expect(() => drawPosition("A 1 2 3 4 5")).toThrow("it has 5 tokens, but each player has 2");
  expect(() => drawPosition("lay 1 1 0 11 26 35 47\nA 1,2,7 -")).toThrow("has port 1 twice");
});

test("a position names another board with the referee's flags", () => {
  const { text } = drawPosition("--ring 52 --goal 4\n--tokens 4\nA 55 - - - 0 - - -");
  expect(text.split("\n")[7]).toBe("-$$$A#####$$$$-");
  expect(text).not.toContain("Off the route");
});
