import { InputError } from "../../../input/input-error.js";
import { KnownClass } from "../../../moldable/standard-views/class-view.js";
import type { Labels } from "../../labels/labels.js";
import type { RecordedValues } from "../../recording/language.js";
import { POINTER_SIZE } from "../debug-info/types.js";
import type { Frame } from "../state.js";
import { BOOL, CHAR, DOUBLE, INT, UNSIGNED } from "./basic-types.js";
import { decoded } from "./byte-strings.js";
import { Caller } from "./caller.js";
import { Describers, type Describer } from "./describers.js";
import type { ValueMaker } from "./maker.js";
import { textOf } from "./notation.js";
import type { Operand, Place } from "./operand.js";
import { Absent, CppObject, Written, type Value } from "./value.js";

/** Member functions that print a picture get a tab, as if their names began with `view`. */
const PRINTER = /^(print|display|(print|display|show|draw|render)_?(board|grid|map|maze))$/i;
const LINES_OF_A_PICTURE = 3;

/** `what()` follows the two destructors of `std::exception`. */
const [WHAT_SLOT, LONGEST_WHAT] = [2, 10_000];
const THROWN_TYPES = new Map(
  Object.entries({ i: INT, j: UNSIGNED, c: CHAR, b: BOOL, d: DOUBLE, PKc: CHAR.pointer() }),
);

/** How C++'s values are shown in panes, watches and diagrams. */
export class CppValues implements RecordedValues<Value, CppObject> {
  private readonly describers: Describers;
  /** What has been called at one step. */
  private results = { step: -1, byCall: new Map<string, Value | InputError>() };

  constructor(readonly maker: ValueMaker) {
    this.describers = new Describers(maker.memory);
  }

  isObject(value: Value): value is CppObject {
    return value instanceof CppObject;
  }

  isAbsent(value: Value): boolean {
    return value instanceof Absent;
  }

  textOf(value: Value, labels: Labels): string {
    return textOf(value, labels);
  }

  toJavaScript(value: Value): unknown {
    return value instanceof Written ? value.value : value;
  }

  declaredTextOf(object: CppObject): string | undefined {
    if (object.copied) return object.copied.text();
    const describer = object.type.kind === "fields" && this.describers.textOf(object.place.type);
    const text = describer && !object.unknownBecause && this.resultOf(object, describer);
    return typeof text === "string" ? text : undefined;
  }

  ownTextOf(object: CppObject): string {
    const describer = this.describers.textOf(object.place.type);
    if (!object.place.type.class?.place) return textOf(object);
    if (!describer) return `${object.className} has no toString(), operator<< or print().`;
    const text = object.copied ? object.copied.text() : orThrow(this.resultOf(object, describer));
    return typeof text === "string" ? text : textOf(object);
  }

  classOf({ place: { type } }: CppObject): KnownClass | undefined {
    const { facts } = this.maker.memory.state.description;
    const name = type.plain.name.replace(/<.*/, "");
    const found = facts.find(
      (each) => each.name.split(/\.|::/).at(-1) === name && each.file === type.class?.place?.file,
    );
    return found && new KnownClass(found, facts);
  }

  methodsOf(object: CppObject): string[] {
    if (object.copied || object.unknownBecause) return [];
    return [...this.describers.methodsOf(object.place.type)].flatMap(([name, describer]) => {
      const text = PRINTER.test(name) && this.resultOf(object, describer);
      const isPicture =
        typeof text === "string" && text.trim().split("\n").length >= LINES_OF_A_PICTURE;
      return isPicture ? `view_${name}` : name;
    });
  }

  call(object: CppObject, method: string): Value {
    const methods = this.describers.methodsOf(object.place.type);
    const describer = methods.get(method) ?? methods.get(method.replace(/^view_/, ""));
    if (!describer) throw new InputError(`${object.className} has no ${method}()`);
    return orThrow(this.resultOf(object, describer));
  }

  /** One of the program's own classes is an object, and one of the library's is its name and its `what()`. */
  exception({ address, mangled }: NonNullable<Frame["thrown"]>): Value {
    const { memory } = this.maker;
    const type = THROWN_TYPES.get(mangled) ?? memory.classNamed(mangled);
    if (type && (!type.class || type.class.place || type.template))
      return this.maker.declared(type, address);
    const name = /^St\d+(\w+)$|^NSt3__2\d+([a-z_]+)E$/.exec(mangled)?.slice(1).join("");
    if (!name) return new Absent("an exception of a type that is not known");
    const what = orError(() =>
      memory.state.onCopy((copy) => {
        const text = copy.call(memory.word(memory.word(address) + WHAT_SLOT * POINTER_SIZE), [
          address,
        ]);
        return decoded(memory.terminatedText(Number(text), LONGEST_WHAT) ?? "");
      }),
    );
    const text = typeof what === "string" ? `${name}: ${what}` : name;
    return new Written(text, text);
  }

  /** What some calls have given, made to outlast their copy. */
  fromCopy(caller: Caller, result: Operand): Value {
    return this.maker.fromCopy(result, (object) => {
      const describer = this.describers.textOf(object.type);
      const text = describer && orError(() => this.described(caller, describer, object, true));
      return typeof text === "string" ? text : undefined;
    });
  }

  private resultOf({ id, place }: CppObject, describer: Describer): Value | InputError {
    const { memory } = this.maker;
    const { state } = memory;
    if (this.results.step !== state.step) this.results = { step: state.step, byCall: new Map() };
    const { byCall } = this.results;
    const key = `${id} ${describer.function.symbol}`;
    if (!byCall.has(key)) {
      const work = (): Value =>
        state.onCopy((copy) => this.described(new Caller(memory, copy), describer, place));
      byCall.set(key, orError(work));
    }
    return byCall.get(key);
  }

  private described(caller: Caller, describer: Describer, object: Place, isLabel = false): Value {
    const result = this.describers.call(caller, describer, object);
    return isLabel ? this.maker.fromCopy(result, () => undefined) : this.fromCopy(caller, result);
  }
}

function orError(work: () => Value): Value | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function orThrow(result: Value | InputError): Value {
  if (result instanceof InputError) throw result;
  return result;
}
