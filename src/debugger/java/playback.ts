import * as v from "valibot";
import { callAround } from "../diagrams/calls.js";
import { NotAPlace, type Write } from "../overview/history.js";
import type {
  AskRecorder,
  Playback,
  RecordedFrame,
  RecordedLanguage,
} from "../recording/language.js";
import { RecordedValueReader } from "../recording/value-reader.js";
import { DESCRIPTION, FORMAT } from "./description.js";
import { Frame, type Location } from "./frame.js";
import { Jvm } from "./jvm.js";
import { JavaValues } from "./presenting.js";
import { JavaRecording } from "./recording.js";
import { JavaObject, type Value } from "./values.js";
import { Watches } from "./watches/watches.js";
import { firstSetting, hasItems, writesTo, type Place } from "./writes.js";

/** Java, as a language of recordings. */
export const java: RecordedLanguage = {
  format: FORMAT,
  open: ({ description, log, format }, ask) =>
    new JavaPlayback(new JavaRecording(v.parse(DESCRIPTION, description), log, format), ask),
};

/** Finds the frames and values of any step in the history of a run's changes. */
class JavaPlayback implements Playback<Value, JavaObject> {
  readonly values: JavaValues;
  private readonly watches: Watches;

  constructor(
    readonly recording: JavaRecording,
    ask?: AskRecorder,
  ) {
    const jvm = new Jvm(recording, ask);
    this.watches = new Watches(jvm);
    this.values = new JavaValues(recording, jvm);
  }

  seek(step: number): void {
    this.recording.history.seek(step);
  }

  frameAt(step: number): RecordedFrame<Value> {
    const frame = new Frame(this.recording, step);
    return {
      site: frame.site,
      locals: () => frame.locals(),
      outer: () => frame.outer(),
      evaluate: (text) => this.watches.locate(frame, text).value,
      holds: (text) => this.watches.holds(frame, text),
      writesTo: (text, until) => this.writesAt(text, this.watches.locate(frame, text), step, until),
    };
  }

  writesIn(holder: JavaObject, keys: readonly string[], until: number): Iterable<Write> {
    const places = keys.flatMap((name) => {
      const index = cellOf(holder, name);
      return index === undefined ? [] : { name, holder, index };
    });
    if (places.length > 0) return this.writesToPlaces(places, until);
    if (keys.length > 0 || !hasItems(holder)) throw new NotAPlace();
    return this.writesToPlaces([{ name: holder.className, value: holder }], until);
  }

  /** A variable lasts no longer than its call, which stands at some step. */
  private writesAt(name: string, found: Location, step: number, until: number): Iterable<Write> {
    if (!found.holder && !hasItems(found.value)) throw new NotAPlace();
    if (!found.holder || found.holder instanceof JavaObject)
      return this.writesToPlaces([{ name, ...found }], until);
    const { first, last } = callAround(this.recording.trace, step);
    const since = firstSetting(this.recording.history, found, first);
    return this.writesToPlaces([{ name, ...found, since }], Math.min(until, last));
  }

  private writesToPlaces(places: readonly Place[], until: number): Iterable<Write> {
    const { history } = this.recording;
    let reader: RecordedValueReader | undefined;
    const textOf = (value: Value): string =>
      (reader = new RecordedValueReader(this, history.step, reader)).textOf(value);
    return writesTo(history, places, until, textOf);
  }
}

/** The cell behind a key of the Raw view: a field's name, or `[3]` for an item. */
function cellOf(object: JavaObject, key: string): number | undefined {
  const item = /^\[(\d+)\]$/.exec(key)?.[1];
  if (item === undefined) return object.fieldIndexes().get(key);
  return (
    object.shape.fields.length + (object.shape.kind === "map" ? 2 * Number(item) + 1 : Number(item))
  );
}
