import { CELL, clearOf, overlap } from "../area.js";
import type { Places } from "../scene.js";
import type { PlacedNode } from "./rows.js";

/** The least room between two boxes in which a line can still begin. */
const GAP = 4 * CELL;

/** The nodes with the pinned ones at their pins. Only those in the way of a pinned one step aside. */
export function pinned(nodes: readonly PlacedNode[], pins: Places): PlacedNode[] {
  const snapped = (length: number): number => Math.round(length / CELL) * CELL;
  const all = nodes.map((node): PlacedNode => {
    const pin = pins[node.id];
    return pin ? { ...node, at: [snapped(pin[0]), snapped(pin[1])] } : node;
  });
  const fixed = all.filter(({ id }) => pins[id]);
  all.forEach((node, index) => {
    if (pins[node.id] || !fixed.some((each) => overlap(each, node, GAP))) return;
    all[index] = clearOf(node, all.toSpliced(index, 1), GAP);
  });
  return all;
}
