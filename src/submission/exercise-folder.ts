// Finding one exercise in a repository that holds a whole course.
import { InputError } from "../input/input-error.js";
import { groupBy } from "../uml/collections.js";
import { nameOf, stemOf } from "../uml/paths.js";
import { languageOf } from "../uml/reading/languages.js";
import type { Assignment } from "./assignment.js";
import { pathsIn } from "./files.js";
import { someOf } from "./hints/hint.js";
import { isCalled } from "./requirements/classes.js";

const NUMBERED =
  /^(?:ex|exercise|assignment|aufgabe|serie|series|(?:ue|ü)bung|lab|week|hw|homework|sheet|task)[-_ ]*(\d+)/i;
const SIGN_OF_A_PROJECT = /^(src\/|pom\.xml$|build\.gradle|package\.json$|CMakeLists\.txt$)/;

/** What speaks for a folder. A class that the assignment asks for counts 1. */
const POINTS = { name: 4, number: 3.5, document: 2 };

/** The folder of the assignment: `""` for all, or a path that ends in a slash. */
export function exerciseFolder(paths: readonly string[], assignment: Assignment, top = ""): string {
  const inner = pathsIn(paths, top).map((path) => path.slice(top.length));
  if (inner.some((path) => path.startsWith("src/") && languageOf(path))) return top;
  const folders = [...groupBy(inner, (path) => path.slice(0, path.indexOf("/") + 1))];
  const withCode = folders.filter(([, inside]) => inside.some(languageOf));
  const projects = folders.filter(
    ([name, inside]) =>
      NUMBERED.test(name) ||
      (name &&
        inside.some(languageOf) &&
        inside.some((path) => SIGN_OF_A_PROJECT.test(path.slice(name.length)))),
  );
  if (projects.length < 2) {
    // A zip wraps all in a folder, and some courses keep their exercises in one.
    const wrapper = withCode.length === 1 && withCode[0]?.[0];
    const found = wrapper && exerciseFolder(paths, assignment, top + wrapper);
    return found && (found !== top + wrapper || folders.length === 1) ? found : top;
  }
  const [best, next] = projects
    .map(([name, inside]) => ({ name, points: likenessOf(inside, assignment, name) }))
    .sort((a, b) => b.points - a.points);
  const repositories = projects.filter(([name]) => paths.includes(`${top}${name}.git/HEAD`));
  if (best && next && best.points > next.points && repositories.length < 2) return top + best.name;
  const names = someOf(projects.map(([name]) => top + name.slice(0, -1)));
  throw new InputError(
    `it holds several projects, ${names}, and no one of them is clearly ${assignment.title}; name the folder of each that you mean`,
  );
}

/** How much some paths look like a solution of an assignment. */
export function likenessOf(paths: readonly string[], assignment: Assignment, folder = ""): number {
  const { name, exercise, requirements } = assignment;
  const stems = paths.filter(languageOf).map((path) => stemOf(nameOf(path)));
  const has = (word: string): boolean =>
    paths.some((path) => path.toLowerCase().includes(word.toLowerCase()));
  const points = requirements.map((each) => {
    if (each.check === "classes")
      return Object.values(each.kinds).filter((names) =>
        stems.some((stem) => isCalled(stem, names)),
      ).length;
    if (each.check === "problems") return has(each.file) ? POINTS.document : 0;
    return each.check === "picture" && has(each.name) ? POINTS.document : 0;
  });
  const isNumbered = Number(NUMBERED.exec(folder)?.[1]) === exercise;
  return [...points, has(name) ? POINTS.name : 0, isNumbered ? POINTS.number : 0].reduce(
    (a, b) => a + b,
  );
}
