import fc from "fast-check";
import { expect, test } from "vitest";
import { adviceOnPicture } from "../../src/uml/advice.js";
import { atDetail } from "../../src/uml/detail.js";
import { diagramOf } from "../../src/uml/diagram.js";
import { overlap } from "../../src/uml/picture/area.js";
import { withHops } from "../../src/uml/picture/hops.js";
import { arrangementOf, forPicture, layOut } from "../../src/uml/picture/layout.js";
import { widthOf } from "../../src/uml/picture/measure.js";
import { qualityOf } from "../../src/uml/picture/quality.js";
import { boundsIn, textsIn } from "../../src/uml/picture/scene.js";
import { toDrawio } from "../../src/uml/writing/drawio.js";
import { toSvg } from "../../src/uml/writing/svg.js";
import { generatedModel } from "./generated.js";
import { AWKWARD, modelOf } from "./support.js";

const programs = fc
  .array(
    fc.record({
      base: fc.option(fc.nat(8), { freq: 2 }),
      fields: fc.array(fc.tuple(fc.nat(8), fc.constantFrom("", "[]", " | null")), { maxLength: 3 }),
      methods: fc.nat(5),
      isPlanned: fc.boolean(),
    }),
    { minLength: 3, maxLength: 9 },
  )
  .map((classes) => {
    const files = classes.map(({ base, fields, methods, isPlanned }, index) => {
      const members = [
        ...fields.map(
          ([target, suffix], at) => `field${index}x${at}: C${target % classes.length}${suffix};`,
        ),
        ...Array.from({ length: methods }, (_, at) => `method${at}(steps: number): void;`),
      ];
      const heritage = base !== null && base < index ? `extends C${base}` : "";
      return [
        `p${index % 2}/c${index}.ts`,
        `${isPlanned ? "/** Does a thing. @planned */" : ""} class C${index} ${heritage} { ${members.join(" ")} }`,
      ];
    });
    return Object.fromEntries(files);
  });

const diagramFor = async (text, file = "a.ts") => diagramOf(await modelOf({ [file]: text }));
const nodeOf = ({ nodes }, name) => nodes.find(({ box }) => box.of.name === name);
const wordsIn = ({ shapes }) => textsIn(shapes).map(({ text }) => text);

const CHESS = `
  abstract class Piece { square: Square }
  ${"King Queen Rook Bishop Knight Pawn".replace(/\w+/g, "class $& extends Piece {}")}
  class Square { piece?: Piece }
  class Board { squares: Square[]; captured: Piece[] }`;

/** The pieces of all routes, as areas without width or without height. */
const piecesOf = (wires) =>
  wires.flatMap(({ route }) =>
    route.slice(1).map(([x, y], index) => {
      const [lastX, lastY] = route[index];
      const at = [Math.min(x, lastX), Math.min(y, lastY)];
      return { at, width: Math.abs(x - lastX), height: Math.abs(y - lastY) };
    }),
  );

const touches = ({ at: [left, top], width, height }, [x, y]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

function expectSound({ nodes, wires }) {
  const things = [...nodes, ...piecesOf(wires), ...wires.flatMap(({ labels }) => labels)];
  const covered = nodes.filter((node) =>
    things.some((each) => each !== node && overlap(node, each)),
  );
  expect(covered.map(({ id }) => id)).toEqual([]);
  const node = (id) => nodes.find((each) => each.id === id);
  for (const { line, route } of wires) {
    expect(touches(node(line.from), route[0])).toBe(true);
    expect(touches(node(line.to), route.at(-1))).toBe(true);
  }
}

test.each([false, true])(
  "all is drawn, and nothing lies on a class (packages: %s)",
  async (packages) => {
    const holds = fc.asyncProperty(programs, async (files) => {
      const model = await modelOf(files);
      const diagram = diagramOf(model, { packages });
      const arrangement = arrangementOf(diagram);
      expectSound(arrangement);
      for (const frame of arrangement.frames) {
        const inside = arrangement.nodes.filter((node) => overlap(node, frame));
        expect(inside).toEqual(arrangement.nodes.filter(({ box }) => box.group === frame.name));
      }
      const scene = await layOut(diagram);
      const outside = scene.shapes
        .flatMap((shape) => boundsIn(shape, [0, 0]))
        .filter(
          ([left, top, right, bottom]) =>
            Math.min(left, top) < 0 || right > scene.width || bottom > scene.height,
        );
      expect(outside).toEqual([]);
      expect(wordsIn(scene)).toEqual(
        expect.arrayContaining([
          ...model.classes.map(({ name }) => name),
          ...diagram.arrows.flatMap(({ captions, multiplicity }) => [
            ...captions,
            ...(multiplicity ? [multiplicity] : []),
          ]),
        ]),
      );
    });
    await fc.assert(holds, { seed: 5, numRuns: 12, endOnFailure: true });
  },
);

/** Classes that implement one interface, and so stand close, and hold each other in many roles. */
const crowdedRows = fc.record({
  holds: fc.array(fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 6 })), { maxLength: 2 }), {
    minLength: 2,
    maxLength: 6,
  }),
  pin: fc.option(fc.tuple(fc.nat(300), fc.nat(150)), { freq: 2 }),
});

