// How well pictures read, and what they cost.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diagramFor, OWN_PACKAGES } from "../../src/site/generated/own-packages.js";
import { ROOT } from "../../src/site/paths.js";
import { atDetail } from "../../src/uml/detail.js";
import { diagramOf } from "../../src/uml/diagram.js";
import { SourceFinder } from "../../src/uml/node/source-finder.js";
import { areaOfBoxes } from "../../src/uml/picture/boxes.js";
import { extentOf, sceneOf } from "../../src/uml/picture/drawing.js";
import { arrangementOf, forPicture } from "../../src/uml/picture/layout.js";
import { pointsOnA4, shareOfPage } from "../../src/uml/picture/page.js";
import { layOutPages } from "../../src/uml/picture/pages/pages.js";
import { qualityOf } from "../../src/uml/picture/quality.js";
import { readModel } from "../../src/uml/reading/read-model.js";
import { generatedJava, generatedModel } from "../uml/generated.js";
import { byElk, byGraphviz } from "./layered-layouts.js";
import { race, report } from "./measure.js";

/** The result of a task, and the seconds of processor time that it took. */
function timed(task) {
  const start = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(start);
  return [result, Number(((user + system) / 1e6).toFixed(1))];
}

function figuresOf(diagram) {
  const [arrangement, seconds] = timed(() => arrangementOf(diagram));
  const [pages, secondsForPages] = timed(() => layOutPages(diagram));
  const { crossings, bends, nearJoins, upsideDown } = qualityOf(arrangement.wires);
  const scene = sceneOf(arrangement);
  return {
    ...{ classes: diagram.boxes.length, arrows: diagram.arrows.length },
    ...{ crossings, bends, "near joins": nearJoins, "upside down": upsideDown },
    "fill %": Math.round(100 * shareOfPage(areaOfBoxes(forPicture(diagram)), scene)),
    pt: Number(pointsOnA4(scene).toFixed(1)),
    s: seconds,
    "PDF pages": pages.length,
    "PDF pt": Number(Math.min(...pages.map(pointsOnA4)).toFixed(1)),
    "PDF s": secondsForPages,
  };
}

// This comes first, so that the peak of memory is its own.
const dense = figuresOf(diagramOf(generatedModel({ classes: 45, associations: 44, heirs: 0 })));
report("peak memory with 1,980 arrows", process.resourceUsage().maxRSS / 1024, { unit: "MB" });

const diagrams = {};
for (const part of OWN_PACKAGES) diagrams[part.file] = await diagramFor(part);
const rxjs = await new SourceFinder().find([join(ROOT, "node_modules", "rxjs", "src")], []);
diagrams.rxjs = diagramOf(atDetail((await readModel(rxjs)).model, "design"));
diagrams["20 classes"] = diagramOf(generatedModel({ classes: 20 }));
const inPackages = diagramOf(generatedModel({ classes: 40 }), { packages: true });
const table = Object.entries({ ...diagrams, "in packages": inPackages }).map(([name, diagram]) => [
  name,
  figuresOf(diagram),
]);
console.table({ ...Object.fromEntries(table), dense });

function byOurs(diagram) {
  const arrangement = arrangementOf(diagram);
  return { size: extentOf(arrangement), wires: arrangement.wires };
}

// No engine is charged for a title, a key or margins here.
const compared = {};
for (const [name, diagram] of Object.entries(diagrams)) {
  const shown = forPicture(diagram);
  const layouts = { ours: byOurs(diagram), ELK: await byElk(shown), Graphviz: byGraphviz(shown) };
  for (const [engine, { size, wires }] of Object.entries(layouts)) {
    const { crossings, bends } = qualityOf(wires);
    const fill = Math.round(100 * shareOfPage(areaOfBoxes(shown), size));
    const pt = Number(pointsOnA4(size).toFixed(1));
    compared[`${name}, ${engine}`] = { crossings, bends, "fill %": fill, pt };
  }
}
console.table(compared);

const cwd = mkdtempSync(join(tmpdir(), "boardglass-"));
try {
  for (const [name, text] of generatedJava({ classes: 20, associations: 2 }))
    writeFileSync(join(cwd, name), text);
  const main = join(ROOT, "dist", "lib", "cli", "main.js");
  const writing = (file) => () =>
    execFileSync(process.execPath, [main, "uml", ".", "-o", file], { cwd, stdio: "ignore" });
  const times = await race({ json: writing("out.json"), pdf: writing("out.pdf") }, 21);
  report("20 classes of Java to PDF", times.pdf, { unit: "ms" });
  report("20 classes of Java to PDF, as a multiple of the time to JSON", times.pdf / times.json);
} finally {
  rmSync(cwd, { recursive: true });
}
