// The models of this project's own packages, so that the page needs no parser to show them.
import { relative, sep } from "node:path";
import { SOURCE } from "../site/paths.js";
import type { Project } from "../uml/ui/projects.js";
import {
  LUDO,
  modelOf,
  OWN_PACKAGES,
  sourcesOf,
  type OwnPackage,
} from "../site/generated/own-packages.js";
import { diagramOf } from "../uml/diagram.js";
import type { Remark } from "../uml/remark.js";
import type { Classifier, Model } from "../uml/model.js";
import { layOut } from "../uml/picture/layout.js";
import { matching } from "../uml/selection.js";
import { chosen, DEFAULT_CHOICES } from "../uml/choosing/choices.js";
import { keyOf } from "../uml/choosing/keys.js";
import { Code } from "../submission/code/code.js";
import { review } from "../submission/hints/review.js";
import { readAsset } from "../uml/node/render.js";
import { remarkOf } from "../submission/hints/hint.js";

const projects: Project[] = [];
for (const part of OWN_PACKAGES) {
  const model = await modelOf(part);
  const named = (patterns?: readonly string[]): Classifier[] | undefined =>
    patterns?.flatMap((pattern) => matching(model, pattern));
  const [included = model.classes, excluded = []] = [named(part.include), named(part.exclude)];
  const leftOut = model.classes.filter(
    (box) => excluded.includes(box) || !(box.external || included.includes(box)),
  );
  const start = {
    ...DEFAULT_CHOICES,
    ticks: Object.fromEntries(leftOut.map((box) => [keyOf(box), false])),
  };
  const scene = part === LUDO ? await layOut(diagramOf(chosen(model, start), part)) : undefined;
  const remarks = part.folder.startsWith("games/") ? await remarksOn(part, model) : undefined;
  projects.push({ id: part.title, name: part.title, model, start, scene, remarks });
}

async function remarksOn(part: OwnPackage, model: Model): Promise<Remark[]> {
  const program = (await sourcesOf(part)).map(({ path, text }) => ({
    path: relative(SOURCE, path).replaceAll(sep, "/"),
    text,
  }));
  return review(await Code.read({ program, tests: [] }, model, readAsset)).map(remarkOf);
}

export default JSON.stringify(projects);
