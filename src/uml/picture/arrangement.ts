// Places the boxes and routes the lines a few times over, and keeps the best. What it may spend is
// counted in steps of work, not in time, so a diagram comes out the same on every machine.
import { groupBy } from "../../moldable/collections.js";
import type { Diagram } from "../diagram.js";
import { around, overlap, type Area } from "./area.js";
import { drawTab, PACKAGE_PADDING, TAB_HEIGHT } from "./boxes.js";
import { sizeOfScene } from "./drawing.js";
import { graphOf, type Graph } from "./graph.js";
import { pointsOnA4, READABLE_POINTS } from "./page.js";
import { Placer } from "./placing/blocks.js";
import { pinned } from "./placing/pins.js";
import { rowsOf, stemOf, type PlacedNode, type Row } from "./placing/rows.js";
import { qualityOf } from "./quality.js";
import { Wiring, type Wire } from "./routing/wiring.js";
import type { Places } from "./scene.js";

const ATTEMPTS = { least: 2, most: 6 };
/** The nodes and lines of all attempts together: usually, and while the best still has a flaw. */
const THINGS = { usual: 90, most: 400 };
const PLACING = { forANode: 350_000, most: 1e8 };
const ROUTING = { forALine: 25_000, most: 6e6 };
/** With this many lines to each crossing, a further attempt is not worth its time. */
const LINES_TO_A_CROSSING = 10;
/** A further attempt may gain this many points of print. */
const NEAR_MISS = 0.75;
/** If the first boxes need smaller print even without their lines, more attempts are in vain. */
const HOPELESS_POINTS = 6.5;

/** The frame of a package. Its tab stands on top of it. */
export interface Frame extends Area {
  readonly name: string;
}

/** A diagram with a place for everything. */
export interface Arrangement {
  readonly title?: string;
  readonly nodes: readonly PlacedNode[];
  readonly wires: readonly Wire[];
  readonly frames: readonly Frame[];
}

/**
 * Arranges a diagram for an A4 page, with a share of the usual effort. Pins play no part in
 * choosing among the attempts, so one pin moves one box.
 */
export function arrange(diagram: Diagram, pins: Places = {}, effort = 1): Arrangement {
  const arranger = new Arranger(diagram, effort);
  const best = arranger.bestAfter(arranger.place(0));
  return best.nodes.some(({ id }) => pins[id]) ? arranger.route(pinned(best.nodes, pins)) : best;
}

/** The same without pins, if its print is readable. What is far too large is given up early. */
export function arrangeReadably(diagram: Diagram, effort = 1): Arrangement | undefined {
  const arranger = new Arranger(diagram, effort);
  const first = arranger.place(0);
  if (pointsOnA4(around(first)) < HOPELESS_POINTS) return undefined;
  const best = arranger.bestAfter(first);
  return pointsOnA4(sizeOfScene(best)) >= READABLE_POINTS ? best : undefined;
}

/** Makes the attempts at one diagram. */
class Arranger {
  private readonly graph: Graph;
  private readonly rows: readonly Row[];
  /** A factor on the room between boxes. It grows while lines or labels find no place. */
  private roominess: number;

  constructor(
    private readonly diagram: Diagram,
    private readonly effort: number,
  ) {
    this.graph = graphOf(diagram);
    this.rows = rowsOf(this.graph);
    this.roominess = 1 + Math.min(1, this.graph.lines.length / 400);
  }

  place(attempt: number): PlacedNode[] {
    const { graph, rows, roominess, effort } = this;
    const work = Math.min(PLACING.forANode * Math.sqrt(effort), PLACING.most / graph.nodes.length);
    return new Placer(graph, rows, { seed: 7919 * (attempt + 1), roominess, work }).place();
  }

