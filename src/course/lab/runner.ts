import { gameNamed } from "../../games/catalogue.js";
import type { Bot } from "../../games/bot.js";
import { labOf, type LabDefinition } from "./definition.js";
import type { AnyGame } from "../../games/playable.js";
import { tournamentOf, type AnyTournament } from "../../games/simulation/plan.js";
import { Tally } from "../../games/simulation/tally.js";
import { ownBot } from "./own-bot.js";
import { OWN_BOT, type LabPlan } from "./plan.js";
import type { Batch, SampleGame, Fact } from "./results.js";

const MILLISECONDS_A_BATCH = 200;

/** Batches grow with the tournament, so that its early history is known in detail. */
const GROWTH = 0.25;

/** How many games are kept for each fact. Lengths are many, and share their bars, so one will do. */
const SAMPLES_A_FACT = 5;

/** Plays the games of a plan, and takes the notes that the lab's charts need. */
export class TournamentRunner {
  private readonly lab: LabDefinition<AnyGame>;
  private readonly tournament: AnyTournament;
  private readonly timesKept = new Map<Fact, number>();
  private played = 0;

  /** `pulse` is called before every decision, as a sign of life. */
  constructor(
    private readonly plan: LabPlan,
    pulse: () => void = () => undefined,
  ) {
    const definition = gameNamed(plan.game);
    this.lab = labOf(definition);
    const own = plan.bots.includes(OWN_BOT) ? [ownBot(plan.code ?? "", this.lab)] : [];
    const pulsing = (bot: Bot<AnyGame, unknown>): typeof bot => ({
      ...bot,
      scores: (...asked) => (pulse(), bot.scores(...asked)),
    });
    this.tournament = tournamentOf(plan, [...definition.bots, ...own].map(pulsing));
  }

  /** Plays all the games, and hands over the results as they come. */
  *batches(): Generator<Batch> {
    while (this.played < this.plan.games) yield this.playBatch();
  }

  /** The game that is being played, as far as it has come, ready to be opened. */
  sampleOf(game: AnyGame, facts: SampleGame["facts"] = new Map()): SampleGame {
    const { played: number, tournament } = this;
    const entrants = tournament.seats.map((seat) => tournament.entrantAt(seat, number));
    return { number, record: this.tournament.definition.toRecord(game), entrants, facts };
  }

  private playBatch(): Batch {
    const counts = new Tally(this.plan.bots.length);
    const losses = new Map<string, number>();
    const samples: SampleGame[] = [];
    const takeNotes = (game: AnyGame): void => {
      const facts = this.outcomeOf(game);
      for (const { place, move } of this.lab.heatMap?.lossesIn(game) ?? []) {
        losses.set(place, (losses.get(place) ?? 0) + 1);
        facts.set(`loss on ${place}`, game.moveCount - move);
      }
      for (const fact of facts.keys()) if (!this.claim(fact)) facts.delete(fact);
      if (facts.size > 0) samples.push(this.sampleOf(game, facts));
    };

    const last = Math.min(this.plan.games, this.played * (1 + GROWTH));
    const deadline = performance.now() + MILLISECONDS_A_BATCH;
    do this.tournament.run(1, this.played, counts, takeNotes);
    while (++this.played < last && performance.now() < deadline);
    return { counts, losses, samples };
  }

  private outcomeOf(game: AnyGame): Map<Fact, number> {
    const facts = new Map<Fact, number>([[`${this.tournament.definition.lengthOf(game)} long`, 0]]);
    for (const seat of game.winners) {
      facts.set(`seat ${game.names.indexOf(seat)} wins`, 0);
      facts.set(`bot ${this.tournament.entrantAt(seat, this.played)} wins`, 0);
    }
    return facts;
  }

  /** Tells whether one more game is wanted for a fact, and counts it. */
  private claim(fact: Fact): boolean {
    const times = (this.timesKept.get(fact) ?? 0) + 1;
    this.timesKept.set(fact, times);
    return times <= (fact.endsWith(" long") ? 1 : SAMPLES_A_FACT);
  }
}
