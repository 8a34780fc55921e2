import type { Blame, Comparison, Reading, Step } from "../protocol.js";
import { counted } from "../../moldable/label.js";
import { range } from "../../games/definition.js";
import type { Random } from "../../games/random.js";
import { RandomSets } from "../../games/tsuro/card-source.js";
import type { Card } from "../../games/tsuro/card.js";
import { redeal } from "../../games/tsuro/dealing.js";
import { Deck } from "../../games/tsuro/deck.js";
import { Game } from "../../games/tsuro/game.js";
import { HAND_SIZE } from "../../games/tsuro/hand.js";
import { journeysThrough } from "../../games/tsuro/journey.js";
import { judge } from "../../games/tsuro/judge.js";
import { Placement } from "../../games/tsuro/move.js";
import { TURNS } from "../../games/tsuro/port.js";
import { toRecord } from "../../games/tsuro/record.js";
import { Refusal } from "../../games/tsuro/refusal.js";
import type { Rules } from "../../games/tsuro/rules.js";
import type { Spot } from "../../games/tsuro/spot.js";
import { answerOf, contrast, readAnswer, standingOf, type Standing } from "./answer.js";
import { blame, rulesTested, rulesWeaklyTested } from "./blame.js";
import { handLine, layLine, parseLine } from "./lines.js";
import { follows } from "./rule-texts.js";

/** One in so many random lines pays no heed to the rules. */
const CARELESS_ONE_IN = 5;

/** What stays the same throughout a game. */
export interface Match {
  readonly rules: Rules;
  readonly starts: readonly Spot[];
  readonly readings: readonly Reading[];
}

/** A line of Tsuro as our engine plays it. The referee deals, so the game's own hands do not count. */
export class CardStep implements Step {
  /** The game after the line. Nothing is ever played on it. */
  readonly game: Game;
  readonly standing: Standing;
  readonly answer: string;

  constructor(
    readonly line: string,
    private readonly match: Match,
    readonly previous?: CardStep,
    /** The verdict on a `lay` line. */
    readonly verdict?: Placement | Refusal,
    /** What the last `hand` line gave the player to move. */
    readonly hand: readonly Card[] = [],
  ) {
    this.game = gameOf(match, verdict instanceof Placement ? verdict : previous?.lastMove);
    const places = this.game.tokens.map(({ place }) => place);
    const toMove = this.game.toMove ?? this.lastPlayer ?? null;
    const hasNoWinner = toMove || (follows(match.readings, "nobodyWins") && !places.some(Boolean));
    this.standing = { toMove, places, winners: hasNoWinner ? [] : this.game.winners };
    this.answer = answerOf(this.standing);
  }

  get story(): string {
    const { verdict, previous, hand, game } = this;
    if (!previous) return `a new game for ${game.names.length}`;
    if (!verdict) return `${this.standing.toMove} holds ${counted(hand.length, "card")}`;
    if (verdict instanceof Refusal) return verdict.outcome;
    return [`${verdict.player} lays a card`, ...verdict.journeys].join("; ");
  }

  get rules(): readonly string[] {
    return rulesTested(this);
  }

  get weaklyTested(): readonly string[] {
    return rulesWeaklyTested(this);
  }

  get isForbidden(): boolean {
    return this.verdict instanceof Refusal;
  }

  get isOver(): boolean {
    return this.standing.toMove === null;
  }

  next(line: string): CardStep | undefined {
    const { match, hand } = this;
    const parsed = parseLine(line);
    if (parsed.verb === "new") return undefined;
    if (parsed.verb === "hand") {
      const shapes = cardsLeft(this.game).map(({ shape }) => shape);
      const canDeal = !this.isOver && parsed.cards.every(({ shape }) => shapes.includes(shape));
      return canDeal ? new CardStep(line, match, this, undefined, parsed.cards) : undefined;
    }
    if (this.awaitsHand) return undefined;
    const verdict = this.judge(parsed.card, parsed.row, parsed.col);
    return new CardStep(line, match, this, verdict, verdict instanceof Refusal ? hand : []);
  }

