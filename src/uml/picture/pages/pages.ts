// A diagram on as many A4 pages as it takes to keep its print readable.
import { groupBy, sumOf } from "../../../moldable/collections.js";
import type { Box, Diagram } from "../../diagram.js";
import { commonFolder } from "../../paths.js";
import { arrange, arrangeReadably, type Arrangement } from "../arrangement.js";
import { areaOfBoxes } from "../boxes.js";
import { sceneOf } from "../drawing.js";
import { forPicture } from "../layout.js";
import { pointsForArea, pointsOnA4, READABLE_POINTS } from "../page.js";
import { qualityOf } from "../quality.js";
import type { DiagramScene, Places } from "../scene.js";
import { withEnlargements } from "./enlargements.js";
import { idOf, overviewsOf, type Contents } from "./overview.js";
import { ANY_PAGE, lineageOf, PAGE_ROOM, Parts, stubOf } from "./parts.js";

/** With its lines and gaps, a picture takes at least about this many times the area of its boxes. */
const LEAST_PAGE_TO_BOX_RATIO = 1.5;
/** The classes and arrows that get the layout's whole effort. More of them share it. */
const MAX_THINGS = 500;
const MAX_PACKAGES_IN_A_NAME = 3;

/** One of several pages. */
export interface Page extends DiagramScene {
  readonly bookmark?: { readonly name: string; readonly classes: readonly string[] };
  /** Whether its print may be small, because the pages that follow enlarge it. */
  readonly isEnlargedLater?: boolean;
  /** The number of the page that a box leads to, by the box's id. */
  readonly links?: Readonly<Record<string, number>>;
}

/** The classes that a page shows in full, and its layout. */
interface Sheet {
  readonly boxes: readonly Box[];
  readonly arrangement: Arrangement;
}

/**
 * The picture that `layOut` gives, if it is readable. Otherwise one with pins is followed by its
 * enlarged parts, and one without gives way to an overview and a page for each package or cluster.
 */
export function layOutPages(whole: Diagram, pins: Places = {}): Page[] {
  const diagram = forPicture(whole);
  if (diagram.boxes.some(({ of }) => pins[of.id])) {
    const arrangement = arrange(diagram, pins);
    const scene = sceneOf(arrangement);
    return pointsOnA4(scene) >= READABLE_POINTS ? [scene] : withEnlargements(arrangement);
  }
  const mayFit = pointsForArea(areaOfBoxes(diagram) * LEAST_PAGE_TO_BOX_RATIO) >= READABLE_POINTS;
  const single = mayFit && arrangeReadably(diagram);
  return single ? [sceneOf(single)] : new Paginator(diagram).pages();
}

/** Lays a diagram out as an overview and the pages that follow it. */
class Paginator {
  private readonly parts: Parts;
  private readonly effort: number;

  constructor(private readonly diagram: Diagram) {
    this.parts = new Parts(diagram);
    this.effort = Math.min(1, MAX_THINGS / (diagram.boxes.length + diagram.arrows.length));
  }

  pages(): Page[] {
    const { diagram, parts } = this;
    const weightOf = ({ boxes }: Sheet): number => sumOf(boxes, (box) => parts.degreeOf(box));
    const byWeight = parts
      .divided(parts.boxes, PAGE_ROOM)
      .flatMap((boxes) => this.sheetsFor(boxes))
      .sort((a, b) => weightOf(b) - weightOf(a));
    const sheets = [
      ...groupBy(byWeight, ({ boxes }) => lineageOf(boxes[0] as Box)[0]).values(),
    ].flat();
    if (sheets.length === 1)
      return sheets.map(({ arrangement }) => sceneOf({ ...arrangement, title: diagram.title }));

    const contents = sheets.map(({ boxes }, index): Contents => {
      return { name: this.nameOf(boxes), number: index + 2, boxes };
    });
    const homes = Object.fromEntries(
      contents.flatMap((page) => page.boxes.map(({ of }) => [of.id, page.number])),
    );
    const links = {
      ...homes,
      ...Object.fromEntries(contents.map((page) => [idOf(page), page.number])),
    };
    const overview = {
      ...sceneOf(this.overviewOf(contents)),
      title: diagram.title ?? "Class diagram",
      bookmark: { name: "Overview", classes: [] },
      links,
    };
    const details = sheets.map(({ arrangement }, index): Page => {
      const { name, number, boxes } = contents[index] as Contents;
      const isElsewhere = (id: string): boolean => (homes[id] ?? number) !== number;
      const nodes = arrangement.nodes.map((node) =>
        isElsewhere(node.id) ? { ...node, box: stubOf(node.box, String(homes[node.id])) } : node,
      );
      return {
        ...sceneOf({ ...arrangement, nodes, title: headingOf(String(number), name) }),
        bookmark: { name, classes: [...new Set(boxes.map(({ title }) => title))].sort() },
        links: Object.fromEntries(Object.entries(homes).filter(([id]) => isElsewhere(id))),
      };
    });
    return [overview, ...details];
  }

