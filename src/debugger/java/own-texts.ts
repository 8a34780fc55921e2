import type { Interpreter } from "./interpreter/interpreter.js";
import type { Jvm } from "./jvm.js";
import type { JavaRecording } from "./recording.js";
import type { JavaObject, Shape } from "./values.js";

/** The JVM is asked about the objects that were made this near to the wanted one, too. */
const NEIGHBOURS = 500;
/** A class whose `toString()` gives nothing after so long would hold up every step. */
const SLOW_MILLISECONDS = 5000;

/** What the `toString()` of the program's objects gives: interpreted, or else from the JVM. */
export class OwnTexts {
  private step = -1;
  private texts = new Map<JavaObject, string | undefined>();
  private readonly owners = new Map<Shape, boolean>();
  private readonly runaways = new Set<Shape>();

  constructor(
    private readonly recording: JavaRecording,
    private readonly interpreter: Interpreter,
    private readonly jvm: Jvm,
  ) {}

  /** Undefined if the program gives it none, or that cannot be known at this step. */
  of(object: JavaObject): string | undefined {
    const { history } = this.recording;
    if (!this.hasOwnText(object) || object.unknownBecause) return undefined;
    if (history.step !== this.step) [this.step, this.texts] = [history.step, new Map()];
    if (!this.texts.has(object)) {
      const result = this.interpreter.call(object, "toString");
      this.texts.set(object, typeof result === "object" ? String(result.value) : undefined);
      if (result === "needs a JVM" && this.jvm.isAvailable) this.askJvmAround(object);
    }
    return this.texts.get(object);
  }

  /** What javac writes for a record says no more than our own notation. */
  private hasOwnText(object: JavaObject): boolean {
    const { shape } = object;
    const has =
      this.owners.get(shape) ??
      (this.recording.classes.method(shape.className, "toString", 0) !== undefined &&
        !this.interpreter.hasGeneratedText(object));
    this.owners.set(shape, has);
    return has;
  }

  /** A board shows many objects of one class, and a request for each would take too long. */
  private askJvmAround(object: JavaObject): void {
    const { id, shape } = object;
    if (this.runaways.has(shape)) return;
    const near = this.recording.history.objects
      .slice(Math.max(0, id - NEIGHBOURS), id + NEIGHBOURS)
      .filter((it) => it.shape === shape && it.cells.length > 0 && !this.texts.has(it));
    const asked = [object, ...near];
    const start = performance.now();
    const texts = this.jvm.textsOf(asked);
    asked.forEach((each, index) => this.texts.set(each, texts[index]));
    const isSlow = performance.now() - start > SLOW_MILLISECONDS;
    if (isSlow && texts.every((text) => text === undefined)) this.runaways.add(shape);
  }
}
