// The ways to a step's objects that are most likely to lead there at other steps too.
import type { Path } from "../../moldable/presenting/presentation.js";
import { endsOf, type LiveObjects } from "../labels/live-objects.js";
import { RETURNS, stepTo, THROWN } from "../paths.js";
import type { Trace } from "../trace.js";
import type { FrameValues } from "../values.js";
import { scoped } from "./scopes.js";

const MAX = { objects: 3000, length: 8, items: 8 };

/** An object, and the way to it. */
export interface Route {
  readonly object: unknown;
  readonly path: Path;
  /** The variable, fields and indexes on the way. */
  readonly names: readonly string[];
}

/**
 * The outermost frames last longest, so all that they reach is reached from them. Items are reordered
 * and fields assigned in the course of a game, so a way without those is preferred to a shorter one.
 */
export function routesFrom(frames: readonly FrameValues[], live: LiveObjects): Route[] {
  const { reader } = live;
  const routes = new Map<unknown, Route>();
  for (const frame of endsOf(frames).toReversed()) {
    const [steady, shifting]: [Route[], Route[]] = [rootsIn(frame, live.recorded.trace), []];
    for (let route; routes.size < MAX.objects && (route = steady.shift() ?? shifting.shift());) {
      const { object, names, path } = route;
      if (reader.idOf(object) === undefined || routes.has(object)) continue;
      routes.set(object, route);
      if (names.length >= MAX.length) continue;
      const onTo = (key: string, part: unknown): Route => ({
        object: part,
        names: [...names, key],
        path: [...path, { view: "Raw", keys: [key] }],
      });
      for (const [name, part] of live.fieldsOf(object))
        if (reader.idOf(part) !== undefined && !routes.has(part))
          (live.isAssigned(name) ? shifting : steady).push(onTo(name, part));
      const items = reader.isList(object) ? reader.itemsOf(object).slice(0, MAX.items) : [];
      shifting.push(...items.map((item, index) => onTo(`[${index}]`, item)));
    }
  }
  return [...routes.values()];
}

function rootsIn(frame: FrameValues, { sites }: Trace): Route[] {
  const { site } = frame;
  const locals = frame.locals();
  // A module's variable is there before the function that happens to see it.
  const inModule = sites.findLast(
    ({ file, owner, kind }) => file === site.file && owner === "(module)" && kind === "end",
  );
  return Object.entries({ ...frame.outer(), ...locals })
    .filter(([name]) => name !== RETURNS && name !== THROWN)
    .map(([name, object]) => {
      const isModules = !(name in locals) && inModule?.names.local.includes(name);
      return {
        object,
        names: [name],
        path: [stepTo(scoped(name, isModules && inModule ? inModule : site))],
      };
    });
}
