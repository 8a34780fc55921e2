// A diagram as the graph that the Eclipse Layout Kernel (ELK) arranges, and back.
import type { ElkExtendedEdge, ElkNode, LayoutOptions } from "elkjs/lib/elk-api.js";
import type { Point } from "../../../moldable/drawing.js";
import { groupBy } from "../../collections.js";
import type { Arrow, Box, Diagram } from "../../diagram.js";
import {
  drawArrow,
  drawCaptions,
  drawMultiplicity,
  drawTether,
  isInheritance,
  trunkOf,
} from "../arrows.js";
import { drawBox, drawNote, drawPackage, drawTab } from "../boxes.js";
import { placed, type Figure, type Shape } from "../scene.js";

const SPACING: LayoutOptions = {
  "elk.spacing.nodeNode": "22",
  "elk.spacing.edgeNode": "12",
  "elk.spacing.edgeEdge": "10",
  "elk.spacing.edgeLabel": "2",
  "elk.spacing.nodeSelfLoop": "26",

  "elk.layered.spacing.nodeNodeBetweenLayers": "22",
  "elk.layered.spacing.edgeNodeBetweenLayers": "18",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
};

/** The room that the end of an arrow needs along the side of a box, with its multiplicity. */
const END = { wide: 29, narrow: 18 };

/** The graph of a diagram. Base classes come before their heirs, and owners before what they own. */
export function graphOf({ boxes, arrows }: Diagram, options: LayoutOptions): ElkNode {
  const incoming = groupBy(arrows, ({ to }) => to);
  const outgoing = groupBy(arrows, ({ from }) => from);
  const nodesOf = (box: Box): ElkNode[] => {
    const { id } = box.of;
    const arriving = incoming.get(id) ?? [];
    const ports = new Set(arriving.filter(isInheritance).map(trunkOf));
    const ends = arriving.filter((each) => !isInheritance(each));
    const sides = ends.length + Math.min(ends.length, outgoing.get(id)?.length ?? 0) + 1;
    const across = ends.some(({ multiplicity }) => multiplicity === "0..1") ? END.wide : END.narrow;
    const isDown = options["elk.direction"] === "DOWN";
    const { width, height } = drawBox(box, isDown ? [sides * across, 0] : [0, sides * END.narrow]);
    const node = { id, width, height, ports: [...ports].map((port) => ({ id: port })) };
    const note = box.note && drawNote(box.note);
    return note ? [node, { id: `${id} note`, width: note.width, height: note.height }] : [node];
  };
  const children = [...groupBy(boxes, ({ group }) => group)].flatMap(
    ([name, members]): ElkNode[] => {
      const nodes = members.flatMap(nodesOf);
      if (!name) return nodes;
      const widest = Math.max(...nodes.map(({ width = 0 }) => width));
      const padding = `[top=38,left=12,bottom=12,right=${Math.max(12, drawTab(name).width - widest)}]`;
      return [
        {
          id: `package ${name}`,
          children: nodes,
          layoutOptions: { ...SPACING, "elk.padding": padding },
        },
      ];
    },
  );
  const tethers = boxes.flatMap(({ of: { id }, note }) => {
    const layoutOptions = { "elk.layered.priority.shortness": "10" };
    return note
      ? { id: `${id} tether`, sources: [id], targets: [`${id} note`], layoutOptions }
      : [];
  });
  const isNested = children.some((child) => child.children);
  return {
    id: "diagram",
    children,
    edges: [...arrows.map(edgeOf), ...tethers],
    layoutOptions: {
      "elk.algorithm": "layered",
      "elk.padding": "[top=1,left=1,bottom=1,right=1]",
      "elk.json.edgeCoords": "ROOT",
      "elk.json.shapeCoords": "ROOT",
      "elk.hierarchyHandling": isNested ? "INCLUDE_CHILDREN" : "SEPARATE_CHILDREN",
      ...SPACING,
      ...options,
    },
  };
}

function edgeOf(arrow: Arrow, index: number): ElkExtendedEdge {
  const { width, height } = drawCaptions(arrow);
  const label = {
    text: "caption",
    width,
    height,
    layoutOptions: { "elk.edgeLabels.inline": "true" },
  };
  const [source, target] = isInheritance(arrow)
    ? [trunkOf(arrow), arrow.from]
    : [arrow.from, arrow.to];
  const priority = isInheritance(arrow)
    ? 100
    : arrow.kind === "dependency"
      ? 0
      : arrow.multiplicity === "*"
        ? 3
        : 1;
  return {
    id: String(index),
    sources: [source],
    targets: [target],
    labels: arrow.captions.length > 0 ? [label] : [],
    layoutOptions: { "elk.layered.priority.direction": String(priority) },
  };
}

/** The points that an arranged edge passes. */
export function routeOf({ sections = [] }: ElkExtendedEdge): Point[] {
  return sections
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => [x, y]);
}

/** Draws a diagram at the places that its arranged graph gives. */
export function drawGraph({ boxes, arrows }: Diagram, graph: ElkNode): Figure {
  const frames = graph.children?.filter((child) => child.children) ?? [];
  const nodes = new Map(
    graph.children?.flatMap((child) => child.children ?? child).map((node) => [node.id, node]),
  );
  const at = ({ x = 0, y = 0 }: { x?: number; y?: number } = {}): Point => [x, y];
  const size = ({ width = 0, height = 0 }: Partial<ElkNode> = {}): Point => [width, height];

  const lines: Shape[] = [];
  const captions: Shape[] = [];
  for (const edge of graph.edges ?? []) {
    const [arrow, route, label] = [arrows[Number(edge.id)], routeOf(edge), edge.labels?.[0]];
    if (!arrow) lines.push(drawTether(route));
    else lines.push(...drawArrow(arrow, isInheritance(arrow) ? route.reverse() : route));
    const [multiplicity] = arrow ? drawMultiplicity(arrow, route) : [];
    if (multiplicity) captions.push(placed(multiplicity, multiplicity.at));
    if (arrow && label) captions.push(placed(drawCaptions(arrow), at(label)));
  }
  const classes = boxes.flatMap((box) => {
    const { id } = box.of;
    const drawn = placed(drawBox(box, size(nodes.get(id))), at(nodes.get(id)), id);
    return box.note ? [drawn, placed(drawNote(box.note), at(nodes.get(`${id} note`)))] : drawn;
  });
  const packages = frames.map((frame) => placed(drawPackage(size(frame)), at(frame)));
  const tabs = frames.map((frame) => placed(drawTab(frame.id.replace("package ", "")), at(frame)));
  const [width, height] = size(graph);
  return { width, height, shapes: [...packages, ...lines, ...tabs, ...captions, ...classes] };
}
