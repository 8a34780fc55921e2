import * as v from "valibot";
import type { Playable } from "../games/playable.js";
import { conform, wholeNumber } from "../input/schema.js";
import { ObjectWorkshop } from "../workshop/object-workshop.js";
import { Address, type Subject } from "./inspector/address.js";
import { Inspector, type Column } from "./inspector/inspector.js";
import { siteCodebase } from "./site-codebase.js";
import type { LiveTable } from "./table/live-table.js";

const LINKED_GAME = v.object(
  { record: v.unknown(), move: wholeNumber(0, 1_000_000) },
  "holds no game",
);

/**
 * A live table with an inspector beside it. A click on the board opens that object. Unless it is
 * told not to, it keeps the page's address a link to all this, so a page has one such workbench.
 */
export function workbench<Game extends Playable<Move>, Move>(
  table: LiveTable<Game, Move>,
  columns: readonly Column[],
  { linked = true } = {},
): HTMLElement {
  const inspector = new Inspector(new ObjectWorkshop(table.source, siteCodebase), columns);
  table.onInspect = (step) => void inspector.open(0, step);
  if (linked) new Address(inspector, gameOn(table));
  const element = document.createElement("div");
  element.className = "workbench";
  element.append(table.element, inspector.element);
  return element;
}

function gameOn<Game extends Playable<Move>, Move>(table: LiveTable<Game, Move>): Subject {
  const { toRecord, fromRecord } = table.tabletop;
  const textOf = (game: Playable<Move>): string => JSON.stringify(toRecord(game as Game));
  return {
    capture() {
      const { game, whole } = table.timeline;
      // A game whose pieces were moved by hand has a record that begins later than the game did.
      const record = toRecord(whole) as { moves: unknown[] };
      return {
        record,
        move: Math.max(0, record.moves.length - (whole.moveCount - game.moveCount)),
      };
    },

    restore(data) {
      const { record, move } = conform(LINKED_GAME, data);
      const linked = fromRecord(record);
      const { whole } = table.timeline;
      // Going back in the browser's history must not cost the moves that were made since.
      const isEarlier = textOf(whole.at(linked.moveCount)) === textOf(linked.at(linked.moveCount));
      table.load(isEarlier && whole.moveCount > linked.moveCount ? whole : linked, move);
    },
  };
}
