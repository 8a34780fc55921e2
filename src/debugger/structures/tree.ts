// Objects that lead to others of their kind, each of which is reached in one way only.
import { group, label, path, rect, type Drawing, type Mark } from "../../moldable/drawing.js";
import { clip } from "../../moldable/label.js";
import { oneLine, widthOf } from "../../moldable/presenting/as-text.js";
import type { LiveObjects } from "../labels/live-objects.js";
import type { Open } from "./board-marks.js";
import { isForward, linksOf, type Link } from "./links.js";
import type { Structure } from "./structures.js";

export const TREE = "Tree";

const MAX_NODES = 150;
const [BOX_HEIGHT, LEVEL_HEIGHT, LETTER_WIDTH, GAP] = [26, 54, 7.5, 8];
const LONGEST_TEXT = 18;

interface Node {
  readonly value: unknown;
  /** The indexes of the links that lead to it. */
  readonly key: string;
  readonly link?: Link;
  readonly children: Node[];
  /** How many of its children there was no room for. */
  omitted: number;
}

/** The tree below an object, as far as its nearest nodes. */
export function treeIn(object: unknown, live: LiveObjects): Structure | undefined {
  const root: Node = { value: object, key: "root", children: [], omitted: 0 };
  const nodes = new Map([[object, root]]);
  for (const node of nodes.values()) {
    for (const [index, link] of linksOf(node.value, live).entries()) {
      if (nodes.has(link.target) || (node === root && isForward(link.name) && !link.isInCollection))
        return undefined;
      const child = {
        value: link.target,
        key: `${node.key}.${index}`,
        link,
        children: [],
        omitted: 0,
      };
      if (nodes.size >= MAX_NODES) node.omitted++;
      else node.children.push(nodes.set(link.target, child) && child);
    }
  }
  const branches = ({ children, link }: Node): boolean =>
    children.length > 1 || !!link?.isInCollection || /left|right/i.test(link?.name ?? "");
  if (![...nodes.values()].some(branches)) return undefined;
  const textOf = ({ value }: Node): string => oneLine(live.reader.textOf(value));
  return {
    title: TREE,
    members: [...nodes.keys()],
    isBoardLike: false,
    draw(open) {
      // Where all labels begin with one class, the boxes need not repeat it.
      const prefix = `${live.reader.classOf(object)} `;
      const isShared = [...nodes.values()].every((node) => textOf(node).startsWith(prefix));
      const captionOf = (node: Node): string => textOf(node).slice(isShared ? prefix.length : 0);
      return { ...draw(root, captionOf, open), text: linesOf(root, textOf).join("\n") };
    },
  };
}

/** Leaves stand side by side, and a parent above the middle of its children. */
function draw(root: Node, captionOf: (node: Node) => string, open: Open): Drawing {
  const [lines, boxes]: [Mark[], Mark[]] = [[], []];
  let [right, bottom] = [GAP, 0];
  const place = (node: Node, y: number): number => {
    const text = clip(captionOf(node), LONGEST_TEXT) + (node.omitted ? ` +${node.omitted}` : "");
    const width = Math.max(BOX_HEIGHT, Math.ceil(widthOf(text) * LETTER_WIDTH) + 12);
    const left = right;
    // An only child hangs to its own side.
    const side = node.children.length === 1 ? (node.children[0]?.link?.name ?? "") : "";
    const lean = /left/i.test(side) ? 1 : /right/i.test(side) ? -1 : 0;
    if (lean < 0) right += BOX_HEIGHT;
    const xs = node.children.map((child) => place(child, y + LEVEL_HEIGHT));
    const middle = ((xs[0] ?? 0) + (xs.at(-1) ?? 0)) / 2 + lean * BOX_HEIGHT;
    const x = Math.max(middle, left + width / 2);
    right = Math.max(right, x + width / 2 + GAP);
    bottom = Math.max(bottom, y + BOX_HEIGHT);
    for (const childX of xs)
      lines.push(
        path([
          [x, y],
          [childX, y + LEVEL_HEIGHT],
        ]),
      );
    const box = rect([-width / 2, -BOX_HEIGHT / 2], [width, BOX_HEIGHT], { corner: 6 });
    const marks = [box, label([0, 0], text, { size: 13 })];
    boxes.push(group([x, y], marks, { key: node.key, opens: open(node.value) }));
    return x;
  };
  place(root, BOX_HEIGHT / 2 + 2);
  return { width: right, height: bottom, marks: [...lines, ...boxes] };
}

function linesOf(node: Node, textOf: (node: Node) => string): string[] {
  const { link, children, omitted } = node;
  const below = [
    ...children.flatMap((child) => linesOf(child, textOf)),
    ...(omitted > 0 ? [`… and ${omitted} more`] : []),
  ];
  const field = link && !link.isInCollection ? `${link.name}: ` : "";
  return [field + textOf(node), ...below.map((line) => `  ${line}`)];
}
