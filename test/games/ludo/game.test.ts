import { describe, expect, test } from "vitest";
import { Die } from "../../../src/games/ludo/die.js";
import { position } from "../../../src/games/ludo/examples/support/positions.js";
import { Game, Position } from "../../../src/games/ludo/game.js";
import { Move } from "../../../src/games/ludo/move.js";
import { classic, course } from "../../../src/games/ludo/rules.js";

describe("the order of play", () => {
  test("goes clockwise, and comes round again", () => {
    const game = new Game(course({ players: 3 }));
    const movers = [1, 2, 3, 4].map((roll) => game.attempt(roll).seat);
    expect(movers).toEqual(["A", "B", "C", "A"]);
  });

  test("stays with a player who has played a six", () => {
    const game = new Game();
    game.attempt(6, 1);
    expect(game.toMove).toBe("A");
  });

  test("skips a player who has finished", () => {
    const game = position(classic({ players: 3 }), { B: [40, 41, 42, 43] });
    game.attempt(1);
    expect(game.toMove).toBe("C");
  });

  test("ends when the winner is known", () => {
    const game = position(course(), { A: [39, 41] });
    game.attempt(1, 1);
    expect([game.toMove, game.winners]).toEqual([null, ["A"]]);
    expect(game.attempt(6, 1).rule).toBe("gameOver");
  });
});

describe("a roll", () => {
  test("must be played before the next", () => {
    const game = new Game();
    game.roll();
    expect(() => game.roll()).toThrow("the last roll has been played");
  });

  test("must be played before another is attempted", () => {
    const game = new Game();
    game.roll(2);
    expect(() => game.attempt(6, 1)).toThrow("the last roll has been played");
    expect([game.moveCount, game.turn.roll]).toEqual([0, 2]);
  });

  test("allows no move that the judge did not make", () => {
    const game = position(course(), { A: [3] });
    const [{ before, advance }] = game.roll(2).choices;
    for (const forged of [
      new Move(before, 2, { ...advance, to: 40 }),
      new Move(before, 6, advance),
      new Move(before, 2),
      new Move(before.withToMove("B"), 2, advance),
      new Move(new Position(before.rules, before.seed, before.progress, "A", ["B"]), 2, advance),
    ]) {
      expect(() => game.play(forged)).toThrow("the move is a choice of this turn");
    }
  });

  test("comes from a die with the game's seed", () => {
    const [game, die] = [new Game(course(), 5), new Die(5)];
    while (game.moveCount < 20) {
      game.play(game.beginTurn()[0]);
      expect(game.lastMove.roll).toBe(die.roll());
    }
  });

  test("is the same again after it was taken back", () => {
    const game = new Game(course(), 5);
    const { roll } = game.roll();
    game.cancelTurn();
    expect(game.roll().roll).toBe(roll);
  });

  test("is the same however often the die was rolled by hand before", () => {
    const [game, untouched] = [new Game(), new Game()];
    while (game.moveCount < 20) {
      game.die.roll();
      for (const each of [game, untouched]) each.play(each.beginTurn()[0]);
      expect(game.lastMove.roll).toBe(untouched.lastMove.roll);
    }
  });

  test("stays when a token is moved by hand, and its choices follow the board", () => {
    const game = position(course(), { A: [3] });
    const [outdated] = game.roll(2).choices;
    game.tokenNamed("A").placeAt(10);
    expect(game.turn.choices.map((move) => move.outcome)).toEqual(["A goes to square 12"]);
    expect(() => game.play(outdated)).toThrow("the move is a choice of this turn");
    game.play(game.turn.choices[0]);
    expect(game.tokenNamed("A").progress).toBe(12);
  });

  test("is not changed by asking for it", () => {
    const game = position(course(), { A: [3] });
    const turn = game.roll(2);
    game.tokenNamed("A").placeAt(10);
    expect(game.turn).not.toBe(turn);
    game.tokenNamed("A").placeAt(3);
    expect(game.turn).toBe(turn);
  });
});

describe("a position", () => {
  test("stays as it is while the game goes on", () => {
    const game = new Game();
    const opening = game.position();
    game.attempt(6, 1);
    expect(opening.shows(game.tokens)).toBe(false);
    expect(opening.shows(new Game().tokens)).toBe(true);
  });

  test("makes a game of its moment, with the moves that led there", () => {
    const game = new Game();
    const move = game.attempt(6, 1);
    const copy = game.position().toGame();
    expect(copy.tokenNamed("A").progress).toBe(0);
    expect(copy.lastMove).toBe(move);
    expect(copy.die.face).toBe(6);
  });
});

test("a game refuses the position of a game with other tokens, and stays as it is", () => {
  const game = position(course(), { A: [3] });
  const other = new Game(classic()).position();
  expect(() => game.restore(other)).toThrow("the position has this game's tokens");
  expect(game.tokenNamed("A").progress).toBe(3);
});
