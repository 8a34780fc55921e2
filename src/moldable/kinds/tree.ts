import type { Branch } from "../presentation.js";
import { cellOf, itemAt, listOf, pageOf, type Found, type Kind, type ViewOf } from "./kind.js";

interface Node {
  readonly value: unknown;
  readonly keys: readonly string[];
}

/** Shows nested items. A node's keys are the indexes that lead to it from the roots. */
export const treeKind: Kind<"tree"> = {
  present(view, { part, settings, stepTo }) {
    const unfolded = new Set(settings.unfolded);
    const nodes = [...visibleNodes(view, view.roots(), [], unfolded)];
    const { paging, indexes } = pageOf(nodes.length, settings);
    const branches = indexes.map((index): Branch => {
      const { value, keys } = nodes[index] as Node;
      const id = keys.join(".");
      const isLeaf = view.children(value)[Symbol.iterator]().next().done;
      const state = isLeaf ? "leaf" : unfolded.has(id) ? "unfolded" : "folded";
      return { id, depth: keys.length - 1, value: cellOf(value, stepTo(...keys)), state };
    });
    return { kind: "tree", branches, part, paging };
  },

  childAt(view, [first, ...rest]) {
    return rest.reduce<Found>(
      (parent, key) => parent && itemAt(listOf(view.children(parent.value)).items, key),
      itemAt(listOf(view.roots()).items, first),
    );
  },
};

function* visibleNodes(
  view: ViewOf<"tree">,
  siblings: Iterable<unknown>,
  parentKeys: readonly string[],
  unfolded: ReadonlySet<string>,
): Generator<Node> {
  for (const [index, value] of listOf(siblings).items.entries()) {
    const keys = [...parentKeys, String(index)];
    yield { value, keys };
    if (unfolded.has(keys.join("."))) {
      yield* visibleNodes(view, view.children(value), keys, unfolded);
    }
  }
}
