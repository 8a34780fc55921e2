import { html } from "lit-html";
import { drawNumbered } from "../figures/board-models.js";
import { BREACHES } from "../figures/breaches.js";
import { playOn, randomBot } from "../../../games/bot.js";
import { drawBoard } from "../../../games/ludo/drawing/board.js";
import { crossLayout } from "../../../games/ludo/drawing/layout.js";
import { exerciseBoard } from "../../../games/ludo/examples/setting-up.js";
import { Game } from "../../../games/ludo/game.js";
import { ContractError } from "../../../moldable/contracts.js";
import { checkThrows } from "../../../moldable/example.js";
import { identify } from "../../../inspector/codebase.js";
import { siteCodebase } from "../../../inspector/ui/site-codebase.js";
import { inspectedFigure } from "../../../inspector/ui/inspected-figure.js";
import { drawn } from "../../../ui/figure.js";
import { choice } from "../../../ui/controls.js";

const IN_CORNER = "The token waits in its corner.";

/** A card for each class, with its job from its doc comment. A click opens one of its instances. */
export async function responsibilityCards(): Promise<HTMLElement> {
  const game = playOn(new Game(), randomBot(), 60);
  const token = game.tokenNamed("A");
  const { board, die, lastMove } = game;
  const { player } = token;
  const instances = [game, board, player, player.route, token, board.ring[3], die, lastMove];
  const classes = await Promise.all(
    instances.map((each) => identify(Object.getPrototypeOf(each), siteCodebase)),
  );
  let chosen = 0;
  return inspectedFigure(game, (open) => {
    const cards = classes.map((facts, index) => {
      const partners = facts?.neighbours.filter((each) => !each.isIncoming).map(({ name }) => name);
      return html`<button
        class="crc"
        aria-pressed=${index === chosen}
        @click=${() => open(instances[(chosen = index)])}
      >
        <b>${facts?.name}</b> ${facts?.doc}
        <small>Works with ${[...new Set(partners)].join(", ")}</small>
      </button>`;
    });
    return html`<div class="crc-cards">${cards}</div>`;
  });
}

/** Wrong calls to choose from, each of which opens the error that it causes. */
export function contractFigure(): HTMLElement {
  const calls = Object.keys(BREACHES);
  const errorOf = (call: string): ContractError =>
    checkThrows(ContractError, () => BREACHES[call]?.(exerciseBoard.run()));
  let call = calls[0] as string;
  return inspectedFigure(
    errorOf(call),
    (open) =>
      html`<div class="knobs">
        ${choice("Call", calls, call, (next) => open(errorOf((call = next))))}
        ${drawn(drawBoard(exerciseBoard.run()), "The exercise's board", { open })}
      </div>`,
  );
}

/** Buttons that call a token's methods, with the calls so far and the token in the inspector. */
export function movingFigure(): HTMLElement {
  const game = new Game();
  const token = game.tokenNamed("B");
  const calls = {
    "placeAt(0)": () => token.placeAt(0),
    "move(1)": () => token.move(1),
    "move(3)": () => token.move(3),
    "move(10)": () => token.move(10),
    "returnToCorner()": () => token.returnToCorner(),
  };
  let result = IN_CORNER;
  return inspectedFigure(token, (open) => {
    const call = (name: string, run: () => void): void => {
      try {
        run();
        result = token.square ? `Progress ${token.progress}: ${token.square}.` : IN_CORNER;
        open(token);
      } catch (error) {
        result = `${name} broke a contract, and the token stayed where it was.`;
        open(error);
      }
    };
    const buttons = Object.entries(calls).map(
      ([name, run]) => html`<button @click=${() => call(name, run)}><code>${name}</code></button>`,
    );
    return html`<div class="knobs">
      <div class="choice-row" data-repeats>${buttons}</div>
      <p role="status">${result}</p>
      ${drawn(drawNumbered(game.board, crossLayout(game.rules)), "The board", { open })}
    </div>`;
  });
}
