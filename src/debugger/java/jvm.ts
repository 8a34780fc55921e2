// Runs Java at a step: in a JVM that the command keeps, on a copy of that step's objects.
import { InputError } from "../../input/input-error.js";
import { attempt } from "../../moldable/reflect.js";
import { UnknownName, type AskRecorder } from "../recording/language.js";
import { fingerprintOf, type Question, type Watch } from "./copy/question.js";
import { Request, type Call } from "./copy/request.js";
import { plainIn } from "./copy/words.js";
import type { JavaRecording } from "./recording.js";
import type { Cell, JavaObject, Value } from "./values.js";

const REMEMBERED_ANSWERS = 50;

/** What a message calls a watch. */
const SUBJECT = "the expression";

/** What javac has made of a watch. */
export interface CompiledWatch {
  readonly watch: Watch;
  /** The variables that it takes, after `this` if it needs that. */
  readonly needs: readonly { readonly name: string; readonly isReassigned: boolean }[];
  /** For each lambda around the watch, the lines of the statement that it is written in. */
  readonly aroundLambdas: readonly (readonly [first: number, last: number])[];
}

export class Jvm {
  private readonly compiled = new Map<string, string>();
  private readonly answers = new Map<string, string>();
  private sources?: number;

  /** A run from a file has no recorder to ask. */
  constructor(
    private readonly recording: JavaRecording,
    private readonly ask?: AskRecorder,
  ) {}

  get isAvailable(): boolean {
    return this.ask !== undefined;
  }

  /** The result of an object's method without parameters. A `void` one gives what it prints. */
  call(target: Value, method: string): Value {
    return this.runOne(`${method}()`, { method, target, values: [] });
  }

  /** The result of the first static method that takes some values. */
  callStatic(className: string, method: string, values: readonly Value[]): Value {
    return this.runOne(`${method}()`, { className, method, target: null, values });
  }

  /** What `toString()` gives for each of some objects, where that can be had. It takes one request. */
  textsOf(objects: readonly JavaObject[]): (string | undefined)[] {
    const calls = objects.map((target) => ({ method: "toString", target, values: [] }));
    const results = attempt(() => (calls.length > 0 ? this.run("", calls) : []), []);
    return objects.map((_, i) => (typeof results[i] === "string" ? results[i] : undefined));
  }

  /** Throws with javac's words if the watch is no Java at its place. */
  compile(watch: Watch): CompiledWatch {
    const key = JSON.stringify(watch);
    const answer = this.compiled.get(key) ?? this.answerTo(SUBJECT, { watch });
    this.compiled.set(key, answer);
    const [kind, first = "", second = ""] = answer.split(" ");
    if (kind === "unknown")
      throw new UnknownName(String(plainIn(first)).replace(/^\$(.*)/, "($1)"));
    if (kind !== "compiled") throw new InputError(String(plainIn(first)));
    const items = (list: string): string[] => list.split(",").filter(Boolean);
    return {
      watch,
      needs: items(first).map((name) => ({
        name: name.replace("!", ""),
        isReassigned: name.endsWith("!"),
      })),
      aroundLambdas: items(second).map((lines) => lines.split("-").map(Number) as [number, number]),
    };
  }

  /** The value of a watch, given what it needs. */
  evaluate({ watch, needs }: CompiledWatch, cells: readonly Cell[]): Value {
    const [target = null, ...values] = needs[0]?.name === "this" ? cells : [null, ...cells];
    return this.runOne(
      SUBJECT,
      { className: watch.className, method: "$watch", target, values },
      watch,
    );
  }

  private runOne(subject: string, call: Call, watch?: Watch): Value {
    const [result = null] = this.run(subject, [call], watch);
    if (result instanceof InputError) throw new InputError(`${subject} ${result.message}`);
    return result;
  }

  private run(subject: string, calls: readonly Call[], watch?: Watch): (Value | InputError)[] {
    if (!this.isAvailable) throw needsJvm(subject);
    const request = new Request(this.recording.history, calls);
    const key = JSON.stringify(watch) + request.records;
    const answer =
      this.answers.get(key) ?? this.answerTo(subject, { watch, records: request.records });
    this.answers.set(key, answer);
    if (this.answers.size > REMEMBERED_ANSWERS)
      this.answers.delete(this.answers.keys().next().value ?? "");
    return request.resultsIn(answer);
  }

  private answerTo(subject: string, question: Omit<Question, "sources">): string {
    if (!this.ask) throw needsJvm(subject);
    const sources = (this.sources ??= fingerprintOf(this.recording.description.files));
    return new TextDecoder().decode(this.ask(JSON.stringify({ sources, ...question })));
  }
}

function needsJvm(subject: string): InputError {
  return new InputError(
    `${subject} needs a JVM, and a recording has none. Use \`boardglass debug\` on the sources to see it.`,
  );
}
