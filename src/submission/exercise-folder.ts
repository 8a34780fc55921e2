// Finding one exercise in a repository that holds a whole course.
import { InputError } from "../input/input-error.js";
import { groupBy } from "../moldable/collections.js";
import { nameOf, stemOf } from "../uml/paths.js";
import { languageOf } from "../uml/reading/languages.js";
import type { Assignment } from "./assignment.js";
import { isCalled } from "./code/class-names.js";
import { pathsIn } from "./files.js";
import { someOf } from "./some-of.js";

const NUMBERED =
  /(?<!\p{L})(?:ex|exercise|assignment|aufgabe|serie|series|(?:ue|ü)bung|lab|week|hw|homework|sheet|task)[-_ ]*(\d+)/giu;
const SIGN_OF_A_PROJECT = /^(src\/|pom\.xml$|build\.gradle|package\.json$|CMakeLists\.txt$)/;

/** What speaks for a folder. A class that the assignment asks for counts 1. */
const POINTS = { name: 4, number: 3.5, numberWithName: 100, document: 2 };

/** A folder, with the paths in it. Its name ends in a slash, and is `""` for loose files. */
type Folder = readonly [name: string, paths: readonly string[]];

/** The folder of the assignment: `""` for all, or a path that ends in a slash. */
export function exerciseFolder(paths: readonly string[], assignment: Assignment): string {
  return projectAmongOthers(paths, assignment, "") ?? unwrapped(paths, "");
}

/** The numbers in words such as `exercise_05`. */
export function exerciseNumbersIn(text: string): number[] {
  return Array.from(text.matchAll(NUMBERED), ([, number]) => Number(number));
}

/** How much some paths look like a solution of an assignment. */
export function likenessOf(paths: readonly string[], assignment: Assignment): number {
  return pointsForNames(paths, assignment) + kindsIn(paths, assignment).filter(Boolean).length;
}

/** A zip wraps all in a folder. */
function unwrapped(paths: readonly string[], top: string): string {
  const [[name] = [""], ...others] = foldersIn(paths, top);
  return name && name !== "src/" && others.length === 0 ? unwrapped(paths, top + name) : top;
}

function projectAmongOthers(
  paths: readonly string[],
  assignment: Assignment,
  top: string,
): string | undefined {
  const folders = foldersIn(paths, top);
  const withCode = folders.filter(([, inside]) => inside.some(languageOf));
  if (withCode.some(([name]) => name === "src/")) return undefined;
  const projects = folders.filter(isProject);
  const names = someOf(projects.map(([name]) => top + name.slice(0, -1)));
  const ranked = projects
    .filter((project) => !isAnotherExercise(project, assignment))
    .map((project) => ({ name: project[0], points: pointsFor(project, assignment) }))
    .sort((a, b) => b.points - a.points);
  const [best, next] = ranked;
  if (!best && withCode.length > 0 && withCode.every((each) => projects.includes(each)))
    throw new InputError(
      `it holds ${names}, but nothing that looks like ${assignment.title}; if it is there, name its folder`,
    );
  if (!best || projects.length < 2) {
    // Some courses keep all their exercises in one folder.
    const wrapper = withCode.length === 1 && withCode[0]?.[0];
    return wrapper ? projectAmongOthers(paths, assignment, top + wrapper) : undefined;
  }
  const repositories = projects.filter(([name]) => paths.includes(`${top}${name}.git/HEAD`));
  if (best.points > (next?.points ?? -1) && repositories.length < 2) return top + best.name;
  throw new InputError(
    `it holds several projects, ${names}, and no one of them is clearly ${assignment.title}; name the folder of each that you mean`,
  );
}

function foldersIn(paths: readonly string[], top: string): Folder[] {
  const inner = pathsIn(paths, top).map((path) => path.slice(top.length));
  return [...groupBy(inner, (path) => path.slice(0, path.indexOf("/") + 1))];
}

function isProject([name, paths]: Folder): boolean {
  const hasSign = paths.some((path) => SIGN_OF_A_PROJECT.test(path.slice(name.length)));
  return exerciseNumbersIn(name).length > 0 || (!!name && hasSign && paths.some(languageOf));
}

/** Last week's game has a board and players too, and must not answer for this week's. */
function isAnotherExercise([name, paths]: Folder, assignment: Assignment): boolean {
  const [number] = exerciseNumbersIn(name);
  const { exercise = number } = assignment;
  if (number === undefined || number === exercise) return false;
  const kinds = kindsIn(paths, assignment);
  return pointsForNames(paths, assignment) === 0 && (kinds.length === 0 || kinds.includes(false));
}

/** The right number with the right names settles it, though the next exercise may be more complete. */
function pointsFor([name, paths]: Folder, assignment: Assignment): number {
  const likeness = likenessOf(paths, assignment);
  if (!exerciseNumbersIn(name).some((number) => number === assignment.exercise)) return likeness;
  return likeness + (pointsForNames(paths, assignment) > 0 ? POINTS.numberWithName : POINTS.number);
}

/** The points for the assignment's own name, and for those of its documents. */
function pointsForNames(paths: readonly string[], { name, requirements }: Assignment): number {
  const has = (word: string): boolean =>
    paths.some((path) => path.toLowerCase().includes(word.toLowerCase()));
  const documents = requirements.filter((each) =>
    each.check === "problems" ? has(each.file) : each.check === "picture" && has(each.name),
  );
  return (has(name) ? POINTS.name : 0) + documents.length * POINTS.document;
}

/** For each kind of class that is asked for, whether a file is named like one. */
function kindsIn(paths: readonly string[], { requirements }: Assignment): boolean[] {
  const stems = paths.filter(languageOf).map((path) => stemOf(nameOf(path)));
  return requirements
    .flatMap((each) => (each.check === "classes" ? Object.values(each.kinds) : []))
    .map((names) => stems.some((stem) => isCalled(stem, names)));
}