  route(nodes: readonly PlacedNode[]): Arrangement {
    const { lines } = this.graph;
    const frames = framesAround(nodes, this.rows);
    const tabs = frames.map(({ name, at: [x, y] }): Area => ({
      ...drawTab(name),
      at: [x, y - TAB_HEIGHT],
    }));
    const work = Math.min(ROUTING.most, ROUTING.forALine * (lines.length + 10));
    const intact = this.rows
      .map((row) => stillInLine(row, nodes))
      .filter(({ length }) => length > 1);
    const wires = new Wiring(nodes, frames, tabs, work).connect(lines, intact);
    return { title: this.diagram.title, nodes, frames, wires };
  }

  /** The best of a first placement and of as many more as are worth their time. */
  bestAfter(first: readonly PlacedNode[]): Arrangement {
    const things = this.graph.nodes.length + this.graph.lines.length;
    const attempts = Math.min(ATTEMPTS.most * this.effort, THINGS.most / things - 1);
    const usual = Math.max(ATTEMPTS.least, THINGS.usual / things);
    let best = this.route(first);
    if (attempts <= 1) return best;
    let verdict = judge(best);
    for (let attempt = 1; attempt < attempts; attempt++) {
      if (verdict.isGoodEnough && (attempt >= usual || verdict.isPlain)) break;
      if (best.wires.some(({ flaw }) => flaw)) this.roominess += 0.15;
      const next = this.route(this.place(attempt));
      const nextVerdict = judge(next);
      if (nextVerdict.cost < verdict.cost) [best, verdict] = [next, nextVerdict];
    }
    return best;
  }
}

/** Costs are counted in crossings. */
function judge(arrangement: Arrangement): {
  cost: number;
  isGoodEnough: boolean;
  isPlain: boolean;
} {
  const { crossings, bends, nearJoins, upsideDown, length } = qualityOf(arrangement.wires);
  const points = pointsOnA4(sizeOfScene(arrangement));
  const count = (flaw: Wire["flaw"]): number =>
    arrangement.wires.filter((each) => each.flaw === flaw).length;
  const isNearMiss = points < READABLE_POINTS && points > READABLE_POINTS - NEAR_MISS;
  const isTangled = crossings > arrangement.wires.length / 3;
  // With more crossings than lines, no attempt would come out clean, and each is slow.
  const isDense = crossings > arrangement.wires.length && count("straight") + upsideDown === 0;
  const flaws = 3 * count("labels") + 20 * count("straight") + 5 * upsideDown;
  const print = (points < READABLE_POINTS ? 40 : 0) - 15 * Math.log(Math.min(points, 10));
  return {
    cost: flaws + 2 * nearJoins + crossings + bends / 4 + length / 500 + print,
    isGoodEnough: !isNearMiss && (isDense || (flaws === 0 && !isTangled)),
    isPlain: nearJoins === 0 && crossings <= arrangement.wires.length / LINES_TO_A_CROSSING,
  };
}

function framesAround(nodes: readonly PlacedNode[], rows: readonly Row[]): Frame[] {
  const stems = new Map(rows.flatMap((row) => row.map(({ node }) => [node.id, stemOf(row)])));
  const withStem = ({ id, at: [x, y], width, height }: PlacedNode): Area => {
    const stem = stems.get(id) ?? 0;
    return { at: [x, y - stem], width, height: height + stem };
  };
  return [...groupBy(nodes, ({ box }) => box.group)].flatMap(([name, members]) => {
    if (!name) return [];
    const { at, width, height } = around(members.map(withStem), PACKAGE_PADDING.side);
    return { name, at, height, width: Math.max(width, drawTab(name).width) };
  });
}

/** The part of a row that pins have left level, or none if a box is in the way of its shared line. */
function stillInLine(row: Row, nodes: readonly PlacedNode[]): Row {
  const subtypes = nodes.filter(({ id }) => row.some(({ node }) => node.id === id));
  const levels = [...groupBy(subtypes, ({ at }) => at[1]).values()];
  const [level = []] = levels.sort((a, b) => b.length - a.length);
  const { at, width } = around(level);
  const bar: Area = { at: [at[0], at[1] - stemOf(row)], width, height: 0 };
  if (nodes.some((node) => overlap(node, bar, 9))) return [];
  return row.filter(({ node }) => level.some(({ id }) => id === node.id));
}
