// The models of this project's own packages, so that the page needs no parser to show them.
import type { Project } from "../uml/ui/projects.js";
import { LUDO, modelOf, OWN_PACKAGES } from "../site/generated/own-packages.js";
import { diagramOf } from "../uml/diagram.js";
import type { Classifier } from "../uml/model.js";
import { layOut } from "../uml/picture/layout.js";
import { matching } from "../uml/selection.js";
import { chosen, DEFAULT_CHOICES } from "../uml/choosing/choices.js";
import { keyOf } from "../uml/choosing/keys.js";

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
  projects.push({ id: part.title, name: part.title, model, start, scene });
}
export default JSON.stringify(projects);
