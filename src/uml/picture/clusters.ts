import { groupBy, sumOf } from "../../moldable/collections.js";

/** A reason for two items to stay together. */
export interface Link<Item> {
  readonly from: Item;
  readonly to: Item;
  readonly weight: number;
}

type Fits<Item> = (cluster: readonly Item[]) => boolean;

/** Joins clusters that are linked, those with the closest links first, as long as they fit. */
export function joinLinked<Item>(
  start: readonly Item[][],
  links: readonly Link<Item>[],
  fits: Fits<Item>,
): Item[][] {
  const clusters = [...start];
  const joined = new Set<number>();
  for (const [one, other] of linkedPairs(start, links)) {
    if (joined.has(one) || joined.has(other)) continue;
    const both = [...(start[one] ?? []), ...(start[other] ?? [])];
    if (!fits(both)) continue;
    [clusters[one], clusters[other]] = [both, []];
    joined.add(one).add(other);
  }
  const rest = clusters.filter(({ length }) => length > 0);
  return joined.size > 0 ? joinLinked(rest, links, fits) : rest;
}

/** Puts each cluster into the first larger one that has room for it, linked or not. */
export function joinAny<Item>(start: readonly Item[][], fits: Fits<Item>): Item[][] {
  const clusters: Item[][] = [];
  for (const cluster of start.toSorted((a, b) => b.length - a.length)) {
    const host = clusters.find((each) => fits([...each, ...cluster]));
    if (host) host.push(...cluster);
    else clusters.push([...cluster]);
  }
  return clusters;
}

/** Moves each item that is linked more closely to another cluster than to its own, if it fits there. */
export function withStraysMoved<Item>(
  start: readonly Item[][],
  links: readonly Link<Item>[],
  fits: Fits<Item>,
): Item[][] {
  const clusters = start.map((cluster) => [...cluster]);
  const homes = new Map(clusters.flatMap((cluster) => cluster.map((item) => [item, cluster])));
  const bothWays = links.flatMap((link) => [link, { ...link, from: link.to, to: link.from }]);
  for (const [item, own] of groupBy(bothWays, ({ from }) => from)) {
    const pulls = groupBy(own, ({ to }) => (to === item ? undefined : homes.get(to)));
    const pullOf = (cluster?: Item[]): number =>
      sumOf(pulls.get(cluster) ?? [], ({ weight }) => weight);
    const home = homes.get(item);
    const better = [...pulls.keys()]
      .sort((a, b) => pullOf(b) - pullOf(a))
      .find((cluster) => cluster && pullOf(cluster) > pullOf(home) && fits([...cluster, item]));
    if (!home || !better) continue;
    better.push(...home.splice(home.indexOf(item), 1));
    homes.set(item, better);
  }
  return clusters.filter(({ length }) => length > 0);
}

/** The indexes of clusters that are linked. Small ones come early, so that none is left behind. */
function linkedPairs<Item>(
  clusters: readonly Item[][],
  links: readonly Link<Item>[],
): [number, number][] {
  const indexes = new Map(clusters.flatMap((items, index) => items.map((item) => [item, index])));
  const between = links.flatMap(({ from, to, weight }) => {
    const [one = -1, other = -1] = [indexes.get(from), indexes.get(to)];
    const pair: [number, number] = one < other ? [one, other] : [other, one];
    return pair[0] < 0 || one === other ? [] : { pair, weight };
  });
  const sizeOf = (index: number): number => clusters[index]?.length ?? 1;
  return [...groupBy(between, ({ pair }) => pair.join()).values()]
    .map((parallel) => {
      const [{ pair }] = parallel;
      const weight = sumOf(parallel, (link) => link.weight);
      return { pair, closeness: weight / Math.sqrt(sizeOf(pair[0]) * sizeOf(pair[1])) };
    })
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ pair }) => pair);
}
