// The objects of one step as JavaScript objects, so that the whole inspector works on them.
import { InputError } from "../../input/input-error.js";
import { KnownClass, knownClasses } from "../../moldable/standard-views/class-view.js";
import { grid } from "../../moldable/grid.js";
import { attempt } from "../../moldable/reflect.js";
import { forward, raw, text, views, type View } from "../../moldable/view.js";
import type { Jvm } from "./jvm.js";
import { namedPartsOf } from "./mirror.js";
import type { JavaRecording } from "./recording.js";
import { charsOf, printed, shortest, textOf } from "./text.js";
import { JavaObject, Primitive, type Shape, type Value } from "./values.js";

const NOT_RECORDED = "(not recorded)";

/** Makes one JavaScript class for each class of a recording, and instances of them for each step. */
export class Rebuilder {
  private readonly types = new WeakMap<Shape, new () => object>();
  private readonly originals = new WeakMap<object, JavaObject>();
  private rebuilt = new Map<JavaObject, object>();

  constructor(
    private readonly recording: JavaRecording,
    private readonly jvm: Jvm,
  ) {}

  /** Forgets the objects of the step before. */
  reset(): void {
    this.rebuilt = new Map();
  }

  originalOf(rebuilt: unknown): JavaObject | undefined {
    return this.originals.get(rebuilt as object);
  }

  /** A value with all that it reaches. It does not recurse, as a linked list can be long. */
  rebuild(root: Value): unknown {
    const unfilled: [JavaObject, object][] = [];
    const convert = (value: Value): unknown => {
      if (value instanceof Primitive)
        return value.type === "char" ? printed(value) : shortest(value);
      if (typeof value === "bigint")
        return Number.isSafeInteger(Number(value)) ? Number(value) : value;
      if (!(value instanceof JavaObject)) return value;
      if (!this.rebuilt.has(value)) {
        const object = new (this.typeOf(value))();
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

  private typeOf(original: JavaObject): new () => object {
    const { shape, secret, className } = original;
    // An unknown list must not pass for an empty one.
    const known = secret ? undefined : this.types.get(shape);
    if (known) return known;
    const bases: Record<string, new () => object> = {
      array: Array,
      list: Array,
      set: Set,
      map: Map,
    };
    const base = (secret ? undefined : bases[shape.kind]) ?? Object;
    const type = Object.defineProperty(class extends base {}, "name", { value: className });
    const method = <Result>(
      work: (original: JavaObject, self: object) => Result,
    ): PropertyDescriptor => {
      const { originals } = this;
      return {
        value(this: object): Result | undefined {
          const found = originals.get(this);
          return found && work(found, this);
        },
      };
    };
    Object.defineProperties(type.prototype, {
      toString: method((each) => textOf(each)),
      [views]: method((each, self) => this.viewsOf(each, self)),
    });
    // What a view makes of a list, with `map` or `filter`, is a plain array.
    Object.defineProperty(type, Symbol.species, { value: base });
    this.introduce(type.prototype, original);
    if (secret) refuseReading(type.prototype, original);
    else this.types.set(shape, type);
    return type;
  }

  /** Tells the Class view what the sources say. */
  private introduce(prototype: object, { shape, className }: JavaObject): void {
    const { facts, sites } = this.recording.description;
    if (this.recording.classes.lineage(shape.className).length === 0) return;
    const file = sites.find((site) => site.className === shape.className)?.file;
    const found = facts.find(
      (each) => each.name.split(".").at(-1) === className && (file ?? each.file) === each.file,
    );
    if (found) knownClasses.set(prototype, new KnownClass(found, facts));
  }

  private viewsOf(original: JavaObject, self: object): View[] {
    const { classes } = this.recording;
    const methods = classes.lineage(original.shape.className).flatMap((type) => type.methods);
    const names = methods.filter(({ name, arity }) => arity === 0 && name.startsWith("view"));
    const moulded = [...new Set(names.map(({ name }) => name))].map((name) =>
      forward(titleOf(name), () => this.rebuild(this.jvm.call(original, name))),
    );
    return [
      ...moulded,
      ...(isGrid(original) ? [grid("Grid", () => self as unknown[][])] : []),
      raw("Raw", () => self),
      text("Text", () => this.ownText(original)),
    ];
  }

  private ownText(object: JavaObject): string {
    const { kind, className } = object.shape;
    if (object.secret) return `${object.className} is not known: ${object.secret}.`;
    if (kind === "array")
      return String(this.jvm.callStatic("java.util.Arrays", arrayPrinterOf(className), [object]));
    if (this.recording.classes.method(className, "toString", 0))
      return String(this.jvm.call(object, "toString"));
    if (kind === "chars") return charsOf(object);
    if (kind === "object") return `${object.className} has no toString() of its own.`;
    return object.isCollection || kind === "record"
      ? String(this.jvm.call(object, "toString"))
      : textOf(object);
  }
}

function fill(object: object, original: JavaObject, convert: (value: Value) => unknown): void {
  const define = (name: string, value: unknown): unknown =>
    Reflect.defineProperty(object, name, { value, enumerable: true, writable: true });
  if (original.secret) return void define(NOT_RECORDED, original.secret);
  if (object instanceof Map)
    for (const [key, value] of original.entries()) object.set(convert(key), convert(value));
  if (object instanceof Set) for (const item of original.items()) object.add(convert(item));
  if (object instanceof Array) for (const item of original.items()) object.push(convert(item));
  if (original.shape.kind === "chars") define("text", charsOf(original));
  for (const [name, value] of namedPartsOf(original)) {
    define(name === "length" && object instanceof Array ? "this.length" : name, convert(value));
  }
  if (original.shape.isPartial) define(NOT_RECORDED, "the fields that it inherits from the JDK");
}

/** The reader's code must not take `undefined` for the value of a field that is not known. */
function refuseReading(prototype: object, original: JavaObject): void {
  const refuse = (): never => {
    throw new InputError(`${original.className} is not known: ${original.secret}`);
  };
  const sizes = original.isCollection ? ["length", "size"] : [];
  for (const name of [...original.fieldIndexes().keys(), ...sizes])
    Object.defineProperty(prototype, name, { get: refuse, configurable: true });
}

function isGrid(object: JavaObject): boolean {
  const isRow = (row: Value): boolean =>
    row instanceof JavaObject && !row.secret && /array|list/.test(row.shape.kind);
  return isRow(object) && attempt(() => object.itemCount > 0 && object.items().every(isRow), false);
}

function arrayPrinterOf(className: string): string {
  return className.length === 2 ? "toString" : "deepToString";
}

/** "Home rows" for `viewHomeRows`. */
function titleOf(method: string): string {
  const words = method
    .slice("view".length)
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return (
    words
      .replaceAll("_", " ")
      .trim()
      .replace(/^./, (letter) => letter.toUpperCase()) || "View"
  );
}
