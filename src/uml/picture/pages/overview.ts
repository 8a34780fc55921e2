// The first of several pages. It shows how the others hang together, and leads to them.
import { groupBy, uniqueBy } from "../../../moldable/collections.js";
import type { Arrow, Box, Diagram } from "../../diagram.js";
import { referenceTo } from "./parts.js";

const MAX_CLASSES = 70;
const ARROWS_FOR_A_PAGE = 1.5;

/** A page after the overview. */
export interface Contents {
  readonly name: string;
  readonly number: number;
  /** The classes that it shows in full. */
  readonly boxes: readonly Box[];
}

/** The id of the box that stands for a page. */
export function idOf({ number }: Contents): string {
  return `page ${number}`;
}

/** Overviews from the most telling to the smallest: all classes, the pages with theirs, the pages. */
export function overviewsOf(whole: Diagram, pages: readonly Contents[]): Diagram[] {
  const homes = new Map(pages.flatMap((page) => page.boxes.map(({ of }) => [of.id, page])));
  const arrows = whole.arrows.filter(({ from, to }) => homes.has(from) && homes.has(to));
  const classes = whole.boxes.flatMap((box) => {
    const home = homes.get(box.of.id);
    return home ? referenceTo(box, String(home.number)) : [];
  });
  const bare = uniqueBy(
    arrows.filter(
      ({ from, to, kind }) => from !== to && (kind !== "dependency" || whole.detail !== "all"),
    ),
    ({ from, to, kind }) => [from, to, kind].join(),
  ).map((arrow): Arrow => ({ ...arrow, captions: [], multiplicity: undefined }));

  const between = arrows.flatMap((arrow): Arrow[] => {
    const [from, to] = [arrow.from, arrow.to].map((id) => idOf(homes.get(id) as Contents)) as [
      string,
      string,
    ];
    return from === to ? [] : [{ from, to, kind: "dependency", captions: [] }];
  });
  const strongest = [...groupBy(between, ({ from, to }) => `${from} ${to}`).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, ARROWS_FOR_A_PAGE * pages.length)
    .map(([arrow]) => arrow);

  const titled = (heading: string, boxes: Box[], arrows: Arrow[]): Diagram => {
    const title = whole.title ? `${whole.title} · ${heading}` : heading;
    return { ...whole, title, boxes, arrows };
  };
  const listings = pages.map(boxOf);
  const labels = listings.map((box) => ({ ...box, fields: [] }));
  return [
    ...(classes.length <= MAX_CLASSES && bare.length <= 2 * MAX_CLASSES
      ? [titled("Overview", classes, bare)]
      : []),
    titled("Overview of the pages, and what each uses most", listings, strongest),
    titled("Overview of the pages", listings, []),
    titled("Overview of the pages", labels, []),
  ];
}

function boxOf(page: Contents): Box {
  const { name, number, boxes } = page;
  const text = [...new Set(boxes.map(({ of }) => of.name))].sort().join(", ");
  const member = { name, kind: "field", visibility: "public" } as const;
  return {
    of: { id: idOf(page), name, kind: "class", members: [] },
    stereotype: "",
    title: name,
    subtitle: `page ${number}`,
    fields: [{ member, sign: "", text, remark: "" }],
    methods: [],
  };
}
