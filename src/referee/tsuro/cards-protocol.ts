// Only turning a card, in the line `turn TURNS CARD`. It needs no grid and no game.
import type { Blame, Comparison, Protocol, Step } from "../protocol.js";
import { InputError } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import type { Random } from "../../games/random.js";
import { Card } from "../../games/tsuro/card.js";
import { Deck } from "../../games/tsuro/deck.js";
import { TURNS } from "../../games/tsuro/port.js";
import { renderCard } from "../../games/tsuro/text-card.js";
import { COMMON } from "./rule-texts.js";

/** By the number of turns, up to two. Each builds on those before it. */
const RULES = {
  card: "a card that is not turned joins the ports that it was made with",
  rotation: COMMON.rotation,
  severalTurns: "two or three quarter turns are one quarter turn after another",
};

/** The protocol of turning cards. */
export const cardsProtocol: Protocol = {
  title: "Tsuro, turning a card",
  rules: RULES,
  unavoidable: [],
  readings: [],
  beyond: ["the grid, which needs --level paths, and the rules of play, which need --level game"],
  begin: (line) => new TurnStep(line),
  randomBeginning: randomTurn,
  situations: () =>
    TURNS.flatMap((turns) => Deck.standard.cards.map(({ code }) => [`turn ${turns} ${code}`])),
  simpler: () => [],
};

/** Any of the 105 ways to join the ports, and not only the 35 that stand for the cards. */
export function randomCard(random: Random): Card {
  return new Card(random.pick(Deck.standard.cards).rotated(random.pick(TURNS)).paths);
}

function randomTurn(random: Random): string {
  return `turn ${random.pick(TURNS)} ${randomCard(random).code}`;
}

/** Each line is a game of its own. */
class TurnStep implements Step {
  readonly isForbidden = false;
  readonly isOver = false;
  readonly answer: string;
  private readonly turns: number;

  constructor(readonly line: string) {
    const [, turns, ...pairs] = line.split(" ");
    this.turns = Number(turns);
    this.answer = new Card(Card.parse(pairs.join(" ")).rotated(this.turns).paths).code;
  }

  get story(): string {
    return `the card gets ${counted(this.turns, "quarter turn")} clockwise`;
  }

  get rules(): string[] {
    return this.blame().suspects.slice(0, 1);
  }

  next(): undefined {
    return undefined;
  }

  randomLine(random: Random): string {
    return randomTurn(random);
  }

  /**
   * The pairs may come in any order, and each also once from either end. Pairs that make no card
   * are a wrong answer, but an answer.
   */
  read(words: readonly string[]): string {
    if (words.length === 0 || words.length > 8 || words.some((word) => !/^\d\d$/.test(word))) {
      throw new InputError(`it must be four pairs of ports, as in "18 26 35 47"`);
    }
    return [...new Set(words.map((word) => [...word].sort().join("")))].sort().join(" ");
  }

  blame(): Blame {
    return {
      suspects: Object.keys(RULES)
        .slice(0, this.turns + 1)
        .reverse(),
    };
  }

  compare(answer: string): Comparison {
    const beyond = (pairs: string, others: string): string[] =>
      pairs.split(" ").filter((pair) => !others.includes(pair));
    return {
      details: [
        ...beyond(this.answer, answer).map(
          ([one, other]) => `Port ${one} should lead to ${other}.`,
        ),
        ...beyond(answer, this.answer).map(
          ([one, other]) => `Port ${one} should not lead to ${other}.`,
        ),
      ],
      boards: { expected: pictureOf(this.answer), actual: pictureOf(answer) },
    };
  }
}

function pictureOf(code: string): string {
  const isCard = [...code].sort().join("").trim() === "12345678";
  return isCard ? renderCard(Card.parse(code)).join("\n") : "(not a card)";
}
