import { InputError } from "../input/input-error.js";
import { groupBy } from "../moldable/collections.js";
import { atDetail } from "./detail.js";
import type { Classifier, Detail, Model } from "./model.js";
import { folderOf } from "./paths.js";

/** Which classes to draw. A pattern names classes, packages, files or folders, with `*` for anything. */
export interface Selection {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  /** Patterns for members, alone as in `get*` or with their class as in `Game.debug*`. */
  readonly excludeMembers?: readonly string[];
  /** Only these classes and their neighbours. */
  readonly focus?: readonly string[];
  /** How many arrows away a neighbour may be. */
  readonly depth?: number;
}

/** Whether to keep the member of a class that has this name. */
export type MemberTest = (box: Classifier, name: string) => boolean;

/**
 * The chosen part of a model at a level of detail. The level is applied to that part, because what
 * a design repeats and connects depends on which classes are in it.
 */
export function abstracted(model: Model, detail: Detail, selection: Selection): Model {
  const ids = new Set(select(atDetail(model, detail), selection).classes.map(({ id }) => id));
  const part = keeping(model, ({ id }) => ids.has(id));
  return atDetail(keepingMembers(part, unlessNamedBy(selection.excludeMembers)), detail);
}

/** The model with only some members. The arrow of a field goes with it. */
export function keepingMembers(model: Model, isKept: MemberTest): Model {
  const byId = new Map(model.classes.map((box) => [box.id, box]));
  return {
    ...model,
    classes: model.classes.map((box) => ({
      ...box,
      members: box.members.filter(({ name }) => isKept(box, name)),
    })),
    relations: model.relations.filter(({ from, role }) => {
      const box = byId.get(from);
      return !role || !box || isKept(box, role);
    }),
  };
}

/** A test that a member passes unless one of these patterns names it. */
export function unlessNamedBy(patterns: readonly string[] = []): MemberTest {
  const tests = patterns.map((pattern) => {
    const plain = pattern.replace("::", ".").replace(/\(\)$/, "");
    return wildcard(plain.includes(".") ? plain : `*.${plain}`);
  });
  return (box, name) => !tests.some((test) => test.test(`${box.name}.${name}`.normalize()));
}

/** The chosen classes of a model. */
export function select(
  model: Model,
  { include = [], exclude = [], focus = [], depth = 1 }: Selection,
): Model {
  const included = include.length > 0 ? idsMatching(model, include, "--include") : undefined;
  const excluded = new Set(exclude.flatMap((pattern) => matching(model, pattern)));
  const kept = keeping(
    model,
    (box) => (!included || included.has(box.id) || !!box.external) && !excluded.has(box),
  );
  if (focus.length === 0) return kept;
  const near = neighbourhood(kept, idsMatching(model, focus, "--focus"), depth);
  return keeping(kept, ({ id }) => near.has(id));
}

/** The model with only some classes. An external class goes when its last subtype does. */
export function keeping(model: Model, isKept: (box: Classifier) => boolean): Model {
  const ids = new Set(model.classes.filter(isKept).map(({ id }) => id));
  const relations = model.relations.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const targets = new Set(relations.map(({ to }) => to));
  const classes = model.classes.filter(({ id, external }) => (external ? targets : ids).has(id));
  return { ...model, classes, relations };
}

/** The patterns in a text, which has commas between them. */
export function patternsIn(text: string): string[] {
  return text
    .trim()
    .split(/\s*,\s*/)
    .filter(Boolean);
}

/** The classes that a pattern names. */
export function matching({ classes }: Model, pattern: string): Classifier[] {
  const whole = wildcard(pattern.replaceAll("\\", "/").replace(/^\.\/|\/(\*\*)?$/g, ""));
  return classes.filter((box) => namesOf(box).some((name) => whole.test(name.normalize())));
}

function wildcard(pattern: string): RegExp {
  const source = pattern
    .normalize()
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/\*\*\/|\*+/g, (stars) => (stars === "**/" ? "(.*/)?" : ".*"));
  return new RegExp(`^${source}$`);
}

function namesOf({ name, owner, file = "", package: group = "" }: Classifier): string[] {
  const qualified = [group, owner].flatMap((outer) =>
    outer ? [`${outer}.${name}`, `${outer}::${name}`] : [],
  );
  const segments = folderOf(file).split("/");
  const folders = segments.flatMap((last, index) => [last, segments.slice(0, index + 1).join("/")]);
  return [name, ...qualified, group, file, ...folders].filter(Boolean);
}

function idsMatching(model: Model, patterns: readonly string[], flag: string): Set<string> {
  const found = patterns.flatMap((pattern) => {
    const classes = matching(model, pattern);
    if (classes.length > 0) return classes;
    throw new InputError(`${flag} ${pattern} matches no class. ${suggestionFor(model, pattern)}`);
  });
  return new Set(found.map(({ id }) => id));
}

function suggestionFor({ classes }: Model, pattern: string): string {
  const names = [...new Set(classes.map(({ name }) => name))];
  const start = pattern.toLowerCase().slice(0, 3);
  const similar = names.filter((name) => name.toLowerCase().includes(start));
  return `Try one such as ${(similar.length > 0 ? similar : names).slice(0, 6).join(", ")}.`;
}

function neighbourhood({ relations }: Model, centre: Set<string>, depth: number): Set<string> {
  const ways = relations.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  const waysFrom = groupBy(ways, ({ from }) => from);
  const near = new Set(centre);
  for (let step = 0; step < depth; step++) {
    for (const id of [...near]) waysFrom.get(id)?.forEach(({ to }) => near.add(to));
  }
  return near;
}
