import fc from "fast-check";
import { expect, test } from "vitest";
import { adviceOnPicture } from "../../src/uml/advice.js";
import { diagramOf } from "../../src/uml/diagram.js";
import { layOutCompactly } from "../../src/uml/picture/compact/compact.js";
import { layOutInLayers } from "../../src/uml/picture/layered/layered.js";
import { layOut } from "../../src/uml/picture/layout.js";
import { widthOf } from "../../src/uml/picture/measure.js";
import { boundsIn, textsIn } from "../../src/uml/picture/scene.js";
import { toSvg } from "../../src/uml/writing/svg.js";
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

/** The outline of each class, and every piece of a line that is no part of one. */
function partsOf(shapes, [x, y] = [0, 0]) {
  return shapes.flatMap((shape) => {
    if (shape.id) return { box: boundsIn(shape, [x, y])[0] };
    if (shape.shape === "group") return partsOf(shape.shapes, [x + shape.at[0], y + shape.at[1]]);
    const isFrame = shape.isClosed && shape.points.length === 4 && shape.stroke;
    return isFrame ? [] : boundsIn(shape, [x, y]).map((line) => ({ line }));
  });
}

const overlap = (a, b) => a[0] < b[2] - 1 && b[0] < a[2] - 1 && a[1] < b[3] - 1 && b[1] < a[3] - 1;

test.each([
  ["in columns", (model) => layOutCompactly(diagramOf(model))],
  ["in layers", (model) => layOutInLayers(diagramOf(model), false)],
  ["in packages", (model) => layOutInLayers(diagramOf(model, { packages: true }), false)],
])("%s, all is drawn, on the page, and nothing lies on a class", async (_, arrange) => {
  const holds = fc.asyncProperty(programs, async (files) => {
    const model = await modelOf(files);
    const figure = await arrange(model);
    const parts = partsOf(figure.shapes);
    const boxes = parts.flatMap(({ box }) => (box ? [box] : []));
    const all = parts.map(({ box, line }) => box ?? line);
    expect(boxes).toHaveLength(model.classes.length);
    expect(
      boxes.filter((box) => all.some((other) => other !== box && overlap(box, other))),
    ).toEqual([]);
    expect(
      all.filter(
        ([left, top, right, bottom]) =>
          left < -8 || top < -8 || right > figure.width + 8 || bottom > figure.height + 8,
      ),
    ).toEqual([]);
    const texts = textsIn(figure.shapes).map(({ text }) => text);
    expect(texts).toEqual(
      expect.arrayContaining(
        model.relations.flatMap(({ role, multiplicity }) => (role ? [role, multiplicity] : [])),
      ),
    );
  });
  await fc.assert(holds, { seed: 5, numRuns: 8, endOnFailure: true });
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
    expect.stringMatching(/too big.*2\.3 pt; cut/),
    expect.stringContaining("no font for ሀ"),
  ]);
});
