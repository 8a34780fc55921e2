// What the diagrams need of a JavaScript run: its frames at many steps.
import { labelOf } from "../../moldable/label.js";
import { classNameOf, isIndexed } from "../../moldable/reflect.js";
import { Slots } from "../../moldable/standard-views/slots.js";
import type { ValueReader, Visitor } from "../values.js";
import { Frame } from "./pause.js";
import { plainLabelOf } from "./plain-label.js";
import { Reachable } from "./reachable.js";
import type { Recording } from "./recording.js";
import { privateFieldsOf } from "./run/private-fields.js";
import type { Evaluate } from "./run/probe.js";

/** How far around an object the effects of its `toString` are looked for. */
const OBJECTS_COMPARED = 50;

/** Says that a replay is no longer the run, as describing a value has changed something. */
class ChangedByToString extends Error {}

/** Shows a visitor so many of the innermost frames at each of some steps, which must be in order. */
export function visit(
  recording: Recording,
  steps: readonly number[],
  frameCount: number,
  visitor: Visitor,
): void {
  if (steps.length === 0) return;
  const visitWith = (textOf: ValueReader["textOf"]): void => {
    const valueReader = new JavaScriptValueReader(textOf);
    replayAt(recording, steps, frameCount, (step, frames) => visitor(step, frames, valueReader));
  };
  try {
    visitWith(recording.hasOwnToString ? checkedLabelOf : labelOf);
  } catch (error) {
    if (!(error instanceof ChangedByToString)) throw error;
    visitWith(plainLabelOf);
  }
}

function checkedLabelOf(value: unknown): string {
  const nearby = new Reachable([value], OBJECTS_COMPARED);
  const label = labelOf(value);
  if (nearby.hasChanged) throw new ChangedByToString();
  return label;
}

function replayAt(
  recording: Recording,
  steps: readonly number[],
  frameCount: number,
  look: (step: number, frames: readonly Frame[]) => void,
): void {
  const { trace } = recording;
  const stacks = new Map(
    steps.map((step) => [step, frameCount > 1 ? trace.stackAt(step).slice(0, frameCount) : [step]]),
  );
  const anchors = [...stacks.values()].flat().map((step) => trace.anchorOf(step));
  const wanted = [...new Set([...anchors, ...steps])].sort((a, b) => b - a);
  const scopes = new Map<number, Evaluate | undefined>();
  let failure: { readonly error: unknown } | undefined;
  recording.replay({
    visit(now, _site, evaluate, probe) {
      if (now === wanted.at(-1)) scopes.set(wanted.pop() as number, evaluate);
      const frames = stacks.get(now)?.map((each) => {
        const thrown = each === now && trace.isThrow(now) ? probe.thrown : undefined;
        return new Frame(trace.siteAt(each), scopes.get(trace.anchorOf(each)) as Evaluate, thrown);
      });
      try {
        if (frames) probe.runUntraced(() => look(now, frames));
      } catch (error) {
        // Thrown from here, it would be the program's to catch.
        failure = { error };
        probe.stop();
      }
      return wanted.at(-1) ?? probe.stop();
    },
  });
  if (failure) throw failure.error;
}

class JavaScriptValueReader implements ValueReader {
  private readonly ids = new Map<object, number>();

  constructor(readonly textOf: ValueReader["textOf"]) {}

  idOf(value: unknown): number | undefined {
    if (typeof value !== "object" || value === null) return undefined;
    if (value instanceof Date || value instanceof RegExp) return undefined;
    if (!this.ids.has(value)) this.ids.set(value, this.ids.size);
    return this.ids.get(value);
  }

  classOf(object: unknown): string {
    return classNameOf(object);
  }

  isCollection(object: unknown): boolean {
    return isIndexed(object) || object instanceof Map || object instanceof Set;
  }

  *fieldsOf(object: object): Iterable<readonly [string, unknown]> {
    yield* Object.entries(privateFieldsOf(object));
    const slots = new Slots(object, { withGetters: false });
    for (const { name, holds, value } of slots.slice(0, slots.length)) {
      if (holds === "value" && !(object instanceof Error && name === "stack")) yield [name, value];
    }
  }
}
