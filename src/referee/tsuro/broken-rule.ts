// Which rules a line puts to the test, and which of them a wrong answer breaks.
import type { Journey } from "../../games/tsuro/journey.js";
import { Placement } from "../../games/tsuro/move.js";
import type { Spot } from "../../games/tsuro/spot.js";
import type { Standing } from "./answer.js";
import type { CardStep } from "./card-step.js";
import type { RuleName } from "./rule-texts.js";

/** The rules that decide the answer to a line. */
export function rulesTested(step: CardStep): RuleName[] {
  const { verdict, previous, standing, game } = step;
  if (!previous) return ["newGame"];
  if (!verdict) return [];
  if (!(verdict instanceof Placement)) return [verdict.rule as RuleName];
  const { journeys, player } = verdict;
  const some = (holds: (journey: Journey) => boolean, ...rules: RuleName[]): RuleName[] =>
    when(journeys.some(holds), ...rules);
  return [
    ...rulesAllowing(verdict),
    ...some(() => true, "follow"),
    ...some(({ ending }) => ending === "waits", "facing"),
    ...some((journey) => crossesTurnedCard(journey, step), "rotation"),
    ...some(({ token }) => token !== player, "everyToken"),
    ...some(({ crossings }) => crossings.length > 1, "toTheEnd"),
    ...some(({ ending }) => ending === "rim", "rim"),
    ...some(({ ending }) => ending === "meets", "meeting"),
    ...when(previous.standing.places.filter(Boolean).length > journeys.length, "othersStay"),
    ...when(step.isOver, "end", winRule(standing)),
    ...when(!step.isOver, game.clockwiseAfter(player)[0]?.isOut ? "skipsOut" : "turnOrder"),
  ];
}

/** The rule that a wrong answer breaks. */
export function brokenRule(step: CardStep, theirs: Standing): RuleName {
  const { verdict, previous, standing, game } = step;
  if (!previous) return "newGame";
  if (!verdict) return "turnOrder";
  if (!(verdict instanceof Placement)) return verdict.rule as RuleName;
  const firstUnlike = ({ places }: Standing): number =>
    places.findIndex((place, index) => String(place) !== String(theirs.places[index]));

  // If the line should only end the game, an answer that stays the same has missed the end.
  const onlyEnds = step.isOver && verdict.journeys.length === 0;
  const isUnchanged = firstUnlike(previous.standing) < 0 && theirs.toMove === verdict.player;
  const [allowing] = rulesAllowing(verdict);
  if (isUnchanged && !onlyEnds && allowing) return allowing;
  const index = firstUnlike(standing);
  if (index >= 0) {
    const journey = verdict.journeyOf(game.names[index] ?? "");
    return journey ? journeyRule(journey, theirs.places[index], step, verdict) : "othersStay";
  }
  if (theirs.toMove === standing.toMove) return step.isOver ? winRule(standing) : "end";
  if (!theirs.toMove || step.isOver) return "end";
  return game.players.some(({ name, isOut }) => isOut && name === theirs.toMove)
    ? "skipsOut"
    : "turnOrder";
}

/** What a program must know to allow a move. */
function rulesAllowing(move: Placement): RuleName[] {
  return [
    ...when(!move.journeyOf(move.player), "anyCell"),
    ...when(move.putsOut(move.player), "ownExit"),
  ];
}

/** The rule that a token breaks by ending its journey at another place. */
function journeyRule(
  journey: Journey,
  place: Spot | undefined,
  step: CardStep,
  move: Placement,
): RuleName {
  const { token, crossings, ending, end } = journey;
  const stopsAt = crossings.findIndex(({ entry }) => entry.equals(place));
  // Shrinking has unturned every card that it could, so one that is still turned is to blame.
  if (crossesTurnedCard(journey, step)) return "rotation";
  if (stopsAt === 0) return token === move.player ? "follow" : "everyToken";
  if (ending === "meets") return "meeting";
  if (stopsAt > 0) return "toTheEnd";
  const isAtExit = crossings.at(-1)?.exit.equals(place);
  const isInLastCell = place?.row === end.row && place.col === end.col;
  if (ending === "rim" && (isAtExit || isInLastCell)) return "rim";
  if (isAtExit || isInLastCell) return "facing";
  return crossings.length > 1 ? "toTheEnd" : "follow";
}

function winRule({ places }: Standing): RuleName {
  return places.some(Boolean) ? "winners" : "lastOutWin";
}

function crossesTurnedCard({ crossings }: Journey, { game }: CardStep): boolean {
  return crossings.some(({ entry }) => {
    const card = game.grid.cellOf(entry)?.card;
    return card !== undefined && card.turns > 0;
  });
}

function when(holds: boolean, ...rules: RuleName[]): RuleName[] {
  return holds ? rules : [];
}
