// Plays one tournament, away from the page. To cancel it, the page ends this worker.
import { InputError } from "../../../input/input-error.js";
import { loadTypeScript } from "../../../input/typescript.js";
import { connectToPage } from "../../../ui/worker.js";
import { BotError } from "../own-bot.js";
import { OWN_BOT, type LabPlan } from "../plan.js";
import type { Batch, SampleGame } from "../results.js";
import { TournamentRunner } from "../runner.js";

/** Why a tournament ended early, and the position in which that happened, if there is one. */
export interface Failure {
  readonly message: string;
  readonly sample?: SampleGame;
}

/** What the worker offers the page. */
export interface LabWorker {
  run(plan: LabPlan): Promise<Failure | undefined>;
}

/** What the page offers the worker. */
export interface LabPage {
  collect(batch: Batch): void;
  /** A sign of life. */
  pulse(): void;
}

const MILLISECONDS_BETWEEN_PULSES = 250;

const page = connectToPage<LabPage>({ run });
let lastPulse = -Infinity;

function pulse(): void {
  if (performance.now() - lastPulse < MILLISECONDS_BETWEEN_PULSES) return;
  lastPulse = performance.now();
  void page.pulse.asEvent();
}

async function run(plan: LabPlan): Promise<Failure | undefined> {
  let runner: TournamentRunner | undefined;
  try {
    if (plan.bots.includes(OWN_BOT)) await loadTypeScript();
    pulse();
    runner = new TournamentRunner(plan, pulse);
    for (const batch of runner.batches()) void page.collect.asEvent(batch);
    return undefined;
  } catch (error) {
    const who = error instanceof InputError ? "Your bot cannot play" : "The tournament failed";
    const game = error instanceof BotError ? error.game : undefined;
    return {
      message: `${who}: ${(error as Error).message}.`,
      sample: game && runner?.sampleOf(game),
    };
  }
}
