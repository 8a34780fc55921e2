import { playOn, randomBot } from "../../../games/bot.js";
import { Card } from "../../../games/tsuro/card.js";
import { Game } from "../../../games/tsuro/game.js";
import { course } from "../../../games/tsuro/rules.js";
import { renderCard } from "../../../games/tsuro/text-card.js";
import { renderGrid } from "../../../games/tsuro/text-grid.js";

const CARD = Card.parse("17 24 35 68");

/** One text of each form that the editor reads. */
export const SAMPLES = {
  "a grid": renderGrid(playOn(new Game(course({ players: ["X", "Y"] }), 30), randomBot(), 5)),
  "a card": renderCard(CARD.rotated()).join("\n"),
  pairs: CARD.code,
};
