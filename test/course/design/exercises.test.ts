import { expect, test } from "vitest";
import { checkingProgram } from "../../../src/course/exercises/programs.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { libraryFromSource } from "../../../src/debugger/node/library.js";
import { shareWork } from "../../../src/course/ludo/exercises/share-work.js";
import { stackCards } from "../../../src/course/tsuro/exercises/stack-cards.js";

const library = libraryFromSource();

/** The titles of the examples that an answer fails, each with its failure. */
const failuresOf = (exercise, answer) =>
  new JavaScriptSession(checkingProgram(exercise, answer, library))
    .data()
    .flatMap(({ failure }, index) =>
      failure ? `${exercise.examples[index].title}: ${failure}` : [],
    );

/** Unlike the solution, it counts the cards that it has dealt. */
const COUNTING = `export class Stacked {
  constructor(private top, private rest, private next = 0) {}
  deal(players, random) {
    for (const player of players) {
      if (player.isOut) continue;
      while (!player.hand.isFull && this.next < this.top.length) player.hand.add(this.top[this.next++]);
    }
    this.rest.deal(players, random);
  }
  copy() { return new Stacked(this.top, this.rest.copy(), this.next); }
}`;

test("a stack may count its cards", () => {
  expect(failuresOf(stackCards, COUNTING)).toEqual([]);
});

test.each([
  ["begins anew at each deal", "random) {", "random) { this.next = 0;", "The next deal"],
  [
    "asks the rest too seldom",
    "this.rest.deal",
    "if (!this.top[this.next]) this.rest.deal",
    "The rest deals",
  ],
  ["is copied as it was at first", ", this.next);", ");", "A copy deals"],
])("a stack that %s fails", (_, right, wrong, example) => {
  expect(failuresOf(stackCards, COUNTING.replace(right, wrong))[0]).toContain(example);
});

test("a player who does the token's work is told so", () => {
  const answer = shareWork.solution.replace(
    "token.isInGoal()",
    "token.progress >= token.goalBegins",
  );
  expect(failuresOf(shareWork, answer)).toEqual([expect.stringContaining("Ask the token instead")]);
});
