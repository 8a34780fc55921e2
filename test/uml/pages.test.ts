import { expect, test } from "vitest";
import { adviceOnPages } from "../../src/uml/advice.js";
import { diagramOf } from "../../src/uml/diagram.js";
import { render } from "../../src/uml/node/render.js";
import { layOut } from "../../src/uml/picture/layout.js";
import { pointsOnA4 } from "../../src/uml/picture/page.js";
import { layOutPages } from "../../src/uml/picture/pages/pages.js";
import { boundsIn, textsIn } from "../../src/uml/picture/scene.js";
import { generatedModel } from "./generated.js";

const wordsIn = (shapes) => textsIn(shapes).map(({ text }) => text);
const boxesIn = (shapes) =>
  shapes.flatMap((shape) => (shape.id ? shape : boxesIn(shape.shapes ?? [])));

test("what fits one page is the picture itself, with its pins", async () => {
  const diagram = diagramOf(generatedModel({ classes: 5 }));
  const pins = { c1: [-200, 0] };
  expect(layOutPages(diagram, pins)).toEqual([await layOut(diagram, pins)]);
});

test.each([
  ["wider", { classes: 5 }, [-3000, 3]],
  ["taller", { classes: 5 }, [40, 2500]],
  ["larger, with a box taller", { classes: 2, members: 120 }, [1500, 900]],
])("an arrangement that is %s than a page is kept, and enlarged", async (_, numbers, pin) => {
  const diagram = diagramOf(generatedModel(numbers));
  const [whole, ...parts] = layOutPages(diagram, { c1: pin });
  expect(whole).toMatchObject(await layOut(diagram, { c1: pin }));
  expect(Math.min(...parts.map(pointsOnA4))).toBeGreaterThanOrEqual(7);
  expect(adviceOnPages([whole, ...parts])).toEqual([]);

  // A box stands where it was put, and each of its lines is within the part of some page.
  const seen = parts.flatMap(({ shapes }) => {
    const { clip, shapes: inner } = shapes.at(-1);
    return boxesIn(inner).flatMap((box) => {
      expect(box.at).toEqual(whole.places[box.id]);
      const [[left, , right]] = boundsIn(box, [-clip.at[0], 0]);
      const isInside = ({ at }) => {
        const y = box.at[1] + at[1] - clip.at[1];
        return left >= 0 && right <= clip.width && y >= 12 && y <= clip.height;
      };
      return textsIn([box]).flatMap((each) => (isInside(each) ? `${box.id} ${each.text}` : []));
    });
  });
  const all = boxesIn(whole.shapes).flatMap((box) => wordsIn([box]).map((it) => `${box.id} ${it}`));
  expect(new Set(seen)).toEqual(new Set(all));
});

test.each([
  ["many classes", { classes: 50 }],
  ["more classes than an overview can show", { classes: 80, members: 0 }],
  ["many arrows", { classes: 24, associations: 23, heirs: 0 }],
  ["classes taller than a page", { classes: 2, members: 300 }],
])("with %s, every page is readable and nothing is lost", (_, numbers) => {
  const diagram = diagramOf(generatedModel(numbers));
  const pages = layOutPages(diagram);
  expect(pages.length).toBeGreaterThan(2);
  expect(Math.min(...pages.map(pointsOnA4))).toBeGreaterThanOrEqual(7);

  const boxes = pages.slice(1).flatMap(({ shapes }) => boxesIn(shapes));
  for (const { of, fields, methods } of diagram.boxes) {
    const own = boxes.filter(({ id }) => id.split(" ")[0] === of.id);
    const texts = [...fields, ...methods].map(({ member }) => expect.stringContaining(member.name));
    expect(wordsIn(own)).toEqual(expect.arrayContaining([of.name, ...texts]));
  }
  const roles = pages.flatMap(({ shapes }) => wordsIn(shapes)).filter((text) => /held/.test(text));
  expect(roles.length).toBeGreaterThanOrEqual(
    diagram.arrows.flatMap(({ captions }) => captions).length,
  );

  for (const { from, to } of diagram.arrows.filter(({ kind }) => kind === "extends")) {
    const { places } = pages[pages[0].links[from] - 1];
    expect(places[from][1]).toBeGreaterThan(places[to][1]);
  }

  // Whatever names a page leads there, and finds its class there.
  const references = pages.flatMap(({ shapes, links }) =>
    boxesIn(shapes).flatMap((box) => {
      const named = wordsIn([box]).find((text) => /^page \d+$/.test(text));
      return named ? { id: box.id, named, linked: links[box.id] } : [];
    }),
  );
  expect(references.length).toBeGreaterThan(0);
  for (const { id, named, linked } of references) {
    expect(named).toBe(`page ${linked}`);
    if (id !== named)
      expect(pages[linked - 1].bookmark.classes).toContain(id.replace("c", "Class"));
  }
});

test("a PDF has links and bookmarks, or on request one page and a warning", async () => {
  const model = generatedModel({ classes: 40 });
  const read = async (options) => {
    const { content, warnings } = await render(model, "pdf", options);
    const text = Buffer.from(content).toString("latin1");
    return { text, warnings, pages: text.match(/\/Type \/Page\n/g).length };
  };
  const several = await read({});
  expect(several.warnings).toEqual([]);
  expect(several.pages).toBeGreaterThan(2);
  expect(several.text).toContain("/Title (Overview)");
  expect(several.text).toContain("/Title (Class39)");
  expect(several.text).toMatch(/\/S \/GoTo\n\/D \(page2\)/);
  expect(several.text).toMatch(/\(page2\) \[\d+ 0 R \/Fit\]/);
  expect(await read({ onePage: true })).toMatchObject({
    pages: 1,
    warnings: [expect.stringContaining("leave out --one-page")],
  });
});