test("no label is covered by a box or by another label", async () => {
  const isClear = fc.asyncProperty(crowdedRows, async ({ holds, pin }) => {
    const classes = holds.map((held, index) => {
      const fields = held.flatMap(([other, roles], at) =>
        Array.from({ length: roles }, (_, n) => `northCorner${at}${n}: C${other % holds.length};`),
      );
      return `class C${index} implements View { ${fields.join(" ")} }`;
    });
    const diagram = await diagramFor(`interface View {} ${classes.join(" ")}`);
    const { nodes, wires } = arrangementOf(diagram, pin ? { c2: pin } : {});
    const labels = wires.flatMap((wire) => wire.labels);
    const isCovered = (label) =>
      [...nodes, ...labels].some((other) => other !== label && overlap(label, other));
    expect(labels.filter(isCovered).map(wordsIn)).toEqual([]);
  });
  await fc.assert(isClear, { seed: 25, numRuns: 20, endOnFailure: true });
});

test("roles that do not fit between two neighbours get a line with room for them", async () => {
  const corners = "north east south west".replace(/\w+/g, "$&Corner: Corner;");
  const views = "Corner Menu Score".replace(/\w+/g, "class $& implements View {}");
  const arrangement = arrangementOf(
    await diagramFor(`interface View {} ${views} class Table implements View { ${corners} }`),
  );
  expectSound(arrangement);
  expect(arrangement.wires.filter(({ flaw }) => flaw)).toEqual([]);
});

test("heirs stand in a row below their base, and share one line and one head", async () => {
  const arrangement = arrangementOf(await diagramFor(CHESS));
  const heirs = arrangement.wires.filter(({ line }) => line.kind === "extends");
  const base = nodeOf(arrangement, "Piece");
  const distinct = (pick) => new Set(heirs.map(({ route }) => String(pick(route)))).size;
  expect(heirs).toHaveLength(6);
  expect([distinct((route) => route[0][1]), distinct((route) => route.at(-1))]).toEqual([1, 1]);
  expect(heirs[0].route.at(-1)[1]).toBe(base.at[1] + base.height);
  expect(heirs.filter(({ ownPoints }) => !ownPoints)).toHaveLength(1);
  expect(qualityOf(arrangement.wires)).toMatchObject({ crossings: 0, nearJoins: 0, upsideDown: 0 });
});

test("two opposite associations are one line, with each role at the end that it names", async () => {
  const arrangement = arrangementOf(await diagramFor("class A { b: B } class B { all: A[] }"));
  const [{ labels }, ...more] = arrangement.wires;
  const gapTo = (name, { at: [x, y] }) => {
    const { at, width, height } = nodeOf(arrangement, name);
    return Math.max(at[0] - x, x - at[0] - width, 0) + Math.max(at[1] - y, y - at[1] - height, 0);
  };
  const nearest = labels.map((label) => {
    const middle = { at: [label.at[0] + label.width / 2, label.at[1] + label.height / 2] };
    return `${wordsIn(label)} ${gapTo("A", middle) < gapTo("B", middle) ? "A" : "B"}`;
  });
  expect(more).toEqual([]);
  expect(nearest.sort()).toEqual(["* A", "1 B", "all A", "b B"]);
});

test("the diamond of a composition is at the owner, also on a line that runs both ways", async () => {
  const diagram = await diagramFor(
    "struct Car; struct Wheel { Car* car; }; struct Car { Wheel wheel; };",
    "a.h",
  );
  const arrangement = arrangementOf(diagram);
  const [{ line, route }] = arrangement.wires;
  expect(line).toMatchObject({
    from: nodeOf(arrangement, "Car").id,
    composition: true,
    back: { role: "car" },
  });
  expect(toSvg(await layOut(diagram))).toMatch(new RegExp(`L${route[0]}L[^"]*Z" fill="#475062"`));
});

test("the roles of a composition do not hide its multiplicity", async () => {
  const holders = [..."ABCD"].map((name, at) => {
    const part = "BCDE"[at];
    return `class ${name} { ${part} visibleBoard; ${part} dataBoard; void discoverFields(char x, int y); };`;
  });
  const { wires } = arrangementOf(await diagramFor(`class E {}; ${holders.join("")}`, "a.h"));
  expect(wires.map(({ labels: [count, roles] }) => overlap(count, roles))).toEqual(
    Array(4).fill(false),
  );
});

test("a crossing is a hop, and a join is none", () => {
  const level = [
    [0, 0],
    [32, 0],
  ];
  const [hopping] = withHops([
    level,
    [
      [8, -8],
      [8, 8],
    ],
    [
      [24, 8],
      [24, 0],
    ],
  ]);
  expect(hopping.filter(([, y]) => y < -3).map(([x]) => Math.round(x))).toEqual([8]);
});

