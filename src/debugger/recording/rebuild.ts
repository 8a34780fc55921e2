// The objects of one step as JavaScript objects, so that the whole inspector works on them.
import { InputError } from "../../input/input-error.js";
import { Literal, withLiterals } from "../../moldable/literal.js";
import { addViews } from "../../moldable/registry.js";
import { knownClasses } from "../../moldable/standard-views/class-view.js";
import { raw, text, views, type View } from "../../moldable/view.js";
import { structureViewsOf } from "../structures/structures.js";
import type { RecordedObject, RecordedValues } from "./language.js";
import type { RecordedValueReader } from "./value-reader.js";
import { viewMethodsOf, viewOfResult } from "./view-methods.js";

type Constructor = new () => object;

const NOT_RECORDED = "(not recorded)";
const COLLECTIONS = { list: Array, set: Set, map: Map };

/** Makes one JavaScript class for each class of a recording, and instances of them for each step. */
export class Rebuilder {
  private readonly classes = new WeakMap<object, Constructor>();
  private readonly originals = new WeakMap<object, RecordedObject>();
  private rebuilt = new Map<RecordedObject, object>();

  constructor(
    private readonly values: RecordedValues,
    private reader: RecordedValueReader,
  ) {}

  /** Forgets the objects of the step before, and takes the reader of the next. */
  reset(reader: RecordedValueReader): void {
    this.rebuilt = new Map();
    this.reader = reader;
  }

  /** A value as a pane shows it: rebuilt, or a literal if the language writes it in its own way. */
  shown(value: unknown): unknown {
    if (this.values.isObject(value)) return this.rebuilt.get(value) ?? this.rebuild(value);
    const plain = this.values.toJavaScript(value);
    const isNothing = plain === null || plain === undefined;
    const isAlike = isNothing
      ? this.reader.textOf(value) === String(plain)
      : Object.is(plain, value) && typeof plain !== "bigint";
    return isAlike ? plain : new Literal(plain, this.reader.textOf(value));
  }

  originalOf(rebuilt: unknown): RecordedObject | undefined {
    return this.originals.get(rebuilt as object);
  }

  /** A value with all that it reaches. It does not recurse, as a linked list can be long. */
  rebuild(root: unknown): unknown {
    const unfilled: [RecordedObject, object][] = [];
    const convert = (value: unknown): unknown => {
      if (!this.values.isObject(value)) return this.values.toJavaScript(value);
      if (!this.rebuilt.has(value)) {
        const object = new (this.classOf(value))();
        this.rebuilt.set(value, object);
        this.originals.set(object, value);
        unfilled.push([value, object]);
      }
      return this.rebuilt.get(value);
    };
    const result = convert(root);
    for (const [original, object] of unfilled) fill(object, original, convert);
    return result;
  }

  private classOf(original: RecordedObject): Constructor {
    const { type, collection, unknownBecause } = original;
    if (unknownBecause) {
      // An unknown list must not pass for an empty one.
      const made = this.makeClass(original, Object);
      refuseReading(made.prototype, original);
      return made;
    }
    const made =
      this.classes.get(type) ??
      this.makeClass(original, collection ? COLLECTIONS[collection] : Object);
    this.classes.set(type, made);
    return made;
  }

  private makeClass(original: RecordedObject, base: Constructor): Constructor {
    const made = Object.defineProperties(class extends base {}, {
      name: { value: original.className },
      // What a view makes of a list, with `map` or `filter`, is a plain array.
      [Symbol.species]: { value: base },
    });
    Object.defineProperties(made.prototype, {
      toString: this.method((each) => this.reader.textOf(each)),
      [withLiterals]: this.method((each) => this.withLiterals(each)),
      [views]: this.method((each, self) => this.viewsOf(each, self)),
    });
    if (base === Array)
      addViews(made, () => [], { label: (list) => sizeLabelOf(list as [], original.className) });
    const known = this.values.classOf(original);
    if (known) knownClasses.set(made.prototype, known);
    return made;
  }

  private method(work: (original: RecordedObject, self: object) => unknown): PropertyDescriptor {
    const { originals } = this;
    return {
      value(this: object): unknown {
        const found = originals.get(this);
        return found && work(found, this);
      },
    };
  }

  private viewsOf(original: RecordedObject, self: object): View[] {
    const { values } = this;
    const { live } = this.reader;
    const shown = (value: unknown): unknown => this.shown(value);
    const own = [...viewMethodsOf(original, values)].map(([title, name]) =>
      viewOfResult(title, () => values.call(original, name), live, shown),
    );
    const { className, unknownBecause } = original;
    return [
      ...own,
      ...structureViewsOf(original, live, shown),
      raw("Raw", () => self),
      text("Text", () =>
        unknownBecause
          ? `${className} is not known: ${unknownBecause}.`
          : values.ownTextOf(original),
      ),
    ];
  }

  private withLiterals(original: RecordedObject): object {
    const object = new (this.classOf(original))();
    fill(object, original, (value) => this.shown(value));
    return object;
  }
}

function fill(
  object: object,
  original: RecordedObject,
  convert: (value: unknown) => unknown,
): void {
  const define = (name: string, value: unknown): unknown =>
    Reflect.defineProperty(object, name, { value, enumerable: true, writable: true });
  if (original.unknownBecause) return void define(NOT_RECORDED, original.unknownBecause);
  if (object instanceof Map)
    for (const [key, value] of original.entries()) object.set(convert(key), convert(value));
  if (object instanceof Set) for (const item of original.items()) object.add(convert(item));
  if (object instanceof Array) for (const item of original.items()) object.push(convert(item));
  for (const [name, value] of original.fields()) {
    define(name === "length" && object instanceof Array ? "this.length" : name, convert(value));
  }
  if (original.unrecordedFields) define(NOT_RECORDED, original.unrecordedFields);
}

/** The reader's code must not take `undefined` for the value of a field that is not known. */
function refuseReading(prototype: object, original: RecordedObject): void {
  const refuse = (): never => {
    throw new InputError(`${original.className} is not known: ${original.unknownBecause}`);
  };
  const sizes = original.collection ? ["length", "size"] : [];
  for (const name of [...original.fieldNames(), ...sizes])
    Object.defineProperty(prototype, name, { get: refuse, configurable: true });
}

/** `Square[3][20]` for an array of three arrays of twenty, and `ArrayList(3)` for a list. */
function sizeLabelOf(list: unknown[], className: string): string {
  if (!className.endsWith("[]")) return `${className}(${list.length})`;
  const [first] = list;
  const isEven =
    className.endsWith("[][]") &&
    Array.isArray(first) &&
    list.every((row) => Array.isArray(row) && row.length === first.length);
  const sized = className.replace("[]", `[${list.length}]`);
  return isEven ? sized.replace("[]", `[${first.length}]`) : sized;
}
