// Which rules a line puts to the test, and which of them could be behind a wrong answer.
import { when, type Blame } from "../protocol.js";
import { followPath, type Journey } from "../../games/tsuro/journey.js";
import { Placement } from "../../games/tsuro/move.js";
import type { Refusal } from "../../games/tsuro/refusal.js";
import type { Spot } from "../../games/tsuro/spot.js";
import type { Standing } from "./answer.js";
import type { CardStep } from "./card-step.js";
import type { RuleName } from "./rule-texts.js";

/** The rules that decide the answer to a line. */
export function rulesTested(step: CardStep): RuleName[] {
  const { verdict, previous, standing, game } = step;
  if (!previous) return ["newGame"];
  if (!verdict) return [];
  if (!(verdict instanceof Placement)) return [ruleOf(verdict, step)];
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

/** The rule of who wins, if "the player who moved" or "everyone" would name the same players. */
export function rulesWeaklyTested({ verdict, previous, standing, isOver }: CardStep): RuleName[] {
  if (!isOver || !previous || !(verdict instanceof Placement)) return [];
  if (winRule(standing) === "winners") {
    return when(String(standing.winners) === verdict.player, "winners");
  }
  return when(previous.standing.places.every(Boolean), "lastOutWin");
}

/** What an answer that is not ours says about the rules. */
export function blame(step: CardStep, theirs: Standing): Blame {
  const { verdict, previous, standing, game } = step;
  if (!previous) return { suspects: ["newGame"] };
  if (!verdict) return { suspects: ["turnOrder"] };
  if (!(verdict instanceof Placement)) return { suspects: refusalSuspects(verdict, step, theirs) };
  const firstUnlike = ({ places }: Standing): number =>
    places.findIndex((place, index) => String(place) !== String(theirs.places[index]));

  // If the line should only end the game, an answer that stays the same has missed the end.
  const onlyEnds = step.isOver && verdict.journeys.length === 0;
  const isUnchanged = firstUnlike(previous.standing) < 0 && theirs.toMove === verdict.player;
  const allowing = rulesAllowing(verdict);
  // Where a player has to survive, a game that follows a path wrongly refuses the wrong cards.
  const ofPaths = when(game.rules.mustSurvive, "rotation", "facing", "toTheEnd", "follow");
  if (isUnchanged && !onlyEnds && allowing.length > 0) {
    return { suspects: [...allowing, ...ofPaths, ...when(!verdict.journeys[0], "turnOrder")] };
  }
  const index = firstUnlike(standing);
  if (index < 0) {
    const suspects = turnSuspects(step, theirs);
    return { suspects, kept: rulesTested(step).filter((rule) => !suspects.includes(rule)) };
  }
  const journey = verdict.journeyOf(game.names[index] ?? "");
  if (!journey) return { suspects: ["othersStay"] };
  if (isUnchanged && game.rules.mustSurvive) {
    return { suspects: [...when(verdict.card.turns > 0, "rotation"), "follow", ...ofPaths] };
  }
  // A game that refuses a card for putting its player out may also be wrong about the path.
  const refusers = when(isUnchanged && Boolean(verdict.journeyOf(verdict.player)), "ownExit");
  return {
    suspects: [...journeySuspects(journey, theirs.places[index], step, verdict), ...refusers],
  };
}

/** Under the course rules, only another reading forbids a card that is not in front. */
function ruleOf({ rule }: Refusal, { game }: CardStep): RuleName {
  return rule === "inFront" && game.rules.name === "course" ? "anyCell" : (rule as RuleName);
}

function refusalSuspects(refusal: Refusal, step: CardStep, theirs: Standing): RuleName[] {
  const { rule, card } = refusal;
  const player = step.game.currentPlayer;
  if (rule === "inHand") return [rule, ...when(card?.turns !== 0, "rotation")];
  if (rule !== "mustSurvive" || !player) return [ruleOf(refusal, step)];
  if (theirs.places[player.seatIndex])
    return ["rim", "rotation", "facing", "toTheEnd", "follow", rule];
  // The program may have missed every way out, if each of them takes the same rule.
  const ways = step.hand
    .flatMap(({ orientations }) => orientations)
    .map((each) => ({ turns: each.turns, journey: followPath(player.token, each) }))
    .filter(({ journey }) => !journey.isFatal);
  const areTurned = ways.every((way) => way.turns > 0 || crossesTurnedCard(way.journey, step));
  const areLong = ways.every(({ journey }) => journey.crossings.length > 1);
  return [rule, ...when(areTurned, "rotation"), ...when(areLong, "facing", "toTheEnd")];
}

/** All tokens stand right, but the wrong player is to move, or has won. */
function turnSuspects({ standing, game, isOver }: CardStep, theirs: Standing): RuleName[] {
  if (theirs.toMove === standing.toMove) return isOver ? [winRule(standing), "winners"] : ["end"];
  if (!theirs.toMove || isOver) return ["end"];
  const isOut = game.players.some(({ name, isOut }) => isOut && name === theirs.toMove);
  return [...when(isOut, "skipsOut"), "turnOrder"];
}

/** What a program must know to allow a move. */
function rulesAllowing(move: Placement): RuleName[] {
  return [
    ...when(!move.journeyOf(move.player), "anyCell"),
    ...when(move.putsOut(move.player), "ownExit"),
  ];
}

/** The rules that could end a token's journey at another place. */
function journeySuspects(
  journey: Journey,
  place: Spot | undefined,
  step: CardStep,
  move: Placement,
): RuleName[] {
  const { token, crossings, ending, end, met } = journey;
  const stopsAt = crossings.findIndex(({ entry }) => entry.equals(place));
  if (stopsAt === 0) return [...when(token !== move.player, "everyToken"), "follow"];
  // A game may find that two tokens meet only by walking each on to the rim.
  if (met) return ["meeting", "rim", "toTheEnd", "rotation", "facing", "follow"];
  if (stopsAt > 0) return ["toTheEnd"];
  const isAtExit = crossings.at(-1)?.exit.equals(place);
  const isInLastCell = place?.row === end.row && place.col === end.col;
  const isLong = crossings.length > 1;
  return [
    // Shrinking has unturned every card that it could, so one that is still turned is to blame.
    ...when(crossesTurnedCard(journey, step), "rotation"),
    ...when(isAtExit || isInLastCell, ending === "rim" ? "rim" : "facing"),
    ...when(isLong, "toTheEnd", "facing"),
    "follow",
    ...when(ending === "rim" || !place, "rim"),
    ...when(!place, "meeting"),
  ];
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
