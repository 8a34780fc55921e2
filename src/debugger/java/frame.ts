import { InputError } from "../../input/input-error.js";
import { attempt } from "../../moldable/reflect.js";
import { RETURNS, THROWN } from "../paths.js";
import type { Holder } from "../recording/changes/history.js";
import { UnknownName } from "../recording/language.js";
import type { Site } from "../site.js";
import type { FrameValues } from "../values.js";
import { enclosing } from "./classes.js";
import { LAMBDA } from "./description.js";
import { RESULT } from "./instrument/steps.js";
import type { JavaRecording } from "./recording.js";
import { constantOf, JavaObject, valueIn, type Cell, type Value } from "./values.js";
import { doubtsAbout, isNested } from "./watches/scope.js";
import { unsure } from "./watches/unsure.js";

/** A value, and the cell that holds it if there is one. */
export interface Location {
  readonly value: Value;
  readonly holder?: Holder<Cell>;
  readonly index?: number;
}

/** A call that is under way, at the step where it stands. Its values are those of the history's step. */
export class Frame implements FrameValues {
  readonly site: Site;
  readonly className: string;
  private readonly variables: ReadonlyMap<string, number>;
  private readonly holder: Holder<Cell>;

  constructor(
    readonly recording: JavaRecording,
    readonly step: number,
  ) {
    const { trace, history } = recording;
    const { className, variables, kind } = recording.siteAt(step);
    const outcome = trace.isThrow(step) ? THROWN : kind === "return" && RETURNS;
    this.site = trace.siteAt(step);
    this.className = className;
    this.variables = new Map([...(outcome ? [[outcome, RESULT] as const] : []), ...variables]);
    this.holder = history.frameAt(trace.depthAt(step), trace.threadAt(step));
  }

  get isLambda(): boolean {
    return this.site.owner.endsWith(LAMBDA);
  }

  locals(): Record<string, Value> {
    return Object.fromEntries(
      [...this.variables].map(([name, index]) => [name, valueIn(this.holder.cells[index])]),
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
        const isHidden =
          !isPlain || attempt(() => this.resolve(name).holder !== found?.holder, true);
        return found
          ? [
              [
                isHidden ? `${this.recording.classes.simpleName(type.name)}.${name}` : name,
                found.value,
              ] as const,
            ]
          : [];
      }),
    );
    return Object.fromEntries(fields);
  }

  /** `this`, and the objects that an inner class has around it. */
  selves(): JavaObject[] {
    const selves: JavaObject[] = [];
    let self = this.variable("this")?.value;
    while (self instanceof JavaObject && !selves.includes(self)) {
      selves.push(self);
      self = valueIn(
        self.cells[self.shape.fields.findLastIndex(({ name }) => name.startsWith("this$"))],
      );
    }
    return selves;
  }

  variable(name: string): Location | undefined {
    const index = this.variables.get(name);
    if (index === undefined) return undefined;
    return { value: valueIn(this.holder.cells[index]), holder: this.holder, index };
  }

  /** Whether a variable's type can hold a boxed number. */
  mayHoldBox(name: string): boolean {
    return name === RETURNS || !!this.recording.siteAt(this.step).boxes?.includes(name);
  }

  /** What a simple name means here. It is `Unsure` unless javac would surely agree. */
  resolve(name: string): Location {
    const variable = this.variable(name);
    if (variable) return variable;
    const { recording } = this;
    const site = recording.siteAt(this.step);
    const { mayBeAround, mayBeForeign, isMentioned } = doubtsAbout(name, site, recording);
    const [nearest, another] = this.fieldsNamed(name);
    const isOwn = nearest?.owner === this.className;
    if (mayBeAround && (this.isLambda || !isOwn)) return unsure(new UnknownName(name));
    const passed = enclosing(this.className).slice(0, nearest?.distance);
    const mayBeInherited = passed.some((each) => recording.classes.hasLibraryBase(each));
    if (nearest) return isOwn || !(another || mayBeInherited) ? nearest.read() : unsure();
    if (/^\p{Lu}/u.test(name)) return unsure();
    const mayBeField = mayBeInherited || (isNested(site) && !this.variables.has("this"));
    if (mayBeForeign || (mayBeField && isMentioned)) return unsure(new UnknownName(name));
    throw new UnknownName(name);
  }

  /** The class of the program that a simple name surely means here. */
  classNamed(name: string): string | undefined {
    if (this.variables.has(name)) return undefined;
    const { className } = doubtsAbout(name, this.recording.siteAt(this.step), this.recording);
    return className && this.fieldsNamed(name).length === 0 ? className : undefined;
  }

  /** The fields of that name in the classes around here, nearest first, and how many classes out each is. */
  private fieldsNamed(name: string): { owner: string; distance: number; read(): Location }[] {
    const { classes } = this.recording;
    const selves = this.selves();
    return enclosing(this.className).flatMap((className, distance) => {
      const owners = classes.lineage(className);
      const self = selves.find(({ shape }) =>
        classes.lineage(shape.className).some((type) => type === owners[0]),
      );
      return owners.flatMap(({ name: owner, staticFields }) => {
        if (staticFields.includes(name))
          return { owner, distance, read: () => this.staticField(owner, name) as Location };
        if (!self || indexOfField(self, name, owner) < 0) return [];
        return { owner, distance, read: () => this.instanceField(self, name, owner) as Location };
      });
    });
  }

  /** An object's field as code reads it. A constant has its value even before the constructor has set it. */
  instanceField(object: JavaObject, name: string, owner?: string): Location | undefined {
    const found = fieldOf(object, name, owner);
    const declaring = object.shape.fields[found?.index ?? -1]?.owner;
    return found && { ...found, ...this.constant(declaring ?? "", name) };
  }

  /** A static field that a class declares or inherits. */
  staticField(className: string, name: string): Location | undefined {
    const { classes, history } = this.recording;
    const type = classes.lineage(className).find(({ staticFields }) => staticFields.includes(name));
    if (!type) return undefined;
    const constant = this.constant(type.name, name);
    if (constant) return constant;
    const statics = history.statics.get(type.name);
    if (statics?.cells.length) return fieldOf(statics, name);
    return unsure(
      new InputError(
        `nothing has set ${this.recording.classes.simpleName(type.name)}.${name} or run that class's code yet`,
      ),
    );
  }

  private constant(className: string, name: string): Location | undefined {
    const [type] = this.recording.classes.lineage(className);
    const constant = type?.constants.find(([field]) => field === name);
    return constant && { value: constantOf(constant[1], constant[2]) };
  }
}

/** An object's field: the one that some class declares, or else the one that hides all its namesakes. */
export function fieldOf(object: JavaObject, name: string, owner?: string): Location | undefined {
  const index = indexOfField(object, name, owner);
  return index < 0 ? undefined : { value: object.at(index), holder: object, index };
}

function indexOfField({ shape }: JavaObject, name: string, owner?: string): number {
  return shape.fields.findLastIndex(
    (field) =>
      (field.name === name || field.name === `val$${name}`) &&
      (owner ?? field.owner) === field.owner,
  );
}
