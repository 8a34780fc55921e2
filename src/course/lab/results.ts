import { gameNamed } from "../../games/catalogue.js";
import { labOf, type LabDefinition } from "./definition.js";
import type { AnyGame } from "../../games/playable.js";
import { Tally, type Counts } from "../../games/simulation/tally.js";
import type { LabPlan } from "./plan.js";

/** Something that can be said of a game, and that a mark in a chart counts. */
export type Fact =
  `bot ${number} wins` | `seat ${number} wins` | `${number} long` | `loss on ${string}`;

/** A game that is kept whole, so that it can be opened. */
export interface SampleGame {
  /** Its place in the tournament, counted from 0. */
  readonly number: number;
  readonly record: object;
  /** The index of the bot at each seat. */
  readonly entrants: readonly number[];
  /** What it is kept for, and how many moves before its end each of these facts can be seen. */
  readonly facts: ReadonlyMap<Fact, number>;
}

/** What some games, played in one go, add to the results. */
export interface Batch {
  readonly counts: Counts;
  /** How many tokens were lost at each place. */
  readonly losses: ReadonlyMap<string, number>;
  readonly samples: readonly SampleGame[];
}

/** A sample game, and the moment at which it is to be shown. */
export interface SampleMoment {
  readonly sample: SampleGame;
  readonly movesBeforeEnd: number;
}

/** All that is known so far about the games of one plan. */
export class Results {
  readonly tally: Tally;
  readonly lab: LabDefinition<AnyGame>;
  /** How many tokens were lost at each place. */
  readonly losses = new Map<string, number>();
  /** How the seats stood after each batch. */
  readonly history: { readonly games: number; readonly seatWins: readonly number[] }[] = [];
  private readonly samples: SampleGame[] = [];

  constructor(readonly plan: LabPlan) {
    this.tally = new Tally(plan.bots.length);
    this.lab = labOf(gameNamed(plan.game));
  }

  get isComplete(): boolean {
    return this.tally.games === this.plan.games;
  }

  add({ counts, losses, samples }: Batch): void {
    this.tally.add(counts);
    for (const [place, count] of losses) {
      this.losses.set(place, (this.losses.get(place) ?? 0) + count);
    }
    this.samples.push(...samples);
    this.history.push({ games: this.tally.games, seatWins: [...this.tally.seatWins] });
  }

  /** The kept games of which one of some facts is true. There is one if any such game was played. */
  behind(facts: readonly Fact[]): SampleMoment[] {
    return this.samples.flatMap((sample) => {
      const fact = facts.find((each) => sample.facts.has(each));
      return fact ? { sample, movesBeforeEnd: sample.facts.get(fact) ?? 0 } : [];
    });
  }
}
