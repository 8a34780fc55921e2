import { describe, expect, test } from "vitest";
import { Board } from "../../../src/games/ludo/board.js";
import { Player } from "../../../src/games/ludo/player.js";
import { classic, course } from "../../../src/games/ludo/rules.js";
import { Square, StartSquare } from "../../../src/games/ludo/square.js";
import { toText } from "../../../src/text.js";

const board = new Board(classic());
const [first, second] = new Player(board, "A").tokens;
const [rival] = new Player(board, "B").tokens;

describe("a plain square", () => {
  test("is empty at first", () => {
    expect(new Square(0).occupants).toEqual([]);
  });

  test("holds a token from when it enters until it leaves", () => {
    const square = new Square(0);
    square.enter(first);
    expect(square.occupants).toEqual([first]);
    square.leave(first);
    expect(square.occupants).toEqual([]);
  });

  test("knows whose token it holds", () => {
    const square = new Square(0);
    square.enter(first);
    expect(square.holdsTokenOf(first.player)).toBe(true);
    expect(square.holdsTokenOf(rival.player)).toBe(false);
  });

  test("refuses a second token, and keeps the first", () => {
    const square = new Square(0);
    square.enter(first);
    expect(() => square.enter(rival)).toThrow("the square has room for the token");
    expect(square.occupants).toEqual([first]);
  });

  test("refuses the same token twice", () => {
    const square = new Square(0);
    square.enter(first);
    expect(() => square.enter(first)).toThrow("the token is not on this square yet");
  });

  test("cannot be left by a token that is not there", () => {
    expect(() => new Square(0).leave(first)).toThrow("the token is on this square");
  });

  test("lets a subclass say that it is safe", () => {
    class Shelter extends Square {
      get isSafe() {
        return true;
      }
    }
    const square = new Shelter(0);
    square.enter(first);
    expect(square.hasRoomFor(rival)).toBe(true);
  });

  test("shows itself without a board", () => {
    expect(toText(new Square(0), "Place")).toBe("-");
  });
});

describe("a start square", () => {
  test("is safe if the rules say so", () => {
    expect(new Board(classic()).ring[0].isSafe).toBe(true);
    expect(new Board(course()).ring[0].isSafe).toBe(false);
  });

  test("if safe, is shared by rivals but not by one player's tokens", () => {
    const square = new StartSquare(0, "A", true);
    square.enter(first);
    expect(square.hasRoomFor(rival)).toBe(true);
    expect(square.hasRoomFor(second)).toBe(false);
  });
});

describe("a goal square", () => {
  test("lies inwards from the last square of its seat's lap", () => {
    expect(board.routeOf("A").squareAt(40).location).toEqual({ ringIndex: 39, depth: 1 });
    expect(board.routeOf("B").squareAt(41).location).toEqual({ ringIndex: 9, depth: 2 });
  });
});
