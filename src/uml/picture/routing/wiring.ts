import type { Point } from "../../../moldable/drawing.js";
import { isInheritance } from "../../model.js";
import { around, CELL, centreOf, distance, type Area } from "../area.js";
import { drawCaptions, drawMultiplicity, trunkOf, type Label } from "../arrows.js";
import type { Line } from "../graph.js";
import { stemOf, type PlacedNode, type Row } from "../placing/rows.js";
import { cornersOf, Grid, USE, useOf, type Port } from "./grid.js";
import { LabelPlacer, TEXT_MARGIN, withLabelsUncovered } from "./label-placer.js";
import { Router, type Search } from "./router.js";

const RIM = 12 * CELL;
const TRIES = 5;
const HEURISTIC_WEIGHT = { usual: 1.2, hurried: 4 };
/** In steps. */
const COST = { wrongSide: 40, secondHead: 40, offCentre: 0.3 };
/** A search may take this many times its even share of the work that is left. */
const SHARES = 4;

/** The way that a line takes. */
export interface Wire {
  readonly line: Line;
  /** From box to box. The wires of subtypes run together for the last part of their way. */
  readonly route: readonly Point[];
  /** How many points of the route are drawn, if the rest is another wire's. */
  readonly ownPoints?: number;
  readonly labels: readonly Label[];
  /** Its labels found no free place, or it found no way around the boxes and runs straight. */
  readonly flaw?: "labels" | "straight";
}

/** For each spot of the lines to one base class, the next spot on the way there. */
interface Trunk {
  readonly next: Map<number, number>;
  readonly joins: Set<number>;
}

/** Routes the lines between placed boxes one by one, each with room for its labels. */
export class Wiring {
  private readonly grid: Grid;
  private readonly router: Router;
  private readonly nodes: ReadonlyMap<string, PlacedNode>;
  private readonly trunks = new Map<string, Trunk>();
  private waiting = 0;

  /** `work` is the number of states that all searches together may visit. */
  constructor(
    nodes: readonly PlacedNode[],
    frames: readonly Area[],
    tabs: readonly Area[],
    private readonly work: number,
  ) {
    this.nodes = new Map(nodes.map((node) => [node.id, node]));
    const grid = (this.grid = new Grid(around([...nodes, ...frames], RIM)));
    this.router = new Router(grid);
    for (const node of nodes) grid.addBox(node);
    for (const tab of tabs) grid.mark(grid.spotsIn(tab, TEXT_MARGIN), USE.text);
    for (const frame of frames) grid.addFrame(frame);
  }

  /** What is routed first gets the straightest way: inheritance, then associations, short before long. */
  connect(lines: readonly Line[], rows: readonly Row[]): Wire[] {
    const inRows = new Set(rows.flat().map(({ line }) => line));
    const rankOf = (line: Line): number =>
      isInheritance(line) ? 0 : line.kind === "association" || line.isTether ? 1 : 2;
    const spanOf = ({ from, to }: Line): number =>
      distance(centreOf(this.node(from)), centreOf(this.node(to)));
    const others = lines
      .filter((line) => !inRows.has(line))
      .sort((a, b) => rankOf(a) - rankOf(b) || spanOf(a) - spanOf(b));
    this.waiting = rows.length + others.length;
    const topOf = ([first]: Row): number => this.node(first?.node.id ?? "").at[1];
    const bars = rows.toSorted((a, b) => topOf(a) - topOf(b)).map((row) => this.addBar(row));
    const wires = [
      ...bars.flatMap((connectBar) => connectBar()),
      ...others.map((line) => this.wire(line)),
    ];
    return withLabelsUncovered(wires, [...this.nodes.values()]);
  }

