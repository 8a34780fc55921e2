// Where two lines cross, the level one hops over the other, so that no crossing is taken for a join.
import { groupBy } from "../../moldable/collections.js";
import type { Point } from "../../moldable/drawing.js";

const RADIUS = 3.5;
const ARC = [0, 1, 2, 3, 4].map((step): Point => {
  const angle = (step * Math.PI) / 4;
  return [-RADIUS * Math.cos(angle), -RADIUS * Math.sin(angle)];
});

/** Some routes, each with a small arc wherever it crosses an upright piece of another. */
export function withHops(routes: readonly (readonly Point[])[]): Point[][] {
  const uprights = routes.flatMap((route) =>
    route.flatMap(([x, y], index) => {
      const [lastX, lastY = y] = route[index - 1] ?? [];
      return lastX === x ? { x, top: Math.min(y, lastY), bottom: Math.max(y, lastY) } : [];
    }),
  );
  const hopsBetween = ([fromX, fromY]: Point, [toX, y]: Point): Point[] => {
    if (fromY !== y) return [];
    const way = Math.sign(toX - fromX);
    const crossed = uprights.filter(
      ({ x, top, bottom }) => top < y && y < bottom && (x - fromX) * (toX - x) > 0,
    );
    return [...groupBy(crossed, ({ x }) => x).keys()]
      .sort((a, b) => way * (a - b))
      .flatMap((x) => ARC.map(([along, up]): Point => [x + way * along, y + up]));
  };
  return routes.map((route) =>
    route.flatMap((point, index) => [...hopsBetween(route[index - 1] ?? point, point), point]),
  );
}
