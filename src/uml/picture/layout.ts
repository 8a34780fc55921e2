// Boxes are placed by simulated annealing (placing/), lines are routed on a grid by an A* search
// (routing/), and what does not fit one page is divided (pages/). The layout is our own because it fills
// a page better than ELK's or Graphviz's layers, and so gives larger print: see docs/performance.md.
import { InputError } from "../../input/input-error.js";
import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import type { Arrow, Diagram } from "../diagram.js";
import { arrange, type Arrangement } from "./arrangement.js";
import { sceneOf } from "./drawing.js";
import type { DiagramScene, Places } from "./scene.js";
import { withShortSignatures } from "./signatures.js";

/** The largest diagram that is laid out as a picture. */
const LIMITS = { classes: 1000, arrows: 2000 };
const MAX_ARROWS_TO_A_LIBRARY = 2;

/**
 * A diagram as one picture that reads well on an A4 page. A class with a pin stands there, in the
 * coordinates of the scene's `places`.
 */
export async function layOut(diagram: Diagram, pins: Places = {}): Promise<DiagramScene> {
  return sceneOf(arrangementOf(diagram, pins));
}

/** The same before it is drawn. */
export function arrangementOf(diagram: Diagram, pins: Places = {}): Arrangement {
  return arrange(forPicture(diagram), pins);
}

/** What a picture shows of a diagram. */
export function forPicture(whole: Diagram): Diagram {
  const diagram = withLibrariesNamed(whole);
  const { boxes, arrows } = diagram;
  if (boxes.length > LIMITS.classes || arrows.length > LIMITS.arrows) {
    const size = (classes: number, lines: number): string =>
      `${counted(classes, "class")} and ${counted(lines, "arrow")}`;
    throw new InputError(
      `a picture holds at most ${size(LIMITS.classes, LIMITS.arrows)}, but this has ` +
        `${size(boxes.length, arrows.length)}; draw a part with --focus, --include or --exclude`,
    );
  }
  return withShortSignatures(diagram);
}

/** A library's type with many subtypes, such as `Serializable`, is named in their boxes, not drawn. */
function withLibrariesNamed(diagram: Diagram): Diagram {
  const incoming = groupBy(diagram.arrows, ({ to }) => to);
  const isBusy = (arrows: readonly Arrow[] = []): boolean =>
    arrows.length > MAX_ARROWS_TO_A_LIBRARY && arrows.every(({ change }) => !change);
  const named = new Map(
    diagram.boxes.flatMap(({ of }) =>
      of.external && isBusy(incoming.get(of.id)) ? [[of.id, of.name]] : [],
    ),
  );
  const replaced = groupBy(
    diagram.arrows.filter(({ to }) => named.has(to)),
    ({ from }) => from,
  );
  const words = ({ kind, to, typeArguments = "" }: Arrow): string =>
    `${kind} ${named.get(to)}${typeArguments}`;
  return {
    ...diagram,
    boxes: diagram.boxes
      .filter(({ of }) => !named.has(of.id))
      .map((box) => ({
        ...box,
        subtitle: replaced.get(box.of.id)?.map(words).join(", ") ?? box.subtitle,
      })),
    arrows: diagram.arrows.filter(({ to }) => !named.has(to)),
  };
}
