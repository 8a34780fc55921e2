import { InputError } from "../../input/input-error.js";
import { attempt } from "../../moldable/reflect.js";
import { RETURNS, THROWN } from "../paths.js";
import type { Holder } from "../recording/history.js";
import type { Site } from "../site.js";
import type { FrameValues } from "../values.js";
import { enclosing } from "./classes.js";
import { simpleName } from "./description.js";
import { RESULT } from "./instrument/steps.js";
import type { JavaRecording } from "./recording.js";
import { constantOf, JavaObject, type Value } from "./values.js";

/** A value, and the cell that holds it if there is one. */
export interface Location {
  readonly value: Value;
  readonly holder?: Holder<Value>;
  readonly index?: number;
}

/** A call that is under way, at the step where it stands. Its values are those of the history's step. */
export class Frame implements FrameValues {
  readonly site: Site;
  readonly className: string;
  /** The variables whose type can hold a boxed number. */
  readonly boxes: readonly string[];
  private readonly variables: ReadonlyMap<string, number>;
  private readonly holder: Holder<Value>;

  constructor(
    readonly recording: JavaRecording,
    step: number,
  ) {
    const { trace, history } = recording;
    const { className, variables, boxes = [], kind } = recording.siteAt(step);
    const outcome = trace.isThrow(step) ? THROWN : kind === "return" && RETURNS;
    this.site = trace.siteAt(step);
    this.className = className;
    this.boxes = boxes;
    this.variables = new Map([...(outcome ? [[outcome, RESULT] as const] : []), ...variables]);
    this.holder = history.frameAt(trace.depthAt(step), trace.threadAt(step));
  }

  locals(): Record<string, Value> {
    return Object.fromEntries(
      [...this.variables].map(([name, index]) => [name, this.holder.cells[index] ?? null]),
    );
  }

  /** The static fields of all classes: first those that need no class name here. */
  outer(): Record<string, Value> {
    const { classes, description } = this.recording;
    const near = enclosing(this.className).flatMap((name) => classes.lineage(name));
    const fields = [...new Set([...near, ...description.classes])].flatMap((type) =>
      type.staticFields.flatMap((name) => {
        const found = attempt(() => this.staticField(type.name, name), undefined);
        const isPlain = near.find((each) => each.staticFields.includes(name)) === type;
        const isHidden = !isPlain || attempt(() => this.find(name)?.holder !== found?.holder, true);
        return found
          ? [[isHidden ? `${simpleName(type.name)}.${name}` : name, found.value] as const]
          : [];
      }),
    );
    return Object.fromEntries(fields);
  }

  /** `this`, and the objects that an inner class has around it. */
  selves(): JavaObject[] {
    const selves: JavaObject[] = [];
    let self = this.variables.has("this") ? this.find("this")?.value : null;
    while (self instanceof JavaObject && !selves.includes(self)) {
      selves.push(self);
      self = self.cells[self.fieldIndexes().get("(outer)") ?? -1];
    }
    return selves;
  }

  /** What a simple name means here: a variable, or a field of the nearest class that has one. */
  find(name: string): Location | undefined {
    const index = this.variables.get(name);
    if (index !== undefined)
      return { value: this.holder.cells[index] ?? null, holder: this.holder, index };
    const selves = name === "this" ? [] : this.selves();
    for (const className of enclosing(this.className)) {
      const owners = this.recording.classes.lineage(className);
      const self = selves.find(({ shape }) =>
        this.recording.classes.lineage(shape.className).some((type) => type === owners[0]),
      );
      const field = self && owners.map((type) => fieldOf(self, name, type.name)).find(Boolean);
      const found = field ?? this.staticField(className, name);
      if (found) return found;
    }
    return undefined;
  }

  /** A static field that a class declares or inherits. */
  staticField(className: string, name: string): Location | undefined {
    const { classes, history } = this.recording;
    const type = classes.lineage(className).find(({ staticFields }) => staticFields.includes(name));
    if (!type) return undefined;
    const constant = type.constants.find(([field]) => field === name);
    if (constant) return { value: constantOf(constant[1], constant[2]) };
    const statics = history.statics.get(type.name);
    if (statics?.cells.length) return fieldOf(statics, name);
    throw new InputError(
      `nothing has set ${simpleName(type.name)}.${name} or run that class's code yet`,
    );
  }
}

/** An object's field: the one that some class declares, or else the one that hides all its namesakes. */
export function fieldOf(object: JavaObject, name: string, owner?: string): Location | undefined {
  const index = object.shape.fields.findLastIndex(
    (field) =>
      (field.name === name || field.name === `val$${name}`) &&
      (owner ?? field.owner) === field.owner,
  );
  return index < 0 ? undefined : { value: object.at(index), holder: object, index };
}
