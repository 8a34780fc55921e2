// Java's values, as a recording holds them.
import { InputError } from "../../input/input-error.js";
import { NO_CELLS } from "../recording/changes/change-values.js";
import type { Holder } from "../recording/changes/history.js";
import type { RecordedObject } from "../recording/language.js";
import { simpleName } from "./description.js";

/** In the order of Shape.java. */
// prettier-ignore
export const KINDS = ["object", "record", "statics", "enum", "array", "list", "set", "map", "chars", "entry", "box", "error", "text", "opaque"] as const;

/** How the cells of a class's objects are to be read: first the fields, then the items. */
export interface Shape {
  readonly className: string;
  /** As the source has it. */
  readonly simpleName: string;
  readonly kind: (typeof KINDS)[number];
  /** Whether it also has fields that the JDK keeps to itself. */
  readonly isPartial: boolean;
  readonly fields: readonly { readonly owner: string; readonly name: string }[];
}

/** A primitive that JavaScript has no type of its own for. */
export class Primitive {
  constructor(
    readonly type: "char" | "byte" | "short" | "float" | "double",
    readonly value: number,
  ) {}
}

/** A number is an int, and a bigint a long. A boxed primitive is its value. */
export type Value = null | boolean | number | bigint | string | Primitive | JavaObject;

/** A string or a box with its identity, by which `==` tells it from an equal one. */
export class Instance {
  constructor(
    readonly value: Exclude<Value, JavaObject>,
    readonly identityHash: number,
  ) {}
}

/** What a variable, a field or an item holds. Only a copy in a JVM needs more than its value. */
export type Cell = Value | Instance;

export function valueIn(cell: Cell | undefined): Value {
  return cell instanceof Instance ? cell.value : (cell ?? null);
}

const COLLECTIONS: Partial<Record<Shape["kind"], RecordedObject["collection"]>> = {
  array: "list",
  list: "list",
  set: "set",
  map: "map",
};

/** What the cells after the fields are called, where they are not a collection's items. */
const PARTS: Partial<Record<Shape["kind"], readonly string[]>> = {
  enum: ["name", "ordinal"],
  entry: ["key", "value"],
  error: ["message", "cause"],
  box: ["value"],
};

const FIELD_INDEXES = new WeakMap<Shape, ReadonlyMap<string, number>>();

/** An object of the recorded program. */
export class JavaObject implements Holder<Cell>, RecordedObject<Value> {
  cells: Cell[] = NO_CELLS;
  isReadable = true;
  holderNumber?: number;
  /** Of a HashMap or a HashSet: the length of its table, and then the hash that it has stored with each key. */
  declare hashing?: Holder<Cell>;
  /** Of some objects of the JDK: what Insides.java has logged, so that they can be copied. */
  declare insides?: readonly (readonly [name: string, value: Cell])[];
  /** What `System.identityHashCode` gave, or 0 in format 1. */
  identityHash = 0;
  /** The last step before the recorder met it. */
  readonly seenAfter: number;
  /** Set if something wrote it unseen: the steps between which its content is not known. */
  declare gaps?: (readonly [after: number, before: number])[];

  constructor(
    readonly id: number,
    readonly shape: Shape,
    /** Its number among the objects of its class, from 1. */
    readonly serial: number,
    private readonly history: { readonly step: number },
  ) {
    this.seenAfter = history.step;
  }

  get type(): Shape {
    return this.shape;
  }

  get className(): string {
    return this.shape.simpleName;
  }

  get collection(): RecordedObject["collection"] {
    return COLLECTIONS[this.shape.kind];
  }

  /** Whether Mockito answers its methods, so that their code says nothing. */
  get isMock(): boolean {
    return this.insides?.[0]?.[0] === "mock";
  }

  get isShownAsText(): boolean {
    return ["enum", "text", "chars"].includes(this.shape.kind);
  }

  get unrecordedFields(): string | undefined {
    return this.shape.isPartial ? "the fields that it inherits from the JDK" : undefined;
  }

  get unknownBecause(): string | undefined {
    const { step } = this.history;
    if (this.shape.kind === "opaque") return "its insides are not recorded";
    if (!this.isReadable) return "it is too large, or could not be read here";
    const gap = this.gaps?.find(([after, before]) => after < step && step < before);
    return gap && "unrecorded code, such as a library, changed it at about this time";
  }

  /** A cell that is known to be true. */
  at(index: number): Value {
    return valueIn(this.known()[index]);
  }

  /** The cells after the fields. A map has keys and values in turn. */
  items(): Value[] {
    return this.known().slice(this.shape.fields.length).map(valueIn);
  }

  get itemCount(): number {
    return this.known().length - this.shape.fields.length;
  }

  entries(): [key: Value, value: Value][] {
    const items = this.items();
    return Array.from({ length: items.length / 2 }, (_, i) => [
      items[2 * i] ?? null,
      items[2 * i + 1] ?? null,
    ]);
  }

  /** What a StringBuilder holds. */
  chars(): string {
    return this.items()
      .map((each) => String.fromCharCode((each as Primitive).value))
      .join("");
  }

  fieldNames(): string[] {
    return [...this.fieldIndexes().keys()];
  }

  /** Its fields, and what stands for fields in a class of the JDK. */
  fields(): [name: string, value: Value][] {
    if (this.shape.kind === "chars") return [["text", this.chars()]];
    const fields = this.fieldIndexes();
    const parts = PARTS[this.shape.kind]?.slice(0, this.itemCount) ?? [];
    return [
      ...[...fields].map(([name, index]): [string, Value] => [name, this.at(index)]),
      ...parts.map((name, i): [string, Value] => [
        fields.has(name) ? `${name}()` : name,
        this.at(this.shape.fields.length + i),
      ]),
    ];
  }

  /** The index of each field, by a name for readers. A field that a subclass hides has its class in it. */
  fieldIndexes(): ReadonlyMap<string, number> {
    const { fields } = this.shape;
    const indexes =
      FIELD_INDEXES.get(this.shape) ??
      new Map(
        fields.map(({ owner, name }, index) => {
          const isHidden = fields.slice(index + 1).some((other) => other.name === name);
          const shown = name.replace(/^val\$/, "").replace(/^this\$\d+$/, "(outer)");
          return [isHidden ? `${simpleName(owner)}.${shown}` : shown, index];
        }),
      );
    FIELD_INDEXES.set(this.shape, indexes);
    return indexes;
  }

  private known(): readonly Cell[] {
    if (this.unknownBecause)
      throw new InputError(`${this.className} is not known: ${this.unknownBecause}`);
    return this.cells;
  }
}

/** A constant of a class file, from its type and its text. */
export function constantOf(type: string, text: string): Value {
  if (type.length > 1) return text;
  if (type === "J") return BigInt(text);
  if (type === "Z") return text !== "0";
  const primitive = ({ C: "char", B: "byte", S: "short", F: "float", D: "double" } as const)[type];
  return primitive ? new Primitive(primitive, Number(text)) : Number(text);
}

/** Whether two values are one object, or equal strings, or equal primitives of one type. */
export function areEqual(one: Value | undefined, other: Value | undefined): boolean {
  if (!(one instanceof Primitive && other instanceof Primitive)) return one === other;
  return one.type === other.type && Object.is(one.value, other.value);
}
