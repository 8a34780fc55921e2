// An object diagram in the boxes and arrows of a class diagram, which uml lays out and writes.
import { groupBy } from "../../moldable/collections.js";
import { oneLine } from "../../moldable/presenting/as-text.js";
import { counted } from "../../moldable/label.js";
import type { Arrow, Box, Diagram } from "../../uml/diagram.js";
import type { Entry } from "../../uml/entries.js";
import { forPlantUml } from "./escaping.js";
import type { ObjectBox, ObjectDiagram, Slot } from "./objects.js";

/** The sort of class whose colour each kind of box takes. */
const SORTS = { frame: "interface", object: "class", collection: "enum" } as const;

/** A reference to a box that is drawn is an arrow. It is written out too if it has just changed. */
export function notationOf({ title, boxes }: ObjectDiagram): Diagram {
  return { title, detail: "all", boxes: boxes.map(boxOf), arrows: boxes.flatMap(arrowsOf) };
}

/** The same as text that PlantUML draws, which has a notation for objects. */
export function objectsToPlantUml(diagram: ObjectDiagram): string {
  const { boxes, arrows } = notationOf(diagram);
  const lines = [
    `title ${forPlantUml(diagram.title)}`,
    ...boxes.flatMap(({ of, title, stereotype, fields }) => [
      `object "${forPlantUml(title)}" as ${of.id}${stereotype && ` <<${stereotype.slice(1, -1)}>>`} {`,
      ...fields.map(({ text, remark }) => `  ${forPlantUml(`${text} ${remark}`.trim())}`),
      "}",
    ]),
    ...arrows.map(
      ({ from, to, captions, composition }) =>
        `${from} ${composition ? "*" : ""}--> ${to} : ${forPlantUml(captions.join(", "))}`,
    ),
  ];
  return ["@startuml", ...lines, "@enduml", ""].join("\n");
}

function boxOf({ id, kind, type, name, storage, slots, omitted }: ObjectBox): Box {
  const title = oneLine(kind === "frame" ? type : `${name ?? ""} : ${type}`.trim());
  const written = slots.filter(({ to, change }) => !to || change);
  const more = omitted > 0 ? [entryOf(`… ${counted(omitted, "more", "more")}`)] : [];
  return {
    of: { id, name: title, kind: SORTS[kind], members: [] },
    stereotype: kind === "frame" ? "«frame»" : storage ? `«${storage}»` : "",
    title,
    fields: [...written.map((slot) => entryOf(lineOf(slot, kind), slot)), ...more],
    methods: [],
  };
}

function lineOf({ name, text }: Slot, kind: ObjectBox["kind"]): string {
  return `${kind === "collection" ? `[${name}]` : name} = ${text}`;
}

function entryOf(text: string, { change, was }: Partial<Slot> = {}): Entry {
  const remark = was === undefined ? change && `«${change}»` : `«was ${oneLine(was)}»`;
  const member = { name: text, kind: "field", visibility: "public", change } as const;
  return { member, sign: "", text: oneLine(text), remark: remark ?? "" };
}

function arrowsOf({ id, kind, slots }: ObjectBox): Arrow[] {
  return [...groupBy(slots, ({ to }) => to)].flatMap(([to, parallel]) => {
    if (to === undefined) return [];
    const captions = parallel.map(({ name }) =>
      oneLine(kind === "collection" ? `[${name}]` : name),
    );
    const change = parallel.find((slot) => slot.change)?.change;
    const composition = parallel.some((slot) => slot.isWhole) || undefined;
    return { from: id, to, kind: "association", captions, change, composition };
  });
}
