import type { ELK, ElkNode, LayoutOptions } from "elkjs/lib/elk-api.js";
import elk from "elkjs/lib/elk.bundled.js";
import type { Diagram } from "../../diagram.js";
import { drawBox } from "../boxes.js";
import { pointsOnA4 } from "../page.js";
import { placed, type Figure } from "../scene.js";
import { drawGraph, graphOf, routeOf } from "./graph.js";
import { islandsOf } from "./islands.js";
import { pack } from "./pack.js";

/** How many boxes and arrows are arranged in all the attempts together. It keeps large diagrams quick. */
const EFFORT = 450;
const COMFORTABLE_POINTS = 8.5;

const attempt = (direction: string, more: LayoutOptions = {}): LayoutOptions => ({
  "elk.direction": direction,
  "elk.layered.thoroughness": "5",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  ...more,
});

/** No one setting suits every diagram. The most promising come first. */
const ATTEMPTS: readonly LayoutOptions[] = [
  attempt("DOWN"),
  attempt("RIGHT"),
  attempt("DOWN", {
    "elk.layered.nodePlacement.strategy": "LINEAR_SEGMENTS",
    "elk.randomSeed": "3",
  }),
];
const QUICKEST = attempt("RIGHT", {
  "elk.layered.thoroughness": "1",
  "elk.layered.nodePlacement.strategy": "BRANDES_KOEPF",
});

let engine: ELK | undefined;

/** Lays a diagram out in layers, with base classes on top. If thorough, it tries several ways. */
export async function layOutInLayers(diagram: Diagram, isThorough: boolean): Promise<Figure> {
  const attempts = isThorough ? ATTEMPTS : ATTEMPTS.slice(0, 1);
  const figures: Figure[] = [];
  for (const island of islandsOf(diagram)) figures.push(await drawIsland(island, attempts));
  return pack(figures);
}

async function drawIsland(island: Diagram, attempts: readonly LayoutOptions[]): Promise<Figure> {
  const { boxes, arrows } = island;
  const [first] = boxes;
  if (first && arrows.length === 0 && !first.note && !first.group) {
    const alone = drawBox(first);
    return { ...alone, shapes: [placed(alone, [0, 0], first.of.id)] };
  }
  // The library is CommonJS, whose default export its types describe wrongly.
  engine ??= new (elk as unknown as new () => ELK)();
  let best: ElkNode | undefined;
  for (const options of attempts.slice(0, EFFORT / (boxes.length + arrows.length))) {
    // Some settings fail on some graphs, which the others make up for.
    const graph = await engine.layout(graphOf(island, options)).catch(() => undefined);
    if (graph && (!best || meritOf(graph) > meritOf(best))) best = graph;
    if (best && pointsOf(best) >= COMFORTABLE_POINTS) break;
  }
  return drawGraph(island, best ?? (await engine.layout(graphOf(island, QUICKEST))));
}

function pointsOf({ width = 1, height = 1 }: ElkNode): number {
  return pointsOnA4({ width, height });
}

/** Large print counts most. Short arrows count too, and so does reading from the top down. */
function meritOf(graph: ElkNode): number {
  const lengths = (graph.edges ?? []).map(routeOf).flatMap((route) =>
    route.map(([x, y], index) => {
      const [lastX, lastY] = route[index - 1] ?? [x, y];
      return Math.abs(x - lastX) + Math.abs(y - lastY);
    }),
  );
  const ink = lengths.reduce((sum, length) => sum + length, 1000);
  const custom = graph.layoutOptions?.["elk.direction"] === "DOWN" ? 1.08 : 1;
  return (pointsOf(graph) * custom) / ink ** 0.15;
}
