// Which of a run's objects is its board.
import { withoutCodes } from "../../inspector/terminal-text.js";
import type { Path } from "../../moldable/presenting/presentation.js";
import { LiveObjects } from "../labels/live-objects.js";
import type { Recorded } from "../recorded.js";
import type { Session } from "../session.js";
import { ROWS, TRACK } from "../structures/guesses.js";
import { PLACES } from "../structures/places.js";
import { STRUCTURE_TITLES, structuresIn, type Structure } from "../structures/structures.js";
import { routesFrom, type Route } from "./routes.js";

/** The shares of the run at which it is looked at. */
const SAMPLES = [0.12, 0.35, 0.55, 0.75, 0.97];
/** So many objects of one class are asked for their structures. */
const TRIED_OF_A_CLASS = 12;
const VIEWS_TRIED = 6;

const BOARD = /board|brett|spielfeld|grid/i;
const PART_OF_A_BOARD =
  /square|cell|field|tile|box|spot|space|track|path|ring|map|maze|world|table/i;
/** What a renderer or a search keeps beside the board. */
const HELPER = /visit|count|score|weight|direction|offset|coord|template|cache|history|copy|win/i;

/** A pane that can be asked for at any step. */
export interface BoardPane {
  readonly path: Path;
  readonly view: string;
}

/** The best pane for a run's board. */
export interface FoundBoard extends BoardPane {
  /** If that is a view of the program's, in which perhaps nothing can be clicked, the best structure. */
  readonly structure?: BoardPane;
}

/** A pane that could be the board, as it is at one step. */
interface Sighting extends BoardPane {
  /** The id of its object. */
  readonly id: number | undefined;
  readonly merit: number;
  /** Differs between two steps if the pane does. A view of the program's is not run for it. */
  readonly state?: string;
}

