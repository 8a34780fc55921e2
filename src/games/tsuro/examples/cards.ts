import { InputError } from "../../../input/input-error.js";
import { check, checkThrows, example } from "../../../moldable/example.js";
import { Card } from "../card.js";
import { Deck, pairings } from "../deck.js";
import { renderCard } from "../text-card.js";

/** The card that the assignment prints first. */
export const firstCard = example("A card joins eight ports in four pairs", () => {
  const card = Card.parse("18 26 35 47");
  check("the exit for port 2", card.exitFor(2), 6);
  check("the exit for port 6", card.exitFor(6), 2);
  check("the card as text", renderCard(card), [
    ".-1-.-.-2-.",
    ": 8     6 :",
    "8 1     5 3",
    "7 4     7 4",
    ": 2     3 :",
    ".-6-.-.-5-.",
  ]);
  return card;
});

/** The second card of the assignment's grid. */
export const turnedCard = example("A quarter turn carries port p to p + 2", () => {
  const card = Card.parse("17 24 35 68").rotated(1);
  check("the card as text", renderCard(card), [
    ".-7-.-.-8-.",
    ": 1     6 :",
    "6 8     7 1",
    "5 3     4 2",
    ": 2     5 :",
    ".-4-.-.-3-.",
  ]);
  check("the exit for port 4", card.exitFor(4), 6);
  return card;
});

/** Three turns to the right are one to the left. */
export const fullCircle = firstCard.andThen("Four turns restore a card", (card) => {
  const turned = card.rotated(1).rotated(1).rotated(1);
  check("three turns are one back", turned.looksLike(card.rotated(-1)), true);
  check("the paths after the fourth", turned.rotated(1).paths, card.paths);
  return turned.rotated(1);
});

/** A wrong card is refused with its cause. */
export const portTwice = example("No card has a port twice", () => {
  const error = checkThrows(InputError, () => Card.parse("18 26 35 41"));
  check("the cause", error.message, 'the card "18 26 35 41" has port 1 twice, and lacks port 7');
  return error;
});

/** 5 × 1 + 10 × 2 + 20 × 4 = 105. */
export const wholeDeck = example("105 pairings give 35 cards", () => {
  const deck = Deck.standard;
  check("the pairings", pairings().length, 105);
  check("the cards", deck.cards.length, 35);
  const counts = [1, 2, 4].map((count) => deck.withOrientations(count).length);
  check("the cards with one, two and four orientations", counts, [5, 10, 20]);
  return deck;
});
