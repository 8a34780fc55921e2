// An object diagram as plain data, and what it shows of a step.
import { InputError } from "../../input/input-error.js";
import { nameAndLine } from "../program.js";
import type { Moment, Session } from "../session.js";
import type { Trace } from "../trace.js";
import type { FrameValues, Storage, ValueReader } from "../values.js";
import { callAround } from "./calls.js";
import { changedIn, heapFrom, nameOf, shortText } from "./heap.js";
import type { Heap, Held, Node, Root } from "./heap.js";

const MAX = { frames: 5, fields: 12, items: 6, usualObjects: 12, objects: 60 };

/** What a reader can choose. */
export interface ObjectChoices {
  /** How many references are followed from a frame. By default, the nearest objects are drawn. */
  readonly depth?: number;
  /** The only classes to draw. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** A variable, a field or an item. */
export interface Slot {
  readonly name: string;
  readonly text: string;
  /** The id of the box that it refers to, if that is drawn. */
  readonly to?: string;
  /** Whether it is that object, as a member in C++ can be, and does not just refer to it. */
  readonly isWhole?: true;
  readonly change?: "added" | "changed" | "removed";
  /** What a changed slot held before. */
  readonly was?: string;
}

/** A frame or an object. */
export interface ObjectBox extends Pick<Node, "id" | "kind" | "type"> {
  /** What an object calls itself, if that says more than its class. */
  readonly name?: string;
  readonly storage?: Storage;
  readonly slots: readonly Slot[];
  /** How many slots there was no room for. */
  readonly omitted: number;
}

/** The frames and objects at a step. Changes are those since the frame's previous statement. */
export interface ObjectDiagram {
  readonly kind: "objects";
  readonly title: string;
  readonly boxes: readonly ObjectBox[];
  readonly depth: number;
  /** What there is to choose from. */
  readonly greatestDepth: number;
  readonly classes: readonly string[];
}

/** What the boxes of one diagram are made from. */
interface State {
  readonly before: Heap;
  readonly heap: Heap;
  readonly drawn: ReadonlySet<Node>;
  readonly valueReader: ValueReader;
}

/** The object diagram for a moment. */
export function objectsAt(session: Session, moment: Moment, choices: ObjectChoices): ObjectDiagram {
  const { trace } = session.recording;
  const { step, frame } = moment;
  const earlier = trace.from(step, "over", -1);
  const frameCount = frame + MAX.frames;
  let before: Heap = new Map();
  let diagram: ObjectDiagram | undefined;
  session.visit(
    earlier < step ? [earlier, step] : [step],
    frameCount,
    (now, frames, valueReader) => {
      const roots = rootsOf(trace, now, frames);
      if (now < step) return void (before = heapFrom(roots, valueReader));
      const heap = heapFrom(roots.slice(frame), valueReader);
      const nodes = [...heap.values()];
      const drawn = chosenFrom(nodes, before, choices);
      const place = nameAndLine(frames[frame]?.site ?? trace.siteAt(step));
      const objects = nodes.filter(({ kind }) => kind === "object");
      diagram = {
        kind: "objects",
        title: `Objects at ${place}, step ${(step + 1).toLocaleString("en")}`,
        boxes: [...drawn].map((node) => boxOf(node, { before, heap, drawn, valueReader })),
        depth: Math.max(1, ...[...drawn].map(({ distance }) => distance)),
        greatestDepth: Math.max(1, nodes.at(-1)?.distance ?? 1),
        classes: [...new Set(objects.map(({ type }) => type))].sort(),
      };
    },
  );
  if (!diagram) throw new InputError("The run has no step to draw.");
  return diagram;
}

/** The frames, and after them what the innermost can name beyond them, such as static fields. */
function rootsOf(trace: Trace, step: number, frames: readonly FrameValues[]): Root[] {
  const stack = trace.stackAt(step);
  const withoutCode = (variables: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(Object.entries(variables).filter(([, it]) => typeof it !== "function"));
  const roots = frames.map((frame, index) => ({
    id: `frame${callAround(trace, stack[index] ?? step).first}`,
    title: frame.site.owner,
    variables: index === stack.length - 1 ? withoutCode(frame.locals()) : frame.locals(),
    contains: frame.contains,
  }));
  const isShown = ([name, value]: [string, unknown]): boolean =>
    roots.some(({ variables }) => name in variables && Object.is(variables[name], value));
  const outer = Object.entries(withoutCode(frames[0]?.outer() ?? {})).filter((it) => !isShown(it));
  if (outer.length === 0) return roots;
  const id = `outer${trace.sites.findIndex(({ owner }) => owner === frames[0]?.site.owner)}`;
  const variables = Object.fromEntries(outer);
  return [...roots, { id, title: "(outer)", variables, contains: frames[0]?.contains }];
}

/** The frames, then the objects that changed with the way to them, then the nearest others. */
function chosenFrom(nodes: readonly Node[], before: Heap, choices: ObjectChoices): Set<Node> {
  const { depth = Infinity, include, exclude = [] } = choices;
  const isWanted = ({ kind, type, distance }: Node): boolean =>
    distance <= depth &&
    !exclude.includes(type) &&
    (kind !== "object" || (include?.includes(type) ?? true));
  const drawn = new Set(nodes.filter(({ kind }) => kind === "frame"));
  const room = drawn.size + (choices.depth ? MAX.objects : MAX.usualObjects);
  const changed = nodes.filter((node) => changedIn(node, before).length > 0);
  // A list is worth its room when it is near, has changed, or leads to an object that is drawn.
  const others = nodes.filter(
    ({ kind, distance, size }) =>
      kind === "object" || (size > 0 && distance <= (choices.depth ?? 2)),
  );
  for (const node of [...changed, ...others].filter(isWanted)) {
    const way: Node[] = [];
    for (let next: Node | undefined = node; next && !drawn.has(next); next = next.parent)
      if (isWanted(next)) way.unshift(next);
    if (drawn.size + way.length <= room) for (const each of way) drawn.add(each);
  }
  return drawn;
}

function boxOf(node: Node, { before, heap, drawn, valueReader }: State): ObjectBox {
  const { id, kind, type, fields, size, object } = node;
  const old = before.get(id)?.fields;
  const textOf = (held: Held, isItem = false): string => {
    if ("text" in held) return shortText(held.text);
    const target = heap.get(held.id);
    if (target) return shortText(valueReader.textOf(target.object));
    // An object that nothing refers to any more is known only by its copy.
    const gone = before.get(held.id);
    if (gone?.type !== "Array" || isItem) return gone?.type ?? "…";
    return shortText(`[${[...gone.fields.values()].map((item) => textOf(item, true)).join(", ")}]`);
  };
  const changed = new Set(changedIn(node, before));
  const targetOf = (held?: Held): string | undefined =>
    held && "id" in held && drawn.has(heap.get(held.id) as Node) ? held.id : undefined;
  // A variable that has gone out of scope was not removed by anybody.
  const names = [...new Set([...fields.keys(), ...(kind === "frame" ? [] : changed)])];
  const room = kind === "collection" ? MAX.items : MAX.fields;
  const byInterest = names.toSorted((a, b) => Number(changed.has(b)) - Number(changed.has(a)));
  // An arrow takes no room in the box, and without it its object would seem to belong to nobody.
  const links = names.filter((name) => targetOf(fields.get(name))).slice(0, MAX.objects);
  const shown = new Set([...links, ...byInterest.slice(0, room)]);
  const slotOf = (name: string): Slot => {
    const [now, then] = [fields.get(name), old?.get(name)];
    if (!now) return { name, text: textOf(then as Held), change: "removed" };
    const to = targetOf(now);
    const slot = {
      name,
      text: textOf(now),
      to,
      isWhole: (to && node.contains?.(name)) || undefined,
    };
    if (!changed.has(name)) return slot;
    return then ? { ...slot, change: "changed", was: textOf(then) } : { ...slot, change: "added" };
  };
  const name = kind === "object" ? nameOf(object, valueReader) : undefined;
  return {
    id,
    kind,
    type,
    name: name && shortText(name),
    storage: kind === "frame" ? undefined : valueReader.storageOf?.(object),
    slots: names.filter((name) => shown.has(name)).map(slotOf),
    omitted: size - [...shown].filter((name) => fields.has(name)).length,
  };
}
