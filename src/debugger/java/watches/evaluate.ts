import { InputError } from "../../../input/input-error.js";
import { UnknownName } from "../../recording/language.js";
import { enclosing } from "../classes.js";
import { simpleName } from "../description.js";
import { fieldOf, type Frame, type Location } from "../frame.js";
import type { Jvm } from "../jvm.js";
import { textOf } from "../text.js";
import { JavaObject, type Value } from "../values.js";
import { callLibrary, checked } from "./library.js";
import { binary, intOf, mayBeTwoBoxes, truthOf, unary } from "./operators.js";
import type { Expression } from "./parse.js";

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** Classes of the JDK whose static methods a watch can call. */
const UTILITIES = new Map([
  ...["Math", "String", "Integer", "Character"].map((name) => [name, `java.lang.${name}`] as const),
  ...["Arrays", "Collections", "Objects"].map((name) => [name, `java.util.${name}`] as const),
]);

/** Methods of the JDK whose number comes in a box. */
const GIVES_BOX = /^(get(Key|Value|First|Last|OrDefault)?|peek\w*|first|last|valueOf)$/;

/** Works out expressions as if they stood in a frame. */
export class Evaluator {
  constructor(
    private readonly frame: Frame,
    private readonly jvm: Jvm,
  ) {}

  valueOf(node: Expression): Value {
    switch (node.kind) {
      case "literal":
        return node.value;
      case "name":
      case "index":
        return this.locate(node).value;
      case "call":
        return this.call(node);
      case "unary":
        return unary(node.operator, this.valueOf(node.of));
      case "instanceof":
        return this.isInstance(this.valueOf(node.of), node.name);
      case "choice":
        return this.valueOf(truthOf(this.valueOf(node.test)) ? node.yes : node.no);
      case "binary": {
        const left = this.valueOf(node.left);
        if (node.operator === "&&") return truthOf(left) && truthOf(this.valueOf(node.right));
        if (node.operator === "||") return truthOf(left) || truthOf(this.valueOf(node.right));
        const right = this.valueOf(node.right);
        const isInDoubt = /^[=!]=$/.test(node.operator) && mayBeTwoBoxes(left, right);
        if (isInDoubt && this.isBoxed(node.left) && this.isBoxed(node.right)) {
          throw new InputError(
            "whether two equal boxed numbers are one object is not recorded; use equals",
          );
        }
        return binary(node.operator, left, right);
      }
    }
  }

  /** An expression's value, and the cell that it comes from if it is a variable, a field or an item. */
  locate(node: Expression): Location {
    if (node.kind === "index") {
      const [array, index] = [this.valueOf(node.of), intOf(this.valueOf(node.index))];
      if (!isArray(array)) throw new InputError(`${textOf(array)} is no array`);
      return { value: array.at(checked(index, array.itemCount)), holder: array, index };
    }
    if (node.kind !== "name") return { value: this.valueOf(node) };
    const { of, name } = node;
    const className = of && this.classAt(of);
    if (!of || className) {
      const found = className ? this.frame.staticField(className, name) : this.frame.find(name);
      if (found) return found;
      throw className
        ? new InputError(`${simpleName(className)} has no recorded field ${name}`)
        : new UnknownName(name);
    }
    const object = this.valueOf(of);
    if (isArray(object) && name === "length") return { value: object.itemCount };
    const found = object instanceof JavaObject && this.fieldIn(object, of, name);
    if (found) return found;
    throw new InputError(`${textOf(object)} has no recorded field ${name}`);
  }

  /** Among namesakes Java chooses by the declared type, which a recording has only for `this`. */
  private fieldIn(object: JavaObject, of: Expression, name: string): Location | undefined {
    const { frame } = this;
    const { shape, className } = object;
    if (shape.fields.filter((field) => field.name === name).length < 2)
      return fieldOf(object, name) ?? frame.staticField(shape.className, name);
    if (of.kind !== "name" || of.name !== "this") {
      throw new InputError(
        `${className} has a field ${name} that hides an inherited one; open the object to see both`,
      );
    }
    const owners = frame.recording.classes.lineage(frame.className);
    return owners.map((owner) => fieldOf(object, name, owner.name)).find(Boolean);
  }

  private call({ of, name, values: nodes }: Of<"call">): Value {
    const { classes } = this.frame.recording;
    const className = of && this.classAt(of);
    const target = of && !className ? this.valueOf(of) : undefined;
    const values = nodes.map((each) => this.valueOf(each));
    if (className) return this.jvm.callStatic(className, name, values);
    if (target !== undefined) return this.callOn(target, name, values);
    const declares = (type: string): boolean => !!classes.method(type, name, values.length);
    const self = this.frame.selves().find(({ shape }) => declares(shape.className));
    if (self) return this.callOn(self, name, values);
    const owner = enclosing(this.frame.className).find(declares);
    if (!owner) throw new UnknownName(`${name}(…)`);
    return this.jvm.callStatic(owner, name, values);
  }

  private callOn(target: Value, name: string, values: readonly Value[]): Value {
    if (target === null) throw new InputError(`${name}(…) cannot be called on null`);
    const isObject = target instanceof JavaObject;
    const own = isObject
      ? this.frame.recording.classes.method(target.shape.className, name, values.length)
      : undefined;
    const field = isObject && own?.getter ? fieldOf(target, own.getter, own.owner) : undefined;
    const known = own ? field?.value : callLibrary(target, name, values);
    return known === undefined ? this.jvm.call(target, name, values) : known;
  }

  /** Whether an expression's number is an object, so that `==` compares its identity. */
  private isBoxed(node: Expression): boolean {
    const { classes } = this.frame.recording;
    if (node.kind === "call") {
      const { of, name, values } = node;
      const className = of ? this.classOf(of) : this.frame.className;
      return className && classes.method(className, name, values.length)
        ? classes.hasBox(className, name)
        : GIVES_BOX.test(name);
    }
    if (node.kind !== "name" && node.kind !== "index") return false;
    const { holder } = this.locate(node);
    if (node.kind === "index") return (holder as JavaObject).shape.className.startsWith("[L");
    return holder instanceof JavaObject
      ? classes.hasBox(holder.shape.className, node.name)
      : !node.of && this.frame.boxes.includes(node.name);
  }

  /** The class that an expression names, or else that of its object. */
  private classOf(node: Expression): string | undefined {
    const named = this.classAt(node);
    const value = named ? undefined : this.valueOf(node);
    return value instanceof JavaObject ? value.shape.className : named;
  }

  /** The class that an expression names, unless it is a value. */
  private classAt(node: Expression): string | undefined {
    if (node.kind !== "name") return undefined;
    const { classes } = this.frame.recording;
    if (!node.of) {
      if (this.frame.find(node.name)) return undefined;
      return classes.named(node.name, this.frame.className)?.name ?? UTILITIES.get(node.name);
    }
    const outer = this.classAt(node.of);
    return outer && classes.lineage(`${outer}$${node.name}`)[0]?.name;
  }

  private isInstance(value: Value, name: string): boolean {
    const { classes } = this.frame.recording;
    const type = classes.named(name, this.frame.className);
    if (!type)
      throw new InputError(`instanceof works with the program's own classes, and ${name} is none`);
    return value instanceof JavaObject && classes.lineage(value.shape.className).includes(type);
  }
}

function isArray(value: Value): value is JavaObject {
  return value instanceof JavaObject && value.shape.kind === "array";
}
