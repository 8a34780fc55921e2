import { expect, test } from "vitest";
import { Deck } from "../../../src/games/tsuro/deck.js";
import { TRACK_WIDTH } from "../../../src/games/tsuro/drawing/card.js";
import { cornerOf, pathBetween, pointOf, wayOf } from "../../../src/games/tsuro/drawing/curves.js";
import { Spot } from "../../../src/games/tsuro/spot.js";

test("columns run to the right, and rows downwards", () => {
  expect(cornerOf({ row: 1, col: 1 })).toEqual([24, 24]);
  expect(cornerOf({ row: 1, col: 2 })).toEqual([96, 24]);
});

test("a port and the one across from it are drawn at the same point", () => {
  const spot = new Spot(2, 2, 3);
  expect(pointOf(spot.across())).toEqual(pointOf(spot));
});

test("the path between facing ports is straight", () => {
  expect(pathBetween(1, 6)).toBe("M24,0C24,9 24,63 24,72");
});

/** Points along the four paths of a card, as it lies. */
function pointsOn({ paths }) {
  return paths.flatMap(([from, to]) =>
    wayOf({ crossings: [{ entry: new Spot(1, 1, from), exit: new Spot(1, 1, to) }] }),
  );
}

/** Whether one picture stays within two tracks' width of another. */
function follows(points, others) {
  const reach = (2 * TRACK_WIDTH) ** 2;
  return points.every(([x, y]) => others.some(([a, b]) => (a - x) ** 2 + (b - y) ** 2 < reach));
}

test("no card looks like another, however that lies: somewhere they are two tracks apart", () => {
  const looks = Deck.standard.cards.flatMap((card) => card.orientations);
  const pictures = new Map(looks.map((look) => [look, pointsOn(look)]));
  const areAlike = (one, other) =>
    follows(pictures.get(one), pictures.get(other)) &&
    follows(pictures.get(other), pictures.get(one));
  const alike = Deck.standard.cards.flatMap((card) =>
    looks.filter((look) => look !== card && areAlike(card, look)).map((it) => `${card}, ${it}`),
  );
  expect(looks).toHaveLength(105);
  expect(alike).toEqual([]);
});
