// This module brings the live table and the inspector with it. Load it with `await import(…)`.
import { html, render } from "lit-html";
import { entrantsOf, OWN_BOT, type LabPlan } from "../plan.js";
import type { SampleMoment } from "../results.js";
import { gameNamed } from "../../../games/catalogue.js";
import { HUMAN } from "../../../games/seating.js";
import { LiveTable } from "../../../games/ui/live-table.js";
import { inspectedTable } from "../../../games/ui/inspected-table.js";

/** Shows some games of a tournament on the live table, one at a time, until the reader is done. */
export function showGames(
  after: Element,
  plan: LabPlan,
  title: string,
  moments: readonly SampleMoment[],
): Promise<void> {
  const dialog = document.createElement("dialog");
  Object.assign(dialog, { className: "lab-dialog", ariaLabel: title });

  const show = (index: number): void => {
    const moment = moments[index] as SampleMoment;
    const table = tableFor(plan, moment);
    const { number, entrants } = moment.sample;
    const names = entrantsOf(plan);
    const seats = table.timeline.game.names.map(
      (seat, at) => `${seat}: ${names[entrants[at] ?? 0]}`,
    );
    const next = html`<button data-repeats @click=${() => show((index + 1) % moments.length)}>
      Show another game like this
    </button>`;
    render(
      html`<header>
          <div aria-live="polite">
            <h2>${title}</h2>
            <p>This is game ${(number + 1).toLocaleString("en")}. ${seats.join(", ")}.</p>
          </div>
          ${moments.length > 1 ? next : ""}
          <button @click=${() => dialog.close()}>Close</button>
        </header>
        <div class="lab-game">
          ${inspectedTable(table, [{ view: "Moves" }], { linked: false })}
        </div>`,
      dialog,
    );
  };

  show(0);
  after.after(dialog);
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", () => closed(dialog.remove())));
}

/** The reader takes the seat of their own bot, as its code never runs in the page. */
function tableFor(plan: LabPlan, { sample, movesBeforeEnd }: SampleMoment): LiveTable {
  const definition = gameNamed(plan.game);
  const game = definition.fromRecord(sample.record);
  const bots = sample.entrants.map((entrant) => plan.bots[entrant] as string);
  const players = bots.map((bot) => (bot === OWN_BOT ? HUMAN : bot));
  const moveCount = game.moveCount - movesBeforeEnd;
  // The table begins at the moment to be shown, so that no token glides there from the end.
  const table = new LiveTable(definition, game.at(moveCount), { players });
  table.load(game, moveCount);
  return table;
}