  /** One sheet for some classes if they turn out to fit, or else several. */
  private sheetsFor(boxes: readonly Box[]): Sheet[] {
    const { parts, effort } = this;
    const title = headingOf(ANY_PAGE, this.nameOf(boxes));
    const arrangement =
      !parts.hasTooManyStubs(boxes) && this.pageOf({ ...parts.diagramOf(boxes), title });
    if (arrangement && (boxes.length === 1 || isUpright(arrangement)))
      return [{ boxes, arrangement }];
    if (boxes.length > 1)
      return parts
        .divided(boxes, 0.7 * parts.roomFor(boxes))
        .flatMap((part) => this.sheetsFor(part));
    return boxes
      .flatMap((box) => parts.withArrowsListed(box))
      .map((part) => ({ boxes: part.boxes, arrangement: arrange({ ...part, title }, {}, effort) }));
  }

  private overviewOf(contents: readonly Contents[]): Arrangement {
    const overviews = overviewsOf(this.diagram, contents);
    const smallest = overviews.pop() as Diagram;
    for (const overview of overviews) {
      const arrangement = this.pageOf(overview);
      if (arrangement) return arrangement;
    }
    return arrange(smallest, {}, this.effort);
  }

  /** An arrangement in readable print whose lines all go around the boxes, if one is found. */
  private pageOf(diagram: Diagram): Arrangement | undefined {
    const arrangement = arrangeReadably(diagram, this.effort);
    return arrangement?.wires.some(({ flaw }) => flaw === "straight") ? undefined : arrangement;
  }

  /** The packages that a page shows whole, or else its most connected classes. */
  private nameOf(boxes: readonly Box[]): string {
    const packageOf = ({ of }: Box): string => of.package ?? "";
    const all = groupBy(this.parts.boxes, packageOf);
    const here = [...groupBy(boxes, packageOf)];
    const isWhole = here.every(
      ([name, members]) => name && members.length === all.get(name)?.length,
    );
    if (isWhole && here.length <= MAX_PACKAGES_IN_A_NAME) {
      return here.map(([name]) => withoutSharedPrefix(name, [...all.keys()])).join(", ");
    }
    const ranked = boxes.toSorted((a, b) => this.parts.degreeOf(b) - this.parts.degreeOf(a));
    const names = [...new Set(ranked.map(({ title }) => title))];
    if (names.length <= 3) return names.join(", ");
    return `${ranked[0]?.of.name}, ${ranked[1]?.of.name} and ${names.length - 2} more`;
  }
}

/** Of `org.ludo.board` beside `org.ludo.rules`, the first two parts tell nothing. */
function withoutSharedPrefix(name: string, all: readonly string[]): string {
  const paths = all.map((each) => each.replaceAll(".", "/"));
  const [root] = name.split(/[./]/);
  return name.slice(commonFolder(paths.filter((path) => path.split("/")[0] === root)).length);
}

function headingOf(number: string, name: string): string {
  return `Page ${number} · ${name}`;
}

/** On a crowded page, the last room for some subtypes may be above their base. */
function isUpright({ wires }: Arrangement): boolean {
  return qualityOf(wires).upsideDown === 0;
}
