// ELK and Graphviz on the boxes and captions of our own pictures, to compare with our layout.
import { instance } from "@viz-js/viz";
import ELK from "elkjs";
import { isInheritance } from "../../src/uml/model.js";
import { drawCaptions } from "../../src/uml/picture/arrows.js";
import { drawBox } from "../../src/uml/picture/boxes.js";

const GAP = 24;
const POINTS_PER_INCH = 72;
const viz = await instance();

/** A base class must stand above its heirs, so that arrow is handed over from its head. */
function graphOf({ boxes, arrows }) {
  const sizeOf = ({ width, height }) => ({ width, height });
  return {
    nodes: boxes.map((box) => ({ id: box.of.id, ...sizeOf(drawBox(box)) })),
    edges: arrows.map((line) => ({
      line,
      ends: isInheritance(line) ? [line.to, line.from] : [line.from, line.to],
      label: line.captions.length > 0 ? sizeOf(drawCaptions(line)) : undefined,
    })),
  };
}

function wireOf({ line }, points) {
  return { line, route: isInheritance(line) ? points.toReversed() : points };
}

/** The size and the wires of ELK's layered layout, with lines at right angles. */
export async function byElk(diagram) {
  const { nodes, edges } = graphOf(diagram);
  const laidOut = await new ELK().layout({
    id: "root",
    layoutOptions: {
      "elk.algorithm": "layered",
      "elk.direction": "DOWN",
      "elk.aspectRatio": "1.41",
      "elk.spacing.nodeNode": `${GAP}`,
      "elk.layered.spacing.nodeNodeBetweenLayers": `${GAP}`,
      "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
    },
    children: nodes,
    edges: edges.map(({ ends: [from, to], label }, index) => ({
      ...{ id: `edge ${index}`, sources: [from], targets: [to] },
      labels: label ? [{ text: "role", ...label }] : [],
    })),
  });
  const wires = laidOut.edges.map(({ sections: [section] }, index) => {
    const points = [section.startPoint, ...(section.bendPoints ?? []), section.endPoint];
    return wireOf(
      edges[index],
      points.map(({ x, y }) => [x, y]),
    );
  });
  return { size: laidOut, wires };
}

/** The same by Graphviz's `dot`, with straight pieces at any angle. */
export function byGraphviz(diagram) {
  const { nodes, edges } = graphOf(diagram);
  const inches = (points) => points / POINTS_PER_INCH;
  const cell = ({ width, height }) => ({
    html: `<table border="0" fixedsize="true" width="${Math.ceil(width)}" height="${height}"><tr><td></td></tr></table>`,
  });
  const laidOut = viz.renderJSON({
    graphAttributes: { splines: "polyline", nodesep: inches(GAP), ranksep: inches(GAP), pack: GAP },
    nodeAttributes: { shape: "box", fixedsize: true, label: "" },
    nodes: nodes.map(({ id, width, height }) => ({
      name: id,
      attributes: { width: inches(width), height: inches(height) },
    })),
    edges: edges.map(({ ends: [tail, head], label }, id) => ({
      ...{ tail, head },
      attributes: { id, dir: "none", ...(label && { label: cell(label) }) },
    })),
  });
  const [, , width, height] = laidOut.bb.split(",").map(Number);
  const wires = (laidOut.edges ?? []).map(({ id, _draw_ }) => {
    // Each straight piece comes as a curve with two control points, and y points up.
    const { points } = _draw_.find(({ op }) => op === "b");
    const corners = points.filter((_, index) => index % 3 === 0);
    return wireOf(
      edges[id],
      corners.map(([x, y]) => [x, height - y]),
    );
  });
  return { size: { width, height }, wires };
}
