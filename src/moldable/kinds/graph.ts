import { drawGraph, type Arrow, type Box } from "../pictures/graph-layout.js";
import { labelOf } from "../label.js";
import { itemAt, listOf, type Found, type Kind } from "./kind.js";

const USUAL_NODES = 60;
const MAX_NODES = 1000;

/** Shows boxes and arrows. A node's keys are the edges' indexes on the shortest way to it. */
export const graphKind: Kind<"graph"> = {
  present(view, { part, settings, stepTo }) {
    const depth = settings.depth ?? view.depth;
    const room = Math.min(settings.rows ?? USUAL_NODES, MAX_NODES);
    const found = new Map<unknown, { box: Box; keys: string[] }>();
    const arrows: Arrow[] = [];
    let hidden = 0;

    const reach = (node: unknown, keys: string[], parent?: Box): Box | undefined => {
      if (!found.has(node) && found.size < room) {
        found.set(node, { box: { text: labelOf(node), parent, opens: stepTo(...keys) }, keys });
      }
      if (!found.has(node)) hidden++;
      return found.get(node)?.box;
    };

    listOf(view.roots()).items.forEach((root, index) => reach(root, [String(index)]));
    // A map's iterator also visits what is added on the way, which makes this breadth first.
    for (const [node, { box, keys }] of found) {
      listOf(view.edges(node)).items.forEach(([caption, target], index) => {
        const isEdgeOfPicture = keys.length > depth;
        const to = isEdgeOfPicture
          ? found.get(target)?.box
          : reach(target, [...keys, String(index)], box);
        if (to) arrows.push({ from: box, to, caption });
      });
    }
    const boxes = [...found.values()].map(({ box }) => box);
    return { kind: "graph", drawing: drawGraph(boxes, arrows), part, depth, hidden };
  },

  childAt(view, [first, ...rest]) {
    const targetsOf = (node: unknown): unknown[] =>
      listOf(view.edges(node)).items.map(([, target]) => target);
    return rest.reduce<Found>(
      (parent, key) => parent && itemAt(targetsOf(parent.value), key),
      itemAt(listOf(view.roots()).items, first),
    );
  },
};
