import { InputError } from "../../../input/input-error.js";
import { UnknownName } from "../../recording/language.js";
import { fieldOf, type Frame, type Location } from "../frame.js";
import { JavaObject, type Value } from "../values.js";
import { callLibrary, checked, itemOf } from "./library.js";
import { binary, intOf, isNumber, truthOf, unary } from "./operators.js";
import type { Expression } from "./parse.js";
import { unsure } from "./unsure.js";

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** The methods of library.ts whose results come without a box. */
const GIVES_PRIMITIVE =
  /^(size|length|charAt|indexOf|ordinal|isEmpty|equals|contains(Key)?|(starts|ends)With)$/;

/**
 * Works out simple expressions from the recording, at once and with no JVM. It knows no declared types,
 * so it is `Unsure` wherever they could matter. differential.test.ts holds it to Java's own answers.
 */
export class Evaluator {
  constructor(private readonly frame: Frame) {}

  /** An expression's value, and the cell that it comes from if it is a variable, a field or an item. */
  locate(node: Expression): Location {
    if (node.kind === "name") return this.field(node);
    if (node.kind === "call") return this.call(node);
    if (node.kind !== "index") return { value: this.valueOf(node) };
    const [array, index] = [this.valueOf(node.of), intOf(this.valueOf(node.index))];
    if (array === null) throw new InputError("null has no items");
    if (!isArray(array)) return unsure();
    return { value: array.at(checked(index, array.itemCount)), holder: array, index };
  }

  private valueOf(node: Expression): Value {
    switch (node.kind) {
      case "literal":
        return node.value;
      case "name":
      case "index":
      case "call":
        return this.locate(node).value;
      case "unary":
        // A cast of an `Object` takes only the box of that very type.
        if (/\w/.test(node.operator) && this.mayBeBoxed(node.of)) return unsure();
        return unary(node.operator, this.valueOf(node.of));
      case "instanceof":
        return this.isInstance(this.valueOf(node.of), node.name);
      case "choice":
        return this.choose(node);
      case "binary": {
        const left = this.valueOf(node.left);
        if (node.operator === "&&") return truthOf(left) && truthOf(this.valueOf(node.right));
        if (node.operator === "||") return truthOf(left) || truthOf(this.valueOf(node.right));
        const right = left === null ? this.afterNull(node.right) : this.valueOf(node.right);
        if (/^[=!]=$/.test(node.operator)) this.checkComparison(node, left, right);
        return binary(node.operator, left, right);
      }
    }
  }

  /** Java may fail to unbox the null first, so a fault of this operand need not be the one it throws. */
  private afterNull(operand: Expression): Value {
    try {
      return this.valueOf(operand);
    } catch (error) {
      // A caller's frame may know the name.
      if (error instanceof UnknownName) throw error;
      return unsure();
    }
  }

  /** Two boxes are compared by identity, and a box with a primitive by unboxing it. */
  private checkComparison(node: Of<"binary">, left: Value, right: Value): void {
    const isNull = (side: Expression): boolean => side.kind === "literal" && side.value === null;
    if (isNull(node.left) || isNull(node.right)) return;
    const isUnboxed = (value: Value): boolean => isNumber(value) || typeof value === "boolean";
    if (isUnboxed(left) !== isUnboxed(right)) unsure();
    if (isUnboxed(left) && this.mayBeBoxed(node.left) && this.mayBeBoxed(node.right)) unsure();
  }

  /** The type of the other branch can widen a number, or unbox null. */
  private choose({ test, yes, no }: Of<"choice">): Value {
    const [chosen, other] = truthOf(this.valueOf(test)) ? [yes, no] : [no, yes];
    const value = this.valueOf(chosen);
    const areInts =
      typeof value === "number" && other.kind === "literal" && typeof other.value === "number";
    return areInts || (value !== null && !isNumber(value)) ? value : unsure();
  }

