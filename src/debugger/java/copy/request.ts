import { InputError } from "../../../input/input-error.js";
import { simpleName } from "../description.js";
import type { JavaHistory } from "../history.js";
import { Instance, JavaObject, KINDS, type Cell, type Shape, type Value } from "../values.js";
import { plainIn, wordOf } from "./words.js";

const MAX_OBJECTS = 200_000;

/** A method to run on the copy. Without a class it is looked up in its target's. */
export interface Call {
  readonly className?: string;
  readonly method: string;
  readonly target: Cell;
  readonly values: readonly Cell[];
}

/** Some calls with all that they can reach at the history's step, as State.java reads it. */
export class Request {
  readonly records: string;
  private readonly numbers = new Map<JavaObject, number>();
  private readonly shapes = new Map<Shape, number>();
  private readonly lines: string[] = [];

  constructor(
    private readonly history: JavaHistory,
    calls: readonly Call[],
  ) {
    if (history.salt !== undefined) this.lines.push(`salt ${history.salt}`);
    for (const { className = "-", method, target, values } of calls)
      this.add(["call", className, method], [target, ...values]);
    for (const statics of history.statics.values())
      if (statics.cells.length > 0 || statics.seenAfter < history.step) this.word(statics);
    for (const object of this.numbers.keys()) this.describe(object);
    this.records = this.lines.join("\t");
  }

  /** What each call gave, as Result.java writes it. An object that is unchanged is the recorded one. */
  resultsIn(answer: string): (Value | InputError)[] {
    return answer.split(/\t(?=value |refused )/).map((result) => {
      const [[kind, word = ""] = [], ...rows] = result.split("\t").map((row) => row.split(" "));
      if (kind !== "value") return new InputError(String(plainIn(word)));
      const given = [...this.numbers.keys()];
      const made = this.objectsOf(rows, given);
      const valueIn = (cell: string): Value => {
        if (!cell.startsWith("@")) return plainIn(cell);
        const number = Number(cell.slice(1));
        return (given[number] ?? made[number - given.length]) as JavaObject;
      };
      for (const [index, object] of made.entries())
        object.cells = (rows[index] ?? []).slice(6 + object.shape.fields.length).map(valueIn);
      return valueIn(word);
    });
  }

  /** A changed object keeps its number, and a new one takes a number that none of the run has. */
  private objectsOf(rows: readonly string[][], given: readonly JavaObject[]): JavaObject[] {
    const { history } = this;
    const latest = new Map<string, Pick<JavaObject, "shape" | "serial">>();
    return rows.map(([, kind, className = "", partial, original, count, ...rest], index) => {
      const before = given[Number(original)];
      if (before) return new JavaObject(-1 - index, before.shape, before.serial, history);
      const { shape, serial } = latest.get(className) ??
        history.objects.findLast(
          (each) => each.shape.className === className && each.shape.kind === kind,
        ) ?? {
          serial: 0,
          shape: {
            className,
            simpleName: simpleName(className),
            kind: KINDS.find((each) => each === kind) ?? "opaque",
            isPartial: partial === "true",
            fields: rest.slice(0, Number(count)).map((field) => {
              const [owner = "", name = ""] = field.split(":");
              return { owner, name };
            }),
          },
        };
      const object = new JavaObject(-1 - index, shape, serial + 1, history);
      latest.set(className, object);
      return object;
    });
  }

  private describe(object: JavaObject): void {
    const { shape, insides, hashing, identityHash, unknownBecause } = object;
    if (!this.shapes.has(shape)) {
      this.shapes.set(shape, this.shapes.size);
      const fields = shape.fields.map(({ owner, name }) => `${owner}:${name}`);
      this.add(["shape", shape.kind, shape.className, ...fields]);
    }
    const heading = ["object", this.shapes.get(shape) as number, identityHash];
    if (shape.kind === "opaque" ? !object.isReadable : unknownBecause) {
      this.add(heading);
      return this.add(
        ["unknown"],
        [`a ${object.className}, which is not known: ${unknownBecause}`],
      );
    }
    this.add(heading, object.cells);
    if (insides)
      this.add(["insides", ...insides.flatMap(([name, cell]) => [name, this.word(cell)])]);
    if (hashing) this.add(["hashing", ...(hashing.cells as number[])]);
  }

  private add(words: readonly (string | number)[], cells: readonly Cell[] = []): void {
    this.lines.push([...words, ...cells.map((cell) => this.word(cell))].join(" "));
  }

  private word(cell: Cell): string {
    if (cell instanceof Instance)
      return (this.history.isLiteral(cell) ? "" : `#${cell.identityHash}:`) + wordOf(cell.value);
    if (!(cell instanceof JavaObject)) return wordOf(cell);
    if (!this.numbers.has(cell)) this.numbers.set(cell, this.numbers.size);
    if (this.numbers.size > MAX_OBJECTS)
      throw new InputError("it would need a copy of over 200,000 objects");
    return `@${this.numbers.get(cell)}`;
  }
}
