// State that any code can change.
import { groupBy } from "../../moldable/collections.js";
import type { Member } from "../../uml/model.js";
import type { Code, OwnClass } from "../code/code.js";
import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { someOf } from "../some-of.js";
import type { Finding, HintKind } from "./hint.js";

/** The type of a C++ field that cannot be assigned. A pointer to a constant can. */
const CONSTANT = /\bconst\b[^*>]*$|^const\b[^*]*$/;
const PLAIN_VALUE = /^(Pair|Tuple|Point|Rect(angle)?|Vec(tor)?[23]\w?)$/;

/** A statement that changes a variable or a field. */
interface Write {
  readonly method: Method;
  readonly node: Syntax;
  readonly name: string;
  /** What stands before the dot, unless that is `this`. */
  readonly object?: string;
}

type Writes = ReadonlyMap<string, readonly Write[]>;

/** Fields that are public, or static and changing. */
export const publicField: HintKind = {
  kind: "public-field",
  lesson: {
    title: "Encapsulation",
    path: "notebook/design/review#encapsulation",
  },
  find(code) {
    const writes = groupBy(code.methods.flatMap(writesIn), ({ name }) => name);
    return code.classes
      .filter(({ kind, stereotype }) => kind === "class" && !stereotype)
      .flatMap((box) => [...sharedFields(box, writes), ...openFields(box, writes, code)]);
  },
};

function openFields(box: OwnClass, writes: Writes, code: Code): Finding[] {
  // Without types, a write is known to be to this field only if no other class has one of its name.
  const strangersAt = ({ name }: Member): Write[] =>
    code.classes.some((other) => other !== box && other.members.some((each) => each.name === name))
      ? []
      : (writes.get(name) ?? []).filter(
          ({ method, object }) => object && method.owner !== box.name,
        );
  // In TypeScript a field is public unless its author says otherwise.
  const isMeant = (field: Member): boolean =>
    box.source.language !== "TypeScript" ||
    !!field.static ||
    saysPublic(box, field) ||
    strangersAt(field).filter(({ method }) => !method.isConstructor).length > 1;
  const fields = variablesOf(box).filter(
    (field) => field.visibility === "public" && isMeant(field),
  );
  const [first] = fields;
  const [stranger] = fields.flatMap(strangersAt);
  const isMereData = !box.members.some(({ kind }) => kind === "method");
  // A pair or a point has no rules to keep.
  if (PLAIN_VALUE.test(box.name) || (box.typeParameters && isMereData)) return [];
  if (!first || (isMereData && box.source.language !== "Java") || box.owner) return [];
  const [are, them] = fields.length > 1 ? ["are", "them"] : ["is", "it"];
  const orConstant = fields.some((field) => field.static) ? " or constant" : "";
  const example = stranger ? `, as ${stranger.method.file.path}:${stranger.node.line} does` : "";
  return [
    {
      ...placeOf(box, first),
      text: `${namesOf(box, fields)} ${are} public, so any code can change ${them}${example}. Make ${them} private${orConstant}, and ${box.name} can keep its own rules.`,
      weight: Math.min(6, (isMereData ? 1 : 3) + fields.length / 3 + (stranger ? 1 : 0)),
    },
  ];
}

function sharedFields(box: OwnClass, writes: Writes): Finding[] {
  const isChanged = ({ name }: Member): boolean =>
    !!writes
      .get(name)
      ?.some(
        ({ method, object }) => (object ?? method.owner) === box.name && method.name !== "main",
      );
  // A singleton, a switch for debugging, a counter of objects and a cache are static on purpose.
  const countsOrCaches = ({ node, name }: Write): boolean =>
    node.kind === "update" || node.enclosing("if")?.part("condition")?.compact === `${name}==null`;
  const isOnPurpose = ({ name, type = "", visibility }: Member): boolean =>
    type.replace(/\W/g, "") === box.name ||
    /debug|verbose/i.test(name) ||
    (visibility === "private" && !!writes.get(name)?.every(countsOrCaches));
  const fields = variablesOf(box).filter(
    (field) => field.static && !isOnPurpose(field) && isChanged(field),
  );
  const [first] = fields;
  if (!first) return [];
  const [are, them] =
    fields.length > 1 ? ["are static and change", "them"] : ["is static and changes", "it"];
  return [
    {
      ...placeOf(box, first),
      text: `${namesOf(box, fields)} ${are}, so two games or two tests would share ${them}. Let an object hold ${them}.`,
      weight: Math.min(7, 4 + fields.length / 2),
    },
  ];
}

function variablesOf({ members }: OwnClass): Member[] {
  return members.filter(
    ({ kind, readonly, literal, derived, accesses, type = "" }) =>
      kind === "field" && !readonly && !literal && !derived && !accesses && !CONSTANT.test(type),
  );
}

function saysPublic({ source }: OwnClass, { line = 1 }: Member): boolean {
  return /^\s*public\s+(?![gs]et\s)/.test(source.text.split("\n", line).at(-1) ?? "");
}

function writesIn(method: Method): Write[] {
  return method.nodes.flatMap((node) => {
    if (node.kind !== "assignment" && node.kind !== "update") return [];
    const target = node.children.find(({ kind }) => kind !== "operator");
    const [, object, name] =
      /^(?:(.+)(?:\.|->|::))?([\p{ID_Continue}$]+)(?:\[[^.]*\])?$/u.exec(target?.compact ?? "") ??
      [];
    return name ? { method, node, name, object: object === "this" ? undefined : object } : [];
  });
}

function placeOf(box: OwnClass, { line = box.line }: Member): Omit<Finding, "text" | "weight"> {
  return { file: box.source, line, owner: box.name };
}

function namesOf(box: OwnClass, fields: readonly Member[]): string {
  const names = someOf(fields.map(({ name }) => name));
  return `The ${fields.length > 1 ? "fields" : "field"} ${names} of ${box.name}`;
}
