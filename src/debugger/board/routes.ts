// The ways to a step's objects that are most likely to lead there at other steps too.
import type { Path } from "../../moldable/presenting/presentation.js";
import { endsOf } from "../labels/live-objects.js";
import { RETURNS, stepTo, THROWN } from "../paths.js";
import type { FrameValues, ValueReader } from "../values.js";
import { scoped } from "./scopes.js";

const MAX = { objects: 3000, length: 8 };

/** An object, and the way to it. */
export interface Route {
  readonly object: unknown;
  readonly path: Path;
  /** The variable, fields and indexes on the way. */
  readonly names: readonly string[];
}

/**
 * The outermost frames last longest, so all that they reach is reached from them. Lists are reordered
 * in the course of a game, so a way through fields alone is preferred to a shorter one.
 */
export function routesFrom(frames: readonly FrameValues[], reader: ValueReader): Route[] {
  const routes = new Map<unknown, Route>();
  for (const frame of endsOf(frames).toReversed()) {
    const variables = Object.entries({ ...frame.outer(), ...frame.locals() }).filter(
      ([name]) => name !== RETURNS && name !== THROWN,
    );
    // A variable such as `token` means another object in each turn, so the later ones wait.
    const throughItems: Route[] = [];
    const waiting = variables
      .map(([name, object]) => ({
        object,
        names: [name],
        path: [stepTo(scoped(name, frame.site))],
      }))
      .toReversed() as Route[];
    const inHand: Route[] = [];
    for (let route; (route = inHand.shift() ?? waiting.pop() ?? throughItems.shift());) {
      const { object, names, path } = route;
      if (reader.idOf(object) === undefined || routes.has(object)) continue;
      if (routes.size >= MAX.objects) return [...routes.values()];
      routes.set(object, route);
      if (names.length >= MAX.length) continue;
      const onTo = (key: string, part: unknown): Route => ({
        object: part,
        names: [...names, key],
        path: [...path, { view: "Raw", keys: [key] }],
      });
      if (!reader.isCollection(object))
        for (const [name, part] of reader.fieldsOf(object)) inHand.push(onTo(name, part));
      else if (reader.isList(object))
        for (const [index, item] of reader.itemsOf(object).slice(0, 8).entries())
          throughItems.push(onTo(`[${index}]`, item));
    }
  }
  return [...routes.values()];
}
