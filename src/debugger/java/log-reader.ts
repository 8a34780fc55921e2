// The values and objects in what Log.java writes.
import { damaged, LogReader, required, type Log } from "../recording/log-reader.js";
import type { Classes } from "./classes.js";
import type { JavaHistory } from "./history.js";
import { Instance, JavaObject, KINDS, Primitive, type Cell, type Shape } from "./values.js";

// prettier-ignore
const TAGS = ["null", "false", "true", "int", "long", "double", "float", "char", "short", "byte", "string", "object", "instance", "recent"] as const;

/** As many as Log.java keeps. */
const RECENT_INSTANCES = 1 << 12;

export class JavaLogReader extends LogReader {
  private readonly shapes: { shape: Shape; count: number }[] = [];
  private readonly recent = new Array<Instance | undefined>(RECENT_INSTANCES);
  private readonly bits = new DataView(new ArrayBuffer(8));

  /** Objects that the log introduces are added to the history's. */
  constructor(
    log: Log,
    private readonly history: JavaHistory,
    private readonly format: number,
    private readonly classes: Classes,
  ) {
    super(log);
  }

  value(): Cell {
    const tag = required(TAGS[this.number()]);
    switch (tag) {
      case "null":
        return null;
      case "false":
      case "true":
        return tag === "true";
      case "int":
        return this.number() | 0;
      case "long":
        return this.words(2).getBigInt64(0);
      case "double":
        return new Primitive(tag, this.words(2).getFloat64(0));
      case "float":
        return new Primitive(tag, this.words(1).getFloat32(0));
      case "string":
        return this.text();
      case "object":
        return this.object();
      case "instance":
        return this.instance();
      case "recent":
        return required(this.recent[this.number()]);
      default:
        return new Primitive(tag, this.number() | 0);
    }
  }

  object(): JavaObject {
    const { objects, statics } = this.history;
    const id = this.number();
    if (id !== objects.length) return required(objects[id]);
    const index = this.number();
    if (index === this.shapes.length) this.shapes.push({ shape: this.shape(), count: 0 });
    const known = required(this.shapes[index]);
    const object = new JavaObject(id, known.shape, ++known.count, this.history);
    if (this.format > 1) object.identityHash = this.number();
    objects.push(object);
    this.history.numberOf(object);
    if (known.shape.kind === "statics") statics.set(known.shape.className, object);
    return object;
  }

  private instance(): Instance {
    const [hash, value] = [this.number(), this.value()];
    if (value instanceof JavaObject || value instanceof Instance) throw damaged();
    return (this.recent[hash % RECENT_INSTANCES] = new Instance(value, hash));
  }

  private shape(): Shape {
    const className = this.text();
    return {
      className,
      simpleName: this.classes.simpleName(className),
      kind: required(KINDS[this.number()]),
      isPartial: this.number() === 1,
      fields: this.list(() => ({ owner: this.text(), name: this.text() })),
    };
  }

  private words(count: number): DataView {
    for (let word = 0; word < count; word++) this.bits.setUint32(4 * word, this.number());
    return this.bits;
  }
}