test("a pin moves its box and the lines, and only boxes in its way step aside", async () => {
  const diagram = await diagramFor(CHESS);
  const before = arrangementOf(diagram);
  const [king, board] = [nodeOf(before, "King"), nodeOf(before, "Board")];
  const movedBy = (after) =>
    after.nodes.filter(({ at }, index) => `${at}` !== `${before.nodes[index].at}`);

  const away = arrangementOf(diagram, { [king.id]: [-400, -240] });
  expectSound(away);
  expect(movedBy(away)).toMatchObject([{ id: king.id, at: [-400, -240] }]);

  const onTop = arrangementOf(diagram, { [king.id]: board.at });
  expectSound(onTop);
  expect(nodeOf(onTop, "King").at).toEqual(board.at);

  const larger = await diagramFor(`${CHESS} class Game { board: Board }`);
  expect((await layOut(larger, { [king.id]: [-400, -240] })).places[king.id]).toEqual([-400, -240]);
});

test("boxes that are pinned onto each other keep their lines", async () => {
  const diagram = await diagramFor("class A { b: B; a: A } class B {}");
  const pins = Object.fromEntries(diagram.boxes.map(({ of }) => [of.id, [0, 0]]));
  const svg = toSvg(await layOut(diagram, pins));
  expect(svg).not.toMatch(/NaN|Infinity/);
  expect(svg).toContain(">b<");
});

test("where every class holds every other, all lines are drawn, and always alike", () => {
  const diagram = diagramOf(generatedModel({ classes: 8, associations: 7, heirs: 0 }));
  const { wires } = arrangementOf(diagram);
  expect(wires).toHaveLength(28);
  expect(arrangementOf(diagram).wires).toEqual(wires);
});

test("signatures are shortened only when the page needs it, and overloads stay apart", async () => {
  const board = `class Board { public:
    bool isPathClear(const std::string& startingSquare, const std::string& endingSquare) const;
    Board& operator&(const Board& b); void put(int x); int& at(int i); const int& at(int i) const; };`;
  const others = Array.from(
    { length: 60 },
    (_, at) => `struct S${at} { int aRatherLongNameForAField, b, c; };`,
  );
  const linesAt = async (text, detail) => {
    const { boxes } = forPicture(diagramOf(atDetail(await modelOf({ "a.h": text }), detail)));
    return boxes.find(({ of }) => of.name === "Board").methods.map((entry) => entry.text);
  };
  const crowded = board + others.join("");
  expect((await linesAt(board, "design"))[0]).toContain("startingSquare: const std::string&");
  expect((await linesAt(crowded, "all"))[0]).toContain("startingSquare: const std::string&");
  expect(await linesAt(crowded, "design")).toEqual([
    "isPathClear(string, string): bool",
    "operator&(b: Board): Board",
    "put(x: int): void",
    "at(i: int): int&",
    "at(i: int) const: const int&",
  ]);
});

test("a draw.io file has our places, fastened lines, and users' text as text", async () => {
  const arrangement = arrangementOf(
    diagramOf(await modelOf(AWKWARD), { title: "<i>", packages: true }),
  );
  const file = toDrawio(arrangement);
  const all = (pattern) => [...file.matchAll(pattern)].map((match) => match[1]);
  const ids = all(/<mxCell id="([^"]*)"/g);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(all(/ (?:parent|source|target)="([^"]*)"/g)));
  expect(all(/ source="([^"]*)"/g)).toHaveLength(arrangement.wires.length);
  const lefts = all(/id="node\d+" [^>]*><mxGeometry x="([^"]*)"/g);
  expect(new Set(arrangement.nodes.map(({ at }, index) => lefts[index] - at[0])).size).toBe(1);
  expect(new Set(all(/<(\w+)/g))).toEqual(
    new Set("mxfile diagram mxGraphModel root mxCell mxGeometry mxPoint Array".split(" ")),
  );
  expect(file).toContain("&#60;script&#62;");
  expect(file).not.toMatch(/html=1|undefined;|NaN/);
});

test("users' text stays text in an SVG", async () => {
  const svg = toSvg(await layOut(diagramOf(await modelOf(AWKWARD), { title: "<i>" })));
  expect([...new Set(svg.match(/<\w+/g))].sort()).toEqual([
    "<g",
    "<path",
    "<rect",
    "<svg",
    "<text",
    "<title",
  ]);
  expect(svg).toContain("&#60;script&#62;");
});

test("text is measured as Inter sets it", () => {
  // Inter's own advances for this word add up to 5743 of 2,048 units.
  expect(widthOf("Board", 2048) / 5743).toBeCloseTo(1, 1);
  expect(widthOf("棋子", 10)).toBe(20);
});

test("small print and letters without a font are pointed out", () => {
  const scene = (width, text) => ({ width, height: 100, shapes: [{ shape: "text", text }] });
  expect(adviceOnPicture(scene(800, "Würfel 棋子"), "cut")).toEqual([]);
  expect(adviceOnPicture(scene(4000, "ሀ"), "cut")).toEqual([
    expect.stringMatching(/too big.*2\.4 pt; cut/),
    expect.stringContaining("no font for ሀ"),
  ]);
});
