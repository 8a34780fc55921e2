// The objects of a replay, as the plain data that an inspector asks for.
import { parseExpressionAt } from "acorn";
import { InputError } from "../../../input/input-error.js";
import { typeOf } from "../../../moldable/kinds/kind.js";
import { labelOf } from "../../../moldable/label.js";
import type { Pane, Path } from "../../../moldable/presenting/presentation.js";
import { attempt, isObject } from "../../../moldable/reflect.js";
import { parseScoped } from "../../board/scopes.js";
import { NotAPlace } from "../../overview/history.js";
import { expressionIn, fieldAt } from "../../paths.js";
import { valueAt } from "../../replayed-value.js";
import type { WatchResult } from "../../session.js";
import { withoutProbes } from "../compile/edits.js";
import { nameOf } from "../compile/syntax.js";
import type { StorageLocation } from "./writes.js";
import type { Frame } from "./frame.js";
import type { Pause } from "./pause.js";
import { privateFieldsOf } from "../run/private-fields.js";

/** A pane in which a function's code has no probes. */
export function asWritten(pane: Pane): Pane {
  const { content } = pane;
  if (content.kind !== "code") return pane;
  return { ...pane, content: { ...content, text: withoutProbes(content.text) } };
}

/** What a watch expression shows. */
export function watchIn(pause: Pause, frame: number, expression: string): WatchResult {
  try {
    const found = pause.lookUp(expression, frame);
    const caller = found.frame === frame ? undefined : pause.frames[found.frame];
    const value = { text: labelOf(found.value), type: typeOf(found.value) };
    return { value, evaluatedIn: caller?.site.owner };
  } catch (error) {
    const text = error instanceof InputError ? error.message : labelOf(error);
    return { value: { text, type: "error" } };
  }
}

/** The field or variable that a path ends in. */
export function locationIn(pause: Pause, chosen: number, path: Path): StorageLocation {
  const expression = expressionIn(path) ?? "";
  const { code } = parseScoped(expression);
  const { value, foundIn } = pause.lookUp(expression, chosen);
  const { holder, key } = path.length > 1 ? fieldIn(value, path) : memberIn(code, foundIn);
  if (key === undefined) throw new NotAPlace();
  return isObject(holder) ? { holder, keys: [key] } : { frame: foundIn, keys: [code] };
}

/** All fields of the object that a path ends in. */
export function fieldsIn(pause: Pause, frame: number, path: Path): StorageLocation {
  const root = pause.lookUp(expressionIn(path) ?? "", frame).value;
  const holder = valueAt(root, path.slice(1))?.value;
  if (!isObject(holder)) throw new NotAPlace();
  return { holder, keys: [...Object.keys(privateFieldsOf(holder)), ...Object.keys(holder)] };
}

function fieldIn(root: unknown, path: Path): { holder?: unknown; key?: string } {
  return { holder: valueAt(root, path.slice(1, -1))?.value, key: fieldAt(path) };
}

function memberIn(expression: string, frame: Frame): { holder?: unknown; key?: string } {
  const options = { ecmaVersion: 2025, checkPrivateFields: false } as const;
  const whole = attempt(() => parseExpressionAt(expression, 0, options), undefined);
  const node = whole?.type === "ChainExpression" ? whole.expression : whole;
  if (node?.type !== "MemberExpression") return { key: nameOf(node) };
  const { object, property, computed } = node;
  const valueOf = ({ start, end }: typeof object | typeof property): unknown =>
    frame.evaluate(expression.slice(start, end));
  return { holder: valueOf(object), key: computed ? String(valueOf(property)) : nameOf(property) };
}
