// Every replay makes new objects and variables. An object is known again by how many others the
// program came across before it, and a variable by the step at which its scope was entered.
import { attempt, isObject } from "../../../moldable/reflect.js";
import { Slots } from "../../../moldable/standard-views/slots.js";
import { NotAPlace, type Write } from "../../overview/history.js";
import type { ScopeNames } from "../compile/names.js";
import type { Frame } from "./frame.js";
import { pauseAt, type Pause } from "./pause.js";
import { partsOf } from "./reachable.js";
import type { Recording } from "../recording.js";
import { NOT_THERE } from "./value-snapshot.js";
import { privateFieldsOf } from "../run/private-fields.js";
import { withValueReader } from "./value-reader.js";
import { Watchpoint } from "./watchpoint.js";

/** Some fields of an object, or a variable that a frame can see. */
export type StorageLocation =
  | { readonly holder: object; readonly keys: readonly string[] }
  | { readonly frame: Frame; readonly keys: readonly [string] };

/**
 * The changes to a location and to the items of the collection in it, latest first. The location is
 * found at one step, and followed up to another.
 */
export function writesTo(
  recording: Recording,
  step: number,
  until: number,
  expression: string,
  locationIn: (pause: Pause) => StorageLocation,
): Write[] {
  const numbering = new ObjectNumbering();
  const plan = (pause: Pause): ((watchpoint: Watchpoint) => Write[]) => {
    const location = locationIn(pause);
    if ("frame" in location) return planForVariable(location.keys[0], location.frame, recording);
    const number = numbering.numbers.get(location.holder);
    if (number === undefined)
      throw new NotAPlace(`No line so far has used the object that has ${location.keys[0]}.`);
    return (watchpoint) => followFields(watchpoint, number, location.keys);
  };
  const follow = pauseAt(recording, step, plan, {
    touch: (object) => numbering.note(object),
    expressions: [expression],
  });
  return withValueReader(recording, (reader) => follow(new Watchpoint(recording, until, reader)));
}

/** Numbers objects in the order in which a run comes across them, with all that they hold then. */
class ObjectNumbering {
  readonly numbers = new WeakMap<object, number>();
  private count = 0;

  note(value: unknown, onNew?: (object: object, number: number) => void): void {
    if (!isObject(value) || this.numbers.has(value)) return;
    const unseen: unknown[] = [value];
    for (const each of unseen) {
      if (!isObject(each) || this.numbers.has(each)) continue;
      this.numbers.set(each, this.count);
      onNew?.(each, this.count);
      this.count++;
      for (const part of partsOf(each)) unseen.push(part);
    }
  }
}

function followFields(watchpoint: Watchpoint, wanted: number, keys: readonly string[]): Write[] {
  const numbering = new ObjectNumbering();
  return watchpoint.follow({
    touch: (value, probe) =>
      numbering.note(value, (object, number) => {
        if (number !== wanted) return;
        for (const key of keys) watchpoint.watch(key, () => fieldOf(object, key));
        watchpoint.poll(probe);
      }),
  });
}

function planForVariable(
  key: string,
  frame: Frame,
  { trace }: Recording,
): (watchpoint: Watchpoint) => Write[] {
  const { file, names } = frame.site;
  const scope = (names as ScopeNames).declarerOf(key);
  if (!scope) {
    return (watchpoint) =>
      watchpoint.follow({
        onStart({ loader }) {
          const imports = (): object => loader.importsOf(file);
          watchpoint.watch(key, () => fieldOf(key in imports() ? imports() : globalThis, key));
        },
      });
  }
  const numberIn = (variable?: string): number | undefined =>
    attempt(() => (variable ? (frame.evaluateHere(variable) as number) : undefined), undefined);
  const entered = numberIn(scope.entry);
  if (entered === undefined) throw new NotAPlace(`${key} cannot be followed from here.`);
  // The head of a loop has new variables in each round. A closure keeps those of its own round.
  const lastRenewal = scope.round ? (numberIn(scope.round) ?? Infinity) : -1;
  return (watchpoint) =>
    watchpoint.follow({
      isSetAt: (step) =>
        scope.isSetEachRound &&
        (trace.siteAt(step).names as ScopeNames).entry === scope.entry &&
        trace.siteAt(step).role === "round",
      beforeStep(step, evaluate) {
        if (step < entered || (watchpoint.isWatching && step > lastRenewal)) return;
        const here = trace.siteAt(step).names as ScopeNames;
        if (here.declarerOf(key)?.entry !== scope.entry || trace.siteAt(step).file !== file) return;
        if (watchpoint.isWatching && !here.sharesFunctionWith(scope)) return;
        if (attempt(() => evaluate(scope.entry), undefined) !== entered) return;
        watchpoint.watch(key, evaluate(`()=>${key}`) as () => unknown);
      },
    });
}

/** A field by the key that the Raw view has for it. */
function fieldOf(holder: object, key: string): unknown {
  if (key.startsWith("#") && !(key in holder)) holder = privateFieldsOf(holder);
  if (key in holder) return Reflect.get(holder, key);
  const slot = /^(\[|Symbol\()/.test(key) ? new Slots(holder).find(key) : undefined;
  return slot ? slot.value : NOT_THERE;
}
