// Boxes are placed from the inside out: rows of subtypes, then packages, then the whole. Each
// is one rigid block to the next step, and so is each cluster of a diagram with very many classes.
import { groupBy, sumOf } from "../../../moldable/collections.js";
import type { Point } from "../../../moldable/drawing.js";
import { isInheritance } from "../../model.js";
import { around, CELL, centreOf, moved, onGrid } from "../area.js";
import { drawCaptions, trunkOf } from "../arrows.js";
import { drawTab, PACKAGE_PADDING } from "../boxes.js";
import { joinAny, joinLinked } from "../clusters.js";
import { weightOf, type Graph, type Line } from "../graph.js";
import { Annealing } from "./annealing.js";
import type { Tie, Tile } from "./floor-plan.js";
import { linedUp, stemOf, untangled, widthOfRow, type PlacedNode, type Row } from "./rows.js";

const MAX_BLOCKS = 40;
const BLOCKS_IN_A_CLUSTER = 16;

/** Some nodes whose places, counted from its corner, are settled. */
interface Block extends Tile {
  readonly nodes: readonly PlacedNode[];
}

/** What tells one attempt at placing from another. */
export interface Attempt {
  readonly seed: number;
  /** A factor on the room between boxes. */
  readonly roominess: number;
  /** The work that may be spent on each node. */
  readonly work: number;
}

/** Finds a place for every node of a graph. */
export class Placer {
  constructor(
    private readonly graph: Graph,
    private readonly rows: readonly Row[],
    private readonly attempt: Attempt,
  ) {}

  place(): PlacedNode[] {
    const { graph, rows } = this;
    const inRows = new Set(rows.flat().map(({ node }) => node));
    const blocks = [
      ...rows.map((row) => this.blockOfRow(row)),
      ...graph.nodes
        .filter((node) => !inRows.has(node))
        .map((node): Block => {
          const { width, height, degree } = node;
          return {
            width,
            height,
            margin: this.marginFor(degree),
            nodes: [{ ...node, at: [0, 0] }],
          };
        }),
    ];
    const packages = [...groupBy(blocks, ({ nodes }) => nodes[0]?.box.group)].flatMap(
      ([name, members]) => (name ? inFrame(this.joined(members), name) : members),
    );
    const nodes = new Map(this.joined(packages).nodes.map((node) => [node.id, node]));
    for (const row of rows) {
      for (const node of untangled(row, graph.lines, (id) => nodes.get(id) as PlacedNode))
        nodes.set(node.id, node);
    }
    return graph.nodes.map(({ id }) => nodes.get(id) as PlacedNode);
  }

  private blockOfRow(row: Row): Block {
    const nodes = linedUp(row);
    const margin = this.marginFor(sumOf(nodes, ({ degree }) => degree - 1) / 2 + 1);
    return { nodes, margin, width: widthOfRow(row), height: stemOf(row) + around(nodes).height };
  }

  private marginFor(degree: number): number {
    return degree === 0 ? CELL : (14 + 2 * Math.min(degree, 12)) * this.attempt.roominess;
  }

  private joined(blocks: readonly Block[]): Block {
    const ties = tiesBetween(blocks, this.graph.lines);
    if (blocks.length > MAX_BLOCKS) {
      const fits = ({ length }: readonly number[]): boolean => length <= BLOCKS_IN_A_CLUSTER;
      const singles = blocks.map((_, index) => [index]);
      const clusters = joinAny(joinLinked(singles, ties, fits), fits);
      return this.joined(
        clusters.map((each) => this.joined(each.map((at) => blocks[at] as Block))),
      );
    }
    const { seed, work } = this.attempt;
    const corners = new Annealing(blocks, ties, seed).place(work * blocks.length);
    const placed = blocks.map((block, index) => ({ ...block, at: corners[index] as Point }));
    const { at, width, height } = around(placed);
    const nodes = placed.flatMap((block) =>
      block.nodes.map((node) => moved(node, [block.at[0] - at[0], block.at[1] - at[1]])),
    );
    return { nodes, width, height, margin: Math.max(0, ...blocks.map(({ margin }) => margin)) };
  }
}

function inFrame({ nodes, width, height }: Block, name: string): Block {
  const { side, top } = PACKAGE_PADDING;
  return {
    nodes: nodes.map((node) => moved(node, [side, top])),
    width: Math.max(width + 2 * side, onGrid(drawTab(name).width) + side),
    height: top + height + side,
    margin: 2 * CELL,
  };
}

/** A tie for each line between two blocks. The subtypes in one block share theirs. */
function tiesBetween(blocks: readonly Block[], lines: readonly Line[]): Tie[] {
  const homes = new Map(
    blocks.flatMap(({ nodes }, index) => nodes.map((node) => [node.id, { node, index }])),
  );
  const crossing = lines.flatMap((line) => {
    const [from, to] = [homes.get(line.from), homes.get(line.to)];
    return from && to && from.index !== to.index ? { line, from, to } : [];
  });
  const bundles = groupBy(crossing, ({ line, from }) =>
    isInheritance(line) ? `${from.index} ${trunkOf(line)}` : line,
  );
  const trunks = groupBy(
    [...bundles.values()].filter(([{ line }]) => isInheritance(line)),
    ([{ from }]) => from.index,
  );
  return [...bundles.values()].map((bundle): Tie => {
    const [{ line, from, to }] = bundle;
    const isUpward = isInheritance(line);
    // Each base class of a block needs a level of its own for the line that leads to it.
    const rise = (3 + 2 * (trunks.get(from.index)?.length ?? 0) + 2 * line.captions.length) * CELL;
    const source = around(bundle.map((each) => each.from.node));
    const [start, end] = [centreOf(source), centreOf(to.node)];
    return {
      from: from.index,
      to: to.index,
      start: isUpward ? [start[0], source.at[1]] : start,
      end: isUpward ? [end[0], to.node.at[1] + to.node.height] : end,
      weight: weightOf(line) * (bundle.length > 1 ? 1.5 : 1),
      isUpward,
      gap: isUpward ? [4 * CELL, rise] : gapFor(line),
    };
  });
}

/** The length that a straight line needs for its ends and its words, if level and if upright. */
function gapFor(line: Line): Point {
  const words = [line, line.back].flatMap((each) => (each?.captions[0] ? drawCaptions(each) : []));
  const ends = line.back ? 48 : line.composition ? 40 : 32;
  return [
    ends + sumOf(words, ({ width }) => width + 6),
    Math.max(32, ends - CELL + sumOf(words, ({ height }) => height + 10)),
  ];
}
