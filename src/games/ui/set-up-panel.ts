import { html, nothing, type TemplateResult } from "lit-html";
import { named, playerCountIn, type Variant } from "../definition.js";
import { LARGEST_SEED } from "../random.js";
import { HUMAN, Seating } from "../seating.js";
import type { LiveTable } from "./live-table.js";
import { menu } from "./menu.js";
import { recordFilesTemplate } from "./record-files.js";
import { colourTemplate } from "./table-template.js";

/** A seed that nobody chose is short, so that it is easy to note. */
const FRESH_SEEDS = 10_000;

/** Begins new games. In full, it also offers seats, rules and record files. */
export class SetUpPanel {
  /** What the reader has picked for the next game. Until it begins, this game is left alone. */
  private choices: Variant = {};

  constructor(
    private readonly table: LiveTable,
    private readonly isFull: boolean,
    private readonly redraw: () => void,
  ) {}

  /** Goes back to offering the variant that is on the table. */
  forgetChoices(): void {
    this.choices = {};
  }

  template(): TemplateResult {
    const form = html`<form class="new-game" @submit=${(event: SubmitEvent) => this.begin(event)}>
      ${this.isFull ? this.variantTemplate() : nothing}
      <label>
        Seed <input name="seed" type="number" min="0" max=${LARGEST_SEED} placeholder="any" />
      </label>
      <button>New game</button>
    </form>`;
    if (!this.isFull) return form;
    const { rules, seed } = this.table.timeline.game;
    return html`${recordFilesTemplate(this.table)}
      <fieldset class="seats">
        <legend>This game: ${rules.name} rules, seed ${seed}</legend>
        ${this.seatsTemplate()}
      </fieldset>
      <fieldset>
        <legend>Next game</legend>
        ${form}
      </fieldset>`;
  }

  private get variant(): Variant & { rules: string; players: number } {
    const { rules, names } = this.table.timeline.game;
    // A link can bring a board that its preset does not offer.
    const { definition } = this.table;
    const { sizes } = named("rule set", definition.presets, rules.name);
    const size = sizes?.find((each) => each === rules.size) ?? this.usualSize(rules.name);
    return { rules: rules.name, size, players: names.length, ...this.choices };
  }

  private usualSize(rules: string): number | undefined {
    return this.table.definition.starter({ rules })(0).rules.size;
  }

  private begin(event: SubmitEvent): void {
    event.preventDefault();
    const { table, variant } = this;
    const typed = new FormData(event.target as HTMLFormElement).get("seed");
    const seed = typed ? Number(typed) : Math.floor(Math.random() * FRESH_SEEDS);
    const game = table.definition.starter(variant)(seed);
    // The first player stays the first, and any further ones are like the last.
    const before = table.timeline.game.names.map((name) => table.seating.kindOf(name));
    const kinds = game.names.map((_, index) => before[index] ?? (before.at(-1) as string));
    table.begin(game, Seating.of(game.names, kinds, table.definition.bots));
  }

  private variantTemplate(): unknown[] {
    const { definition } = this.table;
    const { rules, players, size } = this.variant;
    const preset = named("rule set", definition.presets, rules);
    const choose = (change: Variant): void => {
      this.choices = { ...this.choices, ...change };
      this.redraw();
    };
    const chooseRules = (name: string): void =>
      choose({
        rules: name,
        players: playerCountIn(named("rule set", definition.presets, name), players),
        size: this.usualSize(name),
      });
    const presets = definition.presets.map(({ name }) => name);
    return [
      menu("Rules", presets, rules, chooseRules),
      menu("Players", preset.playerCounts, players, (count) => choose({ players: count })),
      preset.sizes && menu("Size", preset.sizes, size, (chosen) => choose({ size: chosen })),
    ];
  }

  private seatsTemplate(): TemplateResult[] {
    const { definition, seating, timeline } = this.table;
    const { names } = timeline.game;
    const offered = [HUMAN, ...definition.bots.map((bot) => bot.name)];
    return names.map((name) => {
      const reseat = (kind: string): void => {
        const kinds = names.map((each) => (each === name ? kind : seating.kindOf(each)));
        this.table.reseat(Seating.of(names, kinds, definition.bots));
      };
      const caption = [colourTemplate(this.table, name), name];
      return menu(`Player ${name}`, offered, seating.kindOf(name), reseat, caption);
    });
  }
}