  /** Enters the line that the subtypes of a row share, and returns how to lead it to their base. */
  private addBar(row: Row): () => Wire[] {
    const { grid } = this;
    const stem = stemOf(row);
    const stems = row.map(({ node, line }) => {
      const { at, width } = this.node(node.id);
      const [x, y] = [at[0] + width / 2, at[1] - stem];
      const spots = grid.spotsIn({ at: [x, y], width: 0, height: stem }, 0).reverse();
      const labels = line.captions.length > 0 ? [captionAt(line, [x, y + stem / 2])] : [];
      this.enter(spots, labels);
      return { line, spots, labels, top: grid.spotAt([x, y]) };
    });
    const tops = stems.map(({ top }) => top);
    const bar = straight(Math.min(...tops), Math.max(...tops));
    grid.addLine(bar);

    return () => {
      const { line } = row[0] as Row[number];
      const starts = [
        ...bar.map((spot) => ({ spot, outward: -grid.columns, cost: tops.includes(spot) ? 0 : 1 })),
        { spot: Math.min(...tops), outward: -1, cost: 1 },
        { spot: Math.max(...tops), outward: 1, cost: 1 },
      ].filter(({ spot, outward }) => !grid.has(spot + 2 * outward, USE.nearBox | useOf(outward)));
      const way = this.search(line, starts, new Set());
      this.waiting--;
      if (!way) return row.map((subtype) => this.straightWire(subtype.line));
      this.enter(way, []);
      const [root = 0] = way;
      return stems.map(({ line, spots, labels, top }) => {
        const whole = [...spots, ...straight(top, root).slice(1), ...way.slice(1)];
        return this.intoTrunk(line, whole, labels, spots.length - 1);
      });
    };
  }

  /**
   * A line whose labels find no room is avoided, and another is tried. Between close neighbours
   * that is no help, so the last try goes round below them.
   */
  private wire(line: Line): Wire {
    const avoided = new Set<number>();
    let best: { spots: number[]; placer: LabelPlacer } | undefined;
    const starts = this.startsOf(line);
    for (let tries = 0; tries < TRIES && best?.placer.clashes !== 0; tries++) {
      const isLast = tries === TRIES - 1 && !isInheritance(line) && line.from !== line.to;
      const side = isLast ? this.grid.columns : undefined;
      const spots = this.search(line, starts, avoided, side);
      if (!spots) break;
      const placer = new LabelPlacer(this.grid, line, spots);
      if (!best || placer.clashes < best.placer.clashes) best = { spots, placer };
      for (const spot of spots) {
        for (let aside = -tries; aside <= tries; aside++)
          avoided.add(spot + aside).add(spot + aside * this.grid.columns);
      }
    }
    this.waiting--;
    if (!best) return this.straightWire(line);
    const { spots, placer } = best;
    this.enter(spots, placer.labels);
    const wire = isInheritance(line)
      ? this.intoTrunk(line, spots, placer.labels, 2)
      : { line, route: this.routeOf(spots), labels: placer.labels };
    return placer.clashes > 0 ? { ...wire, flaw: "labels" } : wire;
  }

  /** With a `side`, the line leaves and arrives by that step out of a box if it can. */
  private search(
    line: Line,
    starts: Port[],
    avoided: Set<number>,
    side?: number,
  ): number[] | undefined {
    const left = this.work - this.router.work;
    if (left <= 0) return undefined;
    const joins = isInheritance(line) ? this.trunks.get(trunkOf(line))?.joins : undefined;
    const ends = this.endsOf(line, joins ? COST.secondHead : 0);
    const work = Math.min(left / 2, (SHARES * left) / this.waiting);
    const onSide = (ports: Port[]): Port[] => (side ? favouring(ports, side) : ports);
    const search: Search = {
      starts: onSide(starts),
      ends: onSide(ends),
      joins: joins ?? new Set(),
      avoided,
      work,
      heuristicWeight: HEURISTIC_WEIGHT.usual,
    };
    return (
      this.router.find(search) ??
      this.router.find({ ...search, heuristicWeight: HEURISTIC_WEIGHT.hurried })
    );
  }

  /** Inheritance leaves upwards. A loop leaves by a side, and comes back from above or below. */
  private startsOf(line: Line): Port[] {
    const ports = this.grid.portsOf(this.node(line.from));
    if (line.from === line.to) return ports.filter(({ outward }) => Math.abs(outward) === 1);
    return isInheritance(line) ? favouring(ports, -this.grid.columns) : ports;
  }

