import { GAMES, gameNamed } from "../../../games/catalogue.js";
import { html, type TemplateResult } from "lit-html";
import { emptyGameOf, OWN_BOT, type LabPlan } from "../plan.js";
import { LARGEST_SEED } from "../../../games/random.js";
import { named, playerCountIn, type AnyGameDefinition } from "../../../games/definition.js";
import { labOf, type LabDefinition } from "../definition.js";
import type { AnyGame } from "../../../games/playable.js";
import { menu } from "../../../games/ui/menu.js";
import type { Experiment } from "./experiment.js";

const NUMBERS_OF_GAMES = [20, 100, 500, 2000, 10_000, 50_000, 200_000];

/** What the reader can choose in a plan. */
export interface FormOptions {
  /** The rules and bots that a game begins with, when it is chosen. */
  lineUpOf(lab: LabDefinition<AnyGame>, usual: AnyGame): Pick<LabPlan, "rules" | "bots">;
  /** How many games are played at first. */
  readonly games: number;
  /** Whether all seats have the same bot, so that only the seats differ. */
  readonly hasOneBot?: boolean;
}

/** What a plan begins with for the game at an index of the catalogue. */
export function firstPlan(index: number, { games, lineUpOf }: FormOptions): Omit<LabPlan, "seed"> {
  const definition = GAMES[index] as AnyGameDefinition;
  return { game: definition.name, games, ...lineUpOf(labOf(definition), definition.starter()(0)) };
}

/** The fields of an experiment's plan. */
export function planTemplate(experiment: Experiment, options: FormOptions): TemplateResult {
  const plan = experiment.plan.value;
  const change = (changes: Partial<LabPlan>): void => experiment.change(changes);
  const { title, presets } = gameNamed(plan.game);
  const titles = GAMES.map((each) => each.title);
  const chooseGame = (chosen: string): void => change(firstPlan(titles.indexOf(chosen), options));
  const ruleSets = presets.map(({ name }) => name);
  const preset = named("rule set", presets, emptyGameOf(plan).rules.name);
  const seatSoMany = (length: number): string[] =>
    Array.from({ length }, (_, seat) => plan.bots[seat] ?? (plan.bots.at(-1) as string));
  const chooseRules = (rules: string): void => {
    const players = playerCountIn(named("rule set", presets, rules), plan.bots.length);
    change({ rules, bots: seatSoMany(players) });
  };
  const setSeed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.validity.valid) change({ seed: input.valueAsNumber });
  };
  return html`<div class="lab-fields">
      ${menu("Game", titles, title, chooseGame)}
      ${menu("Rules", ruleSets, preset.name, chooseRules)}
      ${menu("Players", preset.playerCounts, plan.bots.length, (count) => change({ bots: seatSoMany(count) }))}
      ${menu("Games", NUMBERS_OF_GAMES, plan.games, (games) => change({ games }))}
      <label>
        Seed
        <input
          type="number"
          required
          min="0"
          max=${LARGEST_SEED}
          value=${plan.seed}
          @input=${setSeed}
        />
      </label>
    </div>
    <div class="lab-fields">
      ${options.hasOneBot ? oneBotTemplate(experiment) : seatsTemplate(experiment)}
    </div>`;
}

function oneBotTemplate(experiment: Experiment): TemplateResult {
  const plan = experiment.plan.value;
  return menu("Bot at every seat", botsFor(plan), plan.bots[0], (bot) =>
    experiment.change({ bots: plan.bots.map(() => bot) }),
  );
}

function seatsTemplate(experiment: Experiment): TemplateResult {
  const plan = experiment.plan.value;
  const seats = emptyGameOf(plan).names.map((name, seat) =>
    menu(`Seat ${name}`, botsFor(plan), plan.bots[seat], (bot) =>
      experiment.change({ bots: plan.bots.with(seat, bot) }),
    ),
  );
  const toggle = (): void => experiment.change({ rotates: !plan.rotates });
  return html`${seats}
    <label class="lab-tick">
      <input type="checkbox" .checked=${plan.rotates} @change=${toggle} />
      Change seats after each game
    </label>`;
}

function botsFor(plan: LabPlan): string[] {
  const ours = gameNamed(plan.game).bots.map(({ name }) => name);
  return plan.code === undefined ? ours : [OWN_BOT, ...ours];
}
