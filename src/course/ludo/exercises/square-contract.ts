import { ts, type Exercise } from "../../exercises/exercise.js";

/** Preconditions. */
export const squareContract: Exercise = {
  id: "square-contract",
  title: "Give a square its contract",
  topic: "Ludo",
  task: [
    "This square holds at most one token, but it believes whatever it is told. A second token silently replaces the first, and the mistake comes to light many moves later.",
    "Add a precondition to each method, so that a wrong call fails at once and changes nothing. `requires(condition, rule)` throws an error that quotes the rule if the condition is false.",
    ["A token may enter only an empty square.", "Only the token that stands here may leave."],
  ],
  starter: ts`
    import { requires } from "boardglass/moldable/contracts.js";

    export class Square {
      occupant: string | undefined = undefined;

      enter(token: string): void {
        this.occupant = token;
      }

      leave(token: string): void {
        this.occupant = undefined;
      }
    }
  `,
  setUp: ts`
    import { ContractError } from "boardglass/moldable/contracts.js";
    import { Square } from "./answer.js";
  `,
  examples: [
    {
      title: "A token comes and goes",
      code: ts`
        const square = new Square();
        square.enter("A");
        check("the occupant", square.occupant, "A");
        square.leave("A");
        check("the occupant afterwards", square.occupant, undefined);
      `,
    },
    {
      title: "A second token is refused, and the first stays",
      code: ts`
        const square = new Square();
        square.enter("A");
        checkThrows(ContractError, () => square.enter("B"));
        check("the occupant", square.occupant, "A");
      `,
    },
    {
      title: "Nobody leaves an empty square",
      code: ts`
        const square = new Square();
        checkThrows(ContractError, () => square.leave("A"));
      `,
    },
    {
      title: "One token cannot leave in place of another",
      code: ts`
        const square = new Square();
        square.enter("A");
        checkThrows(ContractError, () => square.leave("B"));
        check("the occupant", square.occupant, "A");
      `,
    },
  ],
  shows: { variable: "square" },
  hints: [
    "A precondition goes on the first line of its method, before anything has changed.",
    'State what must be true, not what is wrong: `requires(this.occupant === undefined, "the square is empty")`.',
    "In `leave`, it is not enough that somebody is here. Compare `this.occupant` with `token`.",
  ],
  solution: ts`
    import { requires } from "boardglass/moldable/contracts.js";

    export class Square {
      occupant: string | undefined = undefined;

      enter(token: string): void {
        requires(this.occupant === undefined, "the square is empty");
        this.occupant = token;
      }

      leave(token: string): void {
        requires(this.occupant === token, "the token stands on this square");
        this.occupant = undefined;
      }
    }
  `,
};