/** A view of the program's own, or else the structure that looks most like a board in play. */
export function boardOf(session: Session): FoundBoard | undefined {
  const { recording } = session;
  const { length } = recording.trace;
  const first = session.turns().list[0]?.step ?? recording.beginning;
  // Loading a short program's imports can take most of its steps.
  const start = Math.min(first, recording.beginning);
  const later = SAMPLES.map((share) => start + Math.floor(share * (length - start)));
  const steps = [...new Set([first, ...later])].sort((a, b) => a - b);
  const seen = new Map<string, Map<number, Sighting>>();
  session.visit(steps, Infinity, (step, frames, reader) => {
    const live = new LiveObjects(reader, recording, () => frames);
    for (const sighting of sightingsAmong(routesFrom(frames, live), live)) {
      const key = JSON.stringify([sighting.path, sighting.view]);
      seen.set(key, (seen.get(key) ?? new Map()).set(step, sighting));
    }
  });
  const all = [...seen.values()].flatMap((sightings) => [...sightings.values()]);
  // The page opens at the first turn, so a path that holds by then is worth more.
  const ranked = [...seen.values()]
    .map((sightings) => ({
      sightings,
      score: scoreOf([...sightings.values()], all) * (sightings.has(first) ? 1.2 : 1),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const latest = ranked.map(({ sightings }) => [...sightings].at(-1) as [number, Sighting]);
  const best = firstThatShows(latest, session);
  if (!best || STRUCTURE_TITLES.includes(best.view)) return best;
  const structures = latest.filter(([, { view }]) => STRUCTURE_TITLES.includes(view));
  const structure = firstThatShows(structures, session);
  return structure ? { ...best, structure } : best;
}

/** A view may fail, as one does that needs a JVM where there is none. */
function firstThatShows(
  sightings: readonly (readonly [step: number, Sighting])[],
  session: Session,
): BoardPane | undefined {
  for (const [step, { path, view }] of sightings.slice(0, VIEWS_TRIED)) {
    const [pane] = session.snapshot({ step, frame: 0 }, { panes: [{ path, view }] }).panes;
    if (pane?.view === view && pane.content.kind !== "error") return { path, view };
  }
  return undefined;
}

/** A structure that never changes is a table of constants, and tells less than what a turn prints. */
function scoreOf(own: readonly Sighting[], all: readonly Sighting[]): number {
  // After an `await` the stack is short, so one object may be seen by other paths at other steps.
  const alike = all.filter(({ id, view }) => own.some((it) => it.id === id && it.view === view));
  const states = new Set(alike.map(({ state }) => state));
  const merit = Math.max(...own.map((each) => each.merit));
  if (states.has(undefined)) return merit + own.length;
  const isInPlay = states.size > 1 || (alike.length === 1 && merit >= 6);
  return isInPlay
    ? merit +
        (own.length + 5 * Math.min(alike.length, SAMPLES.length)) / SAMPLES.length +
        Math.min(states.size, 3)
    : 0;
}

/** Whether many printed lines have more signs than letters, as those of a board do. */
function printsBoards({ output }: Recorded): boolean {
  const lines = output.slice(-500).flatMap(({ text }) => withoutCodes(text).split("\n"));
  const isRow = (line: string): boolean =>
    line.length > 4 && line.replace(/\P{L}/gu, "").length < line.length / 3;
  return lines.filter(isRow).length > lines.length / 3;
}

function* sightingsAmong(routes: readonly Route[], live: LiveObjects): Iterable<Sighting> {
  const { reader } = live;
  const tried = new Map<string, number>();
  const drawn = new Set<unknown>();
  const structures: [Structure, Sighting][] = [];
  for (const { object, path, names } of routes) {
    const className = reader.classOf(object);
    const count = reader.isCollection(object) ? 0 : (tried.get(className) ?? 0);
    tried.set(className, count + 1);
    if (count >= TRIED_OF_A_CLASS) continue;
    const id = reader.idOf(object);
    const isBoard = BOARD.test(className);
    const isAlone = live.byClass.get(className)?.length === 1;
    const nearness = -names.length / 4 - 2 * names.filter((name) => name.startsWith("[")).length;

    for (const [index, view] of reader.viewsOf(object).entries()) {
      const isOfTheWhole = isBoard || /game|spiel/i.test(className);
      const merit = 100 + (BOARD.test(view) ? 20 : 0) + (isOfTheWhole ? 10 : 0) + nearness - index;
      if (isAlone || isOfTheWhole || BOARD.test(view)) yield { id, path, view, merit };
    }
    const text = isAlone || isBoard ? withoutCodes(reader.ownTextOf(object) ?? "") : "";
    if (text.trim().split("\n").length > 2)
      yield { id, path, view: "Text", merit: (isBoard ? 1 : -2) + nearness, state: text };

    for (const structure of drawn.has(object) ? [] : structuresIn(object, live)) {
      if (!couldBeTheBoard(structure, names, live)) continue;
      const merit = meritOf(structure, names, live) + nearness;
      structures.push([structure, { id, path, view: structure.title, merit }]);
      // Each square of a ring would draw the same ring.
      for (const member of structure.members) drawn.add(member);
    }
  }
  for (const [structure, sighting] of structures)
    if (!structures.some(([other]) => isPartOf(structure, other, live)))
      yield { ...sighting, state: structure.draw(() => undefined).text };
}

function couldBeTheBoard(
  { title, isBoardLike }: Structure,
  names: readonly string[],
  live: LiveObjects,
): boolean {
  if (title === ROWS) return names.some((name) => BOARD.test(name) || PART_OF_A_BOARD.test(name));
  return title === TRACK ? !printsBoards(live.recorded) : isBoardLike;
}

/** The squares of one side, or of one player's route, are only a part of the board. */
function isPartOf(part: Structure, whole: Structure, live: LiveObjects): boolean {
  if (whole.members.length <= part.members.length) return false;
  const objects = part.members.filter((member) => live.isInstance(member));
  const all = new Set(whole.members);
  return objects.length > 0 && objects.every((member) => all.has(member));
}

function meritOf(
  { members, title, isGuess }: Structure,
  names: readonly string[],
  live: LiveObjects,
): number {
  const name = names.at(-1) ?? "";
  return (
    Math.min(3, Math.log10(members.length) * 1.5) +
    (BOARD.test(name) ? 4 : PART_OF_A_BOARD.test(name) ? 3 : 0) +
    (names.slice(0, -1).some((each) => BOARD.test(each)) ? 2 : 0) +
    (members.some((member) => live.reader.idOf(member) !== undefined) ? 2 : 0) +
    (title === PLACES ? 1 : isGuess ? -2 : 0) +
    (HELPER.test(name) ? -5 : 0)
  );
}