  private endsOf(line: Line, extra: number): Port[] {
    const target = this.node(line.to);
    const ports = this.grid.portsOf(target);
    if (line.from === line.to) return ports.filter(({ outward }) => Math.abs(outward) !== 1);
    if (!isInheritance(line)) return ports;
    return favouring(ports, this.grid.columns).map((port) => {
      const offCentre = Math.abs(this.grid.pointOf(port.spot)[0] - centreOf(target)[0]) / CELL;
      return { ...port, cost: port.cost + extra + offCentre * COST.offCentre };
    });
  }

  /** Makes a wire part of the lines to its base class. Others may join it after `stem` steps. */
  private intoTrunk(line: Line, spots: number[], labels: readonly Label[], stem: number): Wire {
    const trunk = this.trunks.get(trunkOf(line)) ?? { next: new Map(), joins: new Set() };
    this.trunks.set(trunkOf(line), trunk);
    const meeting = spots.findIndex((spot) => trunk.next.has(spot));
    const own = meeting < 0 ? spots : spots.slice(0, meeting + 1);
    const whole = [...own];
    for (let at = trunk.next.get(own.at(-1) ?? 0); at !== undefined; at = trunk.next.get(at))
      whole.push(at);
    own.slice(1).forEach((spot, index) => trunk.next.set(own[index] ?? 0, spot));
    for (const spot of whole.slice(stem, -2))
      if (!this.grid.has(spot, USE.text)) trunk.joins.add(spot);

    const [drawn, rest] = [this.routeOf(own), this.routeOf(whole.slice(own.length - 1)).slice(1)];
    const ownPoints = meeting < 0 ? undefined : drawn.length;
    return { line, route: [...drawn, ...rest], ownPoints, labels };
  }

  /** The last resort, when the work is used up or a box is hemmed in. It may run behind boxes. */
  private straightWire(line: Line): Wire {
    const [from, to] = [this.node(line.from), this.node(line.to)];
    const route = from === to ? loopAt(from) : [edgeOf(from, to), edgeOf(to, from)];
    const ends = [{ arrow: line, way: route }];
    if (line.back) ends.push({ arrow: line.back, way: route.toReversed() });
    const labels = ends.flatMap(({ arrow, way }) => {
      const [[fromX, fromY], [x, y]] = way.slice(-2) as [Point, Point];
      const caption = captionAt(arrow, [(fromX + 2 * x) / 3, (fromY + 2 * y) / 3]);
      return [...drawMultiplicity(arrow, way).slice(0, 1), ...(arrow.captions[0] ? [caption] : [])];
    });
    return { line, route, labels, flaw: "straight" };
  }

  private enter(spots: readonly number[], labels: readonly Label[]): void {
    this.grid.addLine(spots);
    for (const label of labels) this.grid.mark(this.grid.spotsIn(label, TEXT_MARGIN), USE.text);
  }

  private routeOf(spots: readonly number[]): Point[] {
    return cornersOf(spots).map((spot) => this.grid.pointOf(spot));
  }

  private node(id: string): PlacedNode {
    return this.nodes.get(id) as PlacedNode;
  }
}

/** The spots from one to another in the same row of the grid. */
function straight(from: number, to: number): number[] {
  return Array.from(
    { length: Math.abs(to - from) + 1 },
    (_, at) => from + at * Math.sign(to - from),
  );
}

function favouring(ports: readonly Port[], outward: number): Port[] {
  return ports.map((port) =>
    port.outward === outward ? port : { ...port, cost: port.cost + COST.wrongSide },
  );
}

function captionAt(line: Line, [x, y]: Point): Label {
  const figure = drawCaptions(line);
  return { ...figure, at: [x - figure.width / 2, y - figure.height / 2] };
}

/** Where the way from the middle of a box to the middle of another leaves the first. */
function edgeOf(box: Area, other: Area): Point {
  const [[x, y], [otherX, otherY]] = [centreOf(box), centreOf(other)];
  const [across, down] = [otherX - x, otherY - y];
  const share = Math.min(box.width / Math.abs(across), box.height / Math.abs(down), 2) / 2;
  return [x + across * share, y + down * share];
}

function loopAt({ at: [left, top], width }: Area): Point[] {
  const [right, reach] = [left + width, 2 * CELL];
  const xs = [right, right + reach, right + reach, right - reach, right - reach];
  return [top + reach, top + reach, top - reach, top - reach, top].map((y, at) => [xs[at] ?? 0, y]);
}