  private field({ of, name }: Of<"name">): Location {
    const { frame } = this;
    if (!of) return frame.resolve(name);
    const className = this.classAt(of);
    if (className) return frame.staticField(className, name) ?? unsure();
    const object = this.valueOf(of);
    if (isArray(object) && name === "length") return { value: object.itemCount };
    const { classes, description } = frame.recording;
    if (object === null && !description.classes.some((each) => each.staticFields.includes(name)))
      throw new InputError(`null has no field ${name}`);
    if (!(object instanceof JavaObject)) return unsure();
    const isThis = of.kind === "name" && of.name === "this" && !of.of;
    const own = isThis ? frame.instanceField(object, name, frame.className) : undefined;
    if (own) return own;
    // Among namesakes Java chooses by the declared type.
    const namesakes = [
      ...object.shape.fields.filter((field) => field.name === name),
      ...classes.lineage(object.shape.className).filter((type) => type.staticFields.includes(name)),
    ];
    if (namesakes.length !== 1) return unsure();
    return (
      frame.instanceField(object, name) ??
      frame.staticField(object.shape.className, name) ??
      unsure()
    );
  }

  /** Of the program's methods it knows only a getter that has no namesake. */
  private call({ of, name, values: nodes }: Of<"call">): Location {
    if (of && this.classAt(of)) return unsure();
    const target = of ? this.valueOf(of) : (this.frame.selves()[0] ?? unsure());
    if (target === null) return unsure(new InputError(`${name}(…) cannot be called on null`));
    const { classes } = this.frame.recording;
    const [own, other] =
      target instanceof JavaObject
        ? classes.methods(target.shape.className, name, nodes.length)
        : [];
    if (!own) {
      const values = of ? nodes.map((each) => this.valueOf(each)) : unsure();
      return (
        (name === "get" && itemOf(target, values)) || { value: callLibrary(target, name, values) }
      );
    }
    if ((target as JavaObject).isMock) return unsure();
    const isInherited = !of && own.owner !== this.frame.className;
    const field =
      own.getter && !other && !isInherited
        ? fieldOf(target as JavaObject, own.getter, own.owner)
        : undefined;
    return field ?? unsure();
  }

  private mayBeBoxed(node: Expression): boolean {
    const { classes } = this.frame.recording;
    if (node.kind === "choice") return true;
    if (node.kind === "call") {
      const target = node.of ? this.valueOf(node.of) : this.frame.selves()[0];
      const className = target instanceof JavaObject ? target.shape.className : "";
      return classes.method(className, node.name, node.values.length)
        ? classes.hasBox(className, node.name)
        : !GIVES_PRIMITIVE.test(node.name);
    }
    if (node.kind !== "name" && node.kind !== "index") return false;
    const { holder, index = 0 } = this.locate(node);
    if (!(holder instanceof JavaObject))
      return !!holder && node.kind === "name" && this.frame.mayHoldBox(node.name);
    if (node.kind === "index") return holder.shape.className.startsWith("[L");
    const { owner = "", name = "" } = holder.shape.fields[index] ?? {};
    return (
      name.startsWith("val$") || classes.lineage(owner).length === 0 || classes.hasBox(owner, name)
    );
  }

  /** The class of the program that an expression names, unless it is a value. */
  private classAt(node: Expression): string | undefined {
    if (node.kind !== "name") return undefined;
    if (!node.of) return this.frame.classNamed(node.name);
    const outer = this.classAt(node.of);
    return outer && this.frame.recording.classes.lineage(`${outer}$${node.name}`)[0]?.name;
  }

  private isInstance(value: Value, name: string): boolean {
    const className = this.frame.classNamed(name) ?? unsure();
    if (!(value instanceof JavaObject)) return false;
    const lineage = this.frame.recording.classes.lineage(value.shape.className);
    // What a lambda or a mock implements is not recorded.
    return lineage.length > 0 ? lineage.some((type) => type.name === className) : unsure();
  }
}

function isArray(value: Value): value is JavaObject {
  return value instanceof JavaObject && value.shape.kind === "array";
}
