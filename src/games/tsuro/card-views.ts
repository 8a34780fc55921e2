import { icon } from "../../moldable/kinds/kind.js";
import { fields, picture, stack, table, text, type View } from "../../moldable/view.js";
import type { Card } from "./card.js";
import { drawCardIcon, drawPortMap } from "./drawing/card.js";
import { turnPort, TURNS } from "./port.js";
import { renderCard } from "./text-card.js";

/** A card as a small picture, for a cell of a table. */
export function cardIcon(card: Card): unknown {
  return icon(drawCardIcon(card), card);
}

/** The ways to look at a card. */
export function cardViews(card: Card): View[] {
  return [
    stack("Port map", () => [
      picture("", () => drawPortMap(card)),
      table("", () => card.pairs, {
        "Printed pair": (pair) => pair.join(" ↔ "),
        "Ports of the cell": (pair) => pair.map((port) => turnPort(port, card.turns)).join(" ↔ "),
      }),
      fields("", () => ({
        "Turned left": cardIcon(card.rotated(-1)),
        "Turned right": cardIcon(card.rotated(1)),
      })),
    ]),
    table("Rotations", () => TURNS.map((turns) => card.rotated(turns)), {
      Turns: (_, turns) => turns,
      Card: cardIcon,
      Joins: (turned) => turned.paths.map((pair) => pair.join("")).join(" "),
      Look: (_, turns) =>
        turns < card.orientations.length ? "new" : `as after ${turns % card.orientations.length}`,
    }),
    text("Text", () => renderCard(card).join("\n")),
  ];
}
