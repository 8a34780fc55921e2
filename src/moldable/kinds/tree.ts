import type { Branch, Settings } from "../presenting/presentation.js";
import { cellOf, itemAt, listOf, MAX_DEPTH, MAX_ITEMS, pageOf } from "./kind.js";
import type { Found, Kind, ViewOf } from "./kind.js";

interface Node {
  readonly value: unknown;
  readonly keys: readonly string[];
  readonly isUnfolded: boolean;
}

/** Shows nested items. A node's keys are the indexes that lead to it from the roots. */
export const treeKind: Kind<"tree"> = {
  present(view, { part, settings, stepTo }) {
    const { nodes, cut } = visibleNodes(view, settings);
    const { paging, indexes } = pageOf(nodes.length, settings);
    const branches = indexes.map((index): Branch => {
      const { value, keys, isUnfolded } = nodes[index] as Node;
      const isLeaf = view.children(value)[Symbol.iterator]().next().done;
      return {
        id: keys.join("."),
        depth: keys.length - 1,
        value: cellOf(value, stepTo(...keys), settings.whole),
        state: isLeaf ? "leaf" : isUnfolded ? "unfolded" : "folded",
      };
    });
    return { kind: "tree", branches, part, paging: { ...paging, cut } };
  },

  childAt(view, [first, ...rest]) {
    return rest.reduce<Found>(
      (parent, key) => parent && itemAt(listOf(view.children(parent.value)).items, key),
      itemAt(listOf(view.roots()).items, first),
    );
  },
};

/** A node is unfolded by the reader, or by the depth unless it lies inside itself. */
function visibleNodes(
  view: ViewOf<"tree">,
  { unfolded: ids, depth = 0 }: Settings,
): { nodes: Node[]; cut: boolean } {
  const unfolded = new Set(ids);
  const ancestors = new Set<unknown>();
  const nodes: Node[] = [];
  let cut = false;
  const visit = (siblings: Iterable<unknown>, parentKeys: readonly string[]): void => {
    for (const [index, value] of listOf(siblings).items.entries()) {
      cut ||= depth > 0 && nodes.length === MAX_ITEMS;
      if (cut) return;
      const keys = [...parentKeys, String(index)];
      const isInDepth = keys.length <= Math.min(depth, MAX_DEPTH) && !ancestors.has(value);
      const isUnfolded = isInDepth || unfolded.has(keys.join("."));
      nodes.push({ value, keys, isUnfolded });
      if (isInDepth) ancestors.add(value);
      if (isUnfolded) visit(view.children(value), keys);
      if (isInDepth) ancestors.delete(value);
    }
  };
  visit(view.roots(), []);
  return { nodes, cut };
}
