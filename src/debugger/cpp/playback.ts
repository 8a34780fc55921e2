import { NotAPlace, type Write } from "../overview/history.js";
import { THROWN } from "../paths.js";
import type { Recorded } from "../recorded.js";
import type { Playback, RecordedFrame, RecordedLanguage } from "../recording/language.js";
import { RecordedValueReader } from "../recording/value-reader.js";
import { FORMAT } from "./description.js";
import { Replay } from "./replay/replay.js";
import type { ProgramState } from "./state.js";
import { contentOf } from "./values/library/contents.js";
import { lifeOf } from "./values/life.js";
import { ValueMaker } from "./values/maker.js";
import { isPlace, type Operand, type Place } from "./values/operand.js";
import { isWhole } from "./values/parts.js";
import { CppValues } from "./values/presenting.js";
import { TypedMemory } from "./values/typed-memory.js";
import type { CppObject, Value } from "./values/value.js";
import { writesTo, type Subject } from "./values/writes.js";
import { GlobalNames } from "./watches/global-names.js";
import { Scope } from "./watches/scope.js";
import { Watches } from "./watches/watches.js";

/** C++, as a language of recordings. */
export const cpp: RecordedLanguage = {
  format: FORMAT,
  open: (run) => new CppPlayback(new Replay(run)),
};

/** Reads the frames and values of any step from its memory. */
class CppPlayback implements Playback<Value, CppObject> {
  readonly recording: Recorded;
  readonly values: CppValues;
  private readonly memory: TypedMemory;
  private readonly maker: ValueMaker;
  private readonly globals: GlobalNames;
  private readonly watches: Watches;

  constructor(private readonly state: ProgramState) {
    this.recording = state.recording;
    this.memory = new TypedMemory(state);
    this.maker = new ValueMaker(this.memory);
    this.values = new CppValues(this.maker);
    this.globals = new GlobalNames(this.memory);
    this.watches = new Watches(this.values);
  }

  seek(step: number): void {
    this.state.seek(step);
  }

  frameAt(step: number): RecordedFrame<Value> {
    const frame = this.state.frameAt(step);
    const scope = new Scope(this.memory, this.globals, frame);
    const thrown = (): Value => frame.thrown && this.values.exception(frame.thrown);
    return {
      site: this.recording.trace.siteAt(step),
      locals: () => ({
        ...(frame.thrown && { [THROWN]: thrown() }),
        ...this.valuesOf(scope.variables),
      }),
      outer: () => this.valuesOf(scope.outer),
      contains: (name) => {
        const variable = scope.variables.get(name) ?? scope.outer.get(name);
        return !!variable && isWhole(variable.type);
      },
      evaluate: (text) => {
        if (text === THROWN && frame.thrown) return thrown();
        const variable = scope.variables.get(text) ?? scope.outer.get(text);
        return variable ? this.valueOf(text, variable) : this.watches.evaluate(scope, text);
      },
      holds: (text) => this.watches.holds(scope, text),
      writesTo: (text, until) => {
        const place = this.watches.placeOf(scope, text);
        if (!place) throw new NotAPlace();
        return this.writesTo([[text, place]], until);
      },
    };
  }

  writesIn(object: CppObject, keys: readonly string[], until: number): Iterable<Write> {
    if (object.copied || object.unknownBecause) throw new NotAPlace();
    const isWholeObject = keys.length === 0 || object.type.kind === "cell";
    const places = isWholeObject
      ? [[object.className, object.place] as const]
      : this.partsOf(object, keys);
    if (places.length === 0) throw new NotAPlace();
    return this.writesTo(places, until);
  }

  private valuesOf(variables: ReadonlyMap<string, Operand>): Record<string, Value> {
    return Object.fromEntries(
      [...variables].map(([name, each]) => [name, this.valueOf(name, each)]),
    );
  }

  private valueOf(name: string, variable: Operand): Value {
    const isSelf = name === "this" && isPlace(variable) && variable.type.kind === "pointer";
    return isSelf ? this.maker.self(variable) : this.maker.valueOf(variable);
  }

  /** The keys are those of the Raw view: a field's name, or `[3]` for an item. */
  private partsOf({ place }: CppObject, keys: readonly string[]): (readonly [string, Place])[] {
    const content = contentOf(this.memory, place);
    if (content.kind === "fields") return content.fields.filter(([name]) => keys.includes(name));
    return keys.flatMap((key) => {
      const index = Number(/^\[(\d+)\]$/.exec(key)?.[1]);
      if (!("items" in content) || !(index < content.items.length)) return [];
      const item = content.items.at(index);
      return [
        [key, (content.kind === "map" && this.memory.member(item, "second")) || item] as const,
      ];
    });
  }

  /** The writes to several places as one history. */
  private writesTo(places: readonly (readonly [string, Place])[], until: number): Iterable<Write> {
    let reader: RecordedValueReader | undefined;
    const show = (value: Value): string =>
      (reader = new RecordedValueReader(this, this.state.step, reader)).textOf(value);
    const subjects = places.map(([name, place]): Subject => {
      const { first, last } = lifeOf(this.state, place.address);
      return { name, place, since: first, until: Math.min(until, last) };
    });
    return latestFirst(subjects.map((subject) => writesTo(this.maker, subject, show)));
  }
}

function* latestFirst(histories: readonly Iterable<Write>[]): Iterable<Write> {
  const heads = histories.map((history) => {
    const rest = history[Symbol.iterator]();
    return { rest, write: rest.next().value as Write | undefined };
  });
  for (;;) {
    const [head] = heads.sort((a, b) => (b.write?.shownFrom ?? -1) - (a.write?.shownFrom ?? -1));
    if (!head?.write) return;
    yield head.write;
    head.write = head.rest.next().value as Write | undefined;
  }
}
