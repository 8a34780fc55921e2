// Which classes share a page, and what that page shows of the others.
import { groupBy, sumOf } from "../../../moldable/collections.js";
import type { Arrow, Box, Diagram } from "../../diagram.js";
import type { Entry } from "../../entries.js";
import { isInheritance } from "../../model.js";
import { languageOf } from "../../reading/languages.js";
import { drawBox } from "../boxes.js";
import { joinAny, joinLinked, withStraysMoved, type Link } from "../clusters.js";
import { weightOf } from "../graph.js";
import { longSideAt, READABLE_POINTS } from "../page.js";

/** The room on a page with the smallest readable print that a layout manages to use. */
export const PAGE_ROOM = 0.47 * longSideAt(READABLE_POINTS) ** 2;

const ROOM = { aroundABox: 44, forAStub: 16_000, forANote: 16_000, forAnArrow: 1500, forAPair: 40 };
const MAX_STUBS = 20;
const MAX_PACKAGE_DEPTH = 6;
const TALLEST_BOX = 1200;
/** Pages are filled to this many times their even share, so that the last is not nearly empty. */
const SLACK = 1.2;

/** Stands for a page's number until that is known. No number is wider. */
export const ANY_PAGE = "000";

/** A class by name alone, with the page on which it is drawn in full. */
export function referenceTo({ of, stereotype, title }: Box, page: string): Box {
  return { of, stereotype, title, subtitle: `page ${page}`, fields: [], methods: [] };
}

/** The same among classes that are drawn in full. It is grey, as the classes of libraries are. */
export function stubOf(box: Box, page: string): Box {
  return referenceTo({ ...box, of: { ...box.of, external: true } }, page);
}

/** The language of a class, and then each part of the name of its package. */
export function lineageOf({ of }: Box): string[] {
  return [languageOf(of.file ?? "")?.name ?? "", ...(of.package?.split(/[./]|::/) ?? [])];
}

/** Divides the classes of a diagram among pages. */
export class Parts {
  /** All but the classes of libraries, which appear wherever they are needed. */
  readonly boxes: readonly Box[];
  private readonly byId: ReadonlyMap<string, Box>;
  private readonly outgoing: ReadonlyMap<string, readonly Arrow[]>;
  private readonly incoming: ReadonlyMap<string, readonly Arrow[]>;
  private readonly rooms = new Map<Box, number>();
  private readonly links: Link<Box>[] = [];

  constructor(private readonly whole: Diagram) {
    this.outgoing = groupBy(whole.arrows, ({ from }) => from);
    this.incoming = groupBy(whole.arrows, ({ to }) => to);
    const pieces = whole.boxes.map((box) => piecesOf(box, "piece"));
    this.byId = new Map(pieces.flat().map((box) => [box.of.id, box]));
    this.boxes = pieces.flat().filter(({ of }) => !of.external || !this.incoming.has(of.id));
    for (const [first, ...rest] of pieces)
      this.links.push(...rest.map((to) => ({ from: first as Box, to, weight: 100 })));
    for (const arrow of whole.arrows)
      this.links.push({
        from: this.box(arrow.from),
        to: this.box(arrow.to),
        weight: weightOf(arrow),
      });
  }

  /** Some classes in groups that take at most this room each. Packages stay together if they can. */
  divided(boxes: readonly Box[], most: number): Box[][] {
    const total = this.roomFor(boxes);
    const room = Math.min(most, (SLACK * total) / Math.ceil(total / most));
    const within = (limit: number) => (part: readonly Box[]) =>
      this.roomFor(part) <= limit && !this.hasTooManyStubs(part);
    const packages = [...groupBy(boxes, ({ of }) => of.package).values()].flatMap((members) =>
      within(most)(members)
        ? [members]
        : joinLinked(
            members.map((box) => [box]),
            this.links,
            within(room),
          ),
    );
    let parts = joinLinked(
      joinLinked(packages, this.links, within(room)),
      this.links,
      within(most),
    );
    // What no arrow joins shares a page with its nearest kin, but never with another language.
    for (let depth = MAX_PACKAGE_DEPTH; depth >= 0; depth--) {
      const kin = groupBy(parts, ([first]) =>
        lineageOf(first as Box)
          .slice(0, depth + 1)
          .join(),
      );
      parts = [...kin.values()].flatMap((each) => joinAny(each, within(most)));
    }
    return withStraysMoved(parts, this.links, within(most));
  }

