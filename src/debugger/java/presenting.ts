import { KnownClass } from "../../moldable/standard-views/class-view.js";
import type { Labels } from "../labels/labels.js";
import type { RecordedValues } from "../recording/language.js";
import { Interpreter } from "./interpreter/interpreter.js";
import type { Jvm } from "./jvm.js";
import { OwnTexts } from "./own-texts.js";
import type { JavaRecording } from "./recording.js";
import { printed, shortest, textOf } from "./text.js";
import { JavaObject, Primitive, type Value } from "./values.js";

/** How Java's values are shown in panes, watches and diagrams. */
export class JavaValues implements RecordedValues<Value, JavaObject> {
  private readonly interpreter: Interpreter;
  private readonly ownTexts: OwnTexts;

  constructor(
    private readonly recording: JavaRecording,
    private readonly jvm: Jvm,
  ) {
    this.interpreter = new Interpreter(recording);
    this.ownTexts = new OwnTexts(recording, this.interpreter, jvm);
  }

  isObject(value: Value): value is JavaObject {
    return value instanceof JavaObject;
  }

  textOf(value: Value, labels: Labels): string {
    return textOf(value, labels);
  }

  declaredTextOf(object: JavaObject): string | undefined {
    return this.ownTexts.of(object);
  }

  toJavaScript(value: Value): unknown {
    if (value instanceof Primitive) return value.type === "char" ? printed(value) : shortest(value);
    return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  classOf({ shape, className }: JavaObject): KnownClass | undefined {
    const { facts, sites } = this.recording.description;
    if (this.recording.classes.lineage(shape.className).length === 0) return undefined;
    const file = sites.find((site) => site.className === shape.className)?.file;
    const found = facts.find(
      (each) => each.name.split(".").at(-1) === className && (file ?? each.file) === each.file,
    );
    return found && new KnownClass(found, facts);
  }

  ownTextOf(object: JavaObject): string {
    const { kind, className } = object.shape;
    if (kind === "array")
      return String(this.jvm.callStatic("java.util.Arrays", arrayPrinterOf(className), [object]));
    if (this.recording.classes.method(className, "toString", 0))
      return String(this.call(object, "toString"));
    if (kind === "chars") return object.chars();
    if (kind === "object") return `${object.className} has no toString() of its own.`;
    const showsOthers = this.jvm.isAvailable && ["box", "entry", "error", "enum"].includes(kind);
    return object.collection || kind === "record" || showsOthers
      ? String(this.call(object, "toString"))
      : textOf(object);
  }

  methodsOf({ shape }: JavaObject): string[] {
    const methods = this.recording.classes.lineage(shape.className).flatMap((type) => type.methods);
    return [...new Set(methods.filter(({ arity }) => arity === 0).map(({ name }) => name))];
  }

  call(object: JavaObject, method: string): Value {
    const result = this.interpreter.call(object, method);
    return typeof result === "object" ? result.value : this.jvm.call(object, method);
  }
}

function arrayPrinterOf(className: string): string {
  return className.length === 2 ? "toString" : "deepToString";
}
