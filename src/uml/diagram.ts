import { groupBy } from "../moldable/collections.js";
import { entriesOf, roleOf, type Entry } from "./entries.js";
import type { Classifier, Detail, Marked, Member, Model, Relation } from "./model.js";
import {
  captionOf,
  inGuillemets,
  marksOf,
  signaturesOf,
  stereotypesOf,
  titleOf,
  wordsIn,
} from "./notation.js";
import { commonFolder } from "./paths.js";
import { responsibilityIn } from "./reading/doc-comment.js";
import { languageOf } from "./reading/languages.js";

/** How a model is presented. */
export interface Presentation {
  readonly title?: string;
  /** Whether the classes of a package stand in one frame. */
  readonly packages?: boolean;
}

/** A class as a diagram shows it. */
export interface Box {
  readonly of: Classifier;
  readonly stereotype: string;
  /** With its package or file, if another class has the same name. */
  readonly title: string;
  /** The bases that are named in the box, in place of an arrow. */
  readonly subtitle?: string;
  readonly fields: readonly Entry[];
  readonly methods: readonly Entry[];
  /** The responsibility of a planned class. */
  readonly note?: string;
  readonly group?: string;
}

/** A relation as a diagram shows it. Associations that differ only in their role share one. */
export interface Arrow extends Relation {
  readonly captions: readonly string[];
}

/** What is written in a diagram. Mermaid and the pictures differ only in how they draw it. */
export interface Diagram {
  readonly title?: string;
  readonly detail: Detail;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** Decides what a diagram of a model says. */
export function diagramOf(model: Model, { title, packages }: Presentation = {}): Diagram {
  const { classes, detail } = model;
  const relations = detail === "all" ? model.relations : withoutShortcuts(model.relations);
  const byId = new Map(classes.map((box) => [box.id, box]));
  const namesakes = groupBy(classes, ({ name }) => name);
  const outgoing = groupBy(relations, ({ from }) => from);
  // Of `io.github.ludo` and `io.github.ludo.board`, the first two parts tell nothing.
  const sharedPrefix = commonFolder(
    classes.flatMap((box) => box.package?.replaceAll(".", "/") ?? []),
  );
  const boxes = classes.map((box): Box => {
    const targets = groupBy(outgoing.get(box.id) ?? [], ({ role }) => role);
    const isArrow = (field: Member): boolean => {
      const names = targets.get(field.name)?.map(({ to }) => byId.get(to)?.name);
      return !!names && !(detail === "design" && holdsOtherValues(field, names));
    };
    const entries = entriesOf(box.members, isArrow, detail);
    return {
      of: box,
      stereotype: inGuillemets(stereotypesOf(box)),
      title: qualifierOf(box, namesakes.get(box.name) ?? []) + titleOf(box),
      fields: entries.filter(({ member }) => member.kind === "field"),
      methods: entries.filter(({ member }) => member.kind !== "field"),
      note: (box.planned && responsibilityIn(box.doc)) || undefined,
      group: packages ? box.package?.slice(sharedPrefix.length) : undefined,
    };
  });
  return { title, detail, boxes, arrows: arrowsOf(relations, model) };
}

/** The arrow of a `Map<Colour, Image>` leads to its keys, and says nothing of its values. */
function holdsOtherValues({ type = "" }: Member, targets: readonly unknown[]): boolean {
  const values = /<.*?,\s*(\p{L}.*)>/u.exec(type)?.[1];
  return !!values && !wordsIn(values).some((word) => targets.includes(word));
}

/** A getter that only works its way along other arrows is listed as a field, and not drawn. */
function withoutShortcuts(relations: readonly Relation[]): Relation[] {
  const stored = groupBy(
    relations.filter(({ kind, derived }) => kind === "association" && !derived),
    ({ from }) => from,
  );
  const leadsTo = ({ from, to }: Relation): boolean => {
    const reached = new Set(stored.get(from)?.map((step) => step.to));
    for (const id of reached) {
      if (id === to) return true;
      stored.get(id)?.forEach((step) => reached.add(step.to));
    }
    return false;
  };
  return relations.filter((relation) => !relation.derived || relation.change || !leadsTo(relation));
}

function arrowsOf(relations: readonly Relation[], { classes, detail }: Model): Arrow[] {
  const byId = new Map(classes.map((box) => [box.id, box]));
  const roleIn = ({ from, role }: Relation): string | undefined => {
    const members = byId.get(from)?.members ?? [];
    const field = members.find(({ kind, name }) => kind === "field" && name === role);
    return field && detail === "design" ? roleOf(field, members.flatMap(signaturesOf)) : role;
  };
  const keyOf = (each: Relation): string =>
    [each.from, each.to, each.kind, each.multiplicity, each.composition, marksOf(each)].join();
  return [...groupBy(relations, keyOf).values()].map((parallel) => {
    const [first] = parallel;
    const ends: Marked[] = [byId.get(first.from) ?? {}, byId.get(first.to) ?? {}];
    // The arrows of an added class are added too, which needs no saying.
    const isPlain =
      first.change !== "changed" && ends.some(({ change }) => change === first.change);
    const captions = parallel.map((each) =>
      captionOf(isPlain ? { ...each, change: undefined } : each, roleIn(each)),
    );
    const planned = first.planned || ends.some((end) => end.planned);
    return { ...first, planned, captions: captions.filter(Boolean) };
  });
}

/** The least that tells a class from its namesakes: its owner, its package, or its file. */
function qualifierOf(box: Classifier, namesakes: readonly Classifier[]): string {
  if (namesakes.length < 2) return "";
  for (const key of ["owner", "package", "file"] as const) {
    const others = namesakes.filter((other) => other !== box).map((other) => endingsOf(other[key]));
    const telling = endingsOf(box[key]).find((end) => !others.some((ends) => ends.includes(end)));
    if (telling) return `${telling}::`;
  }
  return "";
}

/** `board`, `ludo.board` and `org.ludo.board`, for the last of these. */
function endingsOf(path = ""): string[] {
  const separators = path.matchAll(languageOf(path) || path.includes("/") ? /\//g : /\.|::/g);
  const starts = [0, ...[...separators].map(({ 0: { length }, index }) => index + length)];
  return starts.reverse().map((start) => path.slice(start));
}
