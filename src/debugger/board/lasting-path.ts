import type { Path, Step } from "../../moldable/presenting/presentation.js";
import { LiveObjects } from "../labels/live-objects.js";
import { expressionIn, stepTo } from "../paths.js";
import type { Moment, Session } from "../session.js";
import type { FrameValues, ValueReader } from "../values.js";
import { routesFrom } from "./routes.js";
import { parseScoped, scoped } from "./scopes.js";

/** A path to the same value that holds at other steps and in other frames. Undefined for a frame. */
export function lastingPathOf(session: Session, moment: Moment, path: Path): Path | undefined {
  const expression = expressionIn(path);
  if (expression === undefined) return undefined;
  if (parseScoped(expression).scope) return path;
  let lasting: Path | undefined;
  session.visit([moment.step], Infinity, (_, frames, reader) => {
    const variablesOf = (frame: FrameValues): object => ({ ...frame.outer(), ...frame.locals() });
    const [name = ""] = /^[\p{ID_Continue}$]+/u.exec(expression) ?? [];
    const callers = frames.slice(moment.frame);
    const frame = callers.find((each) => name in variablesOf(each)) ?? callers[0];
    if (!frame) return;
    lasting = [stepTo(scoped(expression, frame.site)), ...path.slice(1)];

    // The last object on the way that the outer frames reach is best taken from there.
    const live = new LiveObjects(reader, session.recording, () => frames);
    const routes = new Map(routesFrom(frames, live).map((route) => [route.object, route.path]));
    let value: unknown = Reflect.get(variablesOf(frame), expression);
    for (let length = 1; routes.has(value); value = partOf(value, path[length++], reader))
      lasting = [...(routes.get(value) as Path), ...path.slice(length)];
  });
  return lasting;
}

function partOf(object: unknown, step: Step | undefined, reader: ValueReader): unknown {
  const isField = step && "view" in step && step.view === "Raw" && !reader.isCollection(object);
  return isField ? new Map(reader.fieldsOf(object)).get(step.keys[0] ?? "") : undefined;
}
