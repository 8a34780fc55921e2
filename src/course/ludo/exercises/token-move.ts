import { ts, type Exercise } from "../../exercises/exercise.js";

const withMove = (body: string): string =>
  ts`
    import { requires } from "boardglass/moldable/contracts.js";

    export class Square {
      readonly tokens: Token[] = [];

      enter(token: Token): void {
        this.tokens.push(token);
      }

      leave(token: Token): void {
        requires(this.tokens.includes(token), "the token is on this square");
        this.tokens.splice(this.tokens.indexOf(token), 1);
      }
    }

    export class Token {
      progress = 0;

      constructor(readonly name: string, readonly route: Square[]) {
        route[0].enter(this);
      }

      move(steps: number): void {
        BODY
      }
    }
  `.replace("BODY", body.replaceAll("\n", "\n    "));

/** Two objects that must agree. */
export const tokenMove: Exercise = {
  id: "token-move",
  title: "Move a token",
  topic: "Ludo",
  task: [
    "A token knows its progress along its route, and a square knows the tokens that stand on it. So a move concerns three objects: the token, the square that it leaves, and the square that it enters.",
    "Finish `move`, so that all three agree afterwards. A move beyond the end of the route must break a precondition, and leave everything as it was.",
  ],
  starter: withMove("this.progress += steps;"),
  setUp: ts`
    import { text, views } from "boardglass";
    import { ContractError } from "boardglass/moldable/contracts.js";
    import { Square, Token } from "./answer.js";

    /** Eight squares in a row. As text, an empty one is a dash. */
    class Track {
      readonly squares = Array.from({ length: 8 }, () => new Square());

      toString(): string {
        const names = this.squares.map(({ tokens }) => tokens.map(({ name }) => name).join(""));
        return names.map((name) => name || "-").join("");
      }

      [views]() {
        return [text("Squares", () => this.toString())];
      }
    }
  `,
  examples: [
    {
      title: "A token counts its steps",
      code: ts`
        const track = new Track();
        const token = new Token("A", track.squares);
        token.move(3);
        check("the progress", token.progress, 3);
      `,
    },
    {
      title: "The squares know where it went",
      code: ts`
        const track = new Track();
        new Token("A", track.squares).move(3);
        check("the track", String(track), "---A----");
      `,
    },
    {
      title: "Moves add up, as far as the last square",
      code: ts`
        const track = new Track();
        const token = new Token("A", track.squares);
        token.move(2);
        token.move(5);
        check("the track", String(track), "-------A");
        check("the progress", token.progress, 7);
      `,
    },
    {
      title: "A move off the route is refused, and changes nothing",
      code: ts`
        const track = new Track();
        const token = new Token("A", track.squares);
        token.move(5);
        checkThrows(ContractError, () => token.move(3));
        check("the track", String(track), "-----A--");
        check("the progress", token.progress, 5);
      `,
    },
  ],
  shows: { variable: "track" },
  hints: [
    "The token's square is `this.route[this.progress]`. Before the progress changes, that is the old square. Afterwards, it is the new one.",
    "Do not reach into a square's list. Ask the square: it has `leave` and `enter`, and the token to hand over is `this`.",
    "Put `requires` first. The last square has the index `this.route.length - 1`.",
  ],
  solution: withMove(ts`
    requires(this.progress + steps < this.route.length, "the token stays on its route");
    this.route[this.progress].leave(this);
    this.progress += steps;
    this.route[this.progress].enter(this);
  `),
};