  /** About the area that a page with these classes takes. */
  roomFor(boxes: readonly Box[]): number {
    const { arrows, others } = this.surroundingsOf(boxes);
    const lines = arrows.length * (ROOM.forAnArrow + ROOM.forAPair * arrows.length);
    return sumOf(boxes, (box) => this.roomOf(box)) + others.length * ROOM.forAStub + lines;
  }

  hasTooManyStubs(boxes: readonly Box[]): boolean {
    return this.surroundingsOf(boxes).others.length > MAX_STUBS;
  }

  /** How many arrows begin or end at a class. */
  degreeOf({ of: { id } }: Box): number {
    return (this.outgoing.get(id)?.length ?? 0) + (this.incoming.get(id)?.length ?? 0);
  }

  /** The diagram of a page with these classes. */
  diagramOf(boxes: readonly Box[]): Diagram {
    const { arrows, others } = this.surroundingsOf(boxes);
    const stubs = others.map((box) => (box.of.external ? box : stubOf(box, ANY_PAGE)));
    return { ...this.whole, boxes: [...boxes, ...stubs], arrows };
  }

  /** For a class whose arrows fit no page: diagrams that list them in its box instead. */
  withArrowsListed(box: Box): Diagram[] {
    const listed = (this.outgoing.get(box.of.id) ?? []).flatMap((arrow) =>
      entriesFor(arrow, this.box(arrow.to)),
    );
    const pieces = piecesOf({ ...box, fields: [...box.fields, ...listed] }, "listed");
    return pieces.map((piece) => ({ ...this.whole, boxes: [piece], arrows: [] }));
  }

  /** An arrow is drawn where it begins. A class that would stand alone also shows one that ends at it. */
  private surroundingsOf(boxes: readonly Box[]): { arrows: Arrow[]; others: Box[] } {
    const ids = new Set(boxes.map(({ of }) => of.id));
    const arrows = [...ids].flatMap((id) => this.outgoing.get(id) ?? []);
    const ends = (): Set<string> => new Set(arrows.flatMap(({ from, to }) => [from, to]));
    const linked = ends();
    for (const id of ids)
      if (!linked.has(id)) arrows.push(...(this.incoming.get(id)?.slice(0, 1) ?? []));
    return { arrows, others: [...ends()].filter((id) => !ids.has(id)).map((id) => this.box(id)) };
  }

  private roomOf(box: Box): number {
    if (!this.rooms.has(box)) {
      const { width, height } = drawBox(box);
      const room = (width + ROOM.aroundABox) * (height + ROOM.aroundABox);
      this.rooms.set(box, room + (box.note ? ROOM.forANote : 0));
    }
    return this.rooms.get(box) as number;
  }

  private box(id: string): Box {
    return this.byId.get(id) as Box;
  }
}

/** A box that is taller than a page is continued in further ones. The first keeps the arrows. */
function piecesOf(box: Box, tag: string): Box[] {
  const entries = [...box.fields, ...box.methods];
  if (entries.length < 2 || drawBox(box).height <= TALLEST_BOX) return [box];
  const half = Math.ceil(entries.length / 2);
  const cut = Math.max(0, half - box.fields.length);
  const first = { ...box, fields: box.fields.slice(0, half), methods: box.methods.slice(0, cut) };
  const second: Box = {
    ...box,
    of: { ...box.of, id: `${box.of.id} ${tag} ${half}` },
    subtitle: "continued",
    note: undefined,
    fields: box.fields.slice(half),
    methods: box.methods.slice(cut),
  };
  return [...piecesOf(first, tag), ...piecesOf(second, tag)];
}

/** An arrow in words: `-tokens: Token [*]` for each of its roles, or `extends Square`. */
function entriesFor(arrow: Arrow, { title }: Box): Entry[] {
  const { kind, captions, multiplicity = "1", composition, planned, change } = arrow;
  const member = { name: title, kind: "field", visibility: "public", planned, change } as const;
  const texts =
    kind === "association"
      ? (captions.length > 0 ? captions : ["has"]).map(
          (role) => `${role}: ${title} [${multiplicity}]`,
        )
      : [[isInheritance(arrow) ? kind : "uses", title, ...captions].join(" ")];
  return texts.map((text) => ({
    member,
    sign: "",
    text,
    remark: composition ? "{composite}" : "",
  }));
}
