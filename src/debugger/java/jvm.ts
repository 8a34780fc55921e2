// Runs a method of the program at a step: on a copy of the objects, which Copy.java builds in a new JVM.
import { InputError } from "../../input/input-error.js";
import type { AskRecorder } from "../recording/language.js";
import { JavaHistory } from "./history.js";
import { Events } from "./read-log.js";
import { JavaObject, Primitive, type Value } from "./values.js";

const [REMEMBERED_ANSWERS, MAX_OBJECTS] = [50, 200_000];

export class Jvm {
  private readonly answers = new Map<string, Uint8Array>();

  /** The recorder hands a request to Copy.java, and gives its log. A run from a file has none. */
  constructor(
    private readonly history: JavaHistory,
    private readonly ask?: AskRecorder,
  ) {}

  call(target: Value, name: string, values: readonly Value[] = []): Value {
    return this.run("-", name, [target, ...values]);
  }

  callStatic(className: string, name: string, values: readonly Value[]): Value {
    return this.run(className, name, [null, ...values]);
  }

  private run(className: string, name: string, values: readonly Value[]): Value {
    if (!this.ask) {
      throw new InputError(
        `${name}() needs a JVM, and a recording runs no code. Use \`boardglass debug\` on the sources to see it.`,
      );
    }
    const statics = [...this.history.statics.values()].filter(({ cells }) => cells.length > 0);
    const objects = reachableFrom([...values, ...statics]);
    if (objects.length > MAX_OBJECTS)
      throw new InputError(`${name}() would need a copy of too many objects`);
    const numbers = new Map(objects.map((object, index) => [object, index]));
    const word = (value: Value): string =>
      value instanceof JavaObject ? `@${numbers.get(value)}` : wordOf(value);
    const lines = objects.map(({ shape, unknownBecause, cells }) =>
      (unknownBecause
        ? ["opaque", shape.className]
        : [shape.kind, shape.className, ...cells.map(word)]
      ).join(" "),
    );
    const request = [[className, name, ...values.map(word)].join(" "), ...lines].join("\n");
    const log = this.answers.get(request) ?? this.ask(request);
    this.answers.set(request, log);
    if (this.answers.size > REMEMBERED_ANSWERS)
      this.answers.delete(this.answers.keys().next().value ?? "");

    // The answer names the objects that it was given by their numbers, so it leads back to the real ones.
    const answer = new JavaHistory();
    for (const object of objects) answer.objects.push(object);
    const [failure] = new Events(log, [], answer).failures;
    if (failure) throw new InputError(failure.message);
    return answer.frameAt(0).cells[0] ?? null;
  }
}

function reachableFrom(roots: readonly Value[]): JavaObject[] {
  const isObject = (value: Value): value is JavaObject => value instanceof JavaObject;
  const objects = new Set(roots.filter(isObject));
  for (const { unknownBecause, cells } of objects)
    if (!unknownBecause) for (const cell of cells) if (isObject(cell)) objects.add(cell);
  return [...objects];
}

/** A letter for the type, as in a class file, and then the value. */
function wordOf(value: Exclude<Value, JavaObject>): string {
  if (value === null) return "N";
  if (typeof value === "string") return `T${value.split("").map((unit) => unit.charCodeAt(0))}`;
  if (!(value instanceof Primitive))
    return { number: "I", bigint: "J", boolean: "Z" }[typeof value as string] + String(value);
  return value.type.charAt(0).toUpperCase() + (Object.is(value.value, -0) ? "-0" : value.value);
}