  randomLine(random: Random): string {
    const { game, hand } = this;
    if (this.awaitsHand) return handLine(random.shuffled(cardsLeft(game)).slice(0, HAND_SIZE));
    const anyCard = random.pick(Deck.standard.cards);
    const cards = hand.length > 0 ? hand : [anyCard];
    const turned = (card: Card): Card => card.rotated(random.pick(TURNS));
    const faced = game.tokens.flatMap(({ cell }) => cell ?? []);
    const own = game.tokens.find(({ name }) => name === this.standing.toMove)?.cell;

    if (this.isOver || random.below(CARELESS_ONE_IN) === 0) {
      const lines = range(1, game.rules.size + 1);
      const anywhere = { row: random.pick(lines), col: random.pick(lines) };
      const { row, col } = random.pick([anywhere, anywhere, own ?? anywhere]);
      return layLine(row, col, turned(random.pick([...cards, anyCard])));
    }
    const cells =
      own && game.rules.laysInFront ? [own] : random.pick([faced, game.grid.emptyCells]);
    const { row, col } = random.pick(cells);
    return layLine(row, col, turned(random.pick(cards)));
  }

  read(words: readonly string[]): string {
    return readAnswer(words, this.game.names.length);
  }

  blame(answer: string): Blame {
    return blame(this, standingOf(answer));
  }

  compare(answer: string): Comparison {
    const centre = this.verdict ?? (this.match.starts[0] as Spot);
    return contrast(this.game.grid, centre, this.standing, standingOf(answer));
  }

  /** The player to move holds the card of the line, so that it can be tried in the notebook. */
  record(): object {
    const { hand, lastMove } = this.previous ?? this;
    // Our game takes no card once it is over, as another reading does.
    const isExtra = lastMove?.before.toGame().isOver;
    const game = gameOf(this.match, isExtra ? (lastMove.before.lastMove as Placement) : lastMove);
    const card = this.verdict?.card;
    const held = game.rules.hasPile || !card ? hand : [card.rotated(-card.turns)];
    const hands = new Map(game.toMove && held.length > 0 ? [[game.toMove, held]] : []);
    return toRecord(redeal(game, { hands }));
  }

  preview(): object | undefined {
    if (!this.verdict?.card) return undefined;
    const { card, row = 1, col = 1 } = this.verdict;
    const hand = this.match.rules.hasPile ? (this.previous?.hand ?? []) : [card];
    const chosen = Math.max(
      0,
      hand.findIndex(({ code }) => code === card.code),
    );
    const turns = hand.map((_, index) => (index === chosen ? card.turns : 0));
    // A line may name a cell off the grid, which the table cannot show.
    return { turns, chosen, row: Math.max(1, row), col: Math.max(1, col) };
  }

  private get lastMove(): Placement | undefined {
    return this.game.lastMove as Placement | undefined;
  }

  private get awaitsHand(): boolean {
    return this.game.rules.hasPile && this.hand.length === 0 && !this.isOver;
  }

  /** The only player left, if another reading gives that player one more turn. */
  private get lastPlayer(): string | undefined {
    const { game, lastMove, match } = this;
    const reading = match.readings.find(({ rule }) => rule === "end");
    const [left] = game.players.filter(({ isOut }) => !isOut);
    if (!reading || !left || lastMove?.before.toGame().isOver) return undefined;
    return reading.name === "oneMoreTurn" || lastMove?.player !== left.name ? left.name : undefined;
  }

  private judge(card: Card, row: number, col: number): Placement | Refusal {
    const game = gameOf(this.match, this.lastMove, this.game.rules.hasPile ? this.hand : [card]);
    const { toMove } = this.standing;
    if (!toMove || !game.isOver) return judge(game, card, row, col);
    // This is the extra turn of another reading, of which our judge would hear nothing.
    const [before, cell] = [game.position(), game.grid.cellAt(row, col)];
    if (!cell || cell.card)
      return new Refusal(before, cell ? "emptyCell" : "onGrid", row, col, card);
    if (game.rules.laysInFront && cell !== game.tokenNamed(toMove).cell)
      return new Refusal(before, "inFront", row, col, card);
    return new Placement(before, toMove, card, row, col, journeysThrough(cell, card));
  }
}

/** The game after a move, in which everyone holds the same cards, as long as the pile has any. */
function gameOf({ rules, starts }: Match, lastMove?: Placement, cards?: readonly Card[]): Game {
  const { cards: deck } = Deck.standard;
  const isPileEmpty = rules.hasPile && lastMove?.number === deck.length;
  const hands = starts.map(() => (isPileEmpty ? [] : (cards ?? deck.slice(0, 1))));
  return new Game(rules, 1, { starts, source: new RandomSets(), hands, lastMove });
}

function cardsLeft({ grid }: Game): Card[] {
  return Deck.standard.without(grid.cards);
}
