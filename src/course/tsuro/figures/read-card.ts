// Reads a card as a student's own program prints it: the assignment's picture, or four pairs.
import { Card } from "../../../games/tsuro/card.js";
import { PORTS, turnPort, TURNS, type Port } from "../../../games/tsuro/port.js";
import {
  EXIT_PLACES,
  renderCard,
  RIM_PLACES,
  type TextPlace,
} from "../../../games/tsuro/text-card.js";
import type { PastedText } from "./pasted-text.js";

/** What all cards have in common: all of the picture but its numbers. */
const OUTLINE = renderCard(Card.parse("12 34 56 78"));

/** Such as `Card 18 26 35 47 turned 90°`, of which only the pairs must be there. */
const CAPTION = /^(card\b)?(.*?)(?:\s+turned (90|180|270)°?)?\s*$/is;

/** A card as it lies, and the tokens that hide the numbers of some ports of its cell. */
export interface PrintedCard {
  readonly card: Card;
  readonly tokens: ReadonlyMap<Port, string>;
}

/** The card whose picture has its top left corner at a place. */
export function readCardPicture(text: PastedText, [top, left]: TextPlace): PrintedCard {
  const inText = ([line, column]: TextPlace): TextPlace => [top + line, left + column];
  OUTLINE.forEach((characters, line) =>
    [...characters].forEach((character, column) => {
      if (!/\d/.test(character)) text.expect(inText([line, column]), character);
    }),
  );
  const { turns, tokens } = readRim(text, (port) => inText(RIM_PLACES[port]));
  const pairs = readExits(text, (printed) => inText(EXIT_PLACES[turnPort(printed, turns)]));
  return { card: Card.parse(pairs).rotated(turns), tokens };
}

/** The card that a line gives as four pairs, with any signs between the numbers, or as its caption. */
export function readPairs(text: PastedText, line: number): Card {
  const [, title = "", pairs = "", degrees = "0"] = CAPTION.exec(text.textOf(line)) ?? [];
  const places = text
    .placesIn(line)
    .slice(title.length, title.length + pairs.length)
    .filter((place) => /[\p{L}\p{N}]/u.test(text.at(place)));
  const ports = places.map((place) => portAt(text, place));
  places.forEach((place, index) => {
    if (ports.indexOf(portAt(text, place)) === index) return;
    const missing = PORTS.find((port) => !ports.includes(port));
    const lack = missing ? `, and port ${missing} has none` : "";
    throw text.fault(place, `port ${ports[index]} has a path already${lack}`);
  });
  const missing = PORTS.filter((port) => !ports.includes(port));
  if (missing.length > 0) {
    const cause = `a card is four pairs like 18 26 35 47, but this lacks ${missing.join(", ")}`;
    throw text.fault([line, text.placesIn(line).length], cause);
  }
  if (isExitList(ports) && !areInTwos(pairs)) {
    const cause =
      "these could be four pairs, or where ports 1 to 8 lead; write pairs like 18 26 35 47";
    throw text.fault([line, 0], cause);
  }
  return Card.parse(ports.join("")).rotated(Number(degrees) / 90);
}

/** Whether eight ports could as well say where each of the ports 1 to 8 leads. */
function isExitList(ports: readonly Port[]): boolean {
  return ports.every((exit, index) => exit !== index + 1 && ports[exit - 1] === index + 1);
}

/** Whether the signs between eight numbers set them off in twos. */
function areInTwos(pairs: string): boolean {
  const signs = pairs.split(/\d/).slice(1, -1);
  return signs.every((sign, index) => sign !== signs[index + 1]);
}

/** The numbers on the rim tell how the card is turned. Anything but a digit there is a token. */
function readRim(
  text: PastedText,
  placeOf: (port: Port) => TextPlace,
): { turns: number; tokens: Map<Port, string> } {
  const shownAt = (port: Port): string => text.at(placeOf(port));
  const misfits = (turns: number): Port[] =>
    PORTS.filter((port) => shownAt(port) !== String(turnPort(port, -turns)));
  const [turns = 0] = TURNS.toSorted((one, other) => misfits(one).length - misfits(other).length);
  const hidden = misfits(turns);
  const wrong = hidden.find((port) => /[\d .:-]/.test(shownAt(port)) || hidden.length === 8);
  if (wrong) {
    const expected = `port ${turnPort(wrong, -turns)}, as the numbers run clockwise, or a token's letter`;
    throw text.unexpected(placeOf(wrong), expected);
  }
  return { turns, tokens: new Map(hidden.map((port) => [port, shownAt(port)])) };
}

/** The pairs, from the numbers inside the rim. Each path is written at both ends, and they must agree. */
function readExits(text: PastedText, placeOf: (printed: Port) => TextPlace): string {
  const exitOf = (port: Port): Port => portAt(text, placeOf(port));
  for (const port of PORTS) {
    const exit = exitOf(port);
    if (exit === port) throw text.fault(placeOf(port), `port ${port} leads to itself`);
    if (exitOf(exit) === port) continue;
    const back = `port ${exit} leads to ${exitOf(exit)} (${text.describe(placeOf(exit))})`;
    throw text.fault(placeOf(port), `port ${port} leads to ${exit}, but ${back}`);
  }
  return PORTS.filter((port) => port < exitOf(port))
    .map((port) => `${port}${exitOf(port)}`)
    .join(" ");
}

function portAt(text: PastedText, place: TextPlace): Port {
  const port = PORTS.find((each) => String(each) === text.at(place));
  if (!port) throw text.unexpected(place, "a port from 1 to 8");
  return port;
}
